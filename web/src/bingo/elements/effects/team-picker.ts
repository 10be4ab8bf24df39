import { css, html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { theme } from "../../../ui/theme.js";
import type { Standing } from "../../model.js";
import { BingoElement } from "../base/element.js";
import { bingoIcons } from "../vocabulary/icons.js";
import { bingoLook, crest, teamStyle } from "../vocabulary/look.js";

/**
 * `<bingo-team-picker>`: the teams that an effect can be aimed at.
 *
 * @fires bingo-team-select - A team was pressed. `detail` is the team.
 * @csspart team - A team's button.
 * @csspart empty - The words shown when there is no team to choose.
 */
export class BingoTeamPicker extends BingoElement {
  static override styles = [
    theme,
    bingoLook,
    css`
      :host {
        display: block;
      }
      ul {
        display: grid;
        gap: 0.7em;
      }
      button {
        display: flex;
        align-items: center;
        gap: 0.8em;
        width: 100%;
        padding: 0.7em 0.9em;
        border: 1px solid color-mix(in oklab, var(--team-glow) 50%, var(--_surface));
        border-radius: var(--_radius);
        background: var(--_surface);
        box-shadow: 0 3px 0 color-mix(in oklab, var(--team-glow) 50%, var(--_surface));
        line-height: 1.25;
        text-align: start;
        cursor: pointer;
      }
      button:is(:hover, :focus-visible) {
        background: var(--team-wash);
      }
      .crest {
        font-size: 1.2em;
      }
      .words {
        display: grid;
        flex: 1;
        overflow-wrap: anywhere;
      }
      .muted {
        font-size: 0.88em;
      }
      button > .icon {
        color: var(--team-text);
        font-size: 1.3em;
        transition: 0.3s var(--_spring);
      }
      button:is(:hover, :focus-visible) > .icon {
        scale: 1.25;
        rotate: 90deg;
      }
    `,
  ];

  @property({ attribute: false }) teams: Standing[] = [];

  override focus(): void {
    this.renderRoot.querySelector("button")?.focus();
  }

  protected override render(): TemplateResult {
    const { words } = this;
    if (this.teams.length === 0) return html`<p class="empty" part="empty">${words.noRivals}</p>`;
    return html`<ul aria-label=${words.chooseTeam}>
      ${this.teams.map((team) => {
        const { name, color, score, memberCount } = team;
        const facts = [words.points(score), memberCount !== undefined && words.members(memberCount)];
        return html`<li class="team" style=${teamStyle(color)}>
          <button part="team" @click=${() => this.emit("bingo-team-select", team)}>
            ${crest(team)}
            <span class="words">
              <b>${name}</b>
              <span class="muted">${facts.filter(Boolean).join(" · ")}</span>
            </span>
            ${bingoIcons.target}
          </button>
        </li>`;
      })}
    </ul>`;
  }
}
