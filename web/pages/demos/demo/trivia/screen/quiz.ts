// The question and its options, with the Ink and the ice that rivals put over them.
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Span } from "powerups-client/powerups";
import { commonIcons } from "powerups-client/ui";
import { POWERUPS, type PlayerId } from "../game/rules.js";
import type { Attempt, Seat } from "../game/seat.js";
import { formatPoints, NAMES, powerupGem, toneOf } from "./cast.js";
import "./quiz.css";

/** A blot's arms, at even angles around it. Each ends in a drop. */
const ARM_LENGTHS = [58, 44, 66, 42, 54, 70, 43, 60, 47];

const blot = svg`<circle r="36" />${ARM_LENGTHS.map(
  (length, at) => svg`<g transform="rotate(${(360 * at) / ARM_LENGTHS.length})">
    <path d="M30-16Q38-3 ${length} -3v6Q38 3 30 16z" /><circle cx=${length} r=${4 + (at % 3) * 1.5} />
  </g>`,
)}`;

const splat = html`<svg viewBox="0 0 480 130" preserveAspectRatio="xMidYMid meet" aria-hidden="true">
  <g transform="translate(62 62) rotate(15) scale(.85)">${blot}</g>
  <g transform="translate(175 68) rotate(140)">${blot}</g>
  <g transform="translate(305 60) rotate(250)">${blot}</g>
  <g transform="translate(420 70) rotate(70) scale(.8)">${blot}</g>
</svg>`;

/** Drawn by the game. `<powerup-effect>` shows it while the powerup runs on this player. */
function cover({ game }: Seat, id: "ink" | "freeze", verb: string, art: unknown): TemplateResult {
  const effect = game.value.effects.findLast((each) => each.id === id);
  const countdown = ({ start, end }: Span): TemplateResult =>
    html`<pu-countdown .clock=${game.clock} .start=${start} .end=${end}></pu-countdown>`;
  return html`<powerup-effect powerup=${id} .game=${game}>
    <div class="cover ${id} ${toneOf(id)}">
      ${art}
      ${effect?.span ? html`<p>${powerupGem(id)}${verb} by ${NAMES[effect.playerId as PlayerId]}${countdown(effect.span)}</p>` : nothing}
    </div>
  </powerup-effect>`;
}

function newsInWords(attempt: Attempt | null, ruledOut: string[]): string {
  if (!attempt?.verdict) return ruledOut.length > 0 ? `It is not ${ruledOut.join(" or ")}.` : "";
  const { points, answer } = attempt.verdict;
  return points ? `Right, for ${points} points.` : `Wrong. It is ${answer}.`;
}

export function quiz(seat: Seat, choose: (option: string) => void): TemplateResult {
  const { question, number } = seat.turn;
  const attempt = seat.attempt.value;
  const { isInked: isHidden, ruledOut } = seat;

  const option = (text: string, index: number): TemplateResult => {
    const isChosen = text === attempt?.chosen;
    const isAnswer = text === attempt?.verdict?.answer;
    const isOut = ruledOut.includes(text);
    const look = isAnswer ? "right" : !isChosen ? (isOut ? "out" : "") : attempt.verdict ? "wrong" : "chosen";
    const mark = isAnswer ? commonIcons.check : look === "wrong" ? commonIcons.close : index + 1;
    return html`<button
      class="button option ${look}"
      aria-disabled=${!seat.canAnswer || isOut}
      aria-keyshortcuts=${index + 1}
      @click=${() => choose(text)}
    >
      <kbd aria-hidden="true">${mark}</kbd>${text}
      ${isAnswer && isChosen ? html`<b class="earned" aria-hidden="true">+${attempt.verdict?.points}</b>` : nothing}
    </button>`;
  };

  return html`
    <div class="question">
      <h2 id="question" tabindex="-1" aria-live="polite" aria-atomic="true">
        <small>Question ${number}</small>
        ${isHidden ? html`<span class="visually-hidden">is hidden by Ink.</span>` : html`<span>${question.text}</span>`}
      </h2>
      ${cover(seat, "ink", "Inked", splat)}
      <powerup-effect powerup="steal" .game=${seat.game}>
        <b class="loss" aria-hidden="true">${formatPoints(-POWERUPS.steal.params.points)}</b>
      </powerup-effect>
    </div>
    <div class="options" role="group" aria-labelledby="question">
      ${question.options.map(option)} ${cover(seat, "freeze", "Frozen", nothing)}
    </div>
    <p class="visually-hidden" role="status">${newsInWords(attempt, ruledOut)}</p>
  `;
}
