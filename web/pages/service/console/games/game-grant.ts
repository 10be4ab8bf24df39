// Giving powerups in a running game.
import { html, nothing } from "lit";
import type { Schemas } from "powerups-client";
import { change } from "../api/session.js";
import { ask } from "../kit/dialog.js";
import { selectField, textField } from "../kit/fields.js";
import { toast } from "../kit/toast.js";
import { amountFields } from "./amount-fields.js";
import { amountsOf, withLine } from "./amount-values.js";
import { sumOf } from "./counts.js";
import { countsInWords, looksOf, type Looks } from "./looks.js";

/** `asked` is undefined for a table's draw. */
function outcome(whom: string, granted: object, asked: object | undefined, looks: Looks): string {
  const given = sumOf([granted]);
  if (given.size === 0) return `${whom} got nothing, and already holds the most allowed.`;
  const isCut = [...sumOf([asked])].some(([id, amount]) => given.get(id) !== amount);
  return `${whom} got ${countsInWords(given, looks)}.${isCut ? " The rest is more than can be held." : ""}`;
}

/** Without a player, it fills the shared pool. */
export async function grantInGame(game: Schemas["GameDetails"], playerId?: string): Promise<void> {
  const { gameId, config, shared } = game;
  const looks = looksOf(config.powerups);
  const draws = Object.keys(config.tables ?? {}).map((name) => ({
    value: name,
    label: `One draw from the table “${name}”`,
  }));
  const choices = [{ value: "", label: "Powerups that you choose" }, ...draws];
  await ask({
    title: `Grant to ${playerId ?? "the pool"}`,
    values: { ...withLine({ lines: [] }, [...config.pool, ...looks.keys()]), table: "", reason: "" },
    body: (form) =>
      html`<p class="muted">
          ${shared && playerId ? "It goes into the pool that all players share." : nothing} It lasts for this
          round, and cannot be taken back.
        </p>
        ${draws.length > 0 ? selectField(form, "table", { label: "What to grant", choices }) : nothing}
        ${form.values.table ? nothing : amountFields(form, looks)}
        ${textField(form, "reason", { label: "Reason", hint: playerId ? "Optional. The player is shown it." : "Optional." })}`,
    action: "Grant",
    async run(values) {
      const powerups = values.table ? undefined : amountsOf(values);
      const { granted } = await change("grantPowerups", {
        gameId,
        playerId,
        powerups,
        table: values.table || undefined,
        reason: values.reason.trim() || undefined,
      });
      toast(outcome(playerId && !shared ? playerId : "The pool", granted, powerups, looks));
    },
  });
}
