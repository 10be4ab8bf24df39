// What the server has told one player, as it was told.
import type { PowerupsError } from "../client/errors.js";
import type { Connection } from "../client/link.js";
import type { Schemas } from "../client/operations.js";

export type BingoEvent = Schemas["BingoEvent"];
export type EarnedEffect = Schemas["EarnedEffect"];
export type LoggedEntry = Omit<Schemas["HistoryEntry"], "involvesMyTeam">;
export type Submission = Schemas["Submission"];

type Profile = Schemas["TeamProfile"];

/** Progress by each tile's home position. */
export type Progress = Record<string, number | null>;

/** A team's public document in Firestore. Tiles are named by their home position. */
export interface TeamDocument extends Profile {
  score: number;
  board: {
    moved: Record<string, string>;
    completed: string[];
    locks: Record<string, string>;
    lines: Record<string, number>;
  };
}

export interface Table {
  playerId: string;
  teamId: string;
  displayName: string | null;
  event: BingoEvent;
  /** For its titles, goals, points and rewards, which all teams share. */
  layout: Schemas["BoardView"];
  teams: TeamDocument[];
  progress: Progress;
  effects: EarnedEffect[];
  /** Newest first, like the lists below. */
  history: LoggedEntry[];
  /** Of every team, like `lines`. */
  ledger: Schemas["LedgerEntry"][];
  lines: Schemas["LineCompletion"][];
  /** How many of the newest were asked for, of each of those three. */
  depth: number;
  submissions: Submission[];
  /** The player's, which a busy team pushes out of `submissions`. Absent where Firestore lacks their index. */
  ownSubmissions?: Submission[];
}

export interface Facts {
  connection: Connection;
  refusal: PowerupsError | null;
  /** Null until all of it has arrived. */
  table: Table | null;
}

export const NO_FACTS: Facts = { connection: "connecting", refusal: null, table: null };
