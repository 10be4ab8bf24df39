import { PATIENCE_MS, type PowerupsClient } from "../client/client.js";
import { PowerupsError } from "../client/errors.js";
import { Kept } from "./kept.js";
import { merged, MoveQueue, type Move } from "./move-queue.js";
import { MoveSender } from "./move-sender.js";

/** Holds the player's moves, through a cut connection and a reload, until the server has stored or refused them. */
export class Outbox {
  /** Why the latest move is not stored. */
  failure: PowerupsError | null = null;
  readonly #sender: MoveSender;
  /** All that is not known to be stored, as one move. */
  readonly #unsent: Kept<Move>;
  /** The part of that which has failed, and goes along with the next move. */
  #owed: Move | null = null;
  #round = new AbortController();
  #queue = this.#newQueue();
  /** The outcome of the latest move, until it is known. */
  #latest: Promise<void> | undefined;

  constructor(
    private readonly client: PowerupsClient,
    gameId: string,
    private readonly onFailureChanged: () => void,
  ) {
    this.#sender = new MoveSender(client, gameId);
    this.#unsent = new Kept(client, gameId, "move");
  }

  get unsent(): Move | null {
    return this.#unsent.value;
  }

  /** Whether a move is waiting for `resend`. */
  get isStalled(): boolean {
    return this.unsent !== null && !this.#latest;
  }

  add(move: Move): Promise<void> {
    if (!this.#latest) this.#owed = this.unsent;
    const madeBy = this.client.clock.rangeAt(performance.now())?.latest;
    this.#unsent.set(merged(this.unsent, { ...move, madeBy }));
    return this.#enqueue(move);
  }

  resend(): void {
    if (!this.unsent || this.#latest) return;
    this.#owed = null;
    void this.#enqueue(this.unsent);
  }

  settled(): Promise<void> {
    return this.#queue.settled();
  }

  /** A move from before a Hint must not end it by arriving late. */
  spareHint(): void {
    if (this.unsent && !this.#latest) this.#unsent.set({ ...this.unsent, keepHint: true });
  }

  /** Gives up what is unsent. A move that is on its way still learns whether it counted. */
  clear(): void {
    this.#unsent.set(null);
    this.#latest = undefined;
    this.failure = null;
  }

  /** Stops moves that are on their way as well, since the server would take them for the rematch's. */
  startOver(): void {
    this.clear();
    this.#round.abort(new PowerupsError({ reason: "game_not_running" }, "The game has been restarted."));
    this.#round = new AbortController();
    this.#queue = this.#newQueue();
  }

  #enqueue(move: Move): Promise<void> {
    const outcome = (this.#latest = this.#queue.add(move));
    const slow = setTimeout(() => {
      if (this.#latest && !this.failure) this.#report(noAnswerYet());
    }, PATIENCE_MS);
    const finish = (failure: PowerupsError | null): void => {
      clearTimeout(slow);
      if (this.#latest !== outcome) return;
      this.#latest = undefined;
      if (!failure?.isUnreachable) this.#unsent.set(null);
      this.#report(failure);
    };
    outcome.then(() => finish(null), finish);
    return outcome;
  }

  #newQueue(): MoveQueue {
    const { signal } = this.#round;
    return new MoveQueue(async (next) => {
      signal.throwIfAborted();
      const move = merged(this.#owed, next);
      this.#owed = null;
      try {
        await this.#sender.send(move, signal);
      } catch (error) {
        if (!signal.aborted && (error as PowerupsError).isUnreachable) this.#owed = move;
        throw error;
      }
    });
  }

  #report(failure: PowerupsError | null): void {
    if (failure === this.failure) return;
    this.failure = failure;
    this.onFailureChanged();
  }
}

function noAnswerYet(): PowerupsError {
  return new PowerupsError({ reason: "no_answer", requestId: undefined }, "The server has not answered yet.");
}
