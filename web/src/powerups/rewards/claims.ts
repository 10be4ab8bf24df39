import type { Stop } from "../../client/store.js";
import type { PowerupGame } from "../game.js";

/** Between the drops of a backlog, and before the first repeat of a claim that failed. */
const SHORTEST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 30_000;

/**
 * Claims each drop as it falls due, until it is stopped. A page that is hidden or offline claims nothing, and catches up
 * when it is back.
 */
export function claimDrops<Own extends string>(game: PowerupGame<Own>): Stop {
  const page = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isClaiming = false;
  /** The drop last asked for, and when to ask for it again if the state has not moved on by then. */
  let last = { dueAt: 0, pause: 0, endedAt: -Infinity };

  function plan(): void {
    clearTimeout(timer);
    const { nextDropAt, connection } = game.value;
    if (page.signal.aborted || isClaiming || globalThis.document?.hidden) return;
    if (nextDropAt === null || connection !== "live") return;
    const pause = nextDropAt === last.dueAt ? last.pause : SHORTEST_PAUSE_MS;
    const wait = Math.max(nextDropAt - game.clock.now(), last.endedAt + pause - performance.now());
    if (wait > 0) timer = setTimeout(plan, wait + 1);
    else void claim(nextDropAt, pause);
  }

  async function claim(dueAt: number, pause: number): Promise<void> {
    isClaiming = true;
    // After a success the listeners bring the next drop's time, so that each win is in the state before the next.
    const next = await game.claimDrop().then(
      () => LONGEST_PAUSE_MS,
      () => Math.min(pause * 2, LONGEST_PAUSE_MS),
    );
    last = { dueAt, pause: next, endedAt: performance.now() };
    isClaiming = false;
    plan();
  }

  globalThis.document?.addEventListener("visibilitychange", plan, { signal: page.signal });
  const stop = game.showing().subscribe(plan);
  plan();
  return () => {
    page.abort();
    clearTimeout(timer);
    stop();
  };
}
