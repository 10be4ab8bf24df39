// What the server has said to one player, and what their tab has kept. `stateAt` makes a state of it.
import type { PowerupsError } from "../client/errors.js";
import type { Connection } from "../client/link.js";
import type { Schemas } from "../client/operations.js";
import type { Counts, Definitions, Win } from "./definitions.js";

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

/** Its `createdAt` tells the game from an earlier one under the same id. */
export interface Roster extends Partial<Omit<Schemas["Roster"], "durationsMs">> {
  playerIds: string[];
  durationsMs: Schemas["Durations"];
}

export interface Rules {
  precedence: Schemas["Precedence"];
  hint: Schemas["HintRules"];
  /** A plain game, which uses nothing but Hint, Fog and Peep, has none. */
  definitionsTag?: string;
  stashUses?: number;
  dropEveryMs?: number;
}

/** The player's own document, which leaves out what is empty. */
export interface Seat {
  /** Null where the players share a pool. */
  inventory?: Partial<Counts<string>> | null;
  activePowerup?: Activation | null;
  slots?: Record<string, Activation>;
  /** Those on this player that are counted in moves or charges. */
  effects?: Effect[];
  cooldowns?: Record<string, string>;
  lastUsedAt?: string | null;
  /** The sequence of the last use by or on this player alone, or of their team's defense. */
  latestUse?: number;
  stashUsed?: number;
  lastDrop?: number;
  lastWin?: Win<string>;
}

export interface Facts {
  connection: Connection;
  refusal: PowerupsError | null;
  status: Schemas["GameStatus"] | null;
  playerId: string | null;
  roster: Roster;
  rules?: Rules;
  seat: Seat;
  /** Only where the rules have a `definitionsTag`. */
  definitions?: Definitions<string>;
  inventory?: Partial<Counts<string>>;
  /** All that the user has in it, also what this game does not define. */
  stash?: Partial<Counts<string>>;
  /** The powerups that the player has had this round. */
  held: string[];
  /** The last change to the game that the listeners have delivered. */
  sequence: number;
  /** How many rematches the game has had in all, and the sequence at which the last began. */
  round: number;
  roundFrom?: number;
  /** The sequence of anybody's last use on several players. */
  latestAreaUse?: number;
  dropsFrom?: string;
  /** Everybody's public effects. Some may have ended, as may what is in the slots and the seat. */
  effects: Effect[];
  slots: Record<string, Activation | null | undefined>;
  ownHint: Answered | null;
  /** Other players' boards by id, and the last use that was known when they were asked for. */
  peeped: { sequence: number; boards: Map<string, Schemas["OpponentView"]> } | null;
  activating: string | null;
  moveFailure: PowerupsError | null;
  rematches: number;
}

export const NO_FACTS: Facts = {
  connection: "connecting",
  refusal: null,
  status: null,
  playerId: null,
  roster: { playerIds: [], durationsMs: { fog: 5000, peep: 5000 } },
  seat: {},
  held: [],
  sequence: 0,
  round: 0,
  effects: [],
  slots: {},
  ownHint: null,
  peeped: null,
  activating: null,
  moveFailure: null,
  rematches: 0,
};
