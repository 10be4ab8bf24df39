import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { guardSecondClicks } from "../../ui/second-press.js";
import { theme } from "../../ui/theme.js";
import { targetsFor } from "../usability.js";
import { moveFocusByArrows } from "./focus.js";
import { PowerupElement } from "./base.js";
import { gem, powerupTones } from "./look.js";

export interface ChosenTarget {
  powerupId: string;
  targetId: string;
}

const MOST_WITHOUT_SEARCH = 8;

/** So that "zoe" finds Zoë. */
const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * `<powerup-targets>`: asks whom to use a powerup on. The menu shows it where there is a choice. It uses nothing itself.
 *
 * @fires powerup-target - A player was chosen. `detail` is `{powerupId, targetId}`.
 * @fires powerup-back - The player wants none, by the button or Escape.
 * @csspart targets - The whole picker.
 * @csspart back - The button that leaves it.
 * @csspart search - The field that narrows a long list.
 * @csspart target - One player's button.
 */
export class PowerupTargets extends PowerupElement {
  static override styles = [
    theme,
    powerupTones,
    gem,
    css`
      :host {
        display: block;
      }
      [part~="targets"] {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.4em;
        padding-bottom: 0.5em;
        outline: 0;
      }
      p {
        display: flex;
        align-items: center;
        gap: 0.6em;
        margin: 0 0 0 0.4em;
      }
      .gem {
        font-size: 1.1em;
      }
      b,
      [part~="target"] {
        flex: 1;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      button,
      input {
        min-height: 44px;
        padding: 0 0.8em;
        border: 1px solid var(--_border);
        border-radius: calc(var(--_radius) * 0.7);
        background: var(--_surface);
        text-align: start;
      }
      button {
        cursor: pointer;
      }
      button:focus-visible {
        outline-offset: -3px;
      }
      .list {
        display: grid;
        gap: 0.3em;
        align-content: start;
        max-height: min(20em, 42dvh);
        overflow-y: auto;
        overscroll-behavior: contain;
      }
      /* The field stays where it is while the list gets shorter. */
      input + .list {
        height: 20em;
      }
      [part~="target"] {
        background: var(--_raised);
        font-weight: 600;
      }
      [part~="target"]:hover {
        border-color: var(--tone);
      }
    `,
  ];

  static override properties: PropertyDeclarations = { powerup: {}, search: { state: true } };

  /** The powerup's id. */
  powerup = "";
  private search = "";

  /** Focuses no player, so that a second Enter picks nobody. */
  override focus(): void {
    this.renderRoot.querySelector("div")?.focus();
  }

  protected override render(): TemplateResult {
    const { words, powerup: powerupId } = this;
    const { name, icon, tone } = this.look(powerupId);
    const all = targetsFor(this.state, powerupId) ?? [];
    const isLong = all.length > MOST_WITHOUT_SEARCH;
    const found = all.filter((id) => !isLong || folded(this.playerName(id)).includes(folded(this.search)));
    const title = words.pickTarget(name);
    return html`<div
      part="targets"
      class=${tone}
      role="group"
      aria-label=${title}
      tabindex="-1"
      @keydown=${this.#onKey}
    >
      <p>
        <span class="gem">${icon}</span><b>${title}</b>
        <button part="back" @click=${() => this.emit("powerup-back")}>${words.back}</button>
      </p>
      ${
        isLong
          ? html`<input
              part="search"
              type="search"
              aria-label=${words.findPlayer}
              placeholder=${words.findPlayer}
              .value=${this.search}
              @input=${({ target }: Event) => (this.search = (target as HTMLInputElement).value)}
            />`
          : nothing
      }
      <div class="list">
        ${found.map((targetId) => html`<button part="target" @click=${() => this.emit("powerup-target", { powerupId, targetId })}>${this.playerName(targetId)}</button>`)}
        <p role="status">${found.length > 0 ? nothing : isLong ? words.noPlayerFound : words.noTarget}</p>
      </div>
    </div>`;
  }

  protected override firstUpdated(): void {
    guardSecondClicks(this.renderRoot as ShadowRoot);
  }

  #onKey(event: KeyboardEvent): void {
    moveFocusByArrows(event, [...this.renderRoot.querySelectorAll<HTMLElement>("[part=target]")]);
    if (event.key !== "Escape") return;
    // It would close the menu as well.
    event.preventDefault();
    this.emit("powerup-back");
  }
}
