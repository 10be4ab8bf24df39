import { css, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { commonIcons } from "../../ui/icons.js";
import { theme } from "../../ui/theme.js";
import type { Opponent, Span } from "../state.js";
import { PowerupElement } from "./base.js";
import { powerupIcons, powerupTones } from "./look.js";
import { mist } from "./mist.js";

/**
 * `<powerup-peep>`: one opponent's board, face down until a Peep turns it over. It also marks an opponent in Fog.
 *
 * @fires powerup-board - The opponent's board has changed. `detail` is `{playerId, board}`, with a null
 *   `board` when the Peep ends.
 * @slot - Where the game draws that board. It shows only during a Peep.
 * @csspart name - The opponent's name.
 * @csspart frame - The box around their board.
 * @csspart cover - What fills the frame while the board is hidden.
 * @csspart status - The label of a running Peep or Fog. Also `peep` or `fog`.
 * @csspart countdown - The time left in that label.
 */
export class PowerupPeep extends PowerupElement {
  static override styles = [
    theme,
    powerupTones,
    mist,
    css`
      :host {
        display: block;
      }
      [part~="name"] {
        margin-bottom: 0.4em;
        overflow: hidden;
        color: var(--_muted);
        font-size: 0.85em;
        font-weight: 600;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      [part~="frame"] {
        position: relative;
        display: grid;
        aspect-ratio: 1;
        border-radius: var(--_radius);
      }
      [part~="frame"].peep {
        box-shadow:
          0 0 0 3px var(--tone),
          0 0 22px color-mix(in oklab, var(--tone) 55%, #0000);
      }
      .revealed {
        min-width: 0;
        border-radius: inherit;
        animation: open 0.4s ease-out;
      }
      [part~="cover"] {
        position: relative;
        display: grid;
        place-items: center;
        border: 1px solid var(--_border);
        border-radius: inherit;
        background: repeating-linear-gradient(135deg, var(--_sunken) 0 9px, var(--_raised) 0 18px);
      }
      .caption {
        position: relative;
        display: grid;
        justify-items: center;
        gap: 0.2em;
        max-width: 88%;
        padding: 0.6em 0.9em;
        border-radius: var(--_radius);
        background: var(--_surface);
        color: var(--_muted);
        font-size: 0.85em;
        font-weight: 600;
        text-align: center;
      }
      .caption .icon {
        font-size: 1.4em;
      }
      .statuses {
        display: grid;
        gap: 0.3em;
        min-height: 2.6em;
        padding-top: 0.55em;
      }
      [part~="status"] {
        display: flex;
        align-items: center;
        gap: 0.4em;
        padding: 0.25em 0.3em 0.25em 0.7em;
        border-radius: 2em;
        background: color-mix(in oklab, var(--tone) 12%, var(--_surface));
        color: var(--tone);
        font-size: 0.85em;
        font-weight: 700;
      }
      pu-countdown {
        margin-inline-start: auto;
        font-size: 0.95em;
      }
      @keyframes open {
        from {
          clip-path: ellipse(60% 0);
        }
        to {
          clip-path: ellipse(80% 80%);
        }
      }
    `,
  ];

  /** The first opponent by default. */
  @property({ attribute: "player-id" }) playerId: string | undefined;
  /** What to call them. */
  @property() name: string | undefined;

  #announcement = "";
  #sent = "null";

  protected override get shownIds(): string[] {
    const id = this.playerId || this.game?.value.opponents[0]?.playerId;
    return id ? [id] : [];
  }

  get #opponent(): Opponent | undefined {
    return this.state.opponents.find(({ playerId }) => !this.playerId || playerId === this.playerId);
  }

  protected override render(): TemplateResult {
    const { words } = this;
    const { peep } = this.state;
    const { fog = null, board = null } = this.#opponent ?? {};
    const name = this.name ?? words.opponent;
    if (peep) this.#announcement = peep.blockedBy ? words.peepBlocked : words.peepStarted(name);
    else if (this.#announcement) this.#announcement = words.peepEnded;

    return html`
      <div part="name">${name}</div>
      <div part="frame" class=${peep && !peep.blockedBy ? "peep" : ""} role="group" aria-label=${name}>
        ${board === null ? this.#cover(Boolean(fog)) : html`<div class="revealed"><slot></slot></div>`}
      </div>
      <div class="statuses">
        ${peep ? this.#status("peep", words.peeping, peep.span) : nothing}
        ${fog ? this.#status("fog", words.opponentFogged, fog) : nothing}
      </div>
      <span class="visually-hidden" role="status">${this.#announcement}</span>
    `;
  }

  #cover(isFogged: boolean): TemplateResult {
    const { words } = this;
    const { peep } = this.state;
    const [picture, caption] = peep?.blockedBy
      ? [powerupIcons.fog, words.peepBlocked]
      : peep
        ? [powerupIcons.peep, peep.isLoading ? words.peepLoading : words.peepEmpty]
        : [commonIcons.lock, words.boardHidden];
    return html`<div part="cover">
      ${isFogged || peep?.blockedBy ? html`<div class="mist"></div>` : nothing}
      <span class="caption">${picture}${caption}</span>
    </div>`;
  }

  #status(id: "fog" | "peep", label: string, span: Span): TemplateResult {
    return html`<div part="status ${id}" class=${id}>
      ${powerupIcons[id]}${label}${this.countdown(span)}
    </div>`;
  }

  protected override updated(): void {
    const { playerId = this.playerId, board = null } = this.#opponent ?? {};
    const json = JSON.stringify(board);
    if (json === this.#sent) return;
    this.#sent = json;
    this.emit("powerup-board", { playerId, board });
  }
}
