import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { count, when } from "../kit/format.js";
import { table } from "../kit/table.js";
import { countsOf, listOf } from "./counts.js";
import { countChips, MODES, powerupName } from "./words.js";

type Entry = Schemas["GameHistoryEntry"];

/** A match from a preset has dealt nothing before it starts. */
function chipsIfAny(counts: Schemas["Counts"] | null | undefined): unknown {
  return counts && listOf(counts).length > 0 ? countChips(counts) : nothing;
}

function dealt(deal: Schemas["Deal"] | null): unknown {
  return chipsIfAny(deal?.shared ?? countsOf(Object.values(deal?.players ?? {}).flatMap(listOf)));
}

function describe(entry: Entry): unknown {
  switch (entry.action) {
    case "configured":
      return html`${MODES[entry.mode].label}, for ${count(entry.playerIds.length, "player")}
      ${dealt(entry.deal)}`;
    case "created":
      return html`Made from the preset <strong>${entry.presetId}</strong> ${dealt(entry.deal)}`;
    case "player_added":
      return html`<strong>${entry.playerId}</strong>
        ${entry.returning ? "came back" : entry.playerId === entry.actor ? "joined" : "was added"}
        ${chipsIfAny(entry.inventory)}`;
    case "player_removed":
      return html`<strong>${entry.playerId}</strong>
        ${entry.playerId === entry.actor ? "left" : "was removed"}`;
    case "started":
      return html`The game started ${dealt(entry.deal)}`;
    case "activated":
      return html`<strong>${entry.playerId}</strong> used ${powerupName(entry.powerup.id)}`;
    case "ended":
      return "The game ended";
    case "restarted":
      return html`A rematch was set up ${dealt(entry.deal)}`;
  }
}

function byWhom(entry: Entry): unknown {
  return "playerId" in entry && entry.playerId === entry.actor
    ? nothing
    : html`<small>By ${entry.actor}</small>`;
}

export function gameHistory(entries: Entry[]): TemplateResult {
  return table(
    "History",
    [
      { heading: "What happened", kind: "main", cell: (entry) => html`${describe(entry)} ${byWhom(entry)}` },
      { heading: "When", cell: ({ at }) => when(at) },
    ],
    entries,
  );
}
