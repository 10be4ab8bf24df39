// What an admin can do to a stash, with the questions that come first.
import { html, nothing, type TemplateResult } from "lit";
import { newRequestId, type Schemas } from "powerups-client";
import { change } from "../api/session.js";
import { amountFields } from "../games/amount-fields.js";
import { amountsOf, withLine } from "../games/amount-values.js";
import { sumOf } from "../games/counts.js";
import { countChips, countsInWords, type Looks } from "../games/looks.js";
import { ask, confirm } from "../kit/dialog.js";
import { atField } from "../kit/failures.js";
import { textField } from "../kit/fields.js";
import { facts, notice } from "../kit/parts.js";
import { toast } from "../kit/toast.js";

export const UNCHECKED_ID = "IDs are not checked against real users, so make sure that it is the right one.";

/** The grants that this tab has revoked, or has met the revocation of, which a ledger lists before its grant. */
export const revokedIds = new Set<string>();

const REASON = { label: "Reason", hint: "Optional. The player can read it." };

export function grantToStash(playerId: string, looks: Looks, isEmpty: boolean): Promise<boolean> {
  // One for the whole form, so that it grants once however often it is sent.
  const madeId = `console-${newRequestId()}`;
  return ask({
    title: `Grant to ${playerId}`,
    values: { ...withLine({ lines: [] }, [...looks.keys()]), reason: "", grantId: "" },
    body: (form) =>
      html`${isEmpty ? notice("warning", html`<p>This stash is empty. ${UNCHECKED_ID}</p>`) : nothing}
      ${amountFields(form, looks, { mayType: true })} ${textField(form, "reason", REASON)}
      ${textField(form, "grantId", {
        label: "Grant ID",
        hint: "Optional, such as an order’s number. Each counts once, for ever.",
      })}`,
    action: "Grant",
    async run(values) {
      const [powerups, typedId] = [amountsOf(values), values.grantId.trim()];
      const reused = typedId
        ? "This ID has been used for another player, or for other powerups."
        : "Your earlier try went through, so this one was not granted. Close this, and look at the ledger.";
      const { alreadyGranted } = await change("grantToStash", {
        playerId,
        powerups,
        grantId: typedId || madeId,
        reason: values.reason.trim() || undefined,
      }).catch(atField(typedId ? "grantId" : "", "grant_id_reused", reused));
      if (alreadyGranted) toast("This grant had been made before, so nothing was added now.");
      else toast(`Granted ${countsInWords(sumOf([powerups]), looks)}.`);
    },
  });
}

function takenBack({ granted, revoked }: Schemas["GrantRevoked"], looks: Looks): TemplateResult {
  const taken = sumOf([revoked]);
  const used = sumOf(
    Object.entries(granted).map(([id, amount]) => ({ [id]: amount - (taken.get(id) ?? 0) })),
  );
  return facts([
    ["Taken back", countChips(taken, looks)],
    ["Already used", countChips(used, looks)],
  ]);
}

export async function revokeGrant(
  { grantId, powerups }: { grantId: string; powerups: Schemas["PowerupAmounts"] },
  looks: Looks,
): Promise<void> {
  let outcome: Schemas["GrantRevoked"] | undefined;
  await ask({
    title: "Revoke this grant?",
    values: { reason: "" },
    body: (form) =>
      html`<div>
          <p>${countChips(sumOf([powerups]), looks)}</p>
          <small>Grant <code>${grantId}</code></small>
        </div>
        <p class="muted">What the player has not used of it is taken back. Its ID cannot be granted again.</p>
        ${textField(form, "reason", REASON)}`,
    action: "Revoke grant",
    danger: true,
    async run({ reason }) {
      outcome = await change("revokeGrant", { grantId, reason: reason.trim() || undefined });
      revokedIds.add(grantId);
    },
  });
  if (outcome) await confirm({ title: "The grant is revoked", body: takenBack(outcome, looks) });
}
