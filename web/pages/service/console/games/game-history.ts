import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { count, when } from "../kit/format.js";
import { href } from "../kit/router.js";
import { table } from "../kit/table.js";
import { sumOf } from "./counts.js";
import { countChips, lookOf, powerupName, type Looks } from "./looks.js";
import { MODES } from "./words.js";

type Entry = Schemas["GameHistoryEntry"];
type Outcome = Schemas["UseTarget"];

const MOST_NAMED = 5;

/** A match from a preset has dealt nothing before it starts. */
function chipsIfAny(inventories: (Schemas["Counts"] | null | undefined)[], looks: Looks): unknown {
  const tally = sumOf(inventories);
  return tally.size > 0 ? countChips(tally, looks) : nothing;
}

function won(granted: Schemas["PowerupAmounts"], looks: Looks): unknown {
  const tally = sumOf([granted]);
  return tally.size > 0 ? countChips(tally, looks) : "nothing (no more can be held)";
}

function named(targets: Outcome[]): string {
  const names = targets.slice(0, MOST_NAMED).map(({ playerId }) => playerId);
  const rest = targets.length - names.length;
  return new Intl.ListFormat("en").format(rest > 0 ? [...names, `${rest} more`] : names);
}

function outcomes(user: string, targets: Outcome[]): unknown {
  if (targets.every(({ playerId }) => playerId === user)) return nothing;
  const sentence = (
    words: (whom: string) => string,
    outcome: Outcome["outcome"],
    onUser?: string,
  ): string[] => {
    const found = targets.filter(
      (each) => each.outcome === outcome && (each.senderOutcome ?? undefined) === onUser,
    );
    return found.length > 0 ? [words(named(found))] : [];
  };
  const sentences = [
    ...sentence((whom) => `It reached ${whom}.`, "hit"),
    ...sentence((whom) => `It was blocked by ${whom}.`, "blocked"),
    ...sentence((whom) => `It was sent back by ${whom}, and hit ${user}.`, "reflected", "hit"),
    ...sentence((whom) => `It was sent back by ${whom}, and blocked by ${user}.`, "reflected", "blocked"),
  ];
  return html`<small>${sentences.join(" ")}</small>`;
}

function describe(entry: Entry, looks: Looks): TemplateResult | string {
  const dealt = (deal: Schemas["Deal"] | null): unknown =>
    chipsIfAny([deal?.shared, ...Object.values(deal?.players ?? {})], looks);
  const who = "playerId" in entry && html`<strong>${entry.playerId}</strong>`;
  switch (entry.action) {
    case "configured":
      return html`${MODES[entry.mode].label}, for ${count(entry.playerIds.length, "player")}
      ${dealt(entry.deal)}`;
    case "created":
      return html`Made from the preset <strong>${entry.presetId}</strong> ${dealt(entry.deal)}`;
    case "player_added":
      return html`${who}
      ${entry.returning ? "came back" : isOwnDoing(entry) ? "joined" : "was added"}${entry.teamId ? `, in team ${entry.teamId}` : ""}
      ${chipsIfAny([entry.inventory], looks)}`;
    case "player_removed":
      return html`${who} ${isOwnDoing(entry) ? "left" : "was removed"}`;
    case "team_changed":
      return html`${who} ${isOwnDoing(entry) ? "changed" : "was moved"} to team ${entry.teamId}`;
    case "spectator_added":
      return html`${who} began to watch`;
    case "spectator_removed":
      return html`${who} ${isOwnDoing(entry) ? "stopped watching" : "was removed as a spectator"}`;
    case "started":
      return html`The game started ${dealt(entry.deal)}`;
    case "activated":
      return html`${who} used ${powerupName(lookOf(looks, entry.powerup.id))}
      ${entry.stashEntry ? html`from <a href=${href("players", entry.playerId)}>their stash</a>` : nothing}
      ${outcomes(entry.playerId, entry.powerup.targets ?? [])}`;
    case "granted":
      return html`${entry.playerId ? who : "The pool"} was granted ${won(entry.granted, looks)}
      ${entry.table ? `from the table “${entry.table}”` : nothing}
      ${entry.reason ? html`<small>“${entry.reason}”</small>` : nothing}`;
    case "drop_claimed":
      return html`${who} claimed drop ${entry.period}, and got ${won(entry.granted, looks)}`;
    case "answers_set":
      return `Secret answers were set, and the game now has ${entry.count.toLocaleString()}`;
    case "moved":
      return html`${who} made a move under
      ${entry.applied.map(({ id }) => html`${powerupName(lookOf(looks, id))} `)}`;
    case "ended":
      return "The game ended";
    case "restarted":
      return html`A rematch was set up ${dealt(entry.deal)}`;
  }
}

const isOwnDoing = (entry: Entry): boolean => "playerId" in entry && entry.playerId === entry.actor;

export function gameHistory(entries: Entry[], looks: Looks): TemplateResult {
  const whatHappened = (entry: Entry): TemplateResult =>
    html`${describe(entry, looks)} ${isOwnDoing(entry) ? nothing : html`<small>By ${entry.actor}</small>`}`;
  return table(
    "History",
    [
      { heading: "What happened", kind: "main", cell: whatHappened },
      { heading: "When", cell: ({ at }) => when(at) },
    ],
    entries,
  );
}
