// What a player should see, worked out from what the server has said and the time. Nothing here decides anything.
import type { PowerupsError } from "../client/errors.js";
import type { Connection } from "../client/link.js";
import type { BuiltInId } from "../client/ids.js";
import type { Schemas } from "../client/operations.js";
import {
  builtInDefinitions,
  byId,
  POWERUP_IDS,
  type Counts,
  type Definition,
  type Definitions,
  type PowerupId,
  type Win,
} from "./definitions.js";
import type { Activation, Answered, Effect, Facts } from "./facts.js";
import { cover, spanIfTimed, spanOf, type Span, type Timed } from "./spans.js";

/** Another player: an opponent or a teammate. */
export interface Opponent {
  playerId: string;
  /** The Fog, or other `obscure` effect, over their board. */
  fog: Span | null;
  /** What they last passed to `recordMove`, while it is visible and fetched. Null otherwise. */
  board: unknown;
  /** Whether this player may see their board now. */
  isVisible?: boolean;
  /** Whether it is visible, and has not been fetched yet. */
  isLoading?: boolean;
  /** This player's Peep, or other `reveal` effect, that is aimed at them. */
  peep?: Span | null;
}

/** A powerup that is running on this player. */
export interface RunningEffect<Own extends string = BuiltInId> {
  id: PowerupId<Own>;
  sequence: number;
  /** Whom it came from. */
  playerId: string;
  effect: Definition["effect"];
  span: Span | null;
  movesLeft: number | null;
  chargesLeft: number | null;
  params: unknown;
}

/** `Own` is the ids of the game's own powerups. */
export interface GameState<Own extends string = BuiltInId> {
  connection: Connection;
  /** Why the connection is `refused`. */
  refusal: PowerupsError | null;
  status: Schemas["GameStatus"] | null;
  /** The signed-in user. */
  playerId: string | null;
  role: "player" | "spectator";
  teamId: string | null;
  /** Each team's players. */
  teams: Record<string, string[]>;
  spectatorIds: string[];
  hostId: string | null;
  definitions: Definitions<Own>;
  /** What this player can use: their own powerups, or the pool if `isShared`. */
  inventory: Counts<Own>;
  /** What they can still use from their stash in this match, once `inventory` has none. No count is over `stashUsesLeft`. */
  stash: Partial<Counts<Own>>;
  /** How many more they may use from it in this match, of all kinds together. */
  stashUsesLeft: number;
  /** When the next drop can be claimed, on the server's clock. It is in the past while one waits, and null if none will come. */
  nextDropAt: number | null;
  dropEveryMs: number | null;
  /** This player's latest grant or drop in this round. */
  lastWin: Win<Own> | null;
  /** The powerups to list: those that the player can use, or has had this round. In a plain game, always the three. */
  hand: readonly PowerupId<Own>[];
  isShared: boolean;
  durationsMs: Schemas["Durations"];
  /** The powerup on its way to the server. */
  activating: PowerupId<Own> | null;
  /** The powerup in the slot `main`. It has no span if only moves or charges end it, as with a Hint. */
  active: { id: PowerupId<Own>; span: Span | null } | null;
  /** The powerup that keeps this player from using another, in each slot that has one. */
  slots: Record<string, { id: PowerupId<Own>; span: Span | null }>;
  /** The powerups that cannot be used again yet. */
  cooldowns: Partial<Record<PowerupId<Own>, Span>>;
  /** What is running on this player, oldest first. */
  effects: RunningEffect<Own>[];
  /** Everybody's public effects, for scoreboards and spectators. `playerId` is whom one came from. */
  running: { id: PowerupId<Own>; playerId: string; targetIds: string[]; span: Span | null }[];
  /** The Hint to show until the next move. With `hint.answers`, it comes with its `answer`, and that one's key as `input`. */
  hint: { sequence: number; strength: number | undefined; input?: unknown; answer?: unknown } | null;
  /** The Fog, or other `obscure` effect, over this player's board. Its `end` is Infinity if only moves end it. */
  fog: Span | null;
  /** While the server refuses this player's moves. */
  frozen: Span | null;
  /** This player's Peep, with the Fog that is in its way for now. It is loading until its first look is answered. */
  peep: { span: Span; blockedBy: Span | null; isLoading: boolean } | null;
  /** For a spectator, every player. */
  opponents: Opponent[];
  teammates: Opponent[];
  /** Why the latest move is not stored. After `offline` and `no_answer` it is kept, and sent when it can be. */
  moveFailure: PowerupsError | null;
  /** How many rematches this page has noticed. When it rises, the server has cleared the boards. */
  rematches: number;
}

