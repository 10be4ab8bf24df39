// How one powerup is drawn, also while it is still being typed.
import { html, type TemplateResult } from "lit";
import { powerupIcon, powerupTone } from "powerups-client/powerups/elements";
import { definitionDraft, iconOf, type DefinitionValues } from "./definition-values.js";

export interface Look {
  name: string;
  icon: string;
  /** The class that colours it. */
  tone: string;
}

export function draftLook(definition: DefinitionValues): Look {
  const name = definition.name.trim() || "Unnamed";
  return { name, icon: iconOf(definition), tone: powerupTone(definitionDraft(definition)) };
}

export function powerupGem({ icon, tone }: Look): TemplateResult {
  return html`<span class="gem ${tone}">${powerupIcon(icon)}</span>`;
}
