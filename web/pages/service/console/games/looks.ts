// How the console draws powerups, and counts of them.
import { html, type TemplateResult } from "lit";
import type { Schemas } from "powerups-client";
import { POWERUP_IDS } from "powerups-client/powerups";
import { powerupIcon, powerupTone } from "powerups-client/powerups/elements";
import { capitalised } from "../kit/format.js";
import type { Tally } from "./counts.js";
import { draftLook, type Look } from "./definitions/look.js";
import { definitionAt, type OwnValues } from "./definitions/own-powerups.js";
import "./games.css";

/** By a powerup's ID, or its key in a form. The built-ins come first. */
export type Looks = ReadonlyMap<string, Look>;

/** More would push what follows them off the screen. */
const MOST_TILES = 6;

const BUILT_IN = POWERUP_IDS.map((id): [string, Look] => [id, { name: capitalised(id), icon: id, tone: id }]);

export function looksOf(own?: Record<string, Schemas["PowerupDefinition"]> | null): Looks {
  const looks = Object.entries(own ?? {}).map(([id, definition]): [string, Look] => [
    id,
    { name: definition.name, icon: definition.icon, tone: powerupTone(definition) },
  ]);
  return new Map([...BUILT_IN, ...looks]);
}

export function looksInForm(values: OwnValues): Looks {
  const looks = values.own.map(({ key }): [string, Look] => [key, draftLook(definitionAt(values, key))]);
  return new Map([...BUILT_IN, ...looks]);
}

/** The history can name a powerup that a later configuration no longer has. */
export function lookOf(looks: Looks, id: string): Look {
  return looks.get(id) ?? { name: id, icon: "bolt", tone: "neutral" };
}

export function powerupName({ name, icon, tone }: Look): TemplateResult {
  return html`<span class="powerup ${tone}">${powerupIcon(icon)} ${name}</span>`;
}

const heldIn = (tally: Tally, looks: Looks): string[] =>
  [...new Set([...looks.keys(), ...tally.keys()])].filter((id) => tally.has(id));

/** “1 50/50” would be read as one number. */
const counted = (amount: number | undefined, name: string): string =>
  `${amount?.toLocaleString()} ${/^\d/.test(name) ? "× " : ""}${name}`;

export function countChips(tally: Tally, looks: Looks): TemplateResult {
  const chips = heldIn(tally, looks).map((id) => {
    const { name, icon, tone } = lookOf(looks, id);
    return html`<span class="chip count ${tone}"
      >${powerupIcon(icon)} ${counted(tally.get(id), name)}</span
    > `;
  });
  return html`<span class="chips">${chips.length > 0 ? chips : html`<span class="muted">None</span>`}</span>`;
}

/** Such as "2 Hint and 1 Fog". */
export function countsInWords(tally: Tally, looks: Looks): string {
  const each = heldIn(tally, looks).map((id) => counted(tally.get(id), lookOf(looks, id).name));
  return new Intl.ListFormat("en").format(each);
}

/** A game of the three built-ins shows its zeros too. */
export function countTiles(tally: Tally, looks: Looks, label: string): TemplateResult {
  const hasOwn = looks.size > BUILT_IN.length;
  const shown = hasOwn ? heldIn(tally, looks) : POWERUP_IDS;
  if (shown.length === 0 || shown.length > MOST_TILES) return countChips(tally, looks);
  const tile = (id: string): TemplateResult => {
    const look = lookOf(looks, id);
    return html`<li class=${look.tone}><strong>${tally.get(id) ?? 0}</strong> ${powerupName(look)}</li>`;
  };
  return html`<ul class="count-tiles ${hasOwn ? "roomy" : ""}" aria-label=${label}>
    ${shown.map(tile)}
  </ul>`;
}
