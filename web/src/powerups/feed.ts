import type { PowerupsClient } from "../client/client.js";
import { Link } from "../client/link.js";
import { watchDocument } from "../client/live.js";
import type { Reply, Schemas } from "../client/operations.js";
import type { Stop } from "../client/store.js";
import { builtInDefinitions, byId, POWERUP_IDS, type Counts, type Definitions } from "./definitions.js";
import { NO_FACTS, type Activation, type Facts } from "./facts.js";
import type { Progress } from "./rematches.js";

export interface StateDocument
  extends
    Pick<Facts, "sequence" | "status" | "effects">,
    Partial<Pick<Facts, "roundFrom" | "latestAreaUse" | "dropsFrom">> {
  rematches?: number;
  rules: Pick<Facts, "precedence" | "stashUses" | "dropEveryMs"> & {
    hint: Schemas["HintRules"];
    definitionsTag?: string;
  };
}

interface HandDocument
  extends
    Pick<Facts, "lastUsedAt">,
    Partial<
      Pick<Facts, "slots" | "effects" | "cooldowns" | "latestUse" | "stashUsed" | "lastDrop" | "lastWin">
    > {
  inventory: Counts<string> | null;
  activePowerup: Activation | null;
}

export function progressIn({ status, rematches = 0 }: StateDocument): Progress {
  return { status, round: rematches };
}

/** Reports one player's facts about one game until it is stopped. */
export function feed(
  client: PowerupsClient,
  gameId: string,
  playerId: string,
  report: (facts: Partial<Facts>) => void,
): Stop {
  /** An extended game's definitions, which the server sends only when their tag is not this one. */
  let known: { tag: string; definitions: Definitions<string> } | undefined;
  const ask = (onRetry?: () => void): Promise<Reply<"getView">> =>
    client.call("getView", { gameId, boards: [], definitionsTag: known?.tag }, { onRetry });
  const link = new Link({
    ask,
    listen,
    askTime: ask,
    onClockSet: () => report({}),
    onOffline: () => report({ connection: "offline" }),
    onRefusal: (refusal) => report({ connection: "refused", refusal }),
  });

  function listen(
    { role, definitionsTag: tag, definitions, stash }: Reply<"getView">,
    signal: AbortSignal,
  ): void {
    if (!tag) known = undefined;
    else if (definitions) known = { tag, definitions: inOrder(definitions) };
    const isSpectator = role === "spectator";
    const zeros = Object.fromEntries(
      Object.keys(known?.definitions ?? NO_FACTS.definitions).map((id) => [id, 0]),
    );
    const counted = (inventory: Partial<Counts<string>> | null): Partial<Facts> =>
      inventory ? { inventory: { ...zeros, ...inventory } as Counts<string> } : {};
    let { durationsMs, hintRules } = NO_FACTS;
    const defined = (): Partial<Facts> => ({
      definitionsTag: known?.tag,
      definitions:
        known?.definitions ?? builtInDefinitions(durationsMs, hintRules?.lifetime === "until_next_move"),
    });

    const live = new Map<string, boolean>();
    /** `toFacts` gives null if the document shows that the view is out of date. */
    function follow<Fields>(
      name: string,
      toFacts: (fields: Fields) => Partial<Facts> | null,
      path = `games/${gameId}/${name}/current`,
    ): void {
      live.set(path, false);
      let hasAnswered = false;
      const stop = watchDocument<Fields>(client.firestore, path, {
        next(fields, isLive) {
          live.set(path, isLive);
          if (fields && isLive) {
            const facts = toFacts(fields);
            if (!facts) return link.retry();
            report(facts);
          }
          if ([...live.values()].every(Boolean)) {
            link.succeeded();
            report({ connection: "live", refusal: null });
          } else if (!isLive && (hasAnswered || !fields)) {
            report({ connection: "offline" });
          }
          hasAnswered = true;
        },
        error: () => link.retry(),
      });
      signal.addEventListener("abort", stop);
    }

    follow<Schemas["Roster"]>("powerupRoster", (roster) => {
      const { playerIds, hostId, createdAt, teams = {}, spectatorIds = [], boardViewerIds = [] } = roster;
      if (spectatorIds.includes(playerId) !== isSpectator) return null;
      durationsMs = roster.durationsMs;
      return {
        ...defined(),
        ...(isSpectator && { ...counted({}), ...seatFacts(NO_HAND) }),
        isShared: !roster.mode.endsWith("_per_player"),
        playerIds,
        teams,
        spectatorIds,
        boardViewerIds,
        hostId,
        createdAt,
        durationsMs,
      };
    });
    follow<StateDocument>("powerupState", (state) => {
      const { sequence, rules, effects, roundFrom = 0, latestAreaUse = 0 } = state;
      if (rules.definitionsTag !== known?.tag || (!isSpectator && !rules.stashUses !== !stash)) return null;
      hintRules = rules.hint;
      return {
        ...defined(),
        ...progressIn(state),
        sequence,
        precedence: rules.precedence,
        stashUses: rules.stashUses,
        dropEveryMs: rules.dropEveryMs,
        dropsFrom: state.dropsFrom,
        hintRules,
        effects,
        roundFrom,
        latestAreaUse,
      };
    });
    if (isSpectator) return;
    follow<HandDocument>(`players/${playerId}/powerups`, (hand) => ({
      ...seatFacts(hand),
      ...counted(hand.inventory),
    }));
    follow<Pick<HandDocument, "inventory">>("sharedPowerups", ({ inventory }) => counted(inventory));
    if (stash)
      follow<Pick<Facts, "inventory">>(
        "",
        ({ inventory }) => ({ stash: inventory }),
        `powerupStashes/${playerId}`,
      );
  }

  return () => link.stop();
}

const NO_HAND: HandDocument = { inventory: null, activePowerup: null, lastUsedAt: null };

function seatFacts({
  activePowerup,
  slots,
  effects = [],
  cooldowns = {},
  lastUsedAt,
  latestUse = 0,
  stashUsed,
  lastDrop,
  lastWin,
}: HandDocument): Partial<Facts> {
  return {
    slots: { ...slots, main: activePowerup },
    countedEffects: effects,
    cooldowns,
    lastUsedAt,
    latestUse,
    stashUsed,
    lastDrop,
    lastWin,
  };
}

/** Hint, Fog and Peep, and then the game's own. */
function inOrder(definitions: object): Definitions<string> {
  return Object.assign(
    byId(POWERUP_IDS.map((id) => [id, NO_FACTS.definitions[id]])),
    definitions,
  ) as Definitions<string>;
}
