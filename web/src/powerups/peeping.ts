import type { PowerupsClient } from "../client/client.js";
import type { Readable, Stop } from "../client/store.js";
import { PeepedBoards } from "./peeped-boards.js";
import type { Facts, GameState } from "./state.js";

/** Boards cannot be listened to, since a listener cannot be cut off when the Peep ends. */
const PEEP_POLL_MS = 350;

export type Shown = readonly string[] | "all";

/** Fetches the opponents' boards that are on screen, for as long as a Peep shows them. */
export class Peeping {
  /** Whose boards each subscriber shows. */
  readonly #audience = new Set<{ shows: Shown }>();
  #isRunning = false;

  constructor(
    private readonly client: PowerupsClient,
    private readonly gameId: string,
    private readonly state: Readable<GameState>,
    private readonly report: (peeped: Facts["peeped"]) => void,
  ) {}

  show(shows: Shown): Stop {
    const subscriber = { shows };
    this.#audience.add(subscriber);
    return () => void this.#audience.delete(subscriber);
  }

  /** Starts fetching if a Peep has begun. */
  async follow(): Promise<void> {
    if (this.#isRunning || !this.#canSee) return;
    this.#isRunning = true;
    const peeped = new PeepedBoards();
    while (this.#canSee) {
      const request = { gameId: this.gameId, boards: peeped.request(this.#shownOpponents()) };
      // A failed look is made good by the next one.
      const view = await this.client.call("getView", request).catch(() => null);
      if (view?.activePowerup) {
        this.report({ sequence: view.activePowerup.sequence, boards: peeped.update(view.opponents) });
      }
      await new Promise((resolve) => setTimeout(resolve, PEEP_POLL_MS));
    }
    this.#isRunning = false;
    this.report(null);
  }

  get #canSee(): boolean {
    const { peep } = this.state.value;
    return peep !== null && !peep.blockedBy;
  }

  /** Where no subscriber shows a board, the page must be drawing them from `value`, so it gets them all. */
  #shownOpponents(): string[] {
    const opponentIds = this.state.value.opponents.map(({ playerId }) => playerId);
    const shown = new Set(
      [...this.#audience].flatMap(({ shows }) => (shows === "all" ? opponentIds : shows)),
    );
    return opponentIds.filter((id) => shown.size === 0 || shown.has(id));
  }
}
