// How the console names and draws the parts of a head-to-head game.
import { html, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { POWERUP_IDS, type Counts, type PowerupId } from "powerups-client/powerups";
import { powerupIcons } from "powerups-client/powerups/elements";
import { capitalised } from "../kit/format.js";
import { badge, type Tone } from "../kit/parts.js";
import "./games.css";

export const MODES: Record<Schemas["Mode"], { label: string; text: string }> = {
  random: { label: "Random, shared", text: "One draw, which all players use from" },
  fixed: { label: "Fixed, shared", text: "You choose one set for all to use from" },
  random_per_player: { label: "Random per player", text: "Each player gets a draw of their own" },
  fixed_per_player: { label: "Fixed per player", text: "You choose each player’s set" },
};

const STATUS_TONES: Record<Schemas["GameStatus"], Tone> = {
  waiting: "warning",
  running: "success",
  finished: "neutral",
};

export function gameStatus(status: Schemas["GameStatus"]): TemplateResult {
  return badge(STATUS_TONES[status], capitalised(status));
}

export function powerupName(powerup: PowerupId): TemplateResult {
  return html`<span class="powerup ${powerup}">${powerupIcons[powerup]} ${capitalised(powerup)}</span>`;
}

export function countChips(counts: Counts): TemplateResult {
  const chips = POWERUP_IDS.filter((powerup) => counts[powerup] > 0).map(
    (powerup) =>
      html`<span class="chip ${powerup}"
        >${powerupIcons[powerup]} ${counts[powerup]} ${capitalised(powerup)}</span
      > `,
  );
  return html`<span class="chips">${chips.length > 0 ? chips : html`<span class="muted">None</span>`}</span>`;
}

export function countTiles(counts: Counts, label: string): TemplateResult {
  return html`<ul class="count-tiles" aria-label=${label}>
    ${POWERUP_IDS.map((powerup) => html`<li class=${powerup}><strong>${counts[powerup]}</strong> ${powerupName(powerup)}</li>`)}
  </ul>`;
}
