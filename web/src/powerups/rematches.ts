import type { PowerupsClient } from "../client/client.js";
import { Kept } from "./kept.js";
import type { Facts } from "./facts.js";

export type Progress = Pick<Facts, "status" | "round"> & Partial<Pick<Facts, "roster">>;

const ORDER: Progress["status"][] = ["waiting", "running", "finished"];

/** Notices a rematch, even one that began while the page was offline or reloading. */
export class Rematches {
  readonly #seen: Kept<Progress & { createdAt?: string | false }>;

  constructor(client: PowerupsClient, gameId: string) {
    this.#seen = new Kept(client, gameId, "progress");
  }

  /** Whether this tab has followed the game before. */
  get hasSeenGame(): boolean {
    return this.#seen.value !== null;
  }

  /** Says whether the game has begun again since it was last seen. */
  see({ status, round, roster }: Progress): boolean {
    const seen = this.#seen.value;
    // Until the start, configuring again changes it too.
    const createdAt = roster ? roster.status !== "waiting" && roster.createdAt : seen?.createdAt;
    this.#seen.set({ status, round, createdAt });
    if (!seen) return false;
    // A game that is made anew under the same id has had no rematch, but is younger, or is back at waiting.
    const isYounger = createdAt && seen.createdAt && createdAt !== seen.createdAt;
    return isYounger || round > seen.round || ORDER.indexOf(status) < ORDER.indexOf(seen.status);
  }
}
