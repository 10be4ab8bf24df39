// The fields of one own powerup, and how it will look to a player.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { describe, POWERUP_ICON_NAMES, powerupIcon } from "powerups-client/powerups/elements";
import { choicesOf } from "../../kit/choices.js";
import { fieldGroup, numberField, selectField, textField } from "../../kit/fields.js";
import type { Form } from "../../kit/form.js";
import { capitalised } from "../../kit/format.js";
import { DAY_IN_SECONDS } from "../../kit/seconds.js";
import { draftLook, powerupGem } from "./look.js";
import {
  definitionDraft,
  EFFECTS,
  iconOf,
  isDefense,
  USUAL_MAX_HELD,
  usualSlot,
  withEffect,
  type Answers,
  type DefinitionValues,
  type Effect,
  type Target,
} from "./definition-values.js";
import { asFields, definitionAt, fieldName, renamed, type OwnValues } from "./own-powerups.js";

type OwnForm = Form<OwnValues>;

export const ANSWER_OPTIONS = {
  hint: "Your server stores the answers with setAnswers, and each use asks for one by its key.",
  choices: choicesOf({ none: "No secret answer", one: "One secret answer" } satisfies Record<
    Answers,
    string
  >),
};

const TARGETS: Record<Target, string> = {
  self: "The player who uses it",
  opponent: "One opponent",
  opponents: "Every opponent",
  ally: "One teammate",
  team: "The player and their team",
  everyone: "Everyone",
};

export function definitionFields(form: OwnForm, key: string): TemplateResult {
  const definition = definitionAt(form.values, key);
  return html`<div class="field-row">
      ${textField(form, fieldName(key, "name"), {
        label: "Name",
        required: true,
        onInput: (name) => form.set(renamed(form.values, key, name)),
      })}
      ${textField(form, fieldName(key, "id"), { label: "ID", hint: "Your game’s code knows it by this." })}
    </div>
    ${behaviourFields(form, key, definition)}
    ${textField(form, fieldName(key, "description"), {
      label: "Description",
      placeholder: describe(definitionDraft(definition)),
      rows: 2,
    })}
    ${iconFields(form, key, definition)} ${playersRow(definition)} ${rareFields(form, key, definition)}`;
}

function durationAdvice({ effect }: DefinitionValues): string | undefined {
  if (effect === "freeze") return undefined;
  if (effect === "custom") return "With neither seconds nor moves, it is over at once.";
  if (isDefense(effect)) return "With neither seconds nor moves, it lasts until it is used up.";
  return "Give seconds, moves or both.";
}

function behaviourFields(form: OwnForm, key: string, definition: DefinitionValues): TemplateResult {
  const { effect } = definition;
  const moves = numberField(form, fieldName(key, "moves"), {
    label: "Lasts (moves)",
    hint: "Moves of the player whom it affects.",
    required: false,
    min: 1,
    max: 1000,
  });
  const charges = numberField(form, fieldName(key, "charges"), {
    label: "Attacks that it stops",
    min: 1,
    max: 1000,
  });
  return html`<div class="field-row">
    ${selectField(form, fieldName(key, "effect"), {
      label: "What it does",
      choices: Object.entries(EFFECTS).map(([value, { label }]) => ({ value, label })),
      onPick: (picked) => form.set(asFields(key, withEffect(definition, picked as Effect))),
    })}
    ${selectField(form, fieldName(key, "target"), { label: "To whom", choices: choicesOf(TARGETS, EFFECTS[effect].targets) })}
    ${numberField(form, fieldName(key, "durationMs"), {
      label: "Lasts (seconds)",
      hint: durationAdvice(definition),
      required: effect === "freeze",
      min: 0.1,
      max: DAY_IN_SECONDS,
      step: "any",
    })}
    ${effect === "freeze" ? nothing : moves} ${isDefense(effect) ? charges : nothing}
    ${numberField(form, fieldName(key, "cooldownMs"), {
      label: "Ready again after (seconds)",
      placeholder: "0",
      required: false,
      min: 0,
      max: DAY_IN_SECONDS,
      step: "any",
    })}
  </div>`;
}

function iconFields(form: OwnForm, key: string, definition: DefinitionValues): TemplateResult {
  const chosen = iconOf(definition);
  const option = (icon: string): TemplateResult =>
    html`<label title=${capitalised(icon)}>
      <input
        type="radio"
        name=${fieldName(key, "icon")}
        aria-label=${capitalised(icon)}
        .checked=${live(icon === chosen)}
        @change=${() => form.set(asFields(key, { icon, emoji: "" }))}
      />
      ${powerupIcon(icon)}
    </label>`;
  const picker = html`<div class="icon-picker">${POWERUP_ICON_NAMES.map(option)}</div>`;
  return html`<div class="icon-fields">
    ${fieldGroup(form, fieldName(key, "icon"), { label: "Icon" }, picker)}
    ${textField(form, fieldName(key, "emoji"), { label: "Or an emoji" })}
  </div>`;
}

function playersRow(definition: DefinitionValues): TemplateResult {
  const look = draftLook(definition);
  const sentence = describe(definitionDraft(definition));
  return html`<figure class="players-row">
    <figcaption>In a player’s menu</figcaption>
    <div class="card ${look.tone}">
      ${powerupGem(look)}
      <span class="words"
        ><strong>${look.name}</strong> <small>${definition.description || sentence}</small></span
      >
      <b>×1</b>
    </div>
    ${definition.description ? html`<small>${sentence}</small>` : nothing}
  </figure>`;
}

function rareFields(form: OwnForm, key: string, { effect }: DefinitionValues): TemplateResult {
  return html`${textField(form, fieldName(key, "params"), {
      label: "Parameters",
      hint: 'Optional JSON that your game gets with each use, such as {"lines": 2}.',
      rows: 2,
    })}
    <div class="field-row">
      ${textField(form, fieldName(key, "slot"), {
        label: "Slot",
        hint: "A player runs one powerup at a time in each slot.",
        placeholder: usualSlot(effect),
      })}
      ${numberField(form, fieldName(key, "maxHeld"), {
        label: "Most held at once",
        placeholder: String(USUAL_MAX_HELD),
        required: false,
        min: 1,
        max: 9999,
      })}
      ${selectField(form, fieldName(key, "answers"), { label: "A use gives", ...ANSWER_OPTIONS })}
    </div>`;
}
