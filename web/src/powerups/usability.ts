import type { PowerupId } from "./definitions.js";
import type { GameState } from "./state.js";

/** The reasons of `activatePowerup` that a player's own state can foresee. */
export type Hindrance =
  "game_not_running" | "powerup_already_active" | "powerup_unavailable" | "cooling_down" | "invalid_target";

/** The players that a `targetId` can name, or null if this powerup takes none. */
export function targetsFor<Own extends string>(
  state: GameState<Own>,
  id: PowerupId<NoInfer<Own>>,
): string[] | null {
  const target = state.definitions[id]?.target;
  const players = target === "opponent" ? state.opponents : target === "ally" ? state.teammates : null;
  return players && players.map(({ playerId }) => playerId);
}

/** The reason that the server would refuse this powerup with now, or null. */
export function whyUnusable<Own extends string>(
  state: GameState<Own>,
  id: PowerupId<NoInfer<Own>>,
): Hindrance | null {
  const definition = state.definitions[id];
  if (state.status !== "running") return "game_not_running";
  if (definition && state.slots[definition.slot]) return "powerup_already_active";
  if (!definition || !(state.inventory[id] || state.stash[id])) return "powerup_unavailable";
  if (state.cooldowns[id]) return "cooling_down";
  return targetsFor(state, id)?.length === 0 ? "invalid_target" : null;
}
