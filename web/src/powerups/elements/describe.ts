import type { Definition } from "../definitions.js";
import { powerupWording } from "./wording.js";

/** As much of a definition, checked or still a draft, as says what it does. */
export type Behaviour = {
  [Field in "target" | "effect" | "durationMs" | "moves" | "charges" | "cooldownMs"]?:
    Definition[Field] | null;
};

/** What a powerup does, such as "Stops one opponent from moving for 5 seconds. Ready again after 1 minute." */
export function describe({ target, effect, durationMs, moves, charges, cooldownMs }: Behaviour): string {
  const words = powerupWording.value;
  const action = words[`${effect ?? "custom"}Effect`](words[`${target ?? "self"}Target`], charges ?? 1);
  const limits = [durationMs && words.duration(durationMs / 1000), moves && words.moves(moves)];
  const sentence = words.description(action, limits.filter(Boolean) as string[]);
  return cooldownMs ? `${sentence} ${words.cooldown(words.duration(cooldownMs / 1000))}` : sentence;
}
