import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { PowerupsError } from "powerups-client";
import { POWERUP_IDS, type PowerupGame, type PowerupId } from "powerups-client/powerups";
import { gem, powerupIcons, powerupTones, powerupWording } from "powerups-client/powerups/elements";
import { explainFailure, theme, ThemedElement } from "powerups-client/ui";

/** One-tap shortcuts, and an example of a game's own controls on top of `PowerupGame`. It fires `problem`. */
@customElement("sudoku-hand")
export class SudokuHand extends ThemedElement {
  static override styles = [
    theme,
    powerupTones,
    gem,
    css`
      p {
        margin: 0 0 0.75em;
        color: var(--_muted);
        font-size: 0.85em;
        font-weight: 600;
      }
      div {
        display: flex;
        justify-content: space-between;
        max-width: 180px;
      }
      button.gem {
        position: relative;
        width: 31%;
        height: 52px;
        padding: 0;
        border: 0;
        cursor: pointer;
        transition: transform 0.25s var(--_spring);
      }
      button:hover {
        transform: translateY(-3px) rotate(-4deg);
      }
      button[aria-disabled="true"] {
        transform: none;
        background: var(--_sunken);
        box-shadow: none;
        color: var(--_muted);
        cursor: not-allowed;
      }
      b {
        position: absolute;
        inset: -7px -4px auto auto;
        width: 20px;
        border-radius: 50%;
        background: var(--_text);
        color: var(--_surface);
        font-size: 12px;
        line-height: 20px;
      }
    `,
  ];

  @property({ attribute: false }) game!: PowerupGame;

  protected override render(): TemplateResult {
    const { connection, status, inventory, isShared, active, activating, hint } = this.watch(
      this.game.showing(),
    );
    const words = this.watch(powerupWording);
    const isFree = connection === "live" && status === "running" && !active && !activating;
    const buttons = POWERUP_IDS.map((id) => {
      const isUsable = isFree && inventory[id] > 0 && !(id === "hint" && hint);
      const name = words[`${id}Name`];
      return html`<button
        class="gem ${id}"
        title="${name}: ${words[`${id}Summary`]}"
        aria-label="Use ${name}, ${words.count(inventory[id])}"
        aria-disabled=${!isUsable}
        @click=${({ detail: clicks }: MouseEvent) => isUsable && clicks < 2 && this.#use(id)}
      >
        ${powerupIcons[id]}<b ?hidden=${inventory[id] === 0}>${inventory[id]}</b>
      </button>`;
    });
    return html`<p>${isShared ? words.sharedTitle : words.ownTitle}</p>
      <div>${buttons}</div>`;
  }

  #use(id: PowerupId): void {
    this.game.activate(id).then(
      () => this.emit("problem", ""),
      (error: PowerupsError) => this.emit("problem", explainFailure(error, powerupWording.value)),
    );
  }
}
