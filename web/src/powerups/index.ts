export {
  POWERUP_IDS,
  type Counts,
  type Definition,
  type Definitions,
  type PowerupId,
  type Win,
} from "./definitions.js";
export {
  PowerupGame,
  type Activated,
  type Aim,
  type CountedMove,
  type DropClaimed,
  type MoveOutcome,
} from "./game.js";
export type { Span } from "./spans.js";
export type { GameState, Opponent, RunningEffect } from "./state.js";
export { targetsFor, whyUnusable, type Hindrance } from "./usability.js";
export type { Use } from "./uses.js";
