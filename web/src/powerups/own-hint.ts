import type { PowerupsClient } from "../client/client.js";
import type { Answered, Facts } from "./facts.js";
import { Kept } from "./kept.js";

/** What no document holds of the player's Hint: an instant one, which the tab keeps until the next move, and any answer. */
export class OwnHint {
  readonly #instant: Kept<Answered>;
  #lasting: Answered | null = null;
  /** A request for a Hint that has had no reply, with how things stood before it. */
  readonly #asked: Kept<Pick<Facts, "sequence"> & { lastUsedAt?: string | null }>;
  /** The player's last use when the server was last asked whether a Hint was among them. */
  #searchedAt: string | null | undefined;

  constructor(
    private readonly client: PowerupsClient,
    private readonly gameId: string,
    private readonly report: () => void,
  ) {
    this.#instant = new Kept(client, gameId, "hint");
    this.#asked = new Kept(client, gameId, "hint-request");
  }

  get value(): Answered | null {
    return this.#instant.value ?? this.#lasting;
  }

  ask({ seat: { lastUsedAt }, sequence }: Facts): void {
    this.#asked.set(this.#asked.value ?? { lastUsedAt, sequence });
  }

  /** Null puts an instant Hint away. One that lasts ends with its slot. */
  set(hint: Answered | null): void {
    this.#asked.set(null);
    this.#instant.set(hint?.durationMs === 0 ? hint : null);
    if (hint && hint.durationMs !== 0) this.#lasting = hint;
    this.report();
  }

  /** Makes up for a reply that was lost, cut off by a reload or given to another page. */
  recall(facts: Facts): void {
    const {
      seat: { lastUsedAt },
      slots: { main },
      rules,
      sequence,
    } = facts;
    const asked = !facts.activating && this.#asked.value;
    if (main?.id !== "hint") this.#lasting = null;
    else if (rules?.hint.answers && !facts.activating && main.sequence !== this.#lasting?.sequence)
      void this.#search(facts, main.sequence - 1);
    if (asked && lastUsedAt && lastUsedAt !== asked.lastUsedAt && rules?.hint.lifetime === "instant") {
      if (facts.definitions) void this.#search(facts, asked.sequence);
      // In a plain game, every other powerup leaves itself in the slot.
      else if (!main)
        this.set({
          id: "hint",
          startedAt: lastUsedAt,
          durationMs: 0,
          sequence,
          strength: rules.hint.strength,
        });
    }
  }

  async #search({ playerId, seat: { lastUsedAt } }: Facts, afterSequence: number): Promise<void> {
    if (this.#searchedAt === lastUsedAt) return;
    this.#searchedAt = lastUsedAt;
    const asked = this.#asked.value;
    for (;;) {
      const page = await this.client
        .call("listUses", { gameId: this.gameId, afterSequence })
        .catch(() => null);
      if (!page) return (this.#searchedAt = undefined);
      const hint = page.items.find((use) => use.id === "hint" && use.playerId === playerId);
      // An instant Hint is over if the player has moved since.
      if (hint?.durationMs === 0 && asked !== this.#asked.value) return;
      if (hint) return this.set(hint);
      if (!page.hasMore) return;
      afterSequence = page.sequence;
    }
  }
}
