import type { Use } from "../uses.js";
import { powerupWording } from "./wording.js";

export interface Report {
  outcome: "used" | "hit" | "blocked" | "reflected";
  text: string;
}

interface Cast {
  /** The powerup's name. */
  powerup: string;
  me: string | null;
  isOpponent(playerId: string): boolean;
  nameOf(playerId: string): string;
}

/** What to tell the player of a use: one sentence for each way that it has turned out. */
export function reportsOf(use: Use<string>, { powerup, me, isOpponent, nameOf }: Cast): Report[] {
  const words = powerupWording.value;
  if (!use.isOwn) {
    const outcome = use.outcome === "hit" && !isOpponent(use.playerId) ? "used" : (use.outcome ?? "used");
    const phrase = {
      used: words.theyGave,
      hit: words.theyHit,
      blocked: words.youBlocked,
      reflected: words.youReflected,
    };
    return [{ outcome, text: phrase[outcome](powerup, nameOf(use.playerId)) }];
  }
  const others = use.targets.filter(({ playerId }) => playerId !== me);
  const phrase = {
    used: words.youGave,
    hit: words.youHit,
    blocked: words.theyBlocked,
    reflected: words.theyReflected,
  };
  const reports = (["used", "hit", "blocked", "reflected"] as const).flatMap((outcome) => {
    const targets = others.filter(
      (each) => (each.outcome === "hit" && !isOpponent(each.playerId) ? "used" : each.outcome) === outcome,
    );
    // What is for the player's whole side needs no list of names.
    if (targets.length === 0 || (outcome === "used" && use.outcome)) return [];
    const text = phrase[outcome](powerup, words.players(targets.map(({ playerId }) => nameOf(playerId))));
    const wasStopped = targets.every(({ senderOutcome }) => senderOutcome === "blocked");
    return [{ outcome, text: wasStopped ? `${text} ${words.youBlockedIt}` : text }];
  });
  return reports.length > 0 ? reports : [{ outcome: "used", text: words.youUsed(powerup) }];
}
