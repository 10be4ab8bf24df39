// An event's three records as tables: what effects did, every change of a score, and the completed lines.
import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { parseLineKey } from "powerups-client/bingo";
import { describeLine } from "powerups-client/bingo/elements";
import { tileTitle, type BingoEvent } from "../event-kit/event-tab.js";
import { actorName, teamLabel } from "../event-kit/words.js";
import { signed, when } from "../kit/format.js";
import { badge, type Tone } from "../kit/parts.js";
import { table } from "../kit/table.js";
import type { Team } from "../teams/teams.js";

type Action = Schemas["EffectAction"];

export const ACTIONS: Record<Action, string> = {
  earned: "Earned",
  activated: "Used",
  blocked: "Blocked",
  reflected: "Reflected",
  expired: "Expired",
  removed: "Removed",
  forfeited: "Forfeited",
  tile_reverted: "Tile undone",
  progress_set: "Progress set",
  lock_lifted: "Lock lifted",
  score_adjusted: "Score adjusted",
  tile_edited: "Tile corrected",
};

const TONES: Partial<Record<Action, Tone>> = {
  earned: "accent",
  activated: "success",
  blocked: "info",
  reflected: "warning",
};

const CAUSES: Record<Schemas["LedgerCause"], string> = {
  tile_completed: "Tile completed",
  point_bonus: "Point bonus",
  line_bonus: "Line bonus",
  adjustment: "Adjustment",
  revert: "Undone",
};

function because(reason: string | null | undefined): unknown {
  return reason ? html`<small>Reason: ${reason}</small>` : nothing;
}

function teamOf(teams: Team[], teamId: string): unknown {
  const team = teams.find(({ id }) => id === teamId);
  return team ? teamLabel(team) : html`<span class="muted">${teamId}</span>`;
}

export function effectRecord(entries: Schemas["HistoryEntry"][]): TemplateResult {
  const what = ({ effectName, result, reason }: Schemas["HistoryEntry"]): TemplateResult => {
    const progress = result.progressChanged ? ` Progress ${signed(result.progressChanged)}.` : "";
    return effectName
      ? html`<strong>${effectName}</strong> <small>${result.message}${progress}</small> ${because(reason)}`
      : html`${result.message}${progress} ${because(reason)}`;
  };
  return table(
    "History",
    [
      { heading: "What happened", kind: "main", cell: what },
      {
        heading: "Action",
        cell: ({ action, attack }) =>
          attack && action === "activated"
            ? badge("danger", "Landed")
            : badge(TONES[action] ?? "neutral", ACTIONS[action]),
      },
      {
        heading: "Team",
        cell: ({ sourceTeamName, targetTeamName }) =>
          html`${sourceTeamName ?? "All"}
          ${targetTeamName ? html`<small>on ${targetTeamName}</small>` : nothing}`,
      },
      { heading: "By", cell: ({ actor }) => actorName(actor) },
      { heading: "When", cell: ({ timestamp }) => when(timestamp) },
    ],
    entries,
  );
}

export function pointRecord(
  entries: Schemas["LedgerEntry"][],
  event: BingoEvent,
  teams: Team[],
): TemplateResult {
  const cause = ({ cause: kind, tileId, line, reason }: Schemas["LedgerEntry"]): TemplateResult => {
    const subject = tileId ? tileTitle(event, tileId) : line && describeLine(parseLineKey(line));
    return html`<strong>${CAUSES[kind]}</strong> <small>${subject}</small> ${because(reason)}`;
  };
  return table(
    "Points",
    [
      { heading: "Cause", kind: "main", cell: cause },
      { heading: "Team", cell: ({ teamId }) => teamOf(teams, teamId) },
      { heading: "Points", kind: "number", cell: ({ pointsChanged }) => signed(pointsChanged) },
      { heading: "Score", kind: "number", cell: ({ score }) => score.toLocaleString() },
      { heading: "By", cell: ({ actor }) => actorName(actor) },
      { heading: "When", cell: ({ timestamp }) => when(timestamp) },
    ],
    entries,
  );
}

export function lineRecord(lines: Schemas["LineCompletion"][], teams: Team[]): TemplateResult {
  return table(
    "Lines",
    [
      { heading: "Line", kind: "main", cell: (line) => html`<strong>${describeLine(line)}</strong>` },
      { heading: "Team", cell: ({ teamId }) => teamOf(teams, teamId) },
      {
        heading: "Earned",
        cell: ({ effectsEarned }) => effectsEarned.map(({ name }) => name).join(", ") || "Nothing",
      },
      { heading: "When", cell: ({ completedAt }) => when(completedAt) },
    ],
    lines,
  );
}
