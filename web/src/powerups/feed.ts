import type { PowerupsClient } from "../client/client.js";
import { Link } from "../client/link.js";
import { watchDocument } from "../client/live.js";
import type { Reply } from "../client/operations.js";
import type { Stop } from "../client/store.js";
import type { Definitions } from "./definitions.js";
import type { Facts, Roster, Rules, Seat } from "./facts.js";

interface StateDocument extends Pick<
  Facts,
  "sequence" | "status" | "effects" | "roundFrom" | "latestAreaUse" | "dropsFrom"
> {
  rematches?: number;
  rules: Rules;
}

/** Reports one player's facts about one game until it is stopped. */
export function feed(
  client: PowerupsClient,
  gameId: string,
  playerId: string,
  report: (facts: Partial<Facts>) => void,
): Stop {
  /** An extended game's definitions, which the server sends only when their tag is not this one. */
  let definitions: Definitions<string> | undefined;
  let definitionsTag: string | undefined;
  const ask = (onRetry?: () => void): Promise<Reply<"getView">> =>
    client.call("getView", { gameId, boards: [], definitionsTag }, { onRetry });
  const link = new Link({
    ask,
    listen,
    setClock: () => ask().then(() => report({})),
    onOffline: () => report({ connection: "offline" }),
    onRefusal: (refusal) => report({ connection: "refused", refusal }),
  });

  function listen(view: Reply<"getView">, signal: AbortSignal): void {
    const { role, stash } = view;
    definitionsTag = view.definitionsTag ?? undefined;
    definitions = definitionsTag
      ? ((view.definitions as Definitions<string> | undefined) ?? definitions)
      : undefined;
    const isSpectator = role === "spectator";
    const counted = ({ inventory }: Seat): Partial<Facts> => (inventory ? { inventory } : {});
    const seated = (seat: Seat): Partial<Facts> => ({
      seat,
      slots: { ...seat.slots, main: seat.activePowerup },
      ...counted(seat),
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

    follow<Roster>("powerupRoster", (roster) =>
      !roster.spectatorIds?.includes(playerId) === isSpectator
        ? null
        : { ...(isSpectator && seated({ inventory: {} })), roster },
    );
    follow<StateDocument>("powerupState", ({ rematches: round = 0, ...state }) => {
      const { rules } = state;
      if (rules.definitionsTag !== definitionsTag || (!isSpectator && !rules.stashUses !== !stash))
        return null;
      return { roundFrom: 0, latestAreaUse: 0, ...state, round, definitions };
    });
    if (isSpectator) return;
    follow(`players/${playerId}/powerups`, seated);
    follow("sharedPowerups", counted);
    if (stash)
      follow<Pick<Facts, "inventory">>(
        "",
        ({ inventory }) => ({ stash: inventory }),
        `powerupStashes/${playerId}`,
      );
  }

  return () => link.stop();
}
