import { html, nothing, type ReactiveController, type ReactiveElement } from "lit";
import type { Readable, Stop } from "powerups-client";
import { changesMade } from "../api/session.js";
import { messageOf } from "./failures.js";
import { notice } from "./parts.js";

export interface LoaderOptions {
  /** What the answer depends on, such as filters. When it changes, the answer is read anew. */
  key?: () => unknown;
  /** Signs that the answer is out of date. Changes made from this tab always count. */
  follows?: () => Readable<unknown>[];
  /** For what goes into a form, which must not change under the user's hands. */
  once?: boolean;
}

/** However busy a game is, a screen reads it no more often than this. */
const LIVE_PAUSE_MS = 500;

/** Reads something from the server for an element, and keeps showing it while reading it again. */
export class Loader<Value> implements ReactiveController {
  value: Value | undefined;
  error: unknown;
  /** Whether `value` answers an earlier key. */
  isOutdated = false;
  #key: string | undefined;
  #latest = 0;
  #isReading = false;
  #isDue = false;
  #pause: ReturnType<typeof setTimeout> | undefined;
  readonly #subscriptions = new Map<Readable<unknown>, Stop>();

  constructor(
    private readonly host: ReactiveElement,
    private readonly read: () => Promise<Value>,
    private readonly options: LoaderOptions = {},
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    if (!this.host.isConnected) return;
    this.#follow(this.options.once ? [] : [changesMade, ...(this.options.follows?.() ?? [])]);
    const key = JSON.stringify([this.options.key?.()]);
    if (key === this.#key) return;
    this.#key = key;
    this.isOutdated = true;
    void this.reload();
  }

  hostDisconnected(): void {
    this.#follow([]);
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.#isDue = false;
  }

  readonly reload = async (): Promise<void> => {
    const turn = ++this.#latest;
    this.#isReading = true;
    this.#isDue = false;
    const [outcome] = await Promise.allSettled([this.read()]);
    if (turn !== this.#latest) return;
    if (outcome.status === "fulfilled") this.value = outcome.value;
    else if (this.isOutdated) this.value = undefined;
    this.error = outcome.status === "rejected" ? outcome.reason : undefined;
    this.isOutdated = this.#isReading = false;
    this.host.requestUpdate();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (this.#isDue) this.#reloadSoon();
    }, LIVE_PAUSE_MS);
  };

  render(ready: (value: Value) => unknown): unknown {
    const failure = notice(
      "danger",
      html`<p>${messageOf(this.error)}</p>
        <div><button type="button" class="button small" @click=${this.reload}>Try again</button></div>`,
    );
    const waiting = this.error
      ? nothing
      : html`<div class="loading" role="progressbar" aria-label="Loading"></div>`;
    return html`${this.error ? failure : nothing}${this.value === undefined ? waiting : ready(this.value)}`;
  }

  readonly #reloadNext = (): void => {
    if (this.#isReading) this.#isDue = true;
    else void this.reload();
  };

  readonly #reloadSoon = (): void => {
    if (this.#pause) this.#isDue = true;
    else this.#reloadNext();
  };

  #follow(signs: Readable<unknown>[]): void {
    for (const [sign, stop] of this.#subscriptions) {
      if (signs.includes(sign)) continue;
      this.#subscriptions.delete(sign);
      stop();
    }
    for (const sign of signs.filter((each) => !this.#subscriptions.has(each))) {
      this.#subscriptions.set(
        sign,
        sign.subscribe(sign === changesMade ? this.#reloadNext : this.#reloadSoon),
      );
    }
  }
}
