// What players get beside their deal, in the editor of a game or a preset.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { confirm } from "../kit/dialog.js";
import { fieldGroup, numberField, selectField, textField } from "../kit/fields.js";
import type { Form } from "../kit/form.js";
import { icons } from "../kit/icons.js";
import { button, foldedPanel } from "../kit/parts.js";
import { DAY_IN_SECONDS } from "../kit/seconds.js";
import type { ConfigValues } from "./config-values.js";
import { ANSWER_OPTIONS } from "./definitions/definition-fields.js";
import { newKey } from "./definitions/own-powerups.js";
import { looksInForm } from "./looks.js";
import {
  MAX_TABLES,
  nameField,
  tableName,
  weightField,
  weightsField,
  withoutTable,
  withTable,
} from "./reward-values.js";

type ConfigForm = Form<ConfigValues>;

export function rewardFields(form: ConfigForm): TemplateResult {
  return foldedPanel(
    "Drops, stash and answers",
    html`<div class="field-row">${dropFields(form)}</div>
      <div class="field-row">
        ${numberField(form, "stashUses", {
          label: "Uses from the stash",
          hint: "How many of the powerups that they keep between matches a player may use in one round.",
          placeholder: "0",
          required: false,
          min: 0,
          max: 1000,
        })}
        ${selectField(form, "hint.answers", { label: "A Hint gives", ...ANSWER_OPTIONS })}
      </div>
      ${tableList(form)}`,
    form.values.hasStoredRewards,
  );
}

function dropFields(form: ConfigForm): TemplateResult {
  const { values } = form;
  const source = values["drops.table"];
  const period = numberField(form, "drops.everyMs", {
    label: "A drop every (seconds)",
    min: 1,
    max: DAY_IN_SECONDS,
    step: "any",
  });
  return html`${selectField(form, "drops.table", {
    label: "Drops",
    hint:
      source === "pool"
        ? "The pool is what “Draw from” has ticked."
        : "Each player wins a draw as time passes.",
    choices: [
      { value: "none", label: "None" },
      { value: "pool", label: "From the pool" },
      ...values.tables.map((value) => ({ value, label: `From the table “${tableName(values, value)}”` })),
    ],
  })}
  ${source === "none" ? nothing : period}`;
}

async function addTable(form: ConfigForm): Promise<void> {
  const table = newKey();
  form.set(withTable(form.values, table, form.values.pool));
  const name = await form.find<HTMLInputElement>(`[name="${nameField(table)}"]`);
  name?.focus();
  name?.select();
}

async function removeTable(form: ConfigForm, table: string): Promise<void> {
  const drops = form.values["drops.table"] === table ? " Drops will come from the pool instead." : "";
  const isConfirmed = await confirm({
    title: `Remove the table “${tableName(form.values, table)}”?`,
    body: `Your server can no longer grant a draw from it.${drops}`,
    action: "Remove table",
    danger: true,
  });
  if (!isConfirmed) return;
  form.set(withoutTable(form.values, table));
  (await form.find(".add-table button"))?.focus();
}

function tableFields(form: ConfigForm, table: string): TemplateResult {
  const weights = Array.from(looksInForm(form.values), ([key, { name }]) =>
    numberField(form, weightField(table, key), {
      label: name,
      placeholder: "0",
      required: false,
      min: 0,
      step: "any",
    }),
  );
  return html`<div class="stack draw-table" role="group" aria-label="Table ${tableName(form.values, table)}">
    ${textField(form, nameField(table), { label: "Table name", required: true })}
    ${fieldGroup(
      form,
      weightsField(table),
      { label: "How often it gives each", hint: "2 is twice as often as 1, and 0 is never." },
      html`<div class="three weights">${weights}</div>`,
    )}
    <div>${button(html`${icons.trash} Remove table`, () => removeTable(form, table), "small")}</div>
  </div>`;
}

function tableList(form: ConfigForm): TemplateResult {
  const { tables } = form.values;
  const add = button(html`${icons.plus} Add a table`, () => addTable(form), "small");
  return html`<div>
      <h3>Tables</h3>
      <p class="muted small">A table is an item box, from which a drop or a grant draws one powerup.</p>
    </div>
    ${repeat(
      tables,
      (table) => table,
      (table) => tableFields(form, table),
    )}
    <div class="add-table">${tables.length < MAX_TABLES ? add : `A game has at most ${MAX_TABLES}.`}</div>`;
}
