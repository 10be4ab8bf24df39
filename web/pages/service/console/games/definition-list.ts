// A game's own powerups in an editor: each folded into a row, and the ways to add and remove one.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { describe } from "powerups-client/powerups/elements";
import { ask, confirm } from "../kit/dialog.js";
import { choiceField } from "../kit/fields.js";
import type { Form } from "../kit/form.js";
import { icons } from "../kit/icons.js";
import { badge, button, panel } from "../kit/parts.js";
import { canBeDealt, withoutPowerup, withPowerup, type ConfigValues } from "./config-values.js";
import { draftLook, powerupGem } from "./definitions/look.js";
import { definitionFields } from "./definitions/definition-fields.js";
import { definitionDraft, type DefinitionValues } from "./definitions/definition-values.js";
import { STARTING_POINTS } from "./definitions/examples.js";
import { definitionAt, fieldName, MAX_OWN_POWERUPS, newKey } from "./definitions/own-powerups.js";
import { isInATable } from "./reward-values.js";
import "./definitions/definitions.css";

type ConfigForm = Form<ConfigValues>;

const isFull = (form: ConfigForm): boolean => form.values.own.length >= MAX_OWN_POWERUPS;

async function add(form: ConfigForm, definition: DefinitionValues): Promise<void> {
  const key = newKey();
  form.set(withPowerup(form.values, key, definition));
  const name = await form.find<HTMLInputElement>(`[name="${fieldName(key, "name")}"]`);
  const row = name?.closest("details");
  row?.setAttribute("open", "");
  row?.scrollIntoView({ block: "start" });
  name?.focus({ preventScroll: true });
  name?.select();
}

async function chooseAndAdd(form: ConfigForm): Promise<void> {
  const choices = STARTING_POINTS.map((example, place) => ({
    value: String(place),
    label: place === 0 ? "From scratch" : example.name,
    text:
      place === 0
        ? "Fill in everything yourself."
        : example.description || describe(definitionDraft(example)),
    icon: powerupGem(draftLook(example)),
  }));
  let chosen: DefinitionValues | undefined;
  await ask({
    title: "Add a powerup",
    values: { place: "0" },
    body: (dialog) => choiceField(dialog, "place", { label: "Start from", choices }),
    action: "Add",
    wide: true,
    run: ({ place }) => (chosen = STARTING_POINTS[Number(place)]),
  });
  // Only now, since a dialog that closes takes the focus back to the button that opened it.
  if (chosen) await add(form, chosen);
}

async function remove(form: ConfigForm, key: string, name: string): Promise<void> {
  const isConfirmed = await confirm({
    title: `Remove ${name}?`,
    body: "It is also taken out of the draw and of every set.",
    action: "Remove powerup",
    danger: true,
  });
  if (!isConfirmed) return;
  form.set(withoutPowerup(form.values, key));
  (await form.find(".own-powerups button"))?.focus();
}

/** Opening one folds another, which may have been above it. */
function keepInView({ target }: Event): void {
  const opened = target as HTMLDetailsElement;
  if (opened.open && opened.getBoundingClientRect().top < 0) opened.scrollIntoView({ block: "start" });
}

function row(form: ConfigForm, key: string): TemplateResult {
  const definition = definitionAt(form.values, key);
  const look = draftLook(definition);
  const duplicate = (): unknown => add(form, { ...definition, name: `${look.name} copy` });
  const hasError = [...form.errors.keys()].some((field) => field.startsWith(fieldName(key, "")));
  const canBeHad = canBeDealt(form.values, key) || isInATable(form.values, key);
  return html`<details
    class="definition"
    name="${form.id}-definition"
    aria-label=${look.name}
    @toggle=${keepInView}
  >
    <summary>
      ${powerupGem(look)}
      <span class="words">
        <span><strong>${look.name}</strong> <code>${definition.id}</code></span>
        <small>${describe(definitionDraft(definition))}</small>
      </span>
      ${hasError ? badge("danger", "Needs mending") : canBeHad ? nothing : badge("neutral", "Not dealt")}
      ${icons.forward}
    </summary>
    <div class="stack">
      ${definitionFields(form, key)}
      <div class="row">
        ${isFull(form) ? nothing : button(html`${icons.copy} Duplicate`, duplicate, "small")}
        ${button(html`${icons.trash} Remove`, () => remove(form, key, look.name), "small")}
      </div>
    </div>
  </details>`;
}

export function ownPowerupsPanel(form: ConfigForm): TemplateResult {
  const keys = form.values.own.map(({ key }) => key);
  const action = isFull(form)
    ? html`<span class="muted">A game has at most ${MAX_OWN_POWERUPS}.</span>`
    : button(html`${icons.plus} Add a powerup`, () => chooseAndAdd(form), "small");
  const content =
    keys.length > 0
      ? html`<div class="definitions">
          ${repeat(
            keys,
            (key) => key,
            (key) => row(form, key),
          )}
        </div>`
      : html`<p class="muted small">Optional. Hint, Fog and Peep are built in.</p>`;
  return html`<div class="own-powerups">${panel("Your own powerups", content, action)}</div>`;
}
