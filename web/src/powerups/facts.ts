// What the server has said to one player, and what their tab has kept. `stateAt` makes a state of it.
import type { PowerupsError } from "../client/errors.js";
import type { Connection } from "../client/link.js";
import type { Schemas } from "../client/operations.js";
import { builtInDefinitions, type Counts, type Definitions, type Win } from "./definitions.js";

/** One use of a powerup. */
export type Activation = Schemas["Activation"];

/** One of the player's own, with what it has told them. */
export type Answered = Activation & { answer?: unknown };

/** A use that everybody can see running. It covers `targetIds`, or else its definition's target but for `sparedIds`. */
export interface Effect extends Pick<Activation, "id" | "sequence" | "startedAt" | "durationMs"> {
  /** Whom it came from. */
  playerId: string;
  teamId?: string;
  targetIds?: string[];
  sparedIds?: string[];
  movesLeft?: number;
  chargesLeft?: number;
}

export interface Facts {
  connection: Connection;
  refusal: PowerupsError | null;
  status: Schemas["GameStatus"] | null;
  playerId: string | null;
  /** Tells the game from an earlier one under the same id. */
  createdAt: string | null;
  playerIds: string[];
  teams: Record<string, string[]>;
  spectatorIds: string[];
  boardViewerIds: string[];
  hostId: string | null;
  /** A plain game, which uses nothing but Hint, Fog and Peep, has none. */
  definitionsTag: string | undefined;
  definitions: Definitions<string>;
  inventory: Counts<string>;
  /** The powerups that the player has had this round. */
  held: string[];
  isShared: boolean;
  durationsMs: Schemas["Durations"];
  /** The last change to the game that the listeners have delivered. */
  sequence: number;
  /** How many rematches the game has had in all, and the sequence at which the last began. */
  round: number;
  roundFrom: number;
  precedence: Schemas["Precedence"];
  hintRules: Schemas["HintRules"] | null;
  /** Everybody's public effects. Some of these, and of the next three, may have ended. */
  effects: Effect[];
  /** Those on this player that are counted in moves or charges. */
  countedEffects: Effect[];
  slots: Record<string, Activation | null>;
  cooldowns: Record<string, string>;
  /** When the player last used a powerup. */
  lastUsedAt: string | null;
  /** The sequences of the last use by or on this player alone, and of anybody's last on several. */
  latestUse: number;
  latestAreaUse: number;
  instantHint: Answered | null;
  /** A Hint that holds its slot, where no document has its answer. */
  lastingHint?: Answered;
  /** All that the user has in it, also what this game does not define. */
  stash?: Partial<Counts<string>>;
  stashUses?: number;
  stashUsed?: number;
  dropEveryMs?: number;
  dropsFrom?: string;
  lastDrop?: number;
  lastWin?: Win<string>;
  /** Other players' boards by id, and the last use that was known when they were asked for. */
  peeped: { sequence: number; boards: Map<string, unknown> } | null;
  activating: string | null;
  moveFailure: PowerupsError | null;
  rematches: number;
}

const durationsMs = { fog: 5000, peep: 5000 };

export const NO_FACTS: Facts = {
  connection: "connecting",
  refusal: null,
  status: null,
  playerId: null,
  createdAt: null,
  playerIds: [],
  teams: {},
  spectatorIds: [],
  boardViewerIds: [],
  hostId: null,
  definitionsTag: undefined,
  definitions: builtInDefinitions(durationsMs),
  inventory: { hint: 0, fog: 0, peep: 0 },
  held: [],
  isShared: false,
  durationsMs,
  sequence: 0,
  round: 0,
  roundFrom: 0,
  precedence: "chronological",
  hintRules: null,
  effects: [],
  countedEffects: [],
  slots: {},
  cooldowns: {},
  lastUsedAt: null,
  latestUse: 0,
  latestAreaUse: 0,
  instantHint: null,
  peeped: null,
  activating: null,
  moveFailure: null,
  rematches: 0,
};
