import { LitElement, type CSSResultGroup, type PropertyValues } from "lit";
import type { Clock } from "../client/clock.js";
import type { Readable, Stop } from "../client/store.js";
import { reducedMotion } from "./motion.js";
import { theme } from "./theme.js";

/** Registers an element, unless another copy of the package has. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

/** The base of every component: the theme, the motion setting, and rendering from stores and clocks. */
export class ThemedElement extends LitElement {
  static override styles: CSSResultGroup = theme;

  readonly #subscriptions = new Map<Readable<unknown>, Stop>();
  readonly #watchedThisUpdate = new Set<Readable<unknown>>();
  #ticks: ReturnType<typeof setTimeout>[] = [];

  /** Reads a store while updating. The element updates again when it changes, for as long as it reads it. */
  protected watch<Value>(store: Readable<Value>): Value;
  protected watch<Value>(store: Readable<Value> | undefined): Value | undefined;
  protected watch<Value>(store: Readable<Value> | undefined): Value | undefined {
    if (!store) return undefined;
    this.#watchedThisUpdate.add(store);
    if (this.isConnected && !this.#subscriptions.has(store)) {
      this.#subscriptions.set(
        store,
        store.subscribe(() => this.requestUpdate()),
      );
    }
    return store.value;
  }

  /** Milliseconds until `end`, never negative. The element updates at each whole second until then. */
  protected timeLeft(clock: Clock, end: number): number {
    const left = Math.max(0, end - clock.now());
    if (left > 0 && this.isConnected)
      this.#ticks.push(setTimeout(() => this.requestUpdate(), (left % 1000) + 1));
    return left;
  }

  /** Sends an event that bubbles out of shadow roots. */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopTicks();
    // An element that is only being moved keeps its listeners.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#watchedThisUpdate.clear();
      this.#dropUnwatched();
    });
  }

  protected override performUpdate(): void {
    if (!this.isUpdatePending) return;
    this.#stopTicks();
    super.performUpdate();
    this.#dropUnwatched();
  }

  protected override update(changed: PropertyValues): void {
    this.toggleAttribute("reduced-motion", this.watch(reducedMotion));
    super.update(changed);
  }

  #stopTicks(): void {
    this.#ticks.forEach(clearTimeout);
    this.#ticks = [];
  }

  #dropUnwatched(): void {
    for (const [store, stop] of this.#subscriptions) {
      if (this.#watchedThisUpdate.has(store)) continue;
      this.#subscriptions.delete(store);
      stop();
    }
    this.#watchedThisUpdate.clear();
  }
}
