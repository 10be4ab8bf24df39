// An effect as its form holds it, and as the server takes it.
import type { Schemas } from "powerups-client";
import { effectDescriptions, isAttack, possibleTargets } from "powerups-client/bingo";
import { effectTypes } from "powerups-client/bingo/elements";
import { settingsOf, type Category, type EffectType, type Target } from "./effect-fields.js";

type Effect = Schemas["EffectDefinition"];

export interface EffectValues {
  id: string;
  name: string;
  description: string;
  icon: string;
  effectType: EffectType;
  category: Category;
  target: Target;
  trigger: Effect["trigger"];
  isActive: boolean;
  /** In `expiryUnit`s, as `config.durationSeconds` is in `durationUnit`s. */
  expiresAfterSeconds: string;
  expiryUnit: string;
  durationUnit: string;
  [setting: `config.${string}`]: string;
}

export const UNITS = [
  { value: "1", label: "seconds" },
  { value: "60", label: "minutes" },
  { value: "3600", label: "hours" },
  { value: "86400", label: "days" },
];

function inLargestUnit(seconds: number): [amount: string, unit: string] {
  const unit = UNITS.findLast(({ value }) => seconds % Number(value) === 0)?.value ?? "1";
  return [String(seconds / Number(unit)), unit];
}

const inSeconds = (amount: string | undefined, unit: string): number =>
  Math.round(Number(amount) * Number(unit));

function settingValues(settings: [name: string, value: unknown][]): Partial<EffectValues> {
  const entries = settings.flatMap(([name, value]) => {
    if (name !== "durationSeconds") return [[`config.${name}`, String(value)]];
    const [amount, unit] = inLargestUnit(Number(value));
    return [
      ["config.durationSeconds", amount],
      ["durationUnit", unit],
    ];
  });
  return Object.fromEntries(entries);
}

/** What choosing a type fills in. */
export function usualValues(effectType: EffectType): Partial<EffectValues> {
  const { category, targets } = effectDescriptions[effectType];
  const { emoji, startsImmediate } = effectTypes[effectType];
  const trigger = startsImmediate ? "immediate" : "manual";
  const config = settingValues(settingsOf(effectType).map(({ name, usual }) => [name, usual]));
  return { effectType, icon: emoji, category, target: targets[0], trigger, ...config };
}

export const NEW_EFFECT = {
  id: "",
  name: "",
  description: "",
  isActive: true,
  expiresAfterSeconds: "",
  expiryUnit: "3600",
  durationUnit: "3600",
  ...usualValues("point_bonus"),
} as EffectValues;

export function effectValues(effect: Effect): EffectValues {
  const { id, name, description, icon, effectType, category, target, trigger, isActive } = effect;
  const [expiresAfterSeconds, expiryUnit] = effect.expiresAfterSeconds
    ? inLargestUnit(effect.expiresAfterSeconds)
    : ["", NEW_EFFECT.expiryUnit];
  const plain = { id, name, description, icon, effectType, category, target, trigger, isActive };
  return {
    ...NEW_EFFECT,
    ...plain,
    expiresAfterSeconds,
    expiryUnit,
    ...settingValues(Object.entries(effect.config)),
  } as EffectValues;
}

function configOf(values: EffectValues): Effect["config"] {
  const settings = settingsOf(values.effectType).map(({ name }) => {
    const typed = values[`config.${name}`];
    return [name, name === "durationSeconds" ? inSeconds(typed, values.durationUnit) : Number(typed)];
  });
  return { type: values.effectType, ...Object.fromEntries(settings) };
}

export function targetChoices(values: EffectValues): Target[] {
  return [...possibleTargets(configOf(values))];
}

export function triggerChoices(values: EffectValues): Effect["trigger"][] {
  const { timing } = effectDescriptions[values.effectType];
  if (timing === "blocksAttacks" || timing === "reflectsAttacks") return ["reactive"];
  return targetOf(values) === "self" ? ["manual", "immediate"] : ["manual"];
}

/** The choice, unless another field has since ruled it out: then the first, as its menu shows. */
function among<Value>(possible: Value[], chosen: Value): Value {
  return possible.includes(chosen) ? chosen : (possible[0] ?? chosen);
}

function targetOf(values: EffectValues): Target {
  return among(targetChoices(values), values.target);
}

export function effectOf(values: EffectValues): Omit<Effect, "id" | "version" | "effectType"> {
  const config = configOf(values);
  return {
    name: values.name.trim(),
    description: values.description,
    icon: values.icon,
    type: isAttack(config) ? "debuff" : "buff",
    category: values.category,
    target: targetOf(values),
    trigger: among(triggerChoices(values), values.trigger),
    config,
    isActive: values.isActive,
    expiresAfterSeconds: values.expiresAfterSeconds
      ? inSeconds(values.expiresAfterSeconds, values.expiryUnit)
      : null,
  };
}
