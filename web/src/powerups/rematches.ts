import type { PowerupsClient } from "../client/client.js";
import { Kept } from "./kept.js";
import type { Facts } from "./facts.js";

export type Progress = Pick<Facts, "status" | "round">;

const ORDER = [null, "waiting", "running", "finished"];

/** Notices a rematch, even one that began while the page was offline or reloading. */
export class Rematches {
  readonly #seen: Kept<Progress>;

  constructor(client: PowerupsClient, gameId: string) {
    this.#seen = new Kept(client, gameId, "progress");
  }

  /** Whether this tab has followed the game before. */
  get hasSeenGame(): boolean {
    return this.#seen.value !== null;
  }

  /** Says whether the game has begun again since it was last seen. */
  see({ status, round }: Progress): boolean {
    const seen = this.#seen.value;
    this.#seen.set({ status, round });
    if (!seen) return false;
    // A game that is made anew under the same id has had no rematch, but goes back to waiting.
    return round > seen.round || ORDER.indexOf(status) < ORDER.indexOf(seen.status);
  }
}
