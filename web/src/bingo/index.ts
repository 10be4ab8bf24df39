export type { Connection } from "../client/link.js";
export {
  effectDescriptions,
  MAX_EFFECT_SECONDS,
  type EffectDescription,
  type TileObstacle,
} from "./effect-descriptions.js";
export type { BingoEvent, EarnedEffect, LoggedEntry, Submission, TeamDocument } from "./facts.js";
export { BingoGame } from "./game.js";
export { columnLetter, isOnLine, lineKey, parseLineKey, positionOf, squareOf } from "./grid.js";
export type * from "./model.js";
export type { CompletedLine, News } from "./news.js";
export { phaseAt, type BingoState, type Phase, type TeamState } from "./state.js";
export { isAttack, possibleTargets, tileObstacles, tilesNeeded } from "./targeting.js";
