import type { PowerupsClient } from "../client/client.js";
import type { Reply } from "../client/operations.js";
import type { Move } from "./move.js";

export type MoveReply = Reply<"recordMove">;

const NUMBERS_PER_MS = 1000;
const NUMBERED_TRIES = 3;

/**
 * Sends each board with a `moveNumber`. That is the server's time in microseconds, so that tabs and devices agree on
 * the order of moves without hearing of each other. The device's own clock is never used.
 */
export class MoveSender {
  /** The highest number that has been sent from here, or that the server has told of. */
  #highest = 0;

  constructor(
    private readonly client: PowerupsClient,
    private readonly gameId: string,
  ) {}

  /** Once `signal` aborts, the move is not sent again. `onNumbered` is the moment to keep a change to its `identity`. */
  async send(
    { madeBy, identity, ...move }: Move,
    signal: AbortSignal,
    onNumbered: () => void,
  ): Promise<MoveReply> {
    const request = { gameId: this.gameId, ...move };
    const startedAt = performance.now();
    const hasBoard = move.board !== undefined && move.board !== null;
    let wasRepeated = false;
    const onRetry = (): void => {
      signal.throwIfAborted();
      wasRepeated = true;
    };
    for (let tries = 0; hasBoard && tries < NUMBERED_TRIES; tries++) {
      // Under a new number, a move that had arrived after all would count again.
      const moveNumber = (tries === 0 && identity?.moveNumber) || this.#nextNumber(madeBy);
      if (!Number.isSafeInteger(moveNumber)) break;
      this.#highest = Math.max(this.#highest, moveNumber);
      if (identity) {
        identity.moveNumber = moveNumber;
        onNumbered();
      }
      wasRepeated = madeBy !== undefined;
      const reply = await this.client.call("recordMove", { ...request, moveNumber }, { onRetry });
      if (!reply.superseded) return reply;
      const stored = reply.moveNumber ?? moveNumber;
      this.#highest = Math.max(this.#highest, stored);
      // Only a repeat can have met its own first attempt, or a move that has rightly replaced that.
      const madeAt = madeBy ?? this.client.clock.rangeAt(startedAt)?.latest;
      if (wasRepeated && (stored === moveNumber || isFromAfter(stored, madeAt, Date.parse(reply.serverTime))))
        return reply;
      signal.throwIfAborted();
    }
    // A move without a number always counts, and its request id keeps it from counting twice.
    return this.client.call("recordMove", { ...request, requestId: identity?.requestId }, { onRetry });
  }

  /** A late move takes its number from when it was made, so that it replaces nothing newer. */
  #nextNumber(madeBy: number | undefined): number {
    const time = Math.floor(madeBy ?? this.client.clock.rangeAt(performance.now())?.earliest ?? 0);
    // The random part keeps two tabs from taking each other's move for their own.
    const step = 1 + Math.floor(Math.random() * NUMBERS_PER_MS);
    return (this.#highest = Math.max(this.#highest, time * NUMBERS_PER_MS) + step);
  }
}

/** Whether a move with this number was surely made after `madeBy`. A number from the future says nothing. */
export function isFromAfter(moveNumber: number, madeBy: number | undefined, now: number): boolean {
  const time = Math.floor((moveNumber - 1) / NUMBERS_PER_MS);
  return (madeBy ?? Infinity) < time && time <= now;
}
