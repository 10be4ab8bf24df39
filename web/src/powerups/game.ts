import { doc, getDoc, getDocFromServer } from "firebase/firestore";
import type { PowerupsClient } from "../client/client.js";
import type { Clock } from "../client/clock.js";
import type { Reply } from "../client/operations.js";
import { Store, type Readable, type Stop } from "../client/store.js";
import { feed, progressIn, type StateDocument } from "./feed.js";
import { InstantHint } from "./instant-hint.js";
import { isFromAfter } from "./move-sender.js";
import { Outbox } from "./outbox.js";
import { Peeping, type Shown } from "./peeping.js";
import { Rematches, type Progress } from "./rematches.js";
import { nextChange, NO_FACTS, stateAt, type Facts, type GameState, type PowerupId } from "./state.js";

type ActivationReply = Reply<"activatePowerup">;

const CATCH_UP_AGAIN_MS = 2000;

/** One game as the signed-in player sees it. It listens only while something subscribes, so it needs no closing. */
export class PowerupGame implements Readable<GameState> {
  readonly clock: Clock;
  readonly #store = new Store(stateAt(NO_FACTS, 0), () => this.#followUser());
  readonly #outbox: Outbox;
  readonly #hint: InstantHint;
  readonly #rematches: Rematches;
  readonly #peeping: Peeping;
  readonly #activations = new Map<PowerupId, Promise<ActivationReply>>();
  readonly #narrowed = new Map<string, Readable<GameState>>();
  #facts = NO_FACTS;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #catchUpTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly client: PowerupsClient,
    readonly gameId: string,
  ) {
    this.clock = client.clock;
    this.#hint = new InstantHint(client, gameId);
    this.#rematches = new Rematches(client, gameId);
    this.#peeping = new Peeping(client, gameId, this.#store, (peeped) => this.#learn({ peeped }));
    this.#outbox = new Outbox(client, gameId, () => {
      this.#learn({ moveFailure: this.#outbox.failure });
      if (this.#outbox.isStalled) this.#catchUpSoon();
    });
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

  /**
   * Stores the player's board, any JSON, for opponents' Peeps. It ends the player's Hint unless `keepHint`.
   * After `offline` or `no_answer`, a game with subscribers sends the move again by itself: see `moveFailure`.
   */
  recordMove(board?: unknown, { keepHint = false } = {}): Promise<void> {
    if (!keepHint) this.dismissHint();
    return this.#outbox.add({ board, keepHint });
  }

  /** Puts an instant Hint away. For games whose server records the moves, so that they never call `recordMove`. */
  dismissHint(): void {
    this.#hint.set(null);
    this.#learn({ instantHint: null });
  }

  /** The board that this player last recorded, or null: for carrying on after a reload. */
  async loadBoard(): Promise<unknown> {
    const { auth, firestore } = this.client;
    await auth.authStateReady();
    if (!auth.currentUser) return null;
    const root = `games/${this.gameId}`;
    if (this.#rematches.hasSeenGame && this.#facts.connection !== "live") {
      // The game may have ended, or begun again, during the reload. Failing that, the listeners will tell.
      await getDocFromServer(doc(firestore, `${root}/powerupState/current`))
        .then((state) => this.#review(progressIn(state.data() as StateDocument)))
        .catch(() => {});
    }
    const stored = await getDoc(doc(firestore, `${root}/powerupBoards/${auth.currentUser.uid}`));
    const { board, madeBy } = this.#outbox.unsent ?? {};
    const isOutdated = isFromAfter(stored.get("moveNumber"), madeBy, this.clock.now());
    return (isOutdated ? null : board) ?? JSON.parse(stored.get("board") ?? "null");
  }

  #subscribe(shows: Shown, listener: (state: GameState) => void): Stop {
    const stops = [this.#peeping.show(shows), this.#store.subscribe(listener)];
    return () => stops.forEach((stop) => stop());
  }

  async #activate(powerupId: PowerupId): Promise<ActivationReply> {
    // An earlier move must not end this Hint, and may end one that is in the way.
    if (powerupId === "hint" || this.value.active?.id === "hint") await this.#outbox.settled();
    if (powerupId === "hint") this.#hint.ask(this.#facts);
    const request = { gameId: this.gameId, powerupId };
    const reply = await this.client.unanswered.send("activatePowerup", request, (requestId) =>
      this.client.call("activatePowerup", { ...request, requestId }),
    );
    const { powerup, inventory } = reply;
    if (powerup.sequence > this.#facts.sequence) this.#learn({ inventory, activePowerup: powerup });
    if (powerup.id === "hint") {
      const instantHint = powerup.durationMs === 0 ? powerup : null;
      this.#outbox.spareHint();
      this.#hint.set(instantHint);
      this.#learn({ instantHint });
    }
    return reply;
  }

  #followUser(): Stop {
    let stopFeed: Stop | undefined;
    const report = (facts: Partial<Facts>): void => {
      this.#learn(facts);
      if (facts.connection === "live") this.#catchUp();
    };
    const follow = (playerId: string | null | undefined): void => {
      stopFeed?.();
      this.#learn({
        ...NO_FACTS,
        rematches: this.#facts.rematches,
        playerId: playerId ?? null,
        ...(playerId === null && { connection: "signed_out" }),
      });
      stopFeed = playerId ? feed(this.client, this.gameId, playerId, report) : undefined;
    };
    const stopUser = this.client.userId.subscribe(follow);
    follow(this.client.userId.value);
    return () => {
      stopUser();
      follow(undefined);
    };
  }

  /** Brings back what the tab has kept, once it is known to belong to the game as it is now. */
  #catchUp(): void {
    if (this.#facts.connection !== "live") return;
    this.#review(this.#facts);
    const instantHint = this.#hint.recall(this.#facts);
    if (instantHint !== this.#facts.instantHint) this.#learn({ instantHint });
    this.#outbox.resend();
  }

  #catchUpSoon(): void {
    clearTimeout(this.#catchUpTimer);
    this.#catchUpTimer = setTimeout(() => this.#catchUp(), CATCH_UP_AGAIN_MS);
  }

  #review(progress: Progress): void {
    if (this.#rematches.see(progress)) this.#startOver();
    if (progress.status === "finished") this.#dropLeftovers();
  }

  #startOver(): void {
    this.#outbox.startOver();
    this.#dropLeftovers();
    this.#learn({ rematches: this.#facts.rematches + 1 });
  }

  /** Nothing carries over to a rematch. */
  #dropLeftovers(): void {
    this.client.unanswered.forget("activatePowerup", { gameId: this.gameId });
    this.#outbox.clear();
    this.#hint.set(null);
    this.#learn({ instantHint: null, moveFailure: null });
  }

  #learn(news: Partial<Facts>): void {
    const { client, gameId } = this;
    const shown = news.activePowerup;
    // The listeners have answered what the server did not.
    if (shown && shown.sequence !== this.#facts.activePowerup?.sequence && shown.durationMs !== 0) {
      client.unanswered.forget("activatePowerup", { gameId, powerupId: shown.id });
    }
    this.#facts = { ...this.#facts, ...news };
    const now = this.clock.now();
    clearTimeout(this.#timer);
    const next = nextChange(this.#facts, now);
    if (next < Infinity) this.#timer = setTimeout(() => this.#learn({}), next - now + 1);
    this.#store.set(stateAt(this.#facts, now));
    void this.#peeping.follow();
  }
}
