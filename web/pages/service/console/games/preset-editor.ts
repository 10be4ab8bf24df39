import { html, nothing, type TemplateResult } from "lit";
import type { Request, Schemas } from "powerups-client";
import { define } from "powerups-client/ui";
import { change, read } from "../api/session.js";
import { ConsoleElement } from "../kit/element.js";
import { atField } from "../kit/failures.js";
import { checkField, fieldGroup, numberField, textField } from "../kit/fields.js";
import { Form } from "../kit/form.js";
import { icons } from "../kit/icons.js";
import { optionalNumber } from "../kit/input-text.js";
import { Loader } from "../kit/loader.js";
import { everyItem } from "../kit/pager.js";
import { button, notice, pageHeader, panel } from "../kit/parts.js";
import { go, href } from "../kit/router.js";
import { toast } from "../kit/toast.js";
import { dealFields, ruleFields, SECONDS } from "./config-fields.js";
import { configDraft, configValues, NEW_CONFIG, toMilliseconds, toSeconds } from "./config-values.js";
import { DealPreview } from "./preview.js";

const NEW_PRESET = {
  ...NEW_CONFIG,
  presetId: "",
  maxPlayers: "2",
  retentionDays: "",
  playersMayHost: true,
  hostsChooseGameId: false,
  hostsChooseDurations: false,
  "durationRangeMs.min": "3",
  "durationRangeMs.max": "10",
};

type Values = typeof NEW_PRESET;

const SUGGESTED_RETENTION_DAYS = "30";

const EXAMPLE_PLAYERS = ["Player 1", "Player 2"];

function valuesOf({ config, durationRangeMs: range, ...preset }: Schemas["Preset"]): Values {
  return {
    ...NEW_PRESET,
    ...configValues(config),
    ...(range && {
      "durationRangeMs.min": toSeconds(range.min),
      "durationRangeMs.max": toSeconds(range.max),
    }),
    presetId: preset.presetId,
    maxPlayers: String(preset.maxPlayers),
    retentionDays: String(preset.retentionDays ?? ""),
    playersMayHost: preset.playersMayHost,
    hostsChooseGameId: preset.hostsChooseGameId,
    hostsChooseDurations: range !== null,
  };
}

function requestOf(values: Values): Omit<Request<"savePreset">, "presetId"> {
  const min = toMilliseconds(values["durationRangeMs.min"]);
  const max = toMilliseconds(values["durationRangeMs.max"]);
  return {
    config: configDraft(values),
    maxPlayers: Number(values.maxPlayers),
    retentionDays: optionalNumber(values.retentionDays),
    playersMayHost: values.playersMayHost,
    hostsChooseGameId: values.hostsChooseGameId,
    durationRangeMs: values.hostsChooseDurations ? { min, max } : undefined,
  };
}

class PresetEditor extends ConsoleElement {
  presetId: string | undefined;

  readonly #form: Form<Values> = new Form(this, NEW_PRESET, {
    guarded: true,
    reload: () => this.#stored.reload(),
    onInput: () => this.#preview.schedule(),
  });
  readonly #preview = new DealPreview(
    this,
    () => this.#form,
    () => ({
      config: configDraft({ ...this.#form.values, fixedListByPlayer: new Map() }),
      playerIds: EXAMPLE_PLAYERS,
    }),
  );
  readonly #stored = new Loader(this, () => this.#load(), { once: true });

  async #load(): Promise<true> {
    const presets = this.presetId ? await everyItem((page) => read("listPresets", page)) : [];
    const preset = presets.find(({ presetId }) => presetId === this.presetId);
    if (this.presetId && !preset) throw new Error("There is no preset with this ID.");
    this.#form.reset(preset ? valuesOf(preset) : NEW_PRESET, preset?.version);
    return true;
  }

  async #save(values: Values): Promise<void> {
    const presetId = this.presetId ?? values.presetId.trim();
    const saving = change("savePreset", {
      presetId,
      ...requestOf(values),
      expectedVersion: this.#form.version,
    });
    await (this.presetId
      ? saving
      : saving.catch(atField("presetId", "version_conflict", "There is already a preset with this ID.")));
    toast("The preset is saved.");
    go(href("presets"));
  }

  override render(): TemplateResult {
    return html`${pageHeader({
      title: this.presetId ?? "New preset",
      lead: "Games that already exist keep what they were made with.",
      back: { href: href("presets"), label: "Presets" },
    })}
    ${this.#stored.render(() => this.#form.render((values) => this.#save(values), this.#fields(), "with-aside"))}`;
  }

  #fields(): TemplateResult {
    const form = this.#form;
    const redraw = button(html`${icons.dice} Randomise`, () => this.#preview.redraw(), "small");
    return html`<div class="stack">
        ${panel("Matches", this.#matchFields())} ${dealFields(form, [])} ${ruleFields(form)}
      </div>
      <div class="aside">
        ${panel(
          "An example deal",
          html`${this.#preview.render()} ${form.alert()} ${form.submitButton("Save preset")}`,
          form.values.mode.startsWith("random") ? redraw : nothing,
        )}
      </div>`;
  }

  #matchFields(): TemplateResult {
    const form = this.#form;
    const range = html`<div class="field-row">
      ${numberField(form, "durationRangeMs.min", { label: "Shortest (seconds)", ...SECONDS })}
      ${numberField(form, "durationRangeMs.max", { label: "Longest (seconds)", ...SECONDS })}
    </div>`;
    const hosting = html`${checkField(form, "playersMayHost", { label: "Players may host matches" })}
    ${checkField(form, "hostsChooseGameId", { label: "Hosts may choose the game’s ID" })}
    ${checkField(form, "hostsChooseDurations", { label: "Hosts may choose how long Fog and Peep last" })}
    ${form.values.hostsChooseDurations ? range : nothing}`;
    return html`${textField(form, "presetId", {
        label: "Preset ID",
        hint: "Your app passes it to createGame.",
        required: true,
        readonly: Boolean(this.presetId),
      })}
      <div class="field-row">
        ${numberField(form, "maxPlayers", { label: "Most players", min: 1, max: 200 })}
        ${numberField(form, "retentionDays", {
          label: "Delete games after (days)",
          hint: "Leave it empty to keep them.",
          required: false,
          min: 1,
        })}
      </div>
      ${form.values.retentionDays.trim() ? nothing : this.#retentionAdvice()}
      ${fieldGroup(form, "durationRangeMs", { label: "Hosting" }, hosting)}`;
  }

  #retentionAdvice(): TemplateResult {
    const accept = (): void => {
      this.#form.set({ retentionDays: SUGGESTED_RETENTION_DAYS });
      this.querySelector<HTMLElement>("[name=retentionDays]")?.focus();
    };
    return notice(
      "warning",
      html`<p>Every game from this preset is kept for ever, and Firestore bills for storing it.</p>
        ${button(`Keep games for ${SUGGESTED_RETENTION_DAYS} days`, accept, "small")}`,
    );
  }
}

define("console-preset-editor", PresetEditor);