export function stateAt(facts: Facts, now: number): GameState<string> {
  const { status, roster, rules, seat, peeped, ownHint, dropsFrom } = facts;
  const { playerIds, spectatorIds = [] } = roster;
  // Hint, Fog and Peep come first.
  const definitions = Object.assign(
    builtInDefinitions(roster.durationsMs, rules?.hint.lifetime === "until_next_move"),
    facts.definitions,
  );
  const ids = Object.keys(definitions);
  const inventory = { ...Object.fromEntries(ids.map((id) => [id, 0])), ...facts.inventory } as Counts<string>;
  const teams = Object.entries(roster.teams ?? {});
  const dropEveryMs = rules?.dropEveryMs ?? null;
  const me = facts.playerId as string;
  const isOver = status === "finished";
  const runs = (powerup: Timed): boolean => !isOver && powerup.durationMs !== 0 && now < spanOf(powerup).end;
  const does = (effect: Definition["effect"]) => (use: { id: string }) =>
    definitions[use.id]?.effect === effect;
  const teamOf = byId(teams.flatMap(([teamId, ids]) => ids.map((id) => [id, teamId] as const)));

  const slots = Object.entries(facts.slots).filter(([, use]) => use && runs(use)) as [string, Activation][];
  // A reply can come before the listeners, and its Fog or Peep shows at once.
  const unheard = slots
    .map(([, use]) => use)
    .filter((use) => use.sequence > facts.sequence && (does("obscure")(use) || does("reveal")(use)))
    .map((use): Effect => ({
      ...use,
      playerId: me,
      teamId: teamOf[me],
      targetIds: use.targets?.filter(({ outcome }) => outcome === "hit").map(({ playerId }) => playerId),
    }));
  const running = [...facts.effects.filter(runs), ...unheard].map((effect) => ({
    ...effect,
    covered: new Set(
      effect.targetIds ?? playerIds.filter((id) => reaches(effect, definitions[effect.id], id, teamOf[id])),
    ),
  }));
  const onMe = [
    ...running.filter(({ id, covered }) => covered.has(me) && !definitions[id]?.moves),
    ...(seat.effects ?? []).filter(runs),
  ].toSorted((a, b) => a.sequence - b.sequence);

  const fogs = running.filter(does("obscure"));
  const fogsOnMe = onMe.filter(does("obscure"));
  const blocking = (peep: Effect): Effect[] =>
    fogsOnMe.filter((fog) => rules?.precedence === "fog_wins" || fog.sequence < peep.sequence);
  const peeps = running
    .filter(does("reveal"))
    .filter(({ playerId }) => playerId === me)
    .toSorted((a, b) => a.sequence - b.sequence);
  const isFetched = (peep: Effect): boolean => peep.sequence <= (peeped?.sequence ?? -1);
  const blockedBy = peeps[0] ? cover(blocking(peeps[0])) : null;
  const clearPeeps = peeps.filter((peep) => blocking(peep).length === 0);
  const peepSpan = cover(peeps);

  const isSpectator = spectatorIds.includes(me);
  const teamId = teamOf[me] ?? null;
  const seesAll = isSpectator && roster.boardViewerIds?.includes(me);
  const otherIds = playerIds.filter((id) => id !== me);
  const other = (playerId: string): Opponent => {
    const covers = ({ covered }: { covered: Set<string> }): boolean => covered.has(playerId);
    const isOpen = (seesAll || teamOf[playerId] === teamId) && status !== "waiting";
    const peep = clearPeeps.find(covers);
    const isVisible = isOpen || Boolean(peep);
    const boards = isOpen || (peep && isFetched(peep)) ? peeped?.boards : undefined;
    return {
      playerId,
      fog: cover(fogs.filter(covers)),
      board: boards?.get(playerId)?.board ?? null,
      isVisible,
      isLoading: isVisible && !boards?.has(playerId),
      peep: cover(peeps.filter(covers)),
    };
  };

  const taken = byId(slots.map(([slot, use]) => [slot, { id: use.id, span: spanIfTimed(use) }]));
  const inSlot = slots.find(([, use]) => use.id === "hint")?.[1];
  // A Hint that has an answer is shown only with it.
  const isOwnShown = ownHint?.durationMs === 0 ? !isOver : ownHint?.sequence === inSlot?.sequence;
  const hint: Answered | null = (isOwnShown && ownHint) || (!rules?.hint.answers && inSlot) || null;
  const stashUsesLeft = isSpectator ? 0 : (rules?.stashUses ?? 0) - (seat.stashUsed ?? 0);
  const stash = byId(
    Object.entries(facts.stash ?? {})
      .map(([id, count = 0]) => [id, Math.min(count, stashUsesLeft)] as const)
      .filter(([id, count]) => count > 0 && definitions[id]),
  );
  const cooldowns = Object.entries(seat.cooldowns ?? {}).map(([id, readyAt]) => {
    const end = Date.parse(readyAt);
    return [id, { start: end - (definitions[id]?.cooldownMs ?? 0), end }] as const;
  });

  return {
    connection: facts.connection,
    refusal: facts.refusal,
    status,
    playerId: facts.playerId,
    role: isSpectator ? "spectator" : "player",
    teamId,
    teams: byId(teams),
    spectatorIds,
    hostId: roster.hostId ?? null,
    definitions,
    inventory,
    stash,
    stashUsesLeft,
    nextDropAt:
      status === "running" && !isSpectator && dropsFrom && dropEveryMs
        ? Date.parse(dropsFrom) + ((seat.lastDrop ?? 0) + 1) * dropEveryMs
        : null,
    dropEveryMs,
    lastWin: seat.lastWin ?? null,
    hand: facts.definitions
      ? ids.filter((id) => inventory[id] || stash[id] || facts.held.includes(id))
      : POWERUP_IDS,
    isShared: roster.mode?.endsWith("_per_player") === false,
    durationsMs: roster.durationsMs,
    activating: facts.activating,
    active: taken.main ?? null,
    slots: taken,
    cooldowns: byId(cooldowns.filter(([, { end }]) => !isOver && now < end)),
    effects: onMe.map((each) => ({
      id: each.id,
      sequence: each.sequence,
      playerId: each.playerId,
      effect: definitions[each.id]?.effect ?? null,
      span: spanIfTimed(each),
      movesLeft: each.movesLeft ?? null,
      chargesLeft: each.chargesLeft ?? null,
      params: definitions[each.id]?.params,
    })),
    running: running.map((each) => ({
      id: each.id,
      playerId: each.playerId,
      targetIds: [...each.covered],
      span: spanIfTimed(each),
    })),
    hint: hint && {
      sequence: hint.sequence,
      strength: hint.strength ?? undefined,
      input: hint.input,
      answer: hint.answer,
    },
    fog: cover(fogsOnMe),
    frozen: cover(onMe.filter(does("freeze"))),
    peep: peepSpan && { span: peepSpan, blockedBy, isLoading: !clearPeeps.every(isFetched) },
    opponents: otherIds.filter((id) => teamOf[id] !== teamId).map(other),
    teammates: otherIds.filter((id) => teamOf[id] === teamId).map(other),
    moveFailure: facts.moveFailure,
    rematches: facts.rematches,
  };
}

/** Whether an effect that names no targets covers this player, of this team. */
function reaches(
  effect: Effect,
  definition: Definition | undefined,
  playerId: string,
  teamId: string | undefined,
): boolean {
  if (effect.sparedIds?.includes(playerId)) return false;
  const isUser = playerId === effect.playerId;
  const isAlly = isUser || (teamId !== undefined && teamId === effect.teamId);
  const byTarget: Partial<Record<Definition["target"], boolean>> = {
    self: isUser,
    opponents: !isAlly,
    team: isAlly,
    everyone: true,
  };
  return Boolean(definition && byTarget[definition.target]);
}

/** When the state next changes by time alone: Infinity if it does not. */
export function nextChange({ effects, slots, seat }: Facts, now: number): number {
  const ends = [...effects, ...(seat.effects ?? []), ...Object.values(slots)].map((use) =>
    use ? spanOf(use).end : 0,
  );
  return Math.min(
    ...[...ends, ...Object.values(seat.cooldowns ?? {}).map(Date.parse)].filter((end) => end > now),
  );
}
