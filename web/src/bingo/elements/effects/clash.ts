import { css, html, nothing, svg, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { theme } from "../../../ui/theme.js";
import type { EffectType, Team, UseAction } from "../../model.js";
import { BingoElement } from "../base/element.js";
import { bingoLook, crest, effectGem } from "../vocabulary/look.js";

export interface Clash {
  attacker: Team;
  defender: Team;
  attack: EffectType;
  action: UseAction;
  defense?: EffectType | undefined;
  /** The attacker's own defense, if it stopped the attack on its way back. */
  rescue?: EffectType | undefined;
}

const BURST =
  "M0-48 9-26 28-39 24-16 47-15 30 2 44 21 21 20 20 43 2 29-14 46-18 23-41 26-29 6-48-8-26-14-33-36-11-27z";

/** Each is the whole flight, for a picture that tells the outcome at rest. */
const TRAILS: Record<UseAction, string> = {
  activated: "M62 42Q130 0 196 30m-12-14 12 14-18 2",
  blocked: "M62 42Q105 16 148 40L132 58",
  reflected: "M62 34Q110 12 144 34 158 56 130 66 110 72 84 68m13-9-13 9 11 11",
};

/**
 * `<bingo-clash>`: an attack flies from one team to another, and hits, bounces off or comes back. It is only a
 * picture, so put the outcome in words beside it. Its size follows `font-size`.
 *
 * @csspart stage - The whole picture. Also the action.
 */
export class BingoClash extends BingoElement {
  static override styles = [
    theme,
    bingoLook,
    css`
      :host {
        display: block;
        flex: none;
      }
      [part~="stage"] {
        position: relative;
        width: 17.5em;
        height: 6.25em;
        margin: auto;
        direction: ltr;
      }
      .at {
        position: absolute;
        inset: 50% auto auto var(--x);
        translate: -50% -50%;
      }
      .attacker {
        --x: 12%;
      }
      .defender {
        --x: 88%;
      }
      .crest {
        font-size: 1.5em;
      }
      .trail {
        width: 100%;
        height: 100%;
        fill: none;
        stroke: var(--tone);
        stroke-width: 3;
        stroke-linecap: round;
        stroke-linejoin: round;
        opacity: 0.55;
        animation: appear 0.3s var(--lands) backwards;
      }
      .burst {
        width: 6.6em;
        fill: oklch(0.87 0.16 88);
        stroke: oklch(0.68 0.2 35);
        stroke-width: 3;
        stroke-linejoin: round;
        animation: pop 0.35s var(--lands) var(--_spring) backwards;
      }
      .defense {
        --x: 65%;
        font-size: 1.3em;
        animation: pop 0.35s 0.4s var(--_spring) backwards;
      }
      .defense .gem {
        box-shadow:
          0 0 0 0.12em var(--_surface),
          0 0 0.9em 0.15em oklch(from var(--tone) 0.75 0.16 h);
      }
      .missile {
        font-size: 0.85em;
      }

      .activated {
        --lands: 0.7s;
        --tone: var(--_danger);
      }
      .activated .missile {
        --x: 78%;
        rotate: 12deg;
        animation: hit 0.7s ease-in;
      }
      .activated .defender .crest,
      .reflected .attacker .crest {
        animation: shake 0.45s var(--lands);
      }

      .blocked {
        --lands: 0.7s;
        --tone: var(--_info);
      }
      .blocked .missile {
        --x: 41%;
        top: 76%;
        rotate: -32deg;
        filter: grayscale(1);
        animation: bounce 1.3s ease-in;
      }
      .blocked .defense .gem {
        animation: brace 0.35s var(--lands);
      }

      .reflected {
        --lands: 1.4s;
        --tone: var(--_success);
      }
      .reflected .missile {
        --x: 22%;
        top: 68%;
        rotate: -12deg;
        animation: return 1.4s ease-in;
      }
      .rescue {
        --x: 22%;
        top: 62%;
        animation: pop 0.35s 1.1s var(--_spring) backwards;
      }
      .rescue + .missile {
        --x: 41%;
        top: 78%;
        filter: grayscale(1);
      }
      .reflected .defense .gem {
        animation: spin 0.6s 0.65s;
      }

      @keyframes hit {
        from {
          left: 12%;
          rotate: -348deg;
          scale: 0.4;
        }
        55% {
          top: 16%;
          scale: 1.35;
        }
      }
      @keyframes bounce {
        from {
          inset: 50% auto auto 12%;
          rotate: -200deg;
          scale: 0.4;
          filter: none;
        }
        54% {
          inset: 42% auto auto 52%;
          rotate: 90deg;
          scale: 1.2;
          filter: none;
          animation-timing-function: ease-out;
        }
        72% {
          top: 18%;
        }
      }
      @keyframes return {
        from {
          inset: 50% auto auto 12%;
          rotate: -200deg;
          scale: 0.4;
        }
        50%,
        62% {
          inset: 42% auto auto 52%;
          rotate: 360deg;
          scale: 1.25;
        }
      }
      @keyframes shake {
        20%,
        60% {
          translate: 0.2em 0;
          rotate: 12deg;
        }
        40%,
        80% {
          translate: -0.15em 0;
          rotate: -8deg;
        }
      }
      @keyframes brace {
        40% {
          scale: 1.3;
        }
      }
      @keyframes spin {
        to {
          rotate: y 360deg;
        }
      }
      @keyframes appear {
        from {
          opacity: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) clash: Clash | undefined;

  protected override render(): TemplateResult | typeof nothing {
    if (!this.clash) return nothing;
    const { attacker, defender, attack, action, defense, rescue } = this.clash;
    const struck = { activated: "defender", reflected: rescue ? "" : "attacker", blocked: "" }[action];
    return html`<div part="stage ${action}" class=${action} aria-hidden="true">
      <svg class="trail" viewBox="0 0 280 100">${svg`<path d=${TRAILS[action]} />`}</svg>
      ${struck && html`<svg class="at burst ${struck}" viewBox="-50 -50 100 100"><path d=${BURST} /></svg>`}
      <span class="at attacker">${crest(attacker)}</span>
      <span class="at defender">${crest(defender)}</span>
      ${defense ? html`<span class="at defense">${effectGem(defense)}</span>` : nothing}
      ${rescue ? html`<span class="at rescue">${effectGem(rescue)}</span>` : nothing}
      <span class="at missile">${effectGem(attack)}</span>
    </div>`;
  }
}
