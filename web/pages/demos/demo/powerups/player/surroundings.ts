// What a player's frame learns from, and asks of, the page around it.
import { Store, type Readable } from "powerups-client";
import type { FrameRequest, Standing } from "../messages.js";

/** False where the frame has been opened by itself, and so has no referee. */
export const hasPage = parent !== window;

export function askPage(request: FrameRequest): void {
  if (hasPage) parent.postMessage(request, location.origin);
}

export function followStanding(gameId: string, listener: (standing: Standing) => void): void {
  addEventListener("message", ({ origin, source, data }: MessageEvent<Standing>) => {
    if (origin === location.origin && source === parent) listener(data);
  });
  askPage({ wants: "standing", gameId });
}

function matching(query: MediaQueryList): Readable<boolean> {
  const store = new Store(query.matches);
  query.addEventListener("change", () => store.set(query.matches));
  return store;
}

export const isNarrow = matching(matchMedia("(width < 500px)"));
/** A phone on its side, as in race.css. The frame is as tall as its content, so only the page can tell. */
export const isSideways = matching(parent.matchMedia("(height < 500px) and (orientation: landscape)"));
