// How the console names and draws the parts of an event.
import { html, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { crest } from "powerups-client/bingo/elements";
import { client } from "../api/session.js";
import { dayAndTime } from "../kit/format.js";
import { badge } from "../kit/parts.js";

type Timing = Pick<Schemas["BingoEvent"], "status" | "startsAt" | "endsAt">;

export const STATUSES = { draft: "Draft", active: "Running", paused: "Paused", finished: "Finished" };
const TONES = { draft: "info", active: "success", paused: "warning", finished: "neutral" } as const;

/** Teams can play in an active event only within its dates. */
export function eventStatus({ status, startsAt, endsAt }: Timing): TemplateResult {
  const now = client.clock.now();
  if (status === "active" && startsAt && now < Date.parse(startsAt)) return badge("accent", "Scheduled");
  if (status === "active" && endsAt && now >= Date.parse(endsAt)) return badge("warning", "Time is up");
  return badge(TONES[status], STATUSES[status]);
}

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
