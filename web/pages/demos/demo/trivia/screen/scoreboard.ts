import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Match } from "../game/match.js";
import { POWERUPS, TEAMS, TRIVIA_POWERUPS, type PlayerId, type TeamId } from "../game/rules.js";
import { teamPoints } from "../game/scorebook.js";
import { formatPoints, PLAYERS, powerupGem, TEAM_LOOKS } from "./cast.js";
import "./clock.js";
import "./scoreboard.css";

function player({ seats, scorebook }: Match, id: PlayerId, visitorId: PlayerId): TemplateResult {
  const { effects } = seats[id].game.value;
  const running = TRIVIA_POWERUPS.filter((each) => effects.some((effect) => effect.id === each));
  return html`<li class=${id === visitorId ? "you" : ""}>
    ${PLAYERS[id].avatar}
    <span class="name">${PLAYERS[id].name} <small>${id === visitorId ? "you" : "bot"}</small></span>
    <span class="points">${formatPoints(scorebook.value.sheets[id].points)}</span>
    <span class="running">
      ${running.map((each) => html`<span role="img" aria-label=${POWERUPS[each].name}>${powerupGem(each)}</span>`)}
    </span>
  </li>`;
}

function team(match: Match, id: TeamId, visitorId: PlayerId): TemplateResult {
  const { name, crest } = TEAM_LOOKS[id];
  const points = teamPoints(match.scorebook.value, id);
  return html`<section class="card team ${id}" aria-label=${name}>
    <h2>${crest}${name}</h2>
    ${keyed(points, html`<b class="total">${formatPoints(points)}</b>`)}
    <ul>
      ${TEAMS[id].map((playerId) => player(match, playerId, visitorId))}
    </ul>
  </section>`;
}

export function scoreboard(match: Match, visitorId: PlayerId): TemplateResult {
  return html`<div class="scoreboard">
    ${team(match, "suns", visitorId)}
    <trivia-clock
      role="timer"
      .clock=${match.seats[visitorId].game.clock}
      .end=${match.status === "running" ? match.scorebook.value.endsAt : null}
      .seconds=${match.status === "finished" ? 0 : match.seconds}
    ></trivia-clock>
    ${team(match, "moons", visitorId)}
  </div>`;
}
