import { css, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { controls } from "../../../ui/controls.js";
import { theme } from "../../../ui/theme.js";
import { commonWording } from "../../../ui/wording.js";
import type { Effect } from "../../model.js";
import { isAttack } from "../../targeting.js";
import { BingoElement } from "../base/element.js";
import { describeConfig, describeSource } from "../vocabulary/describe.js";
import { presentationOf } from "../vocabulary/effect-types.js";
import { bingoIcons } from "../vocabulary/icons.js";
import { bingoLook, effectGem, effectTone, emojiIn } from "../vocabulary/look.js";

/**
 * `<bingo-effect-card>`: an effect of the library, or an earned one with its uses and time left.
 *
 * @slot - Buttons.
 * @csspart card - The whole card.
 * @csspart name - The effect's name.
 * @csspart description - What it does.
 * @csspart facts - The row of details, such as its uses and where it came from.
 * @csspart countdown - The time until it expires or ends.
 */
export class BingoEffectCard extends BingoElement {
  static override styles = [
    theme,
    controls,
    bingoLook,
    css`
      :host {
        display: block;
      }
      [part="card"] {
        display: flex;
        align-items: center;
        gap: 0.7em;
        height: 100%;
        padding: 0.6em 0.65em 0.7em;
        border: 1px solid color-mix(in oklab, var(--tone) 24%, var(--_surface));
        border-radius: var(--_radius);
        background: color-mix(in oklab, var(--tone) 6%, var(--_surface));
      }
      .gem {
        transition: rotate 0.25s var(--_spring);
      }
      [part="card"]:hover .gem {
        rotate: -7deg;
      }
      [data-emoji]::after {
        content: " " attr(data-emoji) / "";
        font-size: 0.85em;
      }
      .words {
        display: grid;
        flex: 1;
        gap: 0.15em;
        min-width: 0;
        line-height: 1.22;
        overflow-wrap: anywhere;
      }
      [part="description"] {
        color: var(--_muted);
        font-size: 0.83em;
      }
      [part="facts"] {
        display: flex;
        flex-wrap: wrap;
        gap: 0.1em 0.75em;
        color: var(--tone);
        font-size: 0.78em;
        font-weight: 600;
        font-variant-numeric: tabular-nums;
      }
      [part="countdown"] {
        display: inline-flex;
        align-items: center;
        gap: 0.25em;
      }
      [part="countdown"] .icon {
        font-size: 0.85em;
      }
    `,
  ];

  @property({ attribute: false }) effect: Effect | undefined;

  protected override render(): TemplateResult | typeof nothing {
    const { effect, words } = this;
    if (!effect) return nothing;
    const { config, name, description, icon, target, sourceIdentifier } = effect;
    const facts = [
      this.#uses(effect),
      target === "all" && words.everyTeam,
      sourceIdentifier && words.earnedFrom(describeSource(sourceIdentifier)),
    ];
    return html`<div part="card" class=${isAttack(config) ? "tone-attack" : effectTone(config.type)}>
      ${effectGem(config.type)}
      <div class="words">
        <b part="name" data-emoji=${emojiIn(icon) ?? nothing}>${name}</b>
        <span part="description">${description || describeConfig(config)}</span>
        <span part="facts">
          ${facts.filter(Boolean).map((fact) => html`<span>${fact}</span>`)} ${this.#countdown(effect)}
        </span>
      </div>
      <slot></slot>
    </div>`;
  }

  #uses({ config, status, remainingUses }: Effect): string {
    if (!remainingUses) return "";
    if ("charges" in config) return this.words.charges(remainingUses);
    if (status !== "used") return this.words.uses(remainingUses);
    return presentationOf(config.type)?.countsTiles ? this.words.tilesLeft(remainingUses) : "";
  }

  #countdown({ status = "available", expiresAt, activeUntil }: Effect): TemplateResult | typeof nothing {
    const isHeld = status === "available";
    const left = this.until(isHeld ? expiresAt : activeUntil);
    if (!left) return nothing;
    const text = isHeld ? this.words.expiresIn(left) : commonWording.value.timeLeft(left);
    return html`<span part="countdown" role="timer">${bingoIcons.clock}${text}</span>`;
  }
}
