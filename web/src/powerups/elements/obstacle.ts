import type { PowerupsError } from "../../client/errors.js";
import { commonWording, phraseFor } from "../../ui/wording.js";
import type { GameState } from "../state.js";
import { powerupWording } from "./wording.js";

/** The states that have a phrase of the same name. */
const PLAIN = ["connecting", "spectator", "waiting", "finished", "empty"] as const;
type Plain = (typeof PLAIN)[number];
type Named = Plain | "offline" | "noAnswer" | "signedOut" | "refused";

function sum(counts: Partial<Record<string, number>>): number {
  return Object.values(counts).reduce((total: number, count = 0) => total + count, 0);
}

export function totalLeft({ inventory, stash, stashUsesLeft }: GameState<string>): number {
  return sum(inventory) + Math.min(sum(stash), stashUsesLeft);
}

/** These elements have no form, so the server's own sentence names no fields or times that need rewording. */
export function explain(error: PowerupsError): string {
  return phraseFor(error, powerupWording.value) ?? error.message;
}

/** Why the player has no powerup to choose from, in a word and in a sentence. */
export function obstacle(state: GameState<string>): { label: string; explanation: string } | null {
  const words = powerupWording.value;
  const common = commonWording.value;
  const { connection, refusal, role, status } = state;
  const named = (name: Named, explanation: string) => ({ label: words[`${name}Label`], explanation });
  if (connection === "offline")
    return globalThis.navigator?.onLine === false
      ? named("offline", common.offline)
      : named("noAnswer", common.no_answer);
  if (connection === "signed_out") return named("signedOut", common.signed_out);
  if (refusal) return named("refused", explain(refusal));
  const name = ([connection, role, status, totalLeft(state) || "empty"] as Plain[]).find((each) =>
    PLAIN.includes(each),
  );
  return name ? named(name, words[name]) : null;
}
