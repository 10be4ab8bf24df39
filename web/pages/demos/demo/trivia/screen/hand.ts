// One-tap shortcuts to the powerups. `<powerup-button>` does the using: the picker, and saying why not.
import { html, nothing, type TemplateResult } from "lit";
import { whyUnusable } from "powerups-client/powerups";
import { POWERUPS, TRIVIA_POWERUPS, type TriviaPowerup } from "../game/rules.js";
import type { Seat } from "../game/seat.js";
import { powerupGem, toneOf } from "./cast.js";
import "./hand.css";

export function shortcutOf(id: TriviaPowerup): string {
  return POWERUPS[id].name.charAt(0).toLowerCase();
}

export function hand({ game }: Seat, use: (id: TriviaPowerup) => void): TemplateResult {
  const { inventory, cooldowns } = game.value;
  const button = (id: TriviaPowerup): TemplateResult => {
    const { name, description } = POWERUPS[id];
    const count = inventory[id] ?? 0;
    const cooldown = count > 0 && cooldowns[id];
    return html`<button
      class=${toneOf(id)}
      title=${description}
      aria-label="Use ${name}, ${count} left"
      aria-disabled=${Boolean(whyUnusable(game.value, id))}
      aria-keyshortcuts=${shortcutOf(id)}
      @click=${() => use(id)}
    >
      ${
        cooldown
          ? html`<pu-countdown
              .clock=${game.clock}
              .start=${cooldown.start}
              .end=${cooldown.end}
            ></pu-countdown>`
          : powerupGem(id)
      }
      <span class="label">${name}</span>${count > 0 ? html`<b>${count}</b>` : nothing}
    </button>`;
  };
  return html`<div class="hand" role="group" aria-label="Your powerups">${TRIVIA_POWERUPS.map(button)}</div>`;
}
