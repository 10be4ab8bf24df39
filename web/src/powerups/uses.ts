import type { PowerupsClient } from "../client/client.js";
import type { BuiltInId } from "../client/ids.js";
import type { Reply } from "../client/operations.js";
import type { Stop } from "../client/store.js";
import type { PowerupId } from "./definitions.js";
import { NO_FACTS, type Activation, type Facts } from "./facts.js";
import { UseCursor } from "./use-cursor.js";

type Targets = NonNullable<Activation["targets"]>;

/** A use of a powerup that this player made, or that was aimed at them. */
export interface Use<Own extends string = BuiltInId> extends Omit<Activation, "id" | "targets"> {
  id: PowerupId<Own>;
  /** Who used it. */
  playerId: string;
  /** What became of it at each target. Another player's use has only this player's entry. */
  targets: Targets;
  isOwn: boolean;
  /** What became of it at this player, if they were a target. */
  outcome: Targets[number]["outcome"] | null;
  /** Whether to apply it to this player: it has hit them, or their own attack has been reflected onto them. */
  reachesMe: boolean;
  /** Of the player's own use of a powerup with `answers`. Its key is `input`. */
  answer?: unknown;
}

/** The parts of a page do not all start listening at once. One that is this late has still missed nothing. */
const LATECOMER_MS = 10_000;
const ASK_AGAIN_MS = 2000;

/** Fetches the player's uses when the documents say that there is a new one, and gives each to every listener once. */
export class Uses {
  readonly #listeners = new Set<{ listener: (use: Use<string>) => void; upTo: number }>();
  readonly #cursor: UseCursor;
  readonly #onFetched: (use: Use<string>) => void;
  #facts = NO_FACTS;
  #recent: Use<string>[] = [];
  #isFetching = false;

  constructor(
    private readonly client: PowerupsClient,
    private readonly gameId: string,
    onFetched: (use: Use<string>) => void,
  ) {
    this.#cursor = new UseCursor(client, gameId);
    this.#onFetched = onFetched;
  }

  listen(listener: (use: Use<string>) => void): Stop {
    const entry = { listener, upTo: 0 };
    this.#listeners.add(entry);
    queueMicrotask(() => {
      this.#deliver();
      void this.#fetch();
    });
    return () => {
      // The next to come may be this one again, as when a React effect runs anew.
      if (this.#listeners.delete(entry))
        this.#recent = this.#recent.filter(({ sequence }) => sequence > entry.upTo);
    };
  }

  follow(facts: Facts): void {
    if (!isSameRound(facts, this.#facts)) {
      this.#recent = [];
      for (const each of this.#listeners) each.upTo = 0;
    }
    this.#facts = facts;
    void this.#fetch();
  }

  get #hasNews(): boolean {
    const facts = this.#facts;
    if (this.#listeners.size === 0 || facts.connection !== "live" || facts.status === "waiting") return false;
    // A plain game has no markers, but little else than a use moves its sequence.
    const latest = facts.definitions
      ? Math.max(facts.seat.latestUse ?? 0, facts.latestAreaUse ?? 0)
      : facts.sequence;
    const isSeated = facts.roster.playerIds.includes(facts.playerId as string);
    return isSeated && latest > this.#cursor.in(facts) && latest <= facts.sequence;
  }

  async #fetch(): Promise<void> {
    if (this.#isFetching) return;
    this.#isFetching = true;
    while (this.#hasNews) {
      const asked = this.#facts;
      const request = { gameId: this.gameId, afterSequence: this.#cursor.in(asked) };
      const reply = await this.client.call("listUses", request).catch(() => null);
      if (reply && isSameRound(asked, this.#facts)) this.#take(reply);
      const isStuck = isSameRound(asked, this.#facts) && this.#cursor.in(asked) === request.afterSequence;
      if (isStuck && this.#hasNews) await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    }
    this.#isFetching = false;
  }

  /** Nothing is delivered before the state shows it, since it might belong to a rematch that has not been noticed. */
  #take({ items, sequence }: Reply<"listUses">): void {
    const facts = this.#facts;
    for (const item of items.filter((each) => each.sequence <= facts.sequence)) {
      if (this.#listeners.size === 0) return;
      const use = seenBy(facts, item);
      this.#cursor.move(facts, use.sequence);
      this.#recent.push(use);
      setTimeout(() => (this.#recent = this.#recent.filter((each) => each !== use)), LATECOMER_MS);
      this.#onFetched(use);
      this.#deliver();
    }
    this.#cursor.move(facts, Math.min(sequence, facts.sequence));
  }

  #deliver(): void {
    for (const use of this.#recent) {
      for (const each of Array.from(this.#listeners)) {
        if (use.sequence <= each.upTo || !this.#listeners.has(each)) continue;
        each.upTo = use.sequence;
        try {
          each.listener(use);
        } catch (fault) {
          // One listener's fault must not cost the others a use.
          (globalThis.reportError ?? console.error)(fault);
        }
      }
    }
  }
}

function isSameRound(a: Facts, b: Facts): boolean {
  return a.playerId === b.playerId && a.roster.createdAt === b.roster.createdAt && a.round === b.round;
}

function seenBy({ playerId: me, roster }: Facts, item: Reply<"listUses">["items"][number]): Use<string> {
  const isOwn = item.playerId === me;
  // A plain game names no targets, and nothing in it stops a use.
  const plainIds = roster.playerIds.filter((id) => (isOwn && item.id !== "hint") !== (id === me));
  const targets: Targets = item.targets ?? plainIds.map((playerId) => ({ playerId, outcome: "hit" }));
  const outcome = targets.find(({ playerId }) => playerId === me)?.outcome ?? null;
  const cameBack = isOwn && targets.some(({ senderOutcome }) => senderOutcome === "hit");
  return { ...item, targets, isOwn, outcome, reachesMe: outcome === "hit" || cameBack };
}
