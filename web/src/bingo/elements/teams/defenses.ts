import { css, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { controls } from "../../../ui/controls.js";
import { theme } from "../../../ui/theme.js";
import type { Effect, EffectType } from "../../model.js";
import { BingoElement } from "../base/element.js";
import { effectIcons } from "../vocabulary/icons.js";
import { bingoLook, effectTone } from "../vocabulary/look.js";

/**
 * `<bingo-defenses>`: how many attacks a team's shields and reverses can answer, and its immunity. It reflects
 * `protected` while there is any.
 *
 * @csspart defense - The chip of one kind of defense. Also the effect's type.
 * @csspart none - The chip shown when the team has no defense.
 */
export class BingoDefenses extends BingoElement {
  static override styles = [
    theme,
    controls,
    bingoLook,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 0.35em;
      }
      .chip {
        padding-inline-start: 0.45em;
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
        animation: pop 0.4s var(--_spring);
      }
      [part="none"] {
        --tone: var(--_muted);
        padding-inline-start: 0.7em;
        font-weight: 500;
      }
    `,
  ];

  /** The team's effects in play. Others than defenses are ignored. */
  @property({ attribute: false }) effects: Effect[] = [];

  protected override render(): TemplateResult {
    const { words } = this;
    const [shields, reverses] = [this.#charges("shield"), this.#charges("uno_reverse")];
    const immunities = this.effects.filter(({ config }) => config.type === "effect_immunity");
    const ends = immunities.map(({ activeUntil }) => activeUntil ?? "");
    const immuneFor = this.until(ends.toSorted().at(-1));
    const isProtected = Boolean(shields || reverses || immuneFor);
    this.toggleAttribute("protected", isProtected);
    if (!isProtected) return html`<span class="chip" part="none">${words.unprotected}</span>`;
    return html`
      ${immuneFor ? chip("effect_immunity", html`${words.immune} <span role="timer">${immuneFor}</span>`) : nothing}
      ${reverses ? keyed(reverses, chip("uno_reverse", words.reverses(reverses))) : nothing}
      ${shields ? keyed(shields, chip("shield", words.shields(shields))) : nothing}
    `;
  }

  #charges(type: EffectType): number {
    const held = this.effects.filter(({ config }) => config.type === type);
    return held.reduce((total, { remainingUses = 1 }) => total + remainingUses, 0);
  }
}

function chip(type: EffectType, content: unknown): TemplateResult {
  return html`<span class="chip ${effectTone(type)}" part="defense ${type}"
    >${effectIcons[type]}${content}</span
  >`;
}
