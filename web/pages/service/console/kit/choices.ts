// What a select or a row of buttons offers.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export interface Choice {
  value: string;
  label: string;
  text?: string;
  icon?: unknown;
}

/** Choices from a table of labels: all of them, or those named. */
export function choicesOf(labels: Record<string, string>, values = Object.keys(labels)): Choice[] {
  return values.map((value) => ({ value, label: labels[value] ?? value }));
}

export function optionsOf(choices: Choice[], chosen: string): TemplateResult[] {
  return choices.map(
    ({ value, label }) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );
}
