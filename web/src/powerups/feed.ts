import type { PowerupsClient } from "../client/client.js";
import { Link } from "../client/link.js";
import { watchDocument } from "../client/live.js";
import type { Schemas } from "../client/operations.js";
import type { Stop } from "../client/store.js";
import type { Progress } from "./rematches.js";
import type { Activation, Counts, Effect, Facts } from "./state.js";

export interface StateDocument extends Pick<Facts, "sequence" | "status"> {
  rematches?: number;
  rules: Pick<Facts, "precedence"> & { hint: Schemas["HintRules"] };
  effects: Effect[];
}

interface HandDocument extends Pick<Facts, "lastUsedAt"> {
  inventory: Counts | null;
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
  const ask = (onRetry?: () => void): Promise<unknown> =>
    client.call("getView", { gameId, boards: [] }, { onRetry });
  const link = new Link({
    ask,
    listen: (_view, signal) => listen(signal),
    askTime: ask,
    onClockSet: () => report({}),
    onOffline: () => report({ connection: "offline" }),
    onRefusal: (refusal) => report({ connection: "refused", refusal }),
  });

  function listen(signal: AbortSignal): void {
    const live = new Map<string, boolean>();
    function follow<Fields>(path: string, toFacts: (fields: Fields) => Partial<Facts>): void {
      live.set(path, false);
      let hasAnswered = false;
      const stop = watchDocument<Fields>(client.firestore, `games/${gameId}/${path}/current`, {
        next(fields, isLive) {
          live.set(path, isLive);
          if (fields && isLive) report(toFacts(fields));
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

    follow<Schemas["Roster"]>("powerupRoster", ({ mode, playerIds, durationsMs }) => ({
      isShared: !mode.endsWith("_per_player"),
      opponentIds: playerIds.filter((id) => id !== playerId),
      durationsMs,
    }));
    follow<StateDocument>("powerupState", (state) => ({
      ...progressIn(state),
      sequence: state.sequence,
      precedence: state.rules.precedence,
      hintRules: state.rules.hint,
      effects: state.effects,
    }));
    follow<HandDocument>(`players/${playerId}/powerups`, ({ inventory, activePowerup, lastUsedAt }) => ({
      activePowerup,
      lastUsedAt,
      ...(inventory && { inventory }),
    }));
    follow<Pick<HandDocument, "inventory">>("sharedPowerups", ({ inventory }) =>
      inventory ? { inventory } : {},
    );
  }

  return () => link.stop();
}
