import { html, type TemplateResult } from "lit";
import { POWERUP_IDS } from "powerups-client/powerups";
import { icons } from "../kit/icons.js";
import { iconButton } from "../kit/parts.js";
import { stepped, tallyOfList } from "./counts.js";
import type { Look } from "./definitions/look.js";
import { powerupName, type Looks } from "./looks.js";

/** They go past the limits, so that the admin is told the rule and does not meet a dead button. */
export function steppers(list: string[], looks: Looks, onChange: (list: string[]) => void): TemplateResult {
  const tally = tallyOfList(list);
  const stepper = ([powerup, look]: [string, Look]): TemplateResult => {
    const step = (by: 1 | -1): void => onChange(stepped(list, [...looks.keys()], powerup, by));
    return html`<div class="stepper">
      ${powerupName(look)}
      <span>
        ${iconButton(icons.minus, `One ${look.name} fewer`, () => step(-1))}
        <output aria-label="${look.name} count">${tally.get(powerup) ?? 0}</output>
        ${iconButton(icons.plus, `One ${look.name} more`, () => step(1))}
      </span>
    </div>`;
  };
  const hasOwn = looks.size > POWERUP_IDS.length;
  return html`<div class="three steppers ${hasOwn ? "roomy" : ""}" data-repeats>
    ${Array.from(looks, stepper)}
  </div>`;
}
