import type { PowerupsClient } from "../client/client.js";
import { Kept } from "./kept.js";
import type { Activation, Facts } from "./state.js";

/** The server keeps nothing of an instant Hint but the time of its use, so the tab keeps it until the next move. */
export class InstantHint {
  readonly #given: Kept<Activation>;
  /** A request for a Hint that has had no reply, with the time of the player's last use before it. */
  readonly #asked: Kept<Pick<Facts, "lastUsedAt">>;
  #wasAskedHere = false;

  constructor(client: PowerupsClient, gameId: string) {
    this.#given = new Kept(client, gameId, "hint");
    this.#asked = new Kept(client, gameId, "hint-request");
  }

  ask({ lastUsedAt }: Facts): void {
    this.#wasAskedHere = true;
    this.#asked.set(this.#asked.value ?? { lastUsedAt });
  }

  set(hint: Activation | null): void {
    this.#asked.set(null);
    this.#given.set(hint);
  }

  /** The Hint to show. If a reload has cut off the reply, the player's hand tells whether one was spent. */
  recall({ lastUsedAt, activePowerup, hintRules, sequence }: Facts): Activation | null {
    const asked = this.#wasAskedHere ? null : this.#asked.value;
    // Every other powerup leaves itself in `activePowerup`.
    const wasLastUse = lastUsedAt && !activePowerup && hintRules?.lifetime === "instant";
    if (asked && wasLastUse && lastUsedAt !== asked.lastUsedAt) {
      this.set({ id: "hint", startedAt: lastUsedAt, durationMs: 0, sequence, strength: hintRules.strength });
    }
    return this.#given.value;
  }
}
