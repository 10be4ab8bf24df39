// What a player should see, worked out from what the server has said and the time. Nothing here decides anything.
import type { PowerupsError } from "../client/errors.js";
import type { Connection } from "../client/link.js";
import type { Schemas } from "../client/operations.js";

export type PowerupId = Schemas["Powerup"];
export type Counts = Schemas["Counts"];
export const POWERUP_IDS: readonly PowerupId[] = ["hint", "fog", "peep"];

/** Milliseconds since 1970 on the server's clock. `end` is not part of it. */
export interface Span {
  start: number;
  end: number;
}

export interface Opponent {
  playerId: string;
  fog: Span | null;
  /** What they last passed to `recordMove`, while a Peep shows it and it is fetched. Null otherwise. */
  board: unknown;
}

export interface GameState {
  connection: Connection;
  /** Why the connection is `refused`. */
  refusal: PowerupsError | null;
  status: Schemas["GameStatus"] | null;
  /** What this player can use: their own powerups, or the pool if `isShared`. */
  inventory: Counts;
  isShared: boolean;
  durationsMs: Schemas["Durations"];
  /** The powerup on its way to the server. */
  activating: PowerupId | null;
  /** The powerup that keeps this player from using another. A Hint has no span: it lasts until the next move. */
  active: { id: PowerupId; span: Span | null } | null;
  /** The Hint to show until the next move. */
  hint: { sequence: number; strength: number | undefined } | null;
  /** The opponents' Fog over this player's board. */
  fog: Span | null;
  /** This player's Peep, with the Fog that is in its way for now. It is loading until its first look is answered. */
  peep: { span: Span; blockedBy: Span | null; isLoading: boolean } | null;
  opponents: Opponent[];
  /** Why the latest move is not stored. After `offline` and `no_answer` it is kept, and sent when it can be. */
  moveFailure: PowerupsError | null;
  /** How many rematches this page has noticed. When it rises, the server has cleared the boards. */
  rematches: number;
}

/** One use of a powerup. */
export type Activation = Schemas["Activation"];
export type Effect = Activation & { playerId: string };

export interface Facts extends Pick<
  GameState,
  | "connection"
  | "refusal"
  | "status"
  | "inventory"
  | "isShared"
  | "durationsMs"
  | "activating"
  | "moveFailure"
  | "rematches"
> {
  playerId: string | null;
  opponentIds: string[];
  /** The last change to the game that the listeners have delivered. */
  sequence: number;
  /** How many rematches the game has had in all. */
  round: number;
  precedence: Schemas["Precedence"];
  hintRules: Schemas["HintRules"] | null;
  /** Everybody's Fogs and Peeps, some of which may have ended. */
  effects: Effect[];
  activePowerup: Activation | null;
  /** When the player last used a powerup. */
  lastUsedAt: string | null;
  instantHint: Activation | null;
  /** The opponents' boards by id, and the Peep that showed them. */
  peeped: { sequence: number; boards: Map<string, unknown> } | null;
}

export const NO_FACTS: Facts = {
  connection: "connecting",
  refusal: null,
  status: null,
  inventory: { hint: 0, fog: 0, peep: 0 },
  isShared: false,
  durationsMs: { fog: 5000, peep: 5000 },
  activating: null,
  moveFailure: null,
  rematches: 0,
  playerId: null,
  opponentIds: [],
  sequence: 0,
  round: 0,
  precedence: "chronological",
  hintRules: null,
  effects: [],
  activePowerup: null,
  lastUsedAt: null,
  instantHint: null,
  peeped: null,
};

function spanOf({ startedAt, durationMs }: Activation): Span {
  const start = Date.parse(startedAt);
  return { start, end: start + (durationMs ?? Infinity) };
}

/** From the first start to the last end. */
function cover(powerups: Activation[]): Span | null {
  if (powerups.length === 0) return null;
  const spans = powerups.map(spanOf);
  return {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
}

export function stateAt(facts: Facts, now: number): GameState {
  const { connection, refusal, status, inventory, isShared, durationsMs, activating, playerId } = facts;
  const isOver = status === "finished";
  const runs = (powerup: Activation): boolean =>
    !isOver && powerup.durationMs !== 0 && now < spanOf(powerup).end;

  const own = facts.activePowerup && runs(facts.activePowerup) ? facts.activePowerup : null;
  const fogs = facts.effects.filter((effect) => effect.id === "fog" && runs(effect));
  if (playerId && own?.id === "fog") fogs.push({ ...own, playerId });
  const fogsOver = (victim: string | null): Effect[] => fogs.filter((fog) => fog.playerId !== victim);

  const blocks = (fog: Effect): boolean =>
    facts.precedence === "fog_wins" || fog.sequence < (own?.sequence ?? 0);
  const blockedBy = cover(fogsOver(playerId).filter(blocks));
  const boards =
    own?.id === "peep" && !blockedBy && facts.peeped?.sequence === own.sequence ? facts.peeped.boards : null;
  const peep = own?.id === "peep" ? { span: spanOf(own), blockedBy, isLoading: !blockedBy && !boards } : null;
  const hint = own?.id === "hint" ? own : isOver ? null : facts.instantHint;

  return {
    connection,
    refusal,
    status,
    inventory,
    isShared,
    durationsMs,
    activating,
    active: own && { id: own.id, span: own.durationMs === null ? null : spanOf(own) },
    hint: hint && { sequence: hint.sequence, strength: hint.strength ?? undefined },
    fog: cover(fogsOver(playerId)),
    peep,
    opponents: facts.opponentIds.map((id) => ({
      playerId: id,
      fog: cover(fogsOver(id)),
      board: boards?.get(id) ?? null,
    })),
    moveFailure: facts.moveFailure,
    rematches: facts.rematches,
  };
}

/** When the state next changes by time alone: Infinity if it does not. */
export function nextChange({ effects, activePowerup }: Facts, now: number): number {
  const ends = [...effects, ...(activePowerup ? [activePowerup] : [])].map((powerup) => spanOf(powerup).end);
  return Math.min(...ends.filter((end) => end > now));
}
