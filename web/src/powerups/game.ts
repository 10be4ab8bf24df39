import { doc, getDoc } from "firebase/firestore";
import type { PowerupsClient } from "../client/client.js";
import type { Clock } from "../client/clock.js";
import type { Reply } from "../client/operations.js";
import { Store, type Readable, type Stop } from "../client/store.js";
import { feed } from "./feed.js";
import { MoveQueue } from "./move-queue.js";
import { MoveSender } from "./move-sender.js";
import { PeepedBoards } from "./peeped-boards.js";
import { nextChange, NO_FACTS, stateAt, type Facts, type GameState, type PowerupId } from "./state.js";

type ActivationReply = Reply<"activatePowerup">;

/** Boards cannot be listened to, since a listener cannot be cut off when the Peep ends. */
const PEEP_POLL_MS = 350;

/** One game as the signed-in player sees it. It listens only while something subscribes, so it needs no closing. */
export class PowerupGame implements Readable<GameState> {
  readonly clock: Clock;
  readonly #store = new Store(stateAt(NO_FACTS, 0), () => this.#followUser());
  readonly #moves: MoveQueue;
  readonly #activations = new Map<PowerupId, Promise<ActivationReply>>();
  /** Whose boards each subscriber shows. */
  readonly #audience = new Set<{ shows: readonly string[] | "all" }>();
  readonly #narrowed = new Map<string, Readable<GameState>>();
  #facts = NO_FACTS;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isPeeping = false;

  constructor(
    readonly client: PowerupsClient,
    readonly gameId: string,
  ) {
    this.clock = client.clock;
    const sender = new MoveSender(client, gameId);
    this.#moves = new MoveQueue((move) => sender.send(move));
  }

  get value(): GameState {
    return this.#store.value;
  }

  readonly subscribe = (listener: (state: GameState) => void): Stop => this.#subscribe("all", listener);

  /**
   * The same state, for a subscriber that shows only these opponents' boards, or none. A Peep fetches just the
   * boards that its subscribers show. The same ids give the same object.
   */
  showing(...playerIds: string[]): Readable<GameState> {
    const name = JSON.stringify(playerIds);
    const store = this.#store;
    const narrowed: Readable<GameState> = this.#narrowed.get(name) ?? {
      get value() {
        return store.value;
      },
      subscribe: (listener) => this.#subscribe(playerIds, listener),
    };
    this.#narrowed.set(name, narrowed);
    return narrowed;
  }

  /** Uses a powerup. Asking for the same one again before the answer comes joins the first request. */
  activate(powerupId: PowerupId): Promise<ActivationReply> {
    const running = this.#activations.get(powerupId);
    if (running) return running;
    const activation = this.#activate(powerupId).finally(() => {
      this.#activations.delete(powerupId);
      this.#learn({ activating: [...this.#activations.keys()][0] ?? null });
    });
    this.#activations.set(powerupId, activation);
    this.#learn({ activating: powerupId });
    return activation;
  }

  /** Stores the player's board, any JSON, for opponents' Peeps. It ends the player's Hint unless `keepHint`. */
  recordMove(board?: unknown, { keepHint = false } = {}): Promise<void> {
    if (!keepHint) this.dismissHint();
    return this.#moves.add({ board, keepHint });
  }

  /** Puts an instant Hint away. For games whose server records the moves, so that they never call `recordMove`. */
  dismissHint(): void {
    this.#learn({ instantHint: null });
  }

  /** The board that this player last recorded, or null: for carrying on after a reload. */
  async loadBoard(): Promise<unknown> {
    const { auth, firestore } = this.client;
    await auth.authStateReady();
    if (!auth.currentUser) return null;
    const stored = await getDoc(doc(firestore, `games/${this.gameId}/powerupBoards/${auth.currentUser.uid}`));
    return JSON.parse(stored.get("board") ?? "null");
  }

  #subscribe(shows: readonly string[] | "all", listener: (state: GameState) => void): Stop {
    const subscriber = { shows };
    this.#audience.add(subscriber);
    const stop = this.#store.subscribe(listener);
    return () => {
      this.#audience.delete(subscriber);
      stop();
    };
  }

  /** Where no subscriber shows a board, the page must be drawing them from `value`, so it gets them all. */
  #shownOpponents(): string[] {
    const { opponentIds } = this.#facts;
    const shown = new Set(
      [...this.#audience].flatMap(({ shows }) => (shows === "all" ? opponentIds : shows)),
    );
    return opponentIds.filter((id) => shown.size === 0 || shown.has(id));
  }

  async #activate(powerupId: PowerupId): Promise<ActivationReply> {
    // An earlier move must not end this Hint, and may end one that is in the way.
    if (powerupId === "hint" || this.value.active?.id === "hint") await this.#moves.settled();
    const request = { gameId: this.gameId, powerupId };
    const reply = await this.client.unanswered.send("activatePowerup", request, (requestId) =>
      this.client.call("activatePowerup", { ...request, requestId }),
    );
    const { powerup, inventory } = reply;
    if (powerup.sequence > this.#facts.sequence) this.#learn({ inventory, activePowerup: powerup });
    if (powerup.durationMs === 0) this.#learn({ instantHint: powerup });
    return reply;
  }

  #followUser(): Stop {
    let stopFeed: Stop | undefined;
    const follow = (playerId: string | null | undefined): void => {
      stopFeed?.();
      this.#learn({
        ...NO_FACTS,
        playerId: playerId ?? null,
        ...(playerId === null && { connection: "signed_out" }),
      });
      stopFeed = playerId
        ? feed(this.client, this.gameId, playerId, (facts) => this.#learn(facts))
        : undefined;
    };
    const stopUser = this.client.userId.subscribe(follow);
    follow(this.client.userId.value);
    return () => {
      stopUser();
      follow(undefined);
    };
  }

  #learn(news: Partial<Facts>): void {
    const { client, gameId } = this;
    const shown = news.activePowerup;
    // The listeners have answered what the server did not.
    if (shown && shown.sequence !== this.#facts.activePowerup?.sequence && shown.durationMs !== 0) {
      client.unanswered.forget("activatePowerup", { gameId, powerupId: shown.id });
    }
    this.#facts = { ...this.#facts, ...news };
    // Nothing carries over to a rematch.
    if (this.#facts.status === "finished") {
      this.#facts.instantHint = null;
      client.unanswered.forget("activatePowerup", { gameId });
    }
    const now = this.clock.now();
    clearTimeout(this.#timer);
    const next = nextChange(this.#facts, now);
    if (next < Infinity) this.#timer = setTimeout(() => this.#learn({}), next - now + 1);
    this.#store.set(stateAt(this.#facts, now));
    void this.#peep();
  }

  async #peep(): Promise<void> {
    if (this.#isPeeping) return;
    this.#isPeeping = true;
    const peeped = new PeepedBoards();
    while (this.value.peep && !this.value.peep.blockedBy) {
      const request = { gameId: this.gameId, boards: peeped.request(this.#shownOpponents()) };
      // A failed look is made good by the next one.
      const view = await this.client.call("getView", request).catch(() => null);
      if (view?.activePowerup) {
        const boards = peeped.update(view.opponents);
        this.#learn({ peeped: { sequence: view.activePowerup.sequence, boards } });
      }
      await new Promise((resolve) => setTimeout(resolve, PEEP_POLL_MS));
    }
    this.#facts = { ...this.#facts, peeped: null };
    this.#isPeeping = false;
  }
}
