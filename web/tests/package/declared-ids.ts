// An app that declares its ids can use them in any request, and reads them in any reply.
import type { PowerupsClient } from "powerups-client";

declare module "powerups-client" {
  interface OwnPowerups extends Record<"freeze" | "ink", true> {}
}
declare const client: PowerupsClient;

const { inventory, powerup } = await client.call("activatePowerup", { gameId: "match", powerupId: "freeze" });
export const results: [number, boolean] = [inventory.freeze + inventory.hint, powerup.id === "freeze"];

// @ts-expect-error
void client.call("activatePowerup", { gameId: "match", powerupId: "frieze" });
