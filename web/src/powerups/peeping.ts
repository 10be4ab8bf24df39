import type { PowerupsClient } from "../client/client.js";
import type { Readable, Stop } from "../client/store.js";
import { NO_FACTS, type Facts } from "./facts.js";
import type { GameState } from "./state.js";

/** Boards cannot be listened to, since a listener cannot be cut off when the Peep ends. */
const PEEP_POLL_MS = 350;
/** A teammate or a spectator may look on for the whole game. */
const WATCH_POLL_MS = 1500;

export type Shown = readonly string[] | "all";

/** Fetches the other players' boards that are on screen, for as long as this player may see them. */
export class Peeping {
  /** Whose boards each subscriber shows. */
  readonly #audience = new Set<{ shows: Shown }>();
  #facts = NO_FACTS;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isLooking = false;
  #lookedAt = -Infinity;
  /** The boards and the game's status at the last look that was answered. */
  #seen = "";

  constructor(
    private readonly client: PowerupsClient,
    private readonly gameId: string,
    private readonly state: Readable<GameState<string>>,
    private readonly report: (peeped: Facts["peeped"]) => void,
  ) {}

  show(shows: Shown): Stop {
    const subscriber = { shows };
    this.#audience.add(subscriber);
    this.follow();
    return () => {
      this.#audience.delete(subscriber);
      this.follow();
    };
  }

  /** Sets the time of the next look, if there is anything to see. */
  follow(facts = this.#facts): void {
    this.#facts = facts;
    clearTimeout(this.#timer);
    if (this.#isLooking) return;
    if (!facts.peeped) this.#seen = "";
    const ids = this.#wantedIds();
    if (ids.length === 0) {
      this.#lookedAt = -Infinity;
      if (facts.peeped) this.report(null);
      return;
    }
    const { status, peep } = this.state.value;
    const sight = JSON.stringify([status, ids]);
    if (sight === this.#seen && status === "finished") return;
    const isUrgent = (peep && !peep.blockedBy) || (this.#seen && sight !== this.#seen);
    const wait = this.#lookedAt + (isUrgent ? PEEP_POLL_MS : WATCH_POLL_MS) - performance.now();
    this.#timer = setTimeout(() => this.#look(ids, sight), Math.max(0, wait));
  }

  async #look(ids: string[], sight: string): Promise<void> {
    const { sequence: heard, slots, playerId, rematches, peeped } = this.#facts;
    const sequence = Math.max(heard, ...Object.values(slots).map((use) => use?.sequence ?? 0));
    const request = {
      gameId: this.gameId,
      boards: ids.map((playerId) => ({ playerId, boardTag: peeped?.boards.get(playerId)?.boardTag })),
      definitionsTag: this.#facts.rules?.definitionsTag,
    };
    this.#isLooking = true;
    // A failed look is made good by the next one.
    const view = await this.client.call("getView", request).catch(() => null);
    this.#isLooking = false;
    this.#lookedAt = performance.now();
    if (!view || playerId !== this.#facts.playerId || rematches !== this.#facts.rematches)
      return this.follow();
    this.#seen = sight;
    const boards = [...view.opponents, ...(view.teammates ?? [])].map((player) => {
      const known = peeped?.boards.get(player.playerId);
      // An unchanged board is not sent again, and one that a Peep has only just ceased to show is kept.
      const isKept = known && (!player.boardTag || player.boardTag === known.boardTag);
      return [player.playerId, isKept ? known : player] as const;
    });
    this.report({ sequence, boards: new Map(boards) });
  }

  /** Where no subscriber shows a board, the page must be drawing a Peep's from `value`, so it gets them all. */
  #wantedIds(): string[] {
    const { opponents, teammates } = this.state.value;
    const lists = Array.from(this.#audience, ({ shows }) => shows);
    const named = new Set(lists.flatMap((shows) => (shows === "all" ? [] : shows)));
    const peepsAtAll = named.size === 0 || lists.includes("all");
    return [...opponents, ...teammates]
      .filter(({ playerId, isVisible, peep }) => isVisible && (named.has(playerId) || (peep && peepsAtAll)))
      .map(({ playerId }) => playerId);
  }
}
