import { css, html, nothing, type TemplateResult } from "lit";
import { theme } from "../../ui/theme.js";
import type { RunningEffect } from "../state.js";
import { PowerupElement } from "./base.js";
import { partOf, powerupTones } from "./look.js";

/**
 * `<powerup-effects>`: lists what is running on the player, with the time, moves or charges that it has left.
 *
 * @csspart list - The whole list.
 * @csspart effect - One powerup. Also `hint`, `fog` or `peep`, or `own-` and its id.
 * @csspart countdown - Its time left.
 */
export class PowerupEffects extends PowerupElement {
  static override styles = [
    theme,
    powerupTones,
    css`
      :host {
        display: block;
      }
      ul {
        display: flex;
        flex-wrap: wrap;
        gap: 0.4em;
        margin: 0;
        padding: 0;
      }
      li {
        display: flex;
        align-items: center;
        gap: 0.4em;
        min-width: 0;
        height: 2.6em;
        padding: 0 0.7em;
        border-radius: 2em;
        background: color-mix(in oklab, var(--tone) 12%, var(--_surface));
        color: var(--tone);
        font-size: 0.85em;
        white-space: nowrap;
      }
      b {
        overflow: hidden;
        text-overflow: ellipsis;
      }
      pu-countdown {
        margin-inline-end: -0.45em;
        font-size: 0.9em;
      }
    `,
  ];

  protected override render(): TemplateResult | typeof nothing {
    const { effects } = this.state;
    if (effects.length === 0) return nothing;
    return html`<ul part="list" aria-label=${this.words.effects}>
      ${effects.map((effect) => this.#item(effect))}
    </ul>`;
  }

  #item({ id, playerId, span, movesLeft, chargesLeft }: RunningEffect<string>): TemplateResult {
    const { words } = this;
    const { name, icon, tone } = this.look(id);
    const from = playerId === this.state.playerId ? "" : this.playerName(playerId, "");
    return html`<li part="effect ${partOf(id)}" class=${tone}>
      ${icon}<b>${from ? words.effectFrom(name, from) : name}</b>
      ${movesLeft ? words.movesLeft(movesLeft) : nothing}
      ${chargesLeft ? words.chargesLeft(chargesLeft) : nothing} ${this.countdown(span)}
    </li>`;
  }
}
