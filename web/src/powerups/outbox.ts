import { noAnswer } from "../client/attempts.js";
import { PATIENCE_MS, type PowerupsClient } from "../client/client.js";
import { PowerupsError } from "../client/errors.js";
import { Kept } from "./kept.js";
import { MoveSender, type MoveReply } from "./move-sender.js";
import { merged, type Move } from "./move.js";

interface Caller {
  resolve(reply: MoveReply): void;
  reject(failure: PowerupsError): void;
  /** A caller who has this waits on while the server is out of reach. */
  onStall?: (() => void) | undefined;
}

interface Entry {
  move: Move;
  callers: Caller[];
  /** Whether it has been held up, so that another device may have made a later move. */
  isLate?: boolean;
  /** It is not sent before this. */
  after?: Promise<unknown> | undefined;
}

/**
 * Holds the player's moves, through a cut connection and a reload, until the server has stored or refused them. It
 * sends one at a time, so that an older board never replaces a newer one. Moves that wait are merged, except those
 * with an `identity`.
 */
export class Outbox {
  /** Why the latest move is not stored. */
  failure: PowerupsError | null = null;
  readonly #sender: MoveSender;
  readonly #kept: Kept<Move[]>;
  readonly #onFailureChanged: () => void;
  readonly #onCounted: (move: Move, reply: MoveReply) => void;
  #ownerId: string | undefined;
  #line: Entry[] = [];
  #onItsWay: Entry | undefined;
  #isSending = false;
  #round = new AbortController();

  constructor(
    private readonly client: PowerupsClient,
    gameId: string,
    onFailureChanged: () => void,
    onCounted: (move: Move, reply: MoveReply) => void,
  ) {
    this.#sender = new MoveSender(client, gameId);
    this.#kept = new Kept(client, gameId, "moves");
    this.#onFailureChanged = onFailureChanged;
    this.#onCounted = onCounted;
  }

  /** All that is not known to be stored, as one move. */
  get unsent(): Move | null {
    return this.#entries.reduce<Move | null>((all, { move }) => merged(all, move), null);
  }

  get hasCountedMove(): boolean {
    return this.#entries.some(({ move }) => move.identity);
  }

  /** Whether a move is waiting for `resend`. */
  get isStalled(): boolean {
    return this.#entries.length > 0 && !this.#isSending;
  }

  add(move: Move, after?: Promise<unknown>, onStall?: () => void): Promise<MoveReply> {
    const madeBy = this.client.clock.rangeAt(performance.now())?.latest;
    return new Promise((resolve, reject) => {
      this.#keep([
        ...this.#entries,
        { move: { ...move, madeBy }, after, callers: [{ resolve, reject, onStall }] },
      ]);
      this.resend();
    });
  }

  resend(): void {
    if (this.isStalled) void this.#sendAll(this.#round.signal);
  }

  /** Resolves once the moves added so far have succeeded or failed. It rejects if a counted one is still to be sent. */
  async settled(): Promise<void> {
    if (this.hasCountedMove) this.resend();
    const last = this.#entries.at(-1);
    if (!last || !this.#isSending) return;
    const isCounted = this.hasCountedMove;
    await new Promise((resolve, reject) => last.callers.push({ resolve, reject })).catch(
      (failure: PowerupsError) => {
        if (isCounted && failure.isUnreachable && this.hasCountedMove) throw failure;
      },
    );
  }

  /** A move from before a Hint must not end it by arriving late. */
  spareHint(): void {
    if (!this.isStalled) return;
    for (const { move } of this.#line) move.keepHint ||= !move.identity;
    this.#keep(this.#line);
  }

  /** Gives up what is unsent. A move that is on its way still learns whether it counted. */
  clear(): void {
    this.#giveUp(this.#entries, notRunning());
    this.#keep([]);
    this.failure = null;
  }

  /** Stops a move that is on its way as well, since the server would take it for the rematch's. */
  startOver(): void {
    this.clear();
    this.#round.abort(notRunning());
    this.#round = new AbortController();
    this.#isSending = false;
  }

  /** The signed-in player's, starting with what their last page has left. */
  get #entries(): Entry[] {
    const ownerId = this.client.auth.currentUser?.uid;
    if (ownerId !== this.#ownerId) {
      if (this.#ownerId)
        this.#giveUp(this.#line.splice(0), new PowerupsError({ reason: "signed_out" }, "Sign in first."));
      this.#ownerId = ownerId;
      this.#line.unshift(...(this.#kept.value ?? []).map((move) => ({ move, callers: [], isLate: true })));
    }
    return this.#line;
  }

  #keep(entries: Entry[]): void {
    this.#line = [];
    for (const entry of entries) {
      const last = this.#line.at(-1);
      if (last && last !== this.#onItsWay && !last.move.identity && !entry.move.identity) {
        this.#line.pop();
        entry.move = merged(last.move, entry.move);
        entry.callers.unshift(...last.callers);
      }
      this.#line.push(entry);
    }
    this.#kept.set(entries.length > 0 ? this.#line.map(({ move }) => move) : null);
  }

  async #sendAll(signal: AbortSignal): Promise<void> {
    this.#isSending = true;
    // Moves of the same moment go as one.
    await Promise.resolve();
    while (!signal.aborted) {
      const entry = this.#entries[0];
      if (!entry) break;
      const failure = await this.#send(entry, signal);
      const entries = this.#entries;
      if (!entries.includes(entry)) {
        if (failure) this.#giveUp([entry], failure);
        continue;
      }
      if (failure && !failure.isUnreachable) this.#giveUp([entry], failure);
      this.#keep(failure?.isUnreachable ? entries : entries.slice(1));
      const [next] = this.#line;
      if (next === entry) return this.#stall(failure as PowerupsError);
      if (!next) {
        this.#isSending = false;
        return this.#report(failure);
      }
    }
    if (!signal.aborted) this.#isSending = false;
  }

  /** Gives the failure, or else tells the callers. */
  async #send(entry: Entry, signal: AbortSignal): Promise<PowerupsError | null> {
    this.#onItsWay = entry;
    const slow = setTimeout(() => {
      if (this.#line.includes(entry) && !this.failure) this.#report(noAnswer(undefined, undefined));
    }, PATIENCE_MS);
    try {
      await entry.after;
      signal.throwIfAborted();
      const move = entry.isLate ? entry.move : { ...entry.move, madeBy: undefined };
      const reply = await this.#sender.send(move, signal, () => this.#keep(this.#entries));
      for (const caller of entry.callers) caller.resolve(reply);
      if (move.identity) this.#onCounted(move, reply);
      return null;
    } catch (failure) {
      return failure as PowerupsError;
    } finally {
      clearTimeout(slow);
      if (this.#onItsWay === entry) this.#onItsWay = undefined;
    }
  }

  #stall(failure: PowerupsError): void {
    this.#isSending = false;
    for (const entry of this.#line) {
      entry.isLate = true;
      for (const caller of entry.callers) (caller.onStall ?? caller.reject)(failure);
      entry.callers = entry.callers.filter(({ onStall }) => onStall);
    }
    this.#report(failure);
  }

  #giveUp(entries: Entry[], failure: PowerupsError): void {
    for (const entry of entries) {
      if (entry !== this.#onItsWay) for (const caller of entry.callers) caller.reject(failure);
    }
  }

  #report(failure: PowerupsError | null): void {
    if (failure === this.failure) return;
    this.failure = failure;
    this.#onFailureChanged();
  }
}

function notRunning(): PowerupsError {
  return new PowerupsError({ reason: "game_not_running" }, "The round has ended.");
}
