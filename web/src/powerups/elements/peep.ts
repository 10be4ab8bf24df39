import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { lock } from "../../ui/icons.js";
import { theme } from "../../ui/theme.js";
import type { Span } from "../spans.js";
import type { Opponent } from "../state.js";
import { PowerupElement } from "./base.js";
import { powerupTones } from "./look.js";
import { mist } from "./mist.js";

/**
 * `<powerup-peep>`: one opponent's board, face down until a Peep turns it over. It also marks an opponent in Fog.
 * A teammate's board lies face up, and so does any for a spectator who may see it.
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
        overflow-wrap: anywhere;
      }
      .caption .icon {
        font-size: 1.4em;
      }
      .statuses {
        display: grid;
        gap: 0.3em;
        grid-template-columns: 100%;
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
      [part~="status"] span {
        overflow: hidden;
        text-overflow: ellipsis;
      }
      [part~="countdown"] {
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

  static override properties: PropertyDeclarations = { playerId: { attribute: "player-id" }, name: {} };

  /** The first opponent by default. */
  playerId: string | undefined;
  /** What to call them. */
  name: string | undefined;

  /** What to announce once the board is hidden again. */
  #farewell = "";
  #sent = "null";

  protected override get shownIds(): string[] {
    const id = this.playerId || this.game?.value.opponents[0]?.playerId;
    return id ? [id] : [];
  }

  get #opponent(): Opponent | undefined {
    const { opponents, teammates } = this.state;
    return this.playerId
      ? [...opponents, ...teammates].find(({ playerId }) => playerId === this.playerId)
      : opponents[0];
  }

  /** The latest public powerup with this effect on a player. */
  #idOn(targetId: string | null | undefined, effect: "obscure" | "reveal"): string {
    const { running, definitions, playerId: me } = this.state;
    const found = running.findLast(
      ({ id, playerId, targetIds }) =>
        definitions[id]?.effect === effect &&
        targetIds.includes(targetId as string) &&
        (effect === "obscure" || playerId === me),
    );
    return found?.id ?? (effect === "obscure" ? "fog" : "peep");
  }

  protected override render(): TemplateResult {
    const { words, state: game } = this;
    const player = this.#opponent;
    const { playerId = "", fog = null, board = null, peep = null, isVisible = false } = player ?? {};
    const kind =
      game.role === "spectator"
        ? "player"
        : player && game.teammates.includes(player)
          ? "teammate"
          : "opponent";
    const name = this.name ?? this.playerName(playerId, words[kind]);
    const [peepId, fogId] = [this.#idOn(playerId, "reveal"), this.#idOn(playerId, "obscure")];
    const blockerId = peep && !isVisible ? this.#idOn(game.playerId, "obscure") : null;
    const blocked =
      blockerId && (blockerId === "fog" ? words.peepBlocked : words.blockedBy(this.look(blockerId).name));
    const isPeep = peepId === "peep";
    const started = isPeep ? words.peepStarted(name) : words.revealStarted(this.look(peepId).name, name);
    if (peep) this.#farewell = isPeep ? words.peepEnded : words.revealEnded(name);

    const [picture, caption] = blocked
      ? [this.look(blockerId).icon, blocked]
      : isVisible
        ? [this.look(peepId).icon, player?.isLoading ? words.peepLoading : words.peepEmpty]
        : [lock, words.boardHidden];
    return html`
      <div part="name">${name}</div>
      <div part="frame" class=${peep && isVisible ? "peep" : ""} role="group" aria-label=${name}>
        ${
          board === null
            ? html`<div part="cover">
                ${fog || blocked ? html`<div class="mist"></div>` : nothing}
                <span class="caption">${picture}${caption}</span>
              </div>`
            : html`<div class="revealed"><slot></slot></div>`
        }
      </div>
      <div class="statuses">
        ${this.#status("peep", peepId, words.peeping, peep)}
        ${this.#status("fog", fogId, words.opponentFogged, fog)}
      </div>
      <span class="visually-hidden" role="status">${peep ? blocked || started : this.#farewell}</span>
    `;
  }

  /** `label` is for the built-in powerup of this kind. A game's own goes by its name. */
  #status(
    kind: "fog" | "peep",
    id: string,
    label: string,
    span: Span | null,
  ): TemplateResult | typeof nothing {
    if (!span) return nothing;
    const { name, icon } = this.look(id);
    return html`<div part="status ${kind}" class=${kind}>
      ${icon}<span>${id === kind ? label : name}</span>${this.countdown(span)}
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
