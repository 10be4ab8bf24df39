// How the console names and draws the parts of an event.
import { html, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { crest } from "powerups-client/bingo/elements";
import { dayAndTime } from "../kit/format.js";

export type Timing = Pick<Schemas["BingoEvent"], "status" | "startsAt" | "endsAt">;

export const STATUSES = { draft: "Draft", active: "Running", paused: "Paused", finished: "Finished" };

export function eventDates({ startsAt, endsAt }: Timing): string {
  if (startsAt && endsAt) return `${dayAndTime(startsAt)} to ${dayAndTime(endsAt)}`;
  if (startsAt) return `From ${dayAndTime(startsAt)}`;
  return endsAt ? `Until ${dayAndTime(endsAt)}` : "Not set";
}

export function actorName({ kind, id, name }: Schemas["Actor"]): string {
  return kind === "bot" ? `${name ?? id}, through a bot` : (name ?? id);
}

export function teamLabel(
  team: { name: string; color: string; icon?: string },
  name: unknown = team.name,
): TemplateResult {
  return html`<span class="team-label">${crest(team)}<span>${name}</span></span>`;
}
