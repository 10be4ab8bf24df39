import { html, nothing, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { sumOf } from "../games/counts.js";
import { countChips, lookOf, powerupName, type Looks } from "../games/looks.js";
import { when } from "../kit/format.js";
import { badge, button } from "../kit/parts.js";
import { href } from "../kit/router.js";
import { table } from "../kit/table.js";
import { revokedIds, revokeGrant } from "./stash-actions.js";

type Entry = Schemas["StashEntry"];

function describe(entry: Entry, looks: Looks): TemplateResult {
  if (entry.action === "spent") {
    return html`Used ${powerupName(lookOf(looks, entry.powerupId))} in
      <a href=${href("games", entry.gameId)}>${entry.gameId}</a> <small>By ${entry.actor}</small>`;
  }
  const powerups = sumOf([entry.powerups]);
  const what =
    powerups.size > 0
      ? html`${entry.action === "granted" ? "Granted" : "Took back"} ${countChips(powerups, looks)}`
      : "Revoked a grant that was used up";
  return html`${what} ${entry.reason ? html`<small>“${entry.reason}”</small>` : nothing}
    <small>By ${entry.actor}, grant <code>${entry.grantId}</code></small>`;
}

export function ledger(entries: Entry[], looks: Looks): TemplateResult {
  const action = (entry: Entry): unknown => {
    if (entry.action !== "granted") return nothing;
    if (revokedIds.has(entry.grantId)) return badge("neutral", "Revoked");
    const label = html`Revoke <span class="visually-hidden">${entry.grantId}</span>`;
    return button(label, () => revokeGrant(entry, looks), "small");
  };
  return table(
    "Ledger",
    [
      { heading: "What happened", kind: "main", cell: (entry) => describe(entry, looks) },
      { heading: "When", cell: ({ at }) => when(at) },
      { heading: "Actions", kind: "actions", cell: action },
    ],
    entries,
  );
}
