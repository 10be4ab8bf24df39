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
  const told = (outcome: Use["outcome"], playerId: string): Report["outcome"] =>
    !outcome || (outcome === "hit" && !isOpponent(playerId)) ? "used" : outcome;
  const phrases = use.isOwn
    ? { used: words.youGave, hit: words.youHit, blocked: words.theyBlocked, reflected: words.theyReflected }
    : { used: words.theyGave, hit: words.theyHit, blocked: words.youBlocked, reflected: words.youReflected };
  if (!use.isOwn) {
    const outcome = told(use.outcome, use.playerId);
    return [{ outcome, text: phrases[outcome](powerup, nameOf(use.playerId)) }];
  }
  const reports = (Object.keys(phrases) as Report["outcome"][]).flatMap((outcome) => {
    const targets = use.targets.filter(
      (each) => each.playerId !== me && told(each.outcome, each.playerId) === outcome,
    );
    // What is for the player's whole side needs no list of names.
    if (targets.length === 0 || (outcome === "used" && use.outcome)) return [];
    const text = phrases[outcome](powerup, words.players(targets.map(({ playerId }) => nameOf(playerId))));
    const wasStopped = targets.every(({ senderOutcome }) => senderOutcome === "blocked");
    return [{ outcome, text: wasStopped ? `${text} ${words.youBlockedIt}` : text }];
  });
  return reports.length > 0 ? reports : [{ outcome: "used", text: words.youUsed(powerup) }];
}
