import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { count, when } from "../kit/format.js";
import { table } from "../kit/table.js";
import { countsOf, listOf } from "./counts.js";
import { countChips, MODES, powerupName } from "./words.js";

type Entry = Schemas["GameHistoryEntry"];

function dealt(deal: Schemas["Deal"] | null): unknown {
  const all = Object.values(deal?.players ?? {}).flatMap(listOf);
  return deal?.shared || all.length > 0 ? countChips(deal?.shared ?? countsOf(all)) : nothing;
}

function describe(entry: Entry): unknown {
  switch (entry.action) {
    case "configured":
      return html`${MODES[entry.mode].label}, for ${count(entry.playerIds.length, "player")}
      ${dealt(entry.deal)}`;
    case "created":
      return html`Made from the preset <strong>${entry.presetId}</strong> ${dealt(entry.deal)}`;
    case "player_added":
      return html`<strong>${entry.playerId}</strong> ${entry.returning ? "came back" : "joined"}
        ${entry.inventory ? countChips(entry.inventory) : nothing}`;
    case "player_removed":
      return html`<strong>${entry.playerId}</strong> left`;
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
