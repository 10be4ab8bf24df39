import { css, html, type TemplateResult } from "lit";
import { ThemedElement } from "./element.js";
import { reducedMotion, setMotion } from "./motion.js";
import { theme } from "./theme.js";
import { commonWording } from "./wording.js";

/**
 * `<pu-motion-switch>`: the player's own setting for less animation.
 *
 * @csspart label - The words, with the switch.
 * @csspart switch - The checkbox.
 */
export class MotionSwitch extends ThemedElement {
  static override styles = [
    theme,
    css`
      :host {
        display: inline-block;
      }
      label {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.7em;
        min-height: 44px;
        color: var(--_muted);
        cursor: pointer;
      }
      input {
        appearance: none;
        flex: none;
        width: 40px;
        height: 24px;
        margin: 0;
        padding: 3px;
        border: 2px solid;
        border-radius: 12px;
        cursor: inherit;
      }
      input::before {
        content: "";
        display: block;
        width: 14px;
        border: 7px solid;
        border-radius: 50%;
        transition: margin 0.15s;
      }
      input:checked {
        border-color: var(--_accent);
        background: var(--_accent);
        color: var(--_on-color);
      }
      input:checked::before {
        margin-inline-start: 16px;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const isReduced = this.watch(reducedMotion);
    return html`<label part="label">
      ${this.watch(commonWording).reduceMotion}
      <input
        part="switch"
        type="checkbox"
        role="switch"
        .checked=${isReduced}
        @change=${() => setMotion(isReduced ? "full" : "reduced")}
      />
    </label>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "pu-motion-switch": MotionSwitch;
  }
}
