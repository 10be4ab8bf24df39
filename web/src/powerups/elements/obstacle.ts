import { commonWording, explainFailure } from "../../ui/wording.js";
import type { GameState } from "../state.js";
import { powerupWording } from "./wording.js";

function sum(counts: Partial<Record<string, number>>): number {
  return Object.values(counts).reduce((total: number, count = 0) => total + count, 0);
}

export function totalLeft({ inventory, stash, stashUsesLeft }: GameState<string>): number {
  return sum(inventory) + Math.min(sum(stash), stashUsesLeft);
}

/** Why the player has no powerup to choose from, in a word and in a sentence. */
export function obstacle(state: GameState<string>): { label: string; explanation: string } | null {
  const words = powerupWording.value;
  const common = commonWording.value;
  if (state.connection === "connecting")
    return { label: words.connectingLabel, explanation: words.connecting };
  if (state.connection === "offline") {
    return globalThis.navigator?.onLine === false
      ? { label: words.offlineLabel, explanation: common.offline }
      : { label: words.noAnswerLabel, explanation: common.no_answer };
  }
  if (state.connection === "signed_out")
    return { label: words.signedOutLabel, explanation: common.signed_out };
  if (state.refusal) return { label: words.refusedLabel, explanation: explainFailure(state.refusal, words) };
  if (state.role === "spectator") return { label: words.spectatorLabel, explanation: words.spectator };
  if (state.status === "waiting") return { label: words.waitingLabel, explanation: words.waiting };
  if (state.status === "finished") return { label: words.finishedLabel, explanation: words.finished };
  if (totalLeft(state) === 0) return { label: words.emptyLabel, explanation: words.empty };
  return null;
}
