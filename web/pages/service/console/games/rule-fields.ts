// The rules that a game and a preset share.
import { html, type TemplateResult } from "lit";
import { numberField, selectField, type TextOptions } from "../kit/fields.js";
import type { Form } from "../kit/form.js";
import { foldedPanel } from "../kit/parts.js";
import type { ConfigValues } from "./config-values.js";

export const SECONDS = { min: 0.1, max: 60, step: "any" } as const;

export function retentionField(form: Form<{ retentionDays: string }>, options: TextOptions): TemplateResult {
  return numberField(form, "retentionDays", { required: false, min: 1, max: 3650, ...options });
}

export function ruleFields(form: Form<ConfigValues>): TemplateResult {
  return foldedPanel(
    "Durations and rules",
    html`<div class="field-row">
      ${numberField(form, "durationsMs.fog", { label: "Fog lasts (seconds)", ...SECONDS })}
      ${numberField(form, "durationsMs.peep", { label: "Peep lasts (seconds)", ...SECONDS })}
      ${selectField(form, "hint.lifetime", {
        label: "A Hint is",
        choices: [
          {
            value: "instant",
            label: form.values["durationsMs.hint"] ? "Active for its time" : "Over at once",
          },
          { value: "until_next_move", label: "Active until the next move" },
        ],
      })}
      ${numberField(form, "durationsMs.hint", {
        label: "Hint lasts (seconds)",
        hint: form.values["hint.lifetime"] === "instant" ? "Optional." : "Optional. A move ends it sooner.",
        required: false,
        ...SECONDS,
      })}
      ${numberField(form, "hint.strength", {
        label: "Hint strength",
        hint: "Optional. Your game decides what it means.",
        required: false,
      })}
      ${selectField(form, "precedence", {
        label: "When Fog meets Peep",
        choices: [
          { value: "chronological", label: "The earlier one wins" },
          { value: "fog_wins", label: "Fog always wins" },
        ],
      })}
      ${selectField(form, "movesFrom", {
        label: "Moves are recorded by",
        choices: [
          { value: "players", label: "The players’ apps" },
          { value: "server", label: "Your server only" },
        ],
      })}
    </div>`,
  );
}
