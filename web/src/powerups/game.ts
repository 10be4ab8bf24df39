import { doc, getDoc, getDocFromServer } from "firebase/firestore";
import type { PowerupsClient } from "../client/client.js";
import type { Clock } from "../client/clock.js";
import type { PowerupsError } from "../client/errors.js";
import type { BuiltInId } from "../client/ids.js";
import type { Reply, Request } from "../client/operations.js";
import { Store, type Readable, type Stop } from "../client/store.js";
import { newRequestId } from "../client/unanswered.js";
import { isBuiltIn, type Counts, type Definition, type PowerupId } from "./definitions.js";
import { NO_FACTS, type Activation, type Facts } from "./facts.js";
import { feed } from "./feed.js";
import { Kept } from "./kept.js";
import { isFromAfter, type MoveReply } from "./move-sender.js";
import { Outbox } from "./outbox.js";
import { OwnHint } from "./own-hint.js";
import { Peeping, type Shown } from "./peeping.js";
import { Rematches, type Progress } from "./rematches.js";
import { nextChange, stateAt, type GameState } from "./state.js";
import { Uses, type Use } from "./uses.js";

/** The reply of `activatePowerup`, with a game's own ids. */
export interface Activated<Own extends string = BuiltInId> {
  powerup: Omit<Activation, "id"> & { id: PowerupId<Own> };
  inventory: Counts<Own>;
  /** What is left in the stash, if the powerup came from there. */
  stash?: Counts<Own> | null;
  /** For a powerup with `answers`. Its key is `powerup.input`. */
  answer?: unknown;
  serverTime: string;
}

/** The reply of `claimDrop`, with a game's own ids. */
export interface DropClaimed<Own extends string = BuiltInId> extends Omit<
  Reply<"claimDrop">,
  "granted" | "inventory"
> {
  granted: Partial<Counts<Own>>;
  inventory: Counts<Own>;
}

export interface Aim {
  /** For a powerup on one opponent or one teammate, where there is a choice. */
  targetId?: string;
  /** Any JSON, which the use carries to its targets. For a powerup with `answers`, the key of the one to give. */
  input?: unknown;
}

export interface MoveOutcome<Own extends string = BuiltInId> {
  /** The effects that this move has used one of the `moves` of. */
  applied: { id: PowerupId<Own>; sequence: number; params?: unknown }[];
}

export interface CountedMove<Own extends string = BuiltInId> extends MoveOutcome<Own> {
  board: unknown;
}

const CATCH_UP_AGAIN_MS = 2000;

/**
 * One game as the signed-in player sees it. It listens only while something subscribes, so it needs no closing.
 * `Own` is the ids of the game's own powerups.
 */
