import type { PowerupsClient } from "../client/client.js";
import { readSetting, saveSetting } from "../ui/saved-setting.js";
import type { Facts } from "./facts.js";
import { Kept } from "./kept.js";

/** Whose game it is, and the sequence up to which its uses have been delivered. */
type Place = [game: string, sequence: number];

const KEY = "powerups-uses";
const GAMES_REMEMBERED = 50;

/** How far a tab has got with the player's uses. A new tab carries on from the furthest that this browser has got. */
export class UseCursor {
  readonly #inTab: Kept<Place>;

  constructor(
    client: PowerupsClient,
    private readonly gameId: string,
  ) {
    this.#inTab = new Kept(client, gameId, "uses");
  }

  in(facts: Facts): number {
    const game = this.#name(facts);
    let place = this.#inTab.value;
    if (place?.[0] !== game) {
      place = inBrowser().find(([each]) => each === game) ?? [game, 0];
      this.#inTab.set(place);
    }
    return Math.max(place[1], facts.roundFrom ?? 0);
  }

  move(facts: Facts, sequence: number): void {
    if (sequence <= this.in(facts)) return;
    const place: Place = [this.#name(facts), sequence];
    this.#inTab.set(place);
    const places = inBrowser();
    if (places.some(([game, reached]) => game === place[0] && reached >= sequence)) return;
    const others = places.filter(([game]) => game !== place[0]);
    saveSetting(KEY, JSON.stringify([place, ...others].slice(0, GAMES_REMEMBERED)));
  }

  #name({ playerId, roster }: Facts): string {
    return `${this.gameId}/${playerId}/${roster.createdAt}`;
  }
}

function inBrowser(): Place[] {
  try {
    return JSON.parse(readSetting(KEY) ?? "[]").filter(Array.isArray);
  } catch {
    return [];
  }
}
