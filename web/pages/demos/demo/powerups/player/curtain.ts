import { css, html, nothing, type TemplateResult } from "lit";
import type { FrameRequest } from "../messages.js";
import { PLAYERS, type PlayerId } from "../players.js";

const CONFETTI = Array.from({ length: 28 }, (_, piece) => html`<i .style=${`--piece: ${piece}`}></i>`);

export interface Curtain {
  title: string;
  note?: string;
  winner?: PlayerId;
  action?: { label: string; wants: FrameRequest["wants"] };
}

/** What covers a board while it is not in play. Without `ask`, it has no button. */
export function curtain(
  { title, note, winner, action }: Curtain,
  playerId: PlayerId,
  ask: ((wants: FrameRequest["wants"]) => void) | undefined,
): TemplateResult {
  return html`<div class="curtain">
    ${winner === playerId ? CONFETTI : nothing}
    <div class="card" role="alert">
      ${winner ? PLAYERS[winner].avatar : nothing}
      <h2>${title}</h2>
      ${note ? html`<p>${note}</p>` : nothing}
      ${action && ask ? html`<button class="button primary" @click=${() => ask(action.wants)}>${action.label}</button>` : nothing}
    </div>
  </div>`;
}

export const curtainStyles = css`
  .curtain {
    position: absolute;
    inset: 0;
    overflow: hidden;
    display: grid;
    place-items: center;
    border-radius: var(--_radius);
    background: color-mix(in oklab, var(--_sunken) 70%, #0000);
  }
  .curtain i {
    position: absolute;
    width: 9px;
    height: 15px;
    border-radius: 3px;
    background: oklch(0.75 0.19 calc(var(--piece) * 67));
    opacity: 0;
    animation: burst calc(1.3s + mod(var(--piece), 5) * 0.2s) cubic-bezier(0.1, 0.8, 0.3, 1) 2;
  }
  .curtain .card {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 10px;
    max-width: 92%;
    padding: 22px 30px 26px;
    text-align: center;
    box-shadow: var(--_shadow);
    animation: arrive 0.5s var(--_spring);
  }
  .curtain svg {
    width: 68px;
  }
  .curtain h2 {
    margin: 0;
    font-size: 1.7rem;
  }
  .curtain p {
    margin: 0;
    color: var(--_muted);
  }
  @keyframes burst {
    from,
    75% {
      opacity: 1;
    }
    from {
      transform: rotate(calc(var(--piece) * 47deg)) translateY(0) rotate(0);
    }
    to {
      transform: rotate(calc(var(--piece) * 47deg)) translateY(calc(150px + mod(var(--piece), 4) * 22px))
        rotate(500deg);
    }
  }
  @keyframes arrive {
    from {
      scale: 0.5;
    }
  }
`;
