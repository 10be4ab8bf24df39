// How the console names the parts of a head-to-head game.
import type { TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { capitalised } from "../kit/format.js";
import { badge, type Tone } from "../kit/parts.js";

export const MODES: Record<Schemas["Mode"], { label: string; text: string }> = {
  random: { label: "Random, shared", text: "One draw, which all players use from" },
  fixed: { label: "Fixed, shared", text: "You choose one set for all to use from" },
  random_per_player: { label: "Random per player", text: "Each player gets a draw of their own" },
  fixed_per_player: { label: "Fixed per player", text: "You choose each player’s set" },
};

const STATUS_TONES: Record<Schemas["GameStatus"], Tone> = {
  waiting: "warning",
  running: "success",
  finished: "neutral",
};

export function gameStatus(status: Schemas["GameStatus"]): TemplateResult {
  return badge(STATUS_TONES[status], capitalised(status));
}

export const BOARD_VIEWERS: Record<Schemas["BoardAudience"], string> = {
  none: "No spectator",
  host: "Only a host who does not play",
  all: "Every spectator",
};
