import { PATIENCE_MS } from "./client.js";
import type { PowerupsError } from "./errors.js";

/** `offline` means that the device or the server is. `refused` means that the server will not show this to this user. */
export type Connection = "connecting" | "live" | "offline" | "signed_out" | "refused";

/** What a game does at each step of its link. */
export interface LinkSteps<Answer> {
  /** The first call, which sets the clock and can say why the game is closed to the player. */
  ask(onRetry: () => void): Promise<Answer>;
  /** Starts listeners, which must stop when `signal` aborts. */
  listen(answer: Answer, signal: AbortSignal): void;
  /** Makes a cheap call whose reply holds the server's time, and shows the game by that time. */
  setClock(): Promise<void>;
  onOffline(): void;
  onRefusal(refusal: PowerupsError): void;
}

const SLOW_ANSWER_MS = 400;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 10_000;

/** Keeps a game connected until it is stopped: asks the functions, listens, and starts over when either fails. */
export class Link<Answer> {
  readonly #page = new AbortController();
  #attempt = new AbortController();
  #failures = 0;

  constructor(private readonly steps: LinkSteps<Answer>) {
    const untilStopped = { signal: this.#page.signal };
    globalThis.addEventListener?.("online", () => this.connect(), untilStopped);
    globalThis.addEventListener?.("offline", () => steps.onOffline(), untilStopped);
    globalThis.document?.addEventListener("visibilitychange", () => this.#wake(), untilStopped);
    void this.connect();
  }

  async connect(): Promise<void> {
    const signal = this.#newAttempt();
    const askedAt = performance.now();
    // The call goes on trying for much longer than a player should look at a blank page. One that is only slow, as
    // in a cold start, is not tried again.
    const onRetry = (): void => {
      if (!signal.aborted && performance.now() - askedAt >= PATIENCE_MS) this.steps.onOffline();
    };
    try {
      const answer = await this.steps.ask(onRetry);
      if (signal.aborted) return;
      // A slow answer, as from a cold start, says little about the time.
      if (performance.now() - askedAt > SLOW_ANSWER_MS) this.#setClock();
      this.steps.listen(answer, signal);
    } catch (thrown) {
      if (signal.aborted) return;
      // Before the game hears of it, so that a `stop` in response also ends the wait.
      this.retry();
      const failure = thrown as PowerupsError;
      if (failure.isUnreachable) this.steps.onOffline();
      else this.steps.onRefusal(failure);
    }
  }

  /** Stops the listeners, and connects again after a pause that doubles until `succeeded`. */
  retry(): void {
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    const timer = setTimeout(() => this.connect(), pause);
    this.#newAttempt().addEventListener("abort", () => clearTimeout(timer));
  }

  /** Every listener has answered. */
  succeeded(): void {
    this.#failures = 0;
  }

  stop(): void {
    this.#page.abort();
    this.#attempt.abort();
  }

  #newAttempt(): AbortSignal {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    return this.#attempt.signal;
  }

  /** The monotonic clock, and every timer, may have stood still while the device slept. */
  #wake(): void {
    if (document.hidden) return;
    if (this.#failures > 0) void this.connect();
    else this.#setClock();
  }

  #setClock(): void {
    this.steps.setClock().catch(() => {});
  }
}
