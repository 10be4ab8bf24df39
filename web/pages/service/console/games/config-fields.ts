// The fields that a game and a preset share.
import { html, nothing, type TemplateResult } from "lit";
import { POWERUP_IDS, type Counts, type PowerupId } from "powerups-client/powerups";
import { choiceField, fieldGroup, numberField, selectField } from "../kit/fields.js";
import type { Form } from "../kit/form.js";
import { capitalised } from "../kit/format.js";
import { icons } from "../kit/icons.js";
import { button, iconButton, panel } from "../kit/parts.js";
import type { ConfigValues } from "./config-values.js";
import { countChips, MODES, powerupName } from "./words.js";

type ConfigForm = Form<ConfigValues>;

export const SECONDS = { min: 0.1, max: 60, step: "any" } as const;

/** Beside those of `seatedIds`, it shows the sets of players who may be added later. */
export function dealFields(form: ConfigForm, seatedIds: string[]): TemplateResult {
  const { mode, fixedListByPlayer } = form.values;
  const playerIds = [...new Set([...seatedIds, ...fixedListByPlayer.keys()])];
  const modes = Object.entries(MODES).map(([value, words]) => ({ value, ...words }));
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
      ${mode.startsWith("random") ? poolField(form) : commonSet(form)}
      ${mode === "fixed_per_player" ? playerIds.map((player) => ownSet(form, player)) : nothing}`,
  );
}

function poolField(form: ConfigForm): TemplateResult {
  const { pool } = form.values;
  const toggle = (toggled: PowerupId): void =>
    form.set({ pool: POWERUP_IDS.filter((powerup) => pool.includes(powerup) !== (powerup === toggled)) });
  const boxes = POWERUP_IDS.map(
    (powerup) =>
      html`<label class="choice">
        <input type="checkbox" .checked=${pool.includes(powerup)} @change=${() => toggle(powerup)} />
        ${powerupName(powerup)}
      </label>`,
  );
  return fieldGroup(form, "pool", { label: "Draw from" }, html`<div class="three">${boxes}</div>`);
}

function commonSet(form: ConfigForm): TemplateResult {
  const label = form.values.mode === "fixed" ? "Shared set" : "Usual set";
  const hint = form.values.mode === "fixed" ? undefined : "For each player who has no set of their own.";
  const controls = steppers(form.values.fixedList, (fixedList) => form.set({ fixedList }));
  return fieldGroup(form, "fixedList", { label, hint }, controls);
}

function ownSet(form: ConfigForm, player: string): TemplateResult {
  const own = form.values.fixedListByPlayer.get(player);
  const give = (counts: Counts | undefined): void => {
    const lists = new Map(form.values.fixedListByPlayer);
    if (counts) lists.set(player, counts);
    else lists.delete(player);
    form.set({ fixedListByPlayer: lists });
  };
  const controls = html`<div class="own-set">
    ${own ? steppers(own, give) : countChips(form.values.fixedList)}
    ${button(own ? "Use the usual set" : "Choose their own", () => give(own ? undefined : form.values.fixedList), "small")}
  </div>`;
  return fieldGroup(form, `fixedListByPlayer.${player}`, { label: `Set of ${player}` }, controls);
}

/** They go past the limits, so that the admin is told the rule and does not meet a dead button. */
export function steppers(counts: Counts, onChange: (counts: Counts) => void): TemplateResult {
  const stepper = (powerup: PowerupId): TemplateResult => {
    const name = capitalised(powerup);
    const step = (by: number): void => onChange({ ...counts, [powerup]: Math.max(0, counts[powerup] + by) });
    return html`<div class="stepper">
      ${powerupName(powerup)}
      <span>
        ${iconButton(icons.minus, `One ${name} fewer`, () => step(-1))}
        <output aria-label="${name} count">${counts[powerup]}</output>
        ${iconButton(icons.plus, `One ${name} more`, () => step(1))}
      </span>
    </div>`;
  };
  return html`<div class="three steppers" data-repeats>${POWERUP_IDS.map(stepper)}</div>`;
}

export function ruleFields(form: ConfigForm): TemplateResult {
  return html`<details class="card panel">
    <summary><h2>Durations and rules</h2></summary>
    <div class="field-row">
      ${numberField(form, "durationsMs.fog", { label: "Fog lasts (seconds)", ...SECONDS })}
      ${numberField(form, "durationsMs.peep", { label: "Peep lasts (seconds)", ...SECONDS })}
      ${selectField(form, "hint.lifetime", {
        label: "A Hint is",
        choices: [
          { value: "instant", label: "Over at once" },
          { value: "until_next_move", label: "Active until the next move" },
        ],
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
    </div>
  </details>`;
}
