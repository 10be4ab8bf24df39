import { css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Clock } from "../client/clock.js";
import { ThemedElement } from "./element.js";
import { reducedMotion } from "./motion.js";
import { theme } from "./theme.js";
import { commonWording } from "./wording.js";

/** `5s`, `4:05`, `2h 10m` or `3d 4h`, rounded up to the second. */
export function formatTimeLeft(milliseconds: number): string {
  const words = commonWording.value;
  const seconds = Math.ceil(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return words.daysAndHours(Math.floor(hours / 24), hours % 24);
  if (hours >= 1) return words.hoursAndMinutes(hours, minutes % 60);
  if (minutes >= 1) return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
  return words.seconds(seconds);
}

/**
 * `<pu-countdown>`: a ring that empties from `start` to `end`, around the seconds left. It is a timer, which
 * screen readers read on request and never announce. Its size is `font-size` x 2.25.
 *
 * @csspart ring - The circle that empties.
 * @csspart seconds - The number inside it.
 */
export class Countdown extends ThemedElement {
  static override styles = [
    theme,
    css`
      :host {
        display: inline-block;
        flex: none;
        color: inherit;
      }
      div {
        display: grid;
        place-items: center;
        width: 2.25em;
        height: 2.25em;
        font-weight: 700;
        font-variant-numeric: tabular-nums;
        line-height: 1;
      }
      div > * {
        grid-area: 1 / 1;
      }
      svg {
        rotate: -90deg;
        fill: none;
        stroke: currentColor;
        stroke-width: 3.5;
        stroke-linecap: round;
      }
    `,
  ];

  static override properties: PropertyDeclarations = {
    clock: { attribute: false },
    start: { type: Number },
    end: { type: Number },
  };

  clock: Clock = Date;
  /** Milliseconds since 1970 on `clock`, like `end`. */
  start = 0;
  end = 0;

  #left = 0;
  #sweep: Animation | undefined;

  get #fraction(): number {
    return Math.min(1, this.#left / Math.max(1, this.end - this.start));
  }

  protected override render(): TemplateResult {
    // An estimate of the server's time can lie just before the start.
    this.#left = Math.min(this.timeLeft(this.clock, this.end), this.end - this.start);
    const label = this.watch(commonWording).timeLeft(formatTimeLeft(this.#left));
    return html`<div role="timer" aria-label=${label}>
      <svg part="ring" viewBox="0 0 36 36" aria-hidden="true">
        <circle cx="18" cy="18" r="16" opacity=".25" />
        <circle
          id="arc"
          cx="18"
          cy="18"
          r="16"
          pathLength="1"
          stroke-dasharray="1 2"
          stroke-dashoffset=${1 - this.#fraction}
        />
      </svg>
      <span part="seconds" aria-hidden="true">${Math.ceil(this.#left / 1000)}</span>
    </div>`;
  }

  protected override updated(): void {
    this.#sweep?.cancel();
    if (reducedMotion.value || this.#left <= 0) return;
    const arc = this.renderRoot.querySelector("#arc");
    this.#sweep = arc?.animate({ strokeDashoffset: [1 - this.#fraction, 1] }, this.#left);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "pu-countdown": Countdown;
  }
}
