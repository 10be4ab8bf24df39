import type { PowerupsClient } from "../client/client.js";
import type { Answered, Facts } from "./facts.js";
import { Kept } from "./kept.js";

/** No document holds an instant Hint, so the tab keeps it until the next move. */
export class InstantHint {
  readonly #given: Kept<Answered>;
  /** A request for a Hint that has had no reply, with how things stood before it. */
  readonly #asked: Kept<Pick<Facts, "lastUsedAt" | "sequence">>;
  #wasAskedHere = false;
  /** The player's last use when the server was last asked whether a Hint was among them. */
  #searchedAt: string | undefined;

  constructor(
    private readonly client: PowerupsClient,
    private readonly gameId: string,
    private readonly onFound: () => void,
  ) {
    this.#given = new Kept(client, gameId, "hint");
    this.#asked = new Kept(client, gameId, "hint-request");
  }

  ask({ lastUsedAt, sequence }: Facts): void {
    this.#wasAskedHere = true;
    this.#asked.set(this.#asked.value ?? { lastUsedAt, sequence });
  }

  set(hint: Answered | null): void {
    this.#asked.set(null);
    this.#given.set(hint);
  }

  /** The Hint to show. If a reload has cut off the reply, the player's hand tells whether anything was spent. */
  recall({ lastUsedAt, slots, hintRules, sequence, definitionsTag, playerId }: Facts): Answered | null {
    const asked = this.#wasAskedHere ? null : this.#asked.value;
    if (asked && lastUsedAt && lastUsedAt !== asked.lastUsedAt && hintRules?.lifetime === "instant") {
      if (definitionsTag) {
        this.#search(playerId, lastUsedAt).catch(() => (this.#searchedAt = undefined));
      } else if (!slots.main) {
        // In a plain game, every other powerup leaves itself in the slot.
        this.set({
          id: "hint",
          startedAt: lastUsedAt,
          durationMs: 0,
          sequence,
          strength: hintRules.strength,
        });
      }
    }
    return this.#given.value;
  }

  async #search(playerId: string | null, lastUsedAt: string): Promise<void> {
    if (this.#searchedAt === lastUsedAt) return;
    this.#searchedAt = lastUsedAt;
    const asked = this.#asked.value;
    for (let afterSequence = asked?.sequence, hasMore = true; hasMore;) {
      const page = await this.client.call("listUses", { gameId: this.gameId, afterSequence });
      // The player has moved since.
      if (asked !== this.#asked.value) return;
      const hint = page.items.find((use) => use.id === "hint" && use.playerId === playerId);
      if (hint) {
        this.set(hint.durationMs === 0 ? hint : null);
        return this.onFound();
      }
      ({ sequence: afterSequence, hasMore } = page);
    }
  }
}
