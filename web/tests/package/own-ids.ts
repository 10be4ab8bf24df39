// A game's own ids are checked wherever one is given or read.
import type { PowerupsClient } from "powerups-client";
import { PowerupGame, targetsFor, whyUnusable, type PowerupId } from "powerups-client/powerups";
import type { PowerupButton } from "powerups-client/powerups/elements";

type Own = "freeze" | "ink";
declare const client: PowerupsClient;
declare const button: PowerupButton;

const game = new PowerupGame<Own>(client, "match");
button.game = game;
const { inventory, definitions, cooldowns } = game.value;
const { powerup } = await game.activate("freeze", { targetId: "owl", input: { cell: 3 } });
const { applied } = await game.move();

export const ids: PowerupId<Own>[] = [powerup.id, ...applied.map(({ id }) => id), ...game.value.hand];
export const numbers: number[] = [
  inventory.ink,
  inventory.hint,
  definitions.freeze.cooldownMs,
  cooldowns.ink?.end ?? 0,
];
export const reason = whyUnusable(game.value, "ink");

// @ts-expect-error
void game.activate("frieze");
// @ts-expect-error
void inventory.frieze;
// @ts-expect-error
void definitions.frieze;
// @ts-expect-error
whyUnusable(game.value, "frieze");
// @ts-expect-error
targetsFor(game.value, "frieze");
// @ts-expect-error
game.onUse((use) => use.id === "frieze");
// @ts-expect-error
game.value.effects.some(({ id }) => id === "frieze");
