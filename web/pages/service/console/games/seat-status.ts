// What is running for one player: their own uses, what others have put on them, and their cooldowns.
import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { count } from "../kit/format.js";
import { lookOf, powerupName, type Looks } from "./looks.js";

type Seats = Schemas["GameDetails"]["players"];
type Effect = Schemas["RunningPowerup"];

/** The milliseconds until a time, never negative. */
export type TimeLeft = (end: number) => number;

interface Line {
  id: string;
  /** The words between its name and what is left of it. */
  relation: string;
  end: number | undefined;
  counts: string[];
}

function endOf({ startedAt, durationMs }: Effect | Schemas["Activation"]): number | undefined {
  return durationMs === null ? undefined : Date.parse(startedAt) + durationMs;
}

function effectLine(effect: Effect, playerId: string): Line {
  const { id, movesLeft, chargesLeft } = effect;
  return {
    id,
    relation: effect.playerId === playerId ? "" : `from ${effect.playerId},`,
    end: endOf(effect),
    counts: [movesLeft && count(movesLeft, "move"), chargesLeft && count(chargesLeft, "charge")].filter(
      (words) => typeof words === "string",
    ),
  };
}

/** A use that holds a slot names no targets, so they are found by what runs on them. */
function reachedBy(use: Schemas["Activation"], user: string, seats: Seats): string[] {
  const isIt = ({ sequence, playerId }: Effect): boolean => sequence === use.sequence && playerId === user;
  return Object.keys(seats).filter((player) => seats[player]?.effects?.some(isIt));
}

function useLines(use: Schemas["Activation"], user: string, seats: Seats): Line[] {
  const reached = reachedBy(use, user, seats);
  if (reached.includes(user)) return [];
  const whom = reached.length > 1 ? count(reached.length, "player") : reached[0];
  return [{ id: use.id, relation: whom ? `on ${whom},` : "", end: endOf(use), counts: [] }];
}

function linesOf(playerId: string, seats: Seats): Line[] {
  const { activePowerup, slots, effects = [] } = seats[playerId] ?? {};
  const uses = Object.values({ ...(activePowerup && { main: activePowerup }), ...slots });
  return [
    ...uses.flatMap((use) => useLines(use, playerId, seats)),
    ...effects.map((effect) => effectLine(effect, playerId)),
  ];
}

function inShort(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} min`;
}

/** What a player can still get beside what they hold. */
export function prospects(
  { nextDropAt, stashUsesLeft }: Partial<Seats[string]>,
  timeLeft: TimeLeft,
): TemplateResult {
  const wait = nextDropAt ? timeLeft(Date.parse(nextDropAt)) : undefined;
  const drop = wait ? `Next drop in ${inShort(wait)}` : "A drop is waiting";
  return html`${wait === undefined ? nothing : html`<small role="timer">${drop}</small>`}
  ${typeof stashUsesLeft === "number" ? html`<small>${count(stashUsesLeft, "stash use")} left</small>` : nothing}`;
}

export function seatStatus(playerId: string, seats: Seats, looks: Looks, timeLeft: TimeLeft): TemplateResult {
  const item = (id: string, words: unknown): TemplateResult =>
    html`<li>${powerupName(lookOf(looks, id))} ${words}</li>`;
  const running = linesOf(playerId, seats).flatMap(({ id, relation, end, counts }) => {
    const left = end === undefined ? undefined : timeLeft(end);
    if (left === 0) return [];
    const limits = left ? [...counts, inShort(left)] : counts;
    const rest = html`<span role="timer">${limits.join(" or ")} left</span>`;
    return item(id, [relation && `${relation} `, limits.length > 0 ? rest : "until their move"]);
  });
  const cooling = Object.entries(seats[playerId]?.cooldowns ?? {}).flatMap(([id, readyAt]) => {
    const left = timeLeft(Date.parse(readyAt));
    return left
      ? item(id, html`<span class="muted" role="timer">ready again in ${inShort(left)}</span>`)
      : [];
  });
  if (running.length + cooling.length === 0) return html`<span class="muted">Nothing</span>`;
  return html`<ul class="seat-status">
    ${running} ${cooling}
  </ul>`;
}
