// What a game was set up with, to read.
import { html, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { describe } from "powerups-client/powerups/elements";
import { count, when } from "../kit/format.js";
import { copyBox, facts, foldedPanel } from "../kit/parts.js";
import { href } from "../kit/router.js";
import { lookOf, looksOf, powerupName } from "./looks.js";
import { BOARD_VIEWERS, MODES } from "./words.js";

type Game = Schemas["GameDetails"];
type Presets = Schemas["Preset"][] | null | undefined;

const inSeconds = (milliseconds: number): string => count(milliseconds / 1000, "second");

function presetLink(presetId: string, presets: Presets): unknown {
  if (!presets) return presetId;
  const exists = presets.some((preset) => preset.presetId === presetId);
  return exists ? html`<a href=${href("presets", presetId)}>${presetId}</a>` : `${presetId} (deleted)`;
}

function hintLifetime({ hint, durationsMs }: Game["config"]): string {
  if (hint.lifetime === "instant") return durationsMs.hint ? inSeconds(durationsMs.hint) : "Over at once";
  return `Until the next move${durationsMs.hint ? `, at most ${inSeconds(durationsMs.hint)}` : ""}`;
}

export function setupFacts(game: Game, presets: Presets): TemplateResult {
  const { config, hosting, teams, createdAt, createdBy, expireAt } = game;
  const { drops } = config;
  const sizes = Object.entries(teams ?? {}).map(([teamId, members]) => `${teamId} (${members.length})`);
  return facts([
    ["Mode", MODES[config.mode].label],
    ["Limits", `${count(config.maxPowerupsPerEntity, "powerup")}, ${config.perTypeMax} of a type`],
    ["Fog", inSeconds(config.durationsMs.fog)],
    ["Peep", inSeconds(config.durationsMs.peep)],
    ["Hint", hintLifetime(config)],
    ["Fog against Peep", config.precedence === "fog_wins" ? "Fog wins" : "The earlier wins"],
    ["A Hint gives", config.hint.answers ? "One secret answer" : null],
    ["Tables", config.tables && Object.keys(config.tables).join(", ")],
    [
      "Drops",
      drops && `Every ${inSeconds(drops.everyMs)}, from ${drops.table ? `“${drops.table}”` : "the pool"}`,
    ],
    ["Stash uses", config.stashUses ? `${config.stashUses} in a round` : null],
    ["Teams", teams && sizes.join(", ")],
    ["Spectators", hosting?.spectators ? "Allowed" : null],
    ["Boards seen by", hosting?.spectatorsSeeBoards && BOARD_VIEWERS[hosting.spectatorsSeeBoards]],
    ["Rematch", hosting?.allowRematch === false ? "Only by an admin" : null],
    ["Preset", hosting && presetLink(hosting.presetId, presets)],
    ["Join code", hosting && copyBox(hosting.joinCode, "the join code")],
    ["Created", when(createdAt)],
    ["Created by", createdBy],
    ["Deleted after", expireAt && when(expireAt)],
  ]);
}

export function definitionsPanel(own: Record<string, Schemas["PowerupDefinition"]>): TemplateResult {
  const looks = looksOf(own);
  const items = Object.entries(own).map(
    ([id, definition]) =>
      html`<li>
        <span>${powerupName(lookOf(looks, id))} <code>${id}</code></span>
        <small>${describe(definition)} ${definition.answers ? "Gives one secret answer." : ""}</small>
      </li>`,
  );
  return foldedPanel(
    "Its own powerups",
    html`<ul class="hands own-list">
      ${items}
    </ul>`,
  );
}
