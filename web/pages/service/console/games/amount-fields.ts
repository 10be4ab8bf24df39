import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { numberField, selectField, textField } from "../kit/fields.js";
import type { Form } from "../kit/form.js";
import { icons } from "../kit/icons.js";
import { button, iconButton } from "../kit/parts.js";
import { lineField, TYPED, withLine, type AmountValues } from "./amount-values.js";
import type { Looks } from "./looks.js";

const MAX_AMOUNT = 1_000_000;

/** The lines of a grant. `mayType` also allows an ID that `looks` lacks. */
export function amountFields(
  form: Form<AmountValues>,
  looks: Looks,
  { mayType = false } = {},
): TemplateResult {
  const { lines } = form.values;
  const choices = Array.from(looks, ([id, { name }]) => ({
    value: id,
    label: name.toLowerCase() === id ? name : `${name} (${id})`,
  }));
  if (mayType) choices.push({ value: TYPED, label: "Another ID…" });
  const setLines = async (values: Partial<AmountValues>): Promise<void> => {
    form.set(values);
    (await form.find(`[name="${lineField(form.values.lines.at(-1) ?? "", "id")}"]`))?.focus();
  };
  const fields = (line: string, place: number): TemplateResult => {
    const typed = textField(form, lineField(line, "typedId"), {
      label: "Powerup ID",
      hint: "As your game defines it. It is not checked against any game.",
      required: true,
    });
    const remove = (): unknown => setLines({ lines: lines.filter((each) => each !== line) });
    return html`<div class="amount-line" role="group" aria-label="Line ${place + 1}">
      <div class="row">
        ${selectField(form, lineField(line, "id"), { label: "Powerup", choices })}
        ${numberField(form, lineField(line, "amount"), { label: "How many", min: 1, max: MAX_AMOUNT })}
        ${lines.length > 1 ? iconButton(icons.trash, `Remove line ${place + 1}`, remove) : nothing}
      </div>
      ${form.values[lineField(line, "id")] === TYPED ? typed : nothing}
    </div>`;
  };
  const add = (): unknown => setLines(withLine(form.values, [...looks.keys()]));
  return html`${repeat(lines, (line) => line, fields)}
    <div>${button(html`${icons.plus} Add another`, add, "small")}</div>`;
}
