import { css, html, nothing, type TemplateResult } from "lit";
import { theme } from "../../ui/theme.js";
import { PowerupElement } from "./base.js";
import { gem, powerupIcons, powerupTones } from "./look.js";
import { mist } from "./mist.js";

/**
 * `<powerup-fog>`: wraps the player's own board. Under an opponent's Fog the board is hidden from eyes, pointer,
 * keyboard and screen reader alike. Focus returns to where it was when the Fog lifts.
 *
 * @slot - The board.
 * @csspart overlay - Covers the board during a Fog.
 * @csspart badge - The icon, words and countdown on the overlay.
 * @csspart countdown - The Fog's time left.
 */
export class PowerupFog extends PowerupElement {
  static override styles = [
    theme,
    powerupTones,
    gem,
    mist,
    css`
      :host {
        display: block;
        position: relative;
        border-radius: var(--_radius);
      }
      [part~="overlay"] {
        position: absolute;
        inset: 0;
        display: grid;
        place-items: center;
        border-radius: inherit;
        cursor: not-allowed;
      }
      .board {
        height: 100%;
        isolation: isolate;
      }
      .board[inert] {
        opacity: 0;
        transition: opacity 0.3s;
      }
      .board.lifted {
        animation: clear 0.5s ease-out;
      }
      [part~="badge"] {
        position: relative;
        display: flex;
        align-items: center;
        gap: 0.7em;
        padding: 0.7em 0.8em;
        border-radius: calc(var(--_radius) * 1.4);
        background: var(--_surface);
        box-shadow: var(--_shadow);
        animation: arrive 0.45s var(--_spring);
      }
      b {
        font-size: 1.35em;
      }
      pu-countdown {
        color: var(--tone);
        font-size: 1.15em;
      }
      @keyframes arrive {
        from {
          scale: 0.5;
        }
      }
      @keyframes clear {
        from {
          filter: blur(12px);
        }
      }
    `,
  ];

  #isFogged = false;
  #announcement = "";
  #overlay: HTMLElement | null = null;
  /** What had focus on the board when the Fog came. */
  #focused: HTMLElement | undefined;

  protected override willUpdate(): void {
    const { fog } = this.state;
    if (Boolean(fog) === this.#isFogged) return;
    this.#isFogged = Boolean(fog);
    if (fog && this.game) {
      const left = fog.end - Math.max(fog.start, this.game.clock.now());
      this.#announcement = this.words.fogStarted(Math.ceil(left / 1000));
      this.#focused = this.matches(":focus-within") ? innermostFocused() : undefined;
    } else {
      this.#announcement = this.words.fogEnded;
      // The player has moved on to something else.
      if (!this.matches(":focus-within")) this.#focused = undefined;
    }
  }

  protected override render(): TemplateResult {
    const { fog } = this.state;
    return html`
      <div class="board ${!fog && this.#announcement ? "lifted" : ""}" ?inert=${Boolean(fog)}>
        <slot></slot>
      </div>
      ${
        fog
          ? html`<div part="overlay" class="fog" tabindex="-1">
              <div class="mist"></div>
              <div part="badge">
                <span class="gem">${powerupIcons.fog}</span><b>${this.words.fogged}</b>${this.countdown(fog)}
              </div>
            </div>`
          : nothing
      }
      <span class="visually-hidden" role="status">${this.#announcement}</span>
    `;
  }

  protected override updated(): void {
    const overlay = this.renderRoot.querySelector<HTMLElement>("[part=overlay]");
    if (overlay === this.#overlay) return;
    this.#overlay = overlay;
    if (this.#focused) (overlay ?? this.#focused).focus({ preventScroll: true });
  }
}

function innermostFocused(): HTMLElement {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused as HTMLElement;
}
