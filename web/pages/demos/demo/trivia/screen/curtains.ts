// What stands in the quiz's place before and after a match.
import { html, type TemplateResult } from "lit";
import type { Match } from "../game/match.js";
import {
  DROP_SECONDS,
  POINTS_PER_ANSWER,
  POWERUPS,
  rivalsOf,
  TEAM_IDS,
  teamOf,
  TEAMS,
  TRIVIA_POWERUPS,
  type PlayerId,
} from "../game/rules.js";
import { teamPoints } from "../game/scorebook.js";
import { formatPoints, NAMES, PLAYERS, powerupGem, TEAM_LOOKS } from "./cast.js";
import "./curtains.css";

export function legend(): TemplateResult {
  return html`<ul class="legend">
    ${TRIVIA_POWERUPS.map(
      (id) =>
        html`<li>
          ${powerupGem(id)}<span><b>${POWERUPS[id].name}</b> ${POWERUPS[id].description}</span>
        </li>`,
    )}
  </ul>`;
}

export function lobby({ seconds }: Match, visitorId: PlayerId, start: TemplateResult): TemplateResult {
  const teamId = teamOf(visitorId);
  const partner = TEAMS[teamId].find((id) => id !== visitorId) as PlayerId;
  const rivals = TEAMS[rivalsOf(teamId)].map((id) => NAMES[id]);
  return html`<div class="curtain">
    <div class="faces">${TEAMS[teamId].map((id) => PLAYERS[id].avatar)}</div>
    <h2>You are ${NAMES[visitorId]}</h2>
    <p>
      You and ${NAMES[partner]} have ${seconds} seconds to outscore ${rivals.join(" and ")}. A right answer is
      ${POINTS_PER_ANSWER} points, and a powerup drops every ${DROP_SECONDS} seconds. Bots play the other
      seats.
    </p>
    ${start}
    <p class="keys">Keys: 1 to 4 answer, 5 is 50/50, and another powerup’s first letter uses it.</p>
  </div>`;
}

export function result({ scorebook }: Match, visitorId: PlayerId, rematch: TemplateResult): TemplateResult {
  const scores = scorebook.value;
  const us = teamOf(visitorId);
  const them = rivalsOf(us);
  const [ours, theirs] = [teamPoints(scores, us), teamPoints(scores, them)];
  const winners = ours === theirs ? TEAM_IDS : [ours > theirs ? us : them];
  const title =
    ours === theirs ? "A draw" : ours > theirs ? "Your team wins!" : `The ${TEAM_LOOKS[them].name} win`;
  const { right, answered } = scores.sheets[visitorId];
  return html`<div class="curtain">
    <div class="faces cheering">
      ${winners.flatMap((id) => TEAMS[id].map((each) => PLAYERS[each].avatar))}
    </div>
    <h2 id="result" tabindex="-1">${title}</h2>
    <p>${formatPoints(ours)} to ${formatPoints(theirs)}. You got ${right} of ${answered} right.</p>
    ${rematch}
  </div>`;
}
