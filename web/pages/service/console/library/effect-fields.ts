// What the effect form offers. The server has the last word on every combination.
import type { Schemas } from "powerups-client";
import { effectDescriptions } from "powerups-client/bingo";
import { effectTypes, type SettingField } from "powerups-client/bingo/elements";

export type EffectType = Schemas["EffectType"];
export type Target = Schemas["EffectTarget"];
export type Category = Schemas["EffectCategory"];

export interface Setting extends SettingField {
  name: string;
  min: number;
  max: number;
  step?: "any";
}

/** A type's fields: their words from `effectTypes`, and their ranges from the engine. */
export function settingsOf(effectType: EffectType): Setting[] {
  const fields: Record<string, SettingField> = effectTypes[effectType].fields;
  return effectDescriptions[effectType].settings.map((setting) => {
    const { name, max } = setting;
    // A number field cannot exclude its minimum, so the server is left to refuse a factor of exactly `above`.
    const lowest =
      setting.kind === "factor" ? { min: setting.above, step: "any" as const } : { min: setting.min };
    return { ...(fields[name] as SettingField), ...lowest, name, max };
  });
}

export const CATEGORIES: Record<Category, string> = {
  points: "Points",
  board_manipulation: "Board",
  defense: "Defense",
  offense: "Offense",
  passive: "Passive",
};

export const TARGETS: Record<Target, string> = {
  self: "The team itself",
  enemy: "A rival of their choice",
  all: "Every team",
};

export const TRIGGERS: Record<Schemas["EffectTrigger"], string> = {
  manual: "When the team uses it",
  immediate: "As soon as it is earned",
  reactive: "When the team is attacked",
};
