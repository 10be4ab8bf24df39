// How a game or a preset deals its powerups.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { choiceField, fieldGroup, numberField, selectField } from "../kit/fields.js";
import type { Form } from "../kit/form.js";
import { button, notice, panel } from "../kit/parts.js";
import { keptSources, usedSources, type ConfigValues, type Source } from "./config-values.js";
import { tallyOfList } from "./counts.js";
import { countChips, looksInForm, powerupName, type Looks } from "./looks.js";
import { steppers } from "./steppers.js";
import { MODES } from "./words.js";

type ConfigForm = Form<ConfigValues>;

const SOURCE_NAMES: Record<Source, string> = {
  pool: "what to draw from",
  fixedList: "the usual set",
  fixedListByPlayer: "the players’ own sets",
};

/** Beside those of `seatedIds`, it shows the sets of players who may be added later. */
export function dealFields(form: ConfigForm, seatedIds: string[]): TemplateResult {
  const { mode, fixedListByPlayer } = form.values;
  const looks = looksInForm(form.values);
  const playerIds = new Set([...(mode === "fixed_per_player" ? seatedIds : []), ...fixedListByPlayer.keys()]);
  const modes = Object.entries(MODES).map(([value, words]) => ({ value, ...words }));
  const ifKept = (source: Source, fields: () => unknown): unknown =>
    keptSources(form.values).includes(source) ? [spareNotice(form, source), fields()] : nothing;
  return panel(
    "Powerups",
    html`${choiceField(form, "mode", { label: "Mode", choices: modes })}
      <div class="field-row">
        ${numberField(form, "maxPowerupsPerEntity", {
          label: "Most powerups (N)",
          hint: mode.endsWith("per_player") ? "For each player." : "For the whole game.",
          min: 0,
          max: 100,
        })}
        ${selectField(form, "perTypeMax", {
          label: "Most of one type",
          choices: ["1", "2"].map((value) => ({ value, label: value })),
        })}
      </div>
      ${ifKept("fixedList", () => commonSet(form, looks))}
      ${ifKept("fixedListByPlayer", () => Array.from(playerIds, (player) => ownSet(form, looks, player)))}
      ${ifKept("pool", () => [poolField(form, looks), weightFields(form, looks)])}`,
  );
}

function spareNotice(form: ConfigForm, source: Source): unknown {
  if (usedSources(form.values).includes(source)) return nothing;
  const drop = (): void =>
    form.set({ spareSources: form.values.spareSources.filter((each) => each !== source) });
  return notice(
    "info",
    html`<p>This mode does not use ${SOURCE_NAMES[source]}. What was saved is kept until you drop it.</p>
      <div>${button("Drop it", drop, "small")}</div>`,
  );
}

function poolField(form: ConfigForm, looks: Looks): TemplateResult {
  const { pool, own } = form.values;
  const all = [...looks.keys()];
  const toggle = (toggled: string): void =>
    form.set({ pool: all.filter((key) => pool.includes(key) !== (key === toggled)) });
  const boxes = Array.from(
    looks,
    ([key, look]) =>
      html`<label class="choice">
        <input type="checkbox" .checked=${live(pool.includes(key))} @change=${() => toggle(key)} />
        ${powerupName(look)}
      </label>`,
  );
  const shortcuts = html`<div class="row shortcuts">
    ${button("All", () => form.set({ pool: all }), "small")}
    ${button("Only your own", () => form.set({ pool: own.map(({ key }) => key) }), "small")}
  </div>`;
  const controls = html`<div class="three">${boxes}</div>
    ${own.length > 0 ? shortcuts : nothing}`;
  return fieldGroup(form, "pool", { label: "Draw from" }, controls);
}

function weightFields(form: ConfigForm, looks: Looks): TemplateResult {
  const isWeighted = (key: string): boolean => `weights.${key}` in form.values;
  const fields = [...looks]
    .filter(([key]) => form.values.pool.includes(key) || isWeighted(key))
    .map(([key, { name }]) =>
      numberField(form, `weights.${key}`, {
        label: `Weight of ${name}`,
        placeholder: "1",
        required: false,
        min: 0,
        step: "any",
      }),
    );
  const hint = "A weight of 2 is drawn twice as often as one of 1, and 0 never.";
  return html`<details ?open=${[...looks.keys()].some(isWeighted)}>
    <summary>Make some rarer than others</summary>
    ${fieldGroup(form, "weights", { label: "Weights", hint }, html`<div class="three weights">${fields}</div>`)}
  </details>`;
}

function commonSet(form: ConfigForm, looks: Looks): TemplateResult {
  const { mode, fixedList } = form.values;
  const label = mode === "fixed" ? "Shared set" : "Usual set";
  const hint = mode === "fixed_per_player" ? "For each player who has no set of their own." : undefined;
  const controls = steppers(fixedList ?? [], looks, (list) => form.set({ fixedList: list }));
  return fieldGroup(form, "fixedList", { label, hint }, controls);
}

function ownSet(form: ConfigForm, looks: Looks, player: string): TemplateResult {
  const own = form.values.fixedListByPlayer.get(player);
  const usual = form.values.fixedList ?? [];
  const give = (list: string[] | undefined): void => {
    const lists = new Map(form.values.fixedListByPlayer);
    if (list) lists.set(player, list);
    else lists.delete(player);
    form.set({ fixedListByPlayer: lists });
  };
  const controls = html`<div class="own-set">
    ${own ? steppers(own, looks, give) : countChips(tallyOfList(usual), looks)}
    ${button(own ? "Use the usual set" : "Choose their own", () => give(own ? undefined : usual), "small")}
  </div>`;
  return fieldGroup(form, `fixedListByPlayer.${player}`, { label: `Set of ${player}` }, controls);
}
