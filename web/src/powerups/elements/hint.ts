import { css, html, nothing, type TemplateResult } from "lit";
import { theme } from "../../ui/theme.js";
import type { PowerupGame } from "../game.js";
import { PowerupElement } from "./base.js";
import { gem, powerupIcons, powerupTones } from "./look.js";

const panels = new Set<PowerupHint>();

/** Whether a panel is showing advice, which another Hint may only repeat. */
export function isAdviceShowing(game: PowerupGame<string> | undefined): boolean {
  return Boolean(game?.value.hint) && [...panels].some((panel) => panel.game === game);
}

/**
 * `<powerup-hint>`: a panel for the game's own advice, shown from a Hint until the next `recordMove`. Meanwhile
 * the menu warns that another may say the same.
 *
 * @fires powerup-hint - A Hint has begun, or is still running after a reload. `detail` is `{sequence, strength}`,
 *   and `{input, answer}` with `hint.answers`.
 * @fires powerup-hint-end - The Hint is over, as after the next move.
 * @slot - The advice.
 * @csspart panel - The box around the advice.
 */
export class PowerupHint extends PowerupElement {
  static override styles = [
    theme,
    powerupTones,
    gem,
    css`
      :host {
        display: block;
      }
      [part~="panel"] {
        display: flex;
        align-items: center;
        gap: 0.7em;
        padding: 0.6em 0.75em 0.7em;
        border: 1px solid oklch(from var(--tone) 0.78 0.14 h);
        border-radius: var(--_radius);
        background: color-mix(in oklab, oklch(from var(--tone) 0.82 0.16 h) 16%, var(--_surface));
        line-height: 1.3;
        animation: arrive 0.35s var(--_spring);
      }
      .gem {
        font-size: 1.15em;
      }
      b {
        display: block;
        color: var(--tone);
      }
      @keyframes arrive {
        from {
          scale: 0.85;
        }
      }
    `,
  ];

  #sequence: number | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    panels.add(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    panels.delete(this);
  }

  protected override willUpdate(): void {
    const { hint } = this.state;
    if (hint?.sequence === this.#sequence) return;
    this.#sequence = hint?.sequence;
    this.emit(hint ? "powerup-hint" : "powerup-hint-end", hint);
  }

  protected override render(): TemplateResult {
    return html`<div role="status">
      ${
        this.state.hint
          ? html`<div part="panel" class="hint">
              <span class="gem">${powerupIcons.hint}</span>
              <div><b>${this.words.hintName}</b><slot></slot></div>
            </div>`
          : nothing
      }
    </div>`;
  }
}