export class PowerupGame<Own extends string = BuiltInId> implements Readable<GameState<Own>> {
  readonly clock: Clock;
  /** Gives the `input`, or a promise of it, where `activate` is given none, as by the button: an answer's key, say. */
  inputFor?: { ask(powerupId: PowerupId<Own>): unknown }["ask"];
  readonly #store = new Store(stateAt(NO_FACTS, 0), () => this.#followUser());
  readonly #outbox: Outbox;
  readonly #hint: OwnHint;
  readonly #rematches: Rematches;
  readonly #peeping: Peeping;
  readonly #uses: Uses;
  readonly #held: Kept<string[]>;
  /** The requests on their way, by their content. */
  readonly #activations = new Map<string, { powerupId: string; reply: Promise<Reply<"activatePowerup">> }>();
  /** What was last sent for each content. A repeat must match it, whatever `inputFor` and the hand say by then. */
  readonly #sent = new Map<string, Request<"activatePowerup">>();
  readonly #narrowed = new Map<string, Readable<GameState<Own>>>();
  readonly #moves = new Store<unknown>(null);
  /** The sequence of the player's last use that a reply or the listeners have shown. */
  #lastShownUse = 0;
  #facts = NO_FACTS;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #catchUpTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly client: PowerupsClient,
    readonly gameId: string,
  ) {
    this.clock = client.clock;
    this.#hint = new OwnHint(client, gameId, () => this.#showHint());
    this.#rematches = new Rematches(client, gameId);
    this.#held = new Kept(client, gameId, "held");
    this.#uses = new Uses(client, gameId, (use) => use.isOwn && this.#seeOwnUse(use));
    this.#peeping = new Peeping(client, gameId, this.#store, (peeped) => this.#learn({ peeped }));
    this.#outbox = new Outbox(
      client,
      gameId,
      () => {
        this.#learn({ moveFailure: this.#outbox.failure });
        if (this.#outbox.isStalled) this.#catchUpSoon();
      },
      ({ board }, { applied = [] }) => this.#moves.set({ board, applied }),
    );
  }

  get value(): GameState<Own> {
    return this.#store.value as GameState<Own>;
  }

  readonly subscribe = (listener: (state: GameState<Own>) => void): Stop => this.#subscribe("all", listener);

  /**
   * The same state, for a subscriber that shows only these players' boards, or none. A Peep fetches just the
   * boards that its subscribers show, and a teammate or spectator only those named here. The same ids give the same object.
   */
  showing(...playerIds: string[]): Readable<GameState<Own>> {
    const name = JSON.stringify(playerIds);
    const store = this.#store;
    const narrowed: Readable<GameState<Own>> = this.#narrowed.get(name) ?? {
      get value() {
        return store.value as GameState<Own>;
      },
      subscribe: (listener) => this.#subscribe(playerIds, listener),
    };
    this.#narrowed.set(name, narrowed);
    return narrowed;
  }

  /**
   * Calls `listener` with each use that this player has made or that was aimed at them: once and in order, also those
   * from while the page was offline or reloading.
   */
  onUse(listener: (use: Use<Own>) => void): Stop {
    const stops = [this.#subscribe([], () => {}), this.#uses.listen(listener as (use: Use<string>) => void)];
    return () => stops.forEach((stop) => stop());
  }

  /**
   * Calls `listener` once for each `move` that the server has counted, also one that a reload has cut off. That one is sent
   * again as soon as the game connects, so listen from the start.
   */
  onMove(listener: (move: CountedMove<Own>) => void): Stop {
    // A listener's fault must not pass for the move's.
    const stops = [
      this.#subscribe([], () => {}),
      this.#moves.subscribe((move) => queueMicrotask(() => listener(move as CountedMove<Own>))),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Uses a powerup. Asking for the same use again before the answer comes joins the first request. */
  activate(powerupId: PowerupId<Own>, aim?: Aim): Promise<Activated<Own>> {
    const request = { gameId: this.gameId, powerupId, targetId: aim?.targetId, input: aim?.input };
    const content = JSON.stringify(request);
    let reply = this.#activations.get(content)?.reply;
    if (!reply) {
      reply = this.#activate(request, content).finally(() => {
        this.#activations.delete(content);
        this.#learn({ activating: [...this.#activations.values()][0]?.powerupId ?? null });
        this.#hint.recall(this.#facts);
      });
      this.#activations.set(content, { powerupId, reply });
      this.#learn({ activating: powerupId });
    }
    return reply as Promise<Activated<Own>>;
  }

  /** Takes the earliest drop that waits, or rejects with `drop_not_ready`. `<powerup-drop>` does this by itself. */
  claimDrop(): Promise<DropClaimed<Own>> {
    return this.client.call("claimDrop", { gameId: this.gameId }) as Promise<DropClaimed<Own>>;
  }

  /**
   * Stores the player's board, any JSON, for opponents' Peeps. It ends the player's Hint unless `keepHint`.
   * After `offline` or `no_answer`, a game with subscribers sends the move again by itself: see `moveFailure`.
   */
  recordMove(board?: unknown, { keepHint = false } = {}): Promise<void> {
    const countsMoves = Object.entries(this.#store.value.definitions).some(
      ([id, { moves }]) => moves && !isBuiltIn(id),
    );
    const stored = this.#addMove(board, keepHint, countsMoves && !keepHint).then(() => {});
    // A game may leave a failure to `moveFailure`.
    stored.catch(() => {});
    return stored;
  }

  /**
   * A move that counts exactly once against effects that last some `moves`. It waits through a cut connection, so it
   * rejects only if it is refused, as with `frozen`.
   */
  async move(board?: unknown): Promise<MoveOutcome<Own>> {
    // Only a game with subscribers learns that the connection is back.
    let stop: Stop | undefined;
    const onStall = (): void => void (stop ??= this.#subscribe([], () => {}));
    const { applied = [] } = await this.#addMove(board, false, true, onStall).finally(() => stop?.());
    return { applied } as MoveOutcome<Own>;
  }

  /** Puts an instant Hint away. For games whose server records the moves, so that they never call `recordMove`. */
  dismissHint(): void {
    this.#hint.set(null);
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
        .then((state) => this.#review({ status: state.get("status"), round: state.get("rematches") ?? 0 }))
        .catch(() => {});
    }
    const stored = await getDoc(doc(firestore, `${root}/powerupBoards/${auth.currentUser.uid}`));
    const { board, madeBy } = this.#outbox.unsent ?? {};
    const isOutdated = isFromAfter(stored.get("moveNumber"), madeBy, this.clock.now());
    return (isOutdated ? null : board) ?? JSON.parse(stored.get("board") ?? "null");
  }

  #subscribe(shows: Shown, listener: (state: GameState<Own>) => void): Stop {
    const stops = [this.#peeping.show(shows), this.#store.subscribe(() => listener(this.value))];
    return () => stops.forEach((stop) => stop());
  }

  #addMove(board: unknown, keepHint: boolean, isCounted: boolean, onStall?: () => void): Promise<MoveReply> {
    if (!keepHint && !this.value.frozen) this.dismissHint();
    if (!isCounted) return this.#outbox.add({ board, keepHint });
    // The player expects this move to have the powerups that they have just asked for.
    const after = Promise.allSettled(Array.from(this.#activations.values(), ({ reply }) => reply));
    // The game may change its board for the next move while this one waits.
    board &&= JSON.parse(JSON.stringify(board));
    return this.#outbox.add({ board, keepHint, identity: { requestId: newRequestId() } }, after, onStall);
  }

  async #activate(
    request: Aim & { gameId: string; powerupId: string },
    content: string,
  ): Promise<Reply<"activatePowerup">> {
    const { powerupId } = request;
    const shown = this.#store.value;
    const definition = shown.definitions[powerupId];
    const isEndedByMoves = powerupId === "hint" || Boolean(definition?.moves);
    const mayUseStash = this.#facts.rules?.stashUses
      ? !shown.inventory[powerupId] && powerupId in shown.stash
      : undefined;
    const [input] = await Promise.all([
      request.input ?? this.inputFor?.(powerupId as Own),
      // An earlier move must not use this powerup up, and may end one that is in the way.
      (isEndedByMoves || this.#outbox.hasCountedMove || shown.active?.id === "hint") &&
        this.#outbox.settled(),
    ]);
    if (powerupId === "hint") this.#hint.ask(this.#facts);
    const reply = await this.client.unanswered.send("activatePowerup", request, (requestId) => {
      const earlier = this.#sent.get(content);
      const sent = earlier?.requestId === requestId ? earlier : { ...request, input, mayUseStash, requestId };
      this.#sent.set(content, sent);
      return this.client.call("activatePowerup", sent).catch((error: PowerupsError) => {
        // No earlier attempt was made, or it would have been answered again. Repeating this one would never help.
        if (error.reason === "answer_not_found" || error.reason === "powerup_unavailable")
          this.#sent.delete(content);
        throw error;
      });
    });
    this.#sent.delete(content);
    const { powerup, inventory, stash, answer } = reply;
    const { sequence, slots, playerId, seat } = this.#facts;
    const { latestUse = 0, stashUsed = 0 } = seat;
    this.#lastShownUse = Math.max(this.#lastShownUse, powerup.sequence);
    if (powerup.sequence > Math.max(sequence, latestUse)) {
      const slot = definition &&
        powerup.durationMs !== 0 &&
        holdsSlot(powerup, definition, playerId) && { [definition.slot]: powerup };
      this.#learn({
        inventory,
        slots: { ...slots, ...slot },
        ...(stash && { stash, seat: { ...seat, stashUsed: stashUsed + 1 } }),
      });
    }
    if (isEndedByMoves) this.#outbox.spareHint();
    if (powerupId === "hint") this.#hint.set({ ...powerup, answer });
    return reply;
  }

  /** A use that no reply has shown is one that got no answer, so asking for that powerup again is a new request. */
  #seeOwnUse({ id, sequence, durationMs }: Pick<Activation, "id" | "sequence" | "durationMs">): void {
    if (sequence <= this.#lastShownUse) return;
    this.#lastShownUse = sequence;
    const isAwaited = [...this.#activations.values()].some(({ powerupId }) => powerupId === id);
    // Only its reply can show an instant Hint.
    if (isAwaited || (id === "hint" && durationMs === 0)) return;
    this.client.unanswered.forget("activatePowerup", { gameId: this.gameId, powerupId: id });
  }

  #followUser(): Stop {
    let stopFeed: Stop | undefined;
    const report = (facts: Partial<Facts>): void => {
      const { playerId, rematches, definitions } = this.#facts;
      const reason = facts.refusal?.reason;
      // No listener will ever end what was running.
      const isGone = reason === "game_not_found" || (definitions && reason === "not_a_player");
      this.#learn(facts, isGone ? { ...NO_FACTS, playerId, rematches } : this.#facts);
      // A move that waits for the connection gets the refusal too.
      if (reason) this.#outbox.resend();
      if (facts.connection === "live") this.#catchUp();
      else if (facts.connection) this.#uses.follow(this.#facts);
    };
    const follow = (playerId: string | null | undefined): void => {
      stopFeed?.();
      const connection = playerId === null ? "signed_out" : "connecting";
      this.#learn({ connection, playerId: playerId ?? null, rematches: this.#facts.rematches }, NO_FACTS);
      this.#uses.follow(this.#facts);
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
    this.#hint.recall(this.#facts);
    if (this.#hint.value !== this.#facts.ownHint) this.#showHint();
    this.#rememberHand();
    this.#outbox.resend();
    this.#uses.follow(this.#facts);
  }

  #showHint(): void {
    this.#learn({ ownHint: this.#hint.value });
  }

  #rememberHand(): void {
    const { definitions, status } = this.#facts;
    if (!definitions) return;
    const { inventory, stash } = this.#store.value;
    const before = status === "waiting" ? [] : (this.#held.value ?? []);
    const held = Object.keys(inventory).filter((id) => inventory[id] || stash[id] || before.includes(id));
    if (String(held) === String(this.#facts.held)) return;
    this.#held.set(held);
    this.#learn({ held });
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
    this.#held.set(null);
    this.#lastShownUse = 0;
    this.#dropLeftovers();
    this.#learn({ rematches: this.#facts.rematches + 1, held: [], peeped: null });
  }

  /** Nothing carries over to a rematch. */
  #dropLeftovers(): void {
    this.client.unanswered.forget("activatePowerup", { gameId: this.gameId });
    this.#outbox.clear();
    this.#hint.set(null);
    this.#learn({ moveFailure: null });
  }

  #learn(news: Partial<Facts>, before = this.#facts): void {
    for (const use of Object.values(news.slots ?? {})) if (use) this.#seeOwnUse(use);
    this.#facts = { ...before, ...news };
    const now = this.clock.now();
    clearTimeout(this.#timer);
    const next = nextChange(this.#facts, now);
    if (next < Infinity) this.#timer = setTimeout(() => this.#learn({}), next - now + 1);
    this.#store.set(stateAt(this.#facts, now));
    this.#peeping.follow(this.#facts);
  }
}

/** Not if every target stopped it, nor if it is other players who use up its moves or charges. */
function holdsSlot({ targets }: Activation, { moves, charges }: Definition, userId: string | null): boolean {
  return (
    targets?.some(({ playerId, outcome }) => (moves || charges ? playerId === userId : outcome === "hit")) ??
    true
  );
}
