import { css, html, nothing, type TemplateResult } from "lit";
import { theme } from "../../ui/theme.js";
import type { RunningEffect } from "../state.js";
import { PowerupElement } from "./base.js";
import { innermostFocused } from "./focus.js";
import { gem, powerupTones } from "./look.js";
import { mist } from "./mist.js";

/**
 * `<powerup-fog>`: wraps the player's own board. Under an opponent's Fog the board is hidden from eyes, pointer,
 * keyboard and screen reader alike. Focus returns to where it was when the Fog lifts. Any other `obscure` powerup does
 * the same, but one that moves end leaves the unseen board playable.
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
        grid-template-columns: 100%;
        place-items: center;
        border-radius: inherit;
        cursor: not-allowed;
      }
      .board {
        height: 100%;
        isolation: isolate;
      }
      .board.playable + [part~="overlay"] {
        pointer-events: none;
      }
      .board.playable,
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
        max-width: 94%;
        padding: 0.7em 0.8em;
        border-radius: calc(var(--_radius) * 1.4);
        background: var(--_surface);
        box-shadow: var(--_shadow);
        animation: arrive 0.45s var(--_spring);
      }
      b {
        overflow: hidden;
        font-size: 1.35em;
        text-overflow: ellipsis;
        white-space: nowrap;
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

  /** The powerup that the overlay names. */
  #shownId: string | undefined;
  #isInert = false;
  #announcement = "";
  #overlay: HTMLElement | null = null;
  /** What had focus on the board when the Fog came. */
  #focused: HTMLElement | undefined;

  get #covers(): RunningEffect<string>[] {
    return this.state.effects.filter(({ effect }) => effect === "obscure");
  }

  protected override willUpdate(): void {
    const {
      state: { fog },
      words,
    } = this;
    const id = this.#covers.at(-1)?.id;
    if (id !== this.#shownId) {
      const left = fog && this.game ? fog.end - Math.max(fog.start, this.game.clock.now()) : Infinity;
      if (!id) this.#announcement = this.#shownId === "fog" ? words.fogEnded : words.obscureEnded;
      else if (id === "fog" && left < Infinity) this.#announcement = words.fogStarted(Math.ceil(left / 1000));
      else this.#announcement = words.obscured(this.look(id).name);
      this.#shownId = id;
    }
    const isInert = this.#covers.some(({ movesLeft }) => movesLeft === null);
    if (isInert === this.#isInert) return;
    this.#isInert = isInert;
    // A player who has moved on to something else is left there.
    if (!this.matches(":focus-within")) this.#focused = undefined;
    else if (isInert) this.#focused = innermostFocused();
  }

  protected override render(): TemplateResult {
    const {
      state: { fog },
      words,
    } = this;
    const cover = this.#covers.at(-1);
    const look = cover && this.look(cover.id);
    const mood = cover ? (this.#isInert ? "" : "playable") : this.#announcement && "lifted";
    return html`
      <div class="board ${mood}" ?inert=${this.#isInert}>
        <slot></slot>
      </div>
      ${
        look
          ? html`<div part="overlay" class="fog" tabindex="-1">
              <div class="mist"></div>
              <div part="badge">
                <span class="gem">${look.icon}</span><b>${cover.id === "fog" ? words.fogged : look.name}</b>
                ${cover.movesLeft ? words.movesLeft(cover.movesLeft) : nothing}${this.countdown(fog)}
              </div>
            </div>`
          : nothing
      }
      <span class="visually-hidden" role="status">${this.#announcement}</span>
    `;
  }

  protected override updated(): void {
    const overlay = this.renderRoot.querySelector<HTMLElement>("[inert] + [part=overlay]");
    if (overlay === this.#overlay) return;
    this.#overlay = overlay;
    if (this.#focused) (overlay ?? this.#focused).focus({ preventScroll: true });
  }
}
