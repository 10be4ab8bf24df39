// How the players, teams and powerups look.
import { html, svg, type TemplateResult } from "lit";
import { powerupIcon, powerupTone } from "powerups-client/powerups/elements";
import { icon } from "powerups-client/ui";
import { PLAYERS as SUDOKU_PLAYERS } from "../../powerups/players.js";
import { byPlayer, POWERUPS, type PlayerId, type TeamId, type TriviaPowerup } from "../game/rules.js";

export const PLAYERS: Record<PlayerId, { name: string; avatar: TemplateResult }> = {
  ...SUDOKU_PLAYERS,
  bear: {
    name: "Bear",
    avatar: html`<svg viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" rx="13" fill="#ffeeb8" />
      <g fill="#9a5f33">
        <circle cx="11" cy="12" r="5" />
        <circle cx="29" cy="12" r="5" />
        <circle cx="20" cy="22" r="13" />
      </g>
      <ellipse cx="20" cy="27" rx="6.5" ry="5.5" fill="#f3d5ae" />
      <g fill="#2e1a0e">
        <circle cx="14.5" cy="19.5" r="1.7" />
        <circle cx="25.5" cy="19.5" r="1.7" />
        <ellipse cx="20" cy="25.5" rx="2.7" ry="2" />
      </g>
    </svg>`,
  },
  frog: {
    name: "Frog",
    avatar: html`<svg viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" rx="13" fill="#d9f5d6" />
      <g fill="#3aa655">
        <circle cx="13" cy="14" r="6" />
        <circle cx="27" cy="14" r="6" />
        <ellipse cx="20" cy="24" rx="14.5" ry="10" />
      </g>
      <g fill="#fff">
        <circle cx="13" cy="14" r="3.8" />
        <circle cx="27" cy="14" r="3.8" />
      </g>
      <g fill="#11331b">
        <circle cx="13.4" cy="14" r="1.9" />
        <circle cx="26.6" cy="14" r="1.9" />
      </g>
      <path d="M12 24.5q8 7 16 0" fill="none" stroke="#11331b" stroke-width="1.8" stroke-linecap="round" />
    </svg>`,
  },
};

export const NAMES = byPlayer((id) => PLAYERS[id].name);

export const TEAM_LOOKS: Record<TeamId, { name: string; crest: TemplateResult }> = {
  suns: {
    name: "Suns",
    crest: icon(
      svg`<circle fill="currentColor" cx="12" cy="12" r="4.5"/><path d="M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5"/>`,
    ),
  },
  moons: {
    name: "Moons",
    crest: icon(svg`<path fill="currentColor" d="M10 3.2a9 9 0 1 0 10.8 10.8A7.8 7.8 0 0 1 10 3.2z"/>`),
  },
};

/** The class that gives a powerup the colour that it has in the components. */
export function toneOf(id: TriviaPowerup): string {
  return powerupTone(POWERUPS[id]);
}

export function powerupGem(id: TriviaPowerup): TemplateResult {
  return html`<span class="gem ${toneOf(id)}">${powerupIcon(POWERUPS[id].icon)}</span>`;
}

/** With a real minus sign, since a Steal can leave a player in debt. */
export function formatPoints(points: number): string {
  return points.toLocaleString("en").replace("-", "−");
}
