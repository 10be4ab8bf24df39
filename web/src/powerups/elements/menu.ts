import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { theme } from "../../ui/theme.js";
import { POWERUP_IDS, type PowerupId } from "../state.js";
import { PowerupElement } from "./base.js";
import { isAdviceShowing } from "./hint.js";
import { gem, powerupIcons, powerupTones } from "./look.js";
import { menuStyles } from "./menu.styles.js";

/**
 * `<powerup-menu>`: the list that `<powerup-button>` opens. A type that runs out keeps its row, so that no other
 * moves under the player's finger.
 *
 * @fires powerup-select - A powerup was chosen. `detail` is the powerup's id.
 * @csspart menu - The whole menu.
 * @csspart title - Says whether the powerups are shared or the player's own.
 * @csspart item - One powerup's button. Also the powerup's id.
 * @csspart name - A powerup's name.
 * @csspart summary - The few words under the name.
 * @csspart count - How many of it are left.
 * @csspart tooltip - Its longer description.
 */
export class PowerupMenu extends PowerupElement {
  static override styles = [theme, powerupTones, gem, menuStyles];

  /** The powerup whose tooltip shows. */
  @state() private described: PowerupId | null = null;

  get #items(): HTMLButtonElement[] {
    return [...this.renderRoot.querySelectorAll("button")];
  }

  /** Focuses the first powerup that can be used. */
  override focus(): void {
    if (this.matches(":focus-within")) return;
    (this.#items.find((item) => item.ariaDisabled === "false") ?? this.#items[0])?.focus();
  }

  protected override render(): TemplateResult {
    const { state: game, words } = this;
    const notice = game.active && (game.active.span ? words.powerup_already_active : words.hint_active);
    return html`<div part="menu" @keydown=${this.#onKey} @pointerleave=${() => (this.described = null)}>
      <p part="title">
        <b>${game.isShared ? words.sharedTitle : words.ownTitle}</b
        >${game.isShared ? words.sharedNote : nothing}
      </p>
      ${notice ? html`<p class="notice">${notice}</p>` : nothing} ${POWERUP_IDS.map((id) => this.#item(id))}
      <pu-motion-switch></pu-motion-switch>
    </div>`;
  }

  #item(id: PowerupId): TemplateResult {
    const { state: game, words } = this;
    const count = game.inventory[id];
    const wouldRepeat = id === "hint" && count > 0 && isAdviceShowing(this.game);
    const isUsable = count > 0 && !game.active && !game.activating;
    const seconds = id === "hint" ? 0 : game.durationsMs[id] / 1000;
    return html`
      <button
        part="item ${id}"
        class="${id} ${this.described === id ? "described" : ""}"
        aria-disabled=${!isUsable}
        aria-describedby="about-${id}"
        @click=${() => isUsable && this.emit("powerup-select", id)}
        @pointerenter=${() => (this.described = id)}
        @focus=${({ target }: FocusEvent) => (target as Element).matches(":focus-visible") && (this.described = id)}
        @blur=${() => this.described === id && (this.described = null)}
      >
        <span class="gem">${powerupIcons[id]}</span>
        <span class="words">
          <b part="name">${words[`${id}Name`]}</b>
          <span part="summary">${wouldRepeat ? words.hintShowing : words[`${id}Summary`]}</span>
        </span>
        <span part="count" aria-hidden="true">×${count}</span>
        <span class="visually-hidden">${words.count(count)}</span>
      </button>
      <p part="tooltip" role="tooltip" id="about-${id}" ?hidden=${this.described !== id}>
        ${words[`${id}Details`](seconds)}
      </p>
    `;
  }

  #onKey(event: KeyboardEvent): void {
    const items = this.#items;
    const at = items.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    items.at(to % items.length)?.focus();
  }
}
