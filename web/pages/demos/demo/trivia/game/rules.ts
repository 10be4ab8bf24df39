// The quiz's six powerups, and the preset that each match is made from.
import type { Request } from "powerups-client";

type Preset = Request<"savePreset">;

export const MATCH_SECONDS = 60;
export const DROP_SECONDS = 10;
export const POINTS_PER_ANSWER = 100;

export const POWERUPS = {
  double: {
    name: "Double",
    description: "Your next two answers score double.",
    icon: "double",
    target: "self",
    moves: 2,
    slot: "boost",
    params: { multiplier: 2 },
  },
  fifty: {
    name: "50/50",
    description: "Takes away two wrong options.",
    icon: "scissors",
    target: "self",
    answers: true,
    cooldownMs: 2000,
  },
  freeze: {
    name: "Freeze",
    description: "One rival cannot answer for 5 seconds.",
    icon: "snowflake",
    target: "opponent",
    effect: "freeze",
    durationMs: 5000,
    cooldownMs: 15_000,
  },
  ink: {
    name: "Ink",
    description: "Hides both rivals’ questions for 5 seconds.",
    icon: "ink",
    target: "opponents",
    effect: "obscure",
    durationMs: 5000,
  },
  mirror: {
    name: "Mirror",
    description: "Each of your team reflects one attack.",
    icon: "mirror",
    target: "team",
    effect: "reflect",
  },
  steal: {
    name: "Steal",
    description: "Takes 150 points from one rival.",
    icon: "coins",
    target: "opponent",
    params: { points: 150 },
  },
} as const satisfies Preset["config"]["powerups"];

export type TriviaPowerup = keyof typeof POWERUPS;
export const TRIVIA_POWERUPS = Object.keys(POWERUPS) as TriviaPowerup[];

export const TEAMS = { suns: ["fox", "bear"], moons: ["owl", "frog"] } as const;

export type TeamId = keyof typeof TEAMS;
export type PlayerId = (typeof TEAMS)[TeamId][number];
export const TEAM_IDS = Object.keys(TEAMS) as TeamId[];
export const PLAYER_IDS: PlayerId[] = Object.values(TEAMS).flat();

export function teamOf(playerId: PlayerId): TeamId {
  return TEAM_IDS.find((id) => TEAMS[id].some((member) => member === playerId)) as TeamId;
}

export function rivalsOf(teamId: TeamId): TeamId {
  return TEAM_IDS.find((id) => id !== teamId) as TeamId;
}

export function byPlayer<Value>(make: (id: PlayerId) => Value): Record<PlayerId, Value> {
  return Object.fromEntries(PLAYER_IDS.map((id) => [id, make(id)])) as Record<PlayerId, Value>;
}

const HAND: TriviaPowerup[] = ["double", "fifty", "freeze"];
/** What is not in the hand drops more often. */
const BOX: Record<TriviaPowerup, number> = { double: 2, fifty: 2, freeze: 2, ink: 3, mirror: 3, steal: 3 };

export const PRESET = {
  presetId: "trivia-clash",
  playersMayHost: false,
  teamIds: TEAM_IDS,
  maxPlayers: PLAYER_IDS.length,
  retentionDays: 1,
  config: {
    mode: "fixed_per_player",
    powerups: POWERUPS,
    fixedList: HAND,
    maxPowerupsPerEntity: HAND.length,
    tables: { box: BOX },
    drops: { everyMs: DROP_SECONDS * 1000, table: "box" },
  },
} satisfies Preset;
