import { html, type TemplateResult } from "lit";
import { MAX_EFFECT_SECONDS } from "powerups-client/bingo";
import { effectGem, effectTypes } from "powerups-client/bingo/elements";
import { define } from "powerups-client/ui";
import { change, read } from "../api/session.js";
import { choicesOf } from "../kit/choices.js";
import { confirm } from "../kit/dialog.js";
import { ConsoleElement } from "../kit/element.js";
import { atField, FieldError } from "../kit/failures.js";
import { checkField, choiceField, numberField, selectField, textField } from "../kit/fields.js";
import { Form } from "../kit/form.js";
import { icons } from "../kit/icons.js";
import { Loader } from "../kit/loader.js";
import { button, facts, pageHeader, panel } from "../kit/parts.js";
import { go, href } from "../kit/router.js";
import { toast } from "../kit/toast.js";
import { CATEGORIES, settingsOf, TARGETS, TRIGGERS, type EffectType, type Setting } from "./effect-fields.js";
import {
  effectOf,
  effectValues,
  NEW_EFFECT,
  targetChoices,
  triggerChoices,
  UNITS,
  usualValues,
  type EffectValues,
} from "./effect-values.js";

const TYPE_CHOICES = Object.entries(effectTypes).map(([value, { label }]) => ({
  value,
  label,
  icon: effectGem(value as EffectType),
}));

function idFrom(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, 60);
}

/** The server would put this in seconds, whatever unit the form is in. */
function checkDuration(field: string, seconds: number | null): void {
  if (seconds === null || (seconds >= 1 && seconds <= MAX_EFFECT_SECONDS)) return;
  throw new FieldError(field, `Choose a time from 1 second to ${MAX_EFFECT_SECONDS / 86_400} days.`);
}

class EffectEditor extends ConsoleElement {
  effectId: string | undefined;

  readonly #form: Form<EffectValues> = new Form(this, NEW_EFFECT, {
    guarded: true,
    reload: () => this.#stored.reload(),
  });
  readonly #stored = new Loader(this, () => this.#load(), { once: true });

  /** Gives the page's title. */
  async #load(): Promise<string> {
    if (!this.effectId) return "New effect";
    const effect = await read("getEffect", { id: this.effectId });
    this.#form.reset(effectValues(effect), effect.version);
    return effect.name;
  }

  async #save(values: EffectValues): Promise<void> {
    const effect = effectOf(values);
    checkDuration(
      "config.durationSeconds",
      "durationSeconds" in effect.config ? effect.config.durationSeconds : null,
    );
    checkDuration("expiresAfterSeconds", effect.expiresAfterSeconds);
    if (this.effectId) {
      await change("updateEffect", { ...effect, id: this.effectId, expectedVersion: this.#form.version });
    } else {
      const id = values.id.trim() || idFrom(effect.name) || undefined;
      await change("createEffect", { ...effect, id }).catch(atField("id", "effect_exists"));
    }
    toast(`${effect.name} is saved.`);
    go(href("library"));
  }

  async #delete(id: string): Promise<void> {
    const isDeleted = await confirm({
      title: `Delete ${this.#stored.value}?`,
      body: "It leaves the library for good. Teams that have earned it keep their copy.",
      action: "Delete effect",
      danger: true,
      run: () => change("deleteEffect", { id }),
    });
    if (isDeleted) go(href("library"));
  }

  override render(): TemplateResult {
    const { effectId } = this;
    const canDelete = effectId && this.#stored.value;
    return html`${pageHeader({
      title: this.#stored.value ?? "Effect",
      lead: effectId && "Teams that have already earned it keep it as it was.",
      back: { href: href("library"), label: "Effect library" },
      actions: canDelete && button(html`${icons.trash} Delete`, () => this.#delete(effectId)),
    })}
    ${this.#stored.render(() => this.#form.render((values) => this.#save(values), this.#fields(), "with-aside"))}`;
  }

  #fields(): TemplateResult {
    const form = this.#form;
    const effect = effectOf(form.values);
    return html`<div class="stack">
        ${panel("What it does", this.#behaviour())} ${panel("How it appears", this.#appearance())}
      </div>
      <div class="aside">
        ${panel(
          "Preview",
          html`<bingo-effect-card
              .effect=${{ ...effect, name: effect.name || "Your effect" }}
            ></bingo-effect-card>
            ${facts([
              ["Affects", TARGETS[effect.target]],
              ["Acts", TRIGGERS[effect.trigger]],
              ["Can be blocked", effect.type === "debuff" && effect.target !== "self" ? "Yes" : "No"],
            ])}
            ${form.alert()} ${form.submitButton("Save effect")}`,
        )}
      </div>`;
  }

  #behaviour(): TemplateResult {
    const form = this.#form;
    const { values } = form;
    const pick = (type: string): void => {
      const hasOwnIcon = values.icon !== effectTypes[values.effectType].emoji;
      form.set({ ...usualValues(type as EffectType), ...(hasOwnIcon && { icon: values.icon }) });
    };
    return html`<div class="type-picker">
        ${choiceField(form, "effectType", { label: "Type", choices: TYPE_CHOICES, onPick: pick })}
      </div>
      <div class="field-row">${settingsOf(values.effectType).map((setting) => this.#setting(setting))}</div>
      <div class="field-row">
        ${selectField(form, "target", { label: "Affects", choices: choicesOf(TARGETS, targetChoices(values)) })}
        ${selectField(form, "trigger", { label: "Acts", choices: choicesOf(TRIGGERS, triggerChoices(values)) })}
        ${numberField(form, "expiresAfterSeconds", {
          label: "Expires if unused after",
          hint: "Leave it empty to let teams keep it.",
          required: false,
          step: "any",
          min: 0,
        })}
        ${selectField(form, "expiryUnit", { label: "Unit of expiry", choices: UNITS })}
      </div>`;
  }

  #setting({ name, ...options }: Setting): TemplateResult {
    const form = this.#form;
    if (name !== "durationSeconds") return numberField(form, `config.${name}`, options);
    // The range is in seconds and the field in the chosen unit, so `checkDuration` checks it instead.
    return html`${numberField(form, "config.durationSeconds", { label: options.label, step: "any", min: 0 })}
    ${selectField(form, "durationUnit", { label: "Unit", choices: UNITS })}`;
  }

  #appearance(): TemplateResult {
    const form = this.#form;
    return html`<div class="field-row">
        ${textField(form, "name", { label: "Name", required: true })}
        ${textField(form, "icon", { label: "Emoji" })}
      </div>
      ${textField(form, "description", { label: "Description", hint: "Left empty, the card says what the effect does.", rows: 2 })}
      <div class="field-row">
        ${selectField(form, "category", { label: "Category", choices: choicesOf(CATEGORIES) })}
        ${textField(form, "id", {
          label: "ID",
          hint: "Spreadsheets can name the effect by this, or by its name.",
          placeholder: idFrom(form.values.name),
          readonly: Boolean(this.effectId),
        })}
      </div>
      ${checkField(form, "isActive", { label: "Teams can earn it" })}`;
  }
}

define("console-effect-editor", EffectEditor);
