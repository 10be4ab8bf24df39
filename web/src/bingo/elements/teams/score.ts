import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { reducedMotion } from "../../../ui/motion.js";
import { theme } from "../../../ui/theme.js";
import { BingoElement } from "../base/element.js";

const COUNT_MS = 700;

/** `<bingo-score>`: a number that counts to each new value, while the difference floats away. */
export class BingoScore extends BingoElement {
  static override styles = [
    theme,
    css`
      :host {
        position: relative;
        display: inline-block;
        color: inherit;
        font-variant-numeric: tabular-nums;
      }
      i::after {
        content: attr(data-change);
        position: absolute;
        inset: 0 calc(100% + 0.25em) auto auto;
        color: var(--_success);
        font-size: 0.8em;
        font-style: normal;
        white-space: nowrap;
        opacity: 0;
        animation: float 1.8s ease-out;
      }
      i.loss::after {
        color: var(--_danger);
      }
      @keyframes float {
        from {
          translate: 0 0.7em;
        }
        15%,
        70% {
          opacity: 1;
        }
        to {
          translate: 0 -0.6em;
        }
      }
    `,
  ];

  @property({ type: Number }) value = 0;
  @state() private shown = 0;

  #change = 0;
  #frame = 0;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("value")) return;
    cancelAnimationFrame(this.#frame);
    if (!this.hasUpdated || reducedMotion.value) {
      this.shown = this.value;
      return;
    }
    this.#change = this.value - (changed.get("value") ?? 0);
    const [from, start] = [this.shown, performance.now()];
    const step = (): void => {
      const rest = Math.max(0, 1 - (performance.now() - start) / COUNT_MS);
      this.shown = Math.round(this.value - (this.value - from) * rest ** 3);
      if (rest > 0) this.#frame = requestAnimationFrame(step);
    };
    this.#frame = requestAnimationFrame(step);
  }

  protected override render(): TemplateResult {
    const { words } = this;
    const change = html`<i
      class=${this.#change < 0 ? "loss" : ""}
      data-change=${words.signed(this.#change)}
      aria-hidden="true"
    ></i>`;
    return html`${words.number(this.shown)}${this.#change ? keyed(this.value, change) : nothing}`;
  }
}
