export interface Move {
  board: unknown;
  keepHint: boolean;
  /** For a move that is sent late: the server's time by which it had been made. */
  madeBy?: number | undefined;
}

/** One move that does what both would. */
export function merged(earlier: Move | null | undefined, later: Move): Move {
  if (!earlier) return later;
  return { ...later, board: later.board ?? earlier.board, keepHint: earlier.keepHint && later.keepHint };
}

/** Sends one move at a time, so that an older board never replaces a newer one. Moves that wait are merged. */
export class MoveQueue {
  readonly #send: (move: Move) => Promise<unknown>;
  #last: Promise<void> = Promise.resolve();
  #waiting: Move | undefined;

  constructor(send: (move: Move) => Promise<unknown>) {
    this.#send = send;
  }

  add(move: Move): Promise<void> {
    const isFirstToWait = !this.#waiting;
    this.#waiting = merged(this.#waiting, move);
    if (isFirstToWait) {
      this.#last = this.settled().then(async () => {
        const next = this.#waiting ?? move;
        this.#waiting = undefined;
        await this.#send(next);
      });
    }
    return this.#last;
  }

  /** Resolves once every move added so far has succeeded or failed. */
  settled(): Promise<void> {
    return this.#last.catch(() => {});
  }
}
