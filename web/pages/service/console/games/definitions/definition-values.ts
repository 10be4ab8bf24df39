// One of a game's own powerups as a form holds it, and as the server takes it.
import type { Schemas } from "powerups-client";
import { optionalNumber } from "../../kit/input-text.js";
import { optionalMilliseconds, toSeconds } from "../../kit/seconds.js";

export type Target = Schemas["PowerupTarget"];
/** `custom` is for a powerup that the game applies itself. */
export type Effect = Schemas["PowerupEffect"] | "custom";

export type Answers = "none" | "one";

export const BLANK_DEFINITION = {
  id: "",
  name: "",
  description: "",
  icon: "bolt",
  /** Takes the icon's place. */
  emoji: "",
  effect: "custom" as Effect,
  target: "self" as Target,
  /** In seconds, as is `cooldownMs`. */
  durationMs: "",
  moves: "",
  charges: "1",
  cooldownMs: "",
  slot: "",
  maxHeld: "",
  params: "",
  answers: "none" as Answers,
};

export type DefinitionValues = typeof BLANK_DEFINITION;

export const USUAL_MAX_HELD = 99;

const MAX_ID_LENGTH = 32;

const PICTURES = new Intl.Segmenter();

const ANYONE: Target[] = ["opponent", "opponents", "self", "ally", "team", "everyone"];

/** The first target of each is the likeliest. */
export const EFFECTS: Record<Effect, { label: string; icon: string; targets: Target[] }> = {
  custom: { label: "Whatever your game makes of it", icon: "bolt", targets: ANYONE },
  freeze: { label: "Stops moves", icon: "snowflake", targets: ANYONE },
  obscure: { label: "Covers boards, like Fog", icon: "fog", targets: ANYONE },
  reveal: { label: "Shows boards, like Peep", icon: "peep", targets: ["opponent", "opponents", "everyone"] },
  shield: { label: "Blocks attacks", icon: "shield", targets: ["self", "ally", "team"] },
  reflect: { label: "Sends attacks back", icon: "mirror", targets: ["self", "ally", "team"] },
};

export const isDefense = (effect: Effect): boolean => effect === "shield" || effect === "reflect";

export const usualSlot = (effect: Effect): string => (isDefense(effect) ? "defense" : "main");

/** What changes with the effect, so that picking one leaves a definition that works. */
export function withEffect(before: DefinitionValues, effect: Effect): Partial<DefinitionValues> {
  const { icon, targets } = EFFECTS[effect];
  const isAttack = effect !== "custom" && !isDefense(effect);
  const keepsTarget = targets.includes(before.target) && !(isAttack && before.target === "self");
  const lacksEnd = isAttack && !before.durationMs && (effect === "freeze" || !before.moves);
  return {
    effect,
    icon: before.icon === EFFECTS[before.effect].icon ? icon : before.icon,
    target: keepsTarget ? before.target : targets[0],
    durationMs: lacksEnd ? "5" : before.durationMs,
  };
}

/** An ID made from a name, which is none of those `taken`. */
export function suggestedId(name: string, taken: string[]): string {
  const words =
    name
      .normalize("NFKD")
      .replaceAll(/[\p{M}'’]/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const stem = (/^[a-z]/.test(words[0] ?? "") ? words : ["powerup", ...words]).join("_");
  for (let number = 1; ; number++) {
    const ending = number > 1 ? `_${number}` : "";
    const id = stem.slice(0, MAX_ID_LENGTH - ending.length).replace(/_$/, "") + ending;
    if (!taken.includes(id)) return id;
  }
}

/** A default is left empty, so that the slot goes on following the effect. */
export function definitionValues(id: string, stored: Schemas["PowerupDefinition"]): DefinitionValues {
  const effect = stored.effect ?? "custom";
  const isDrawn = /^[a-z]+$/.test(stored.icon);
  return {
    id,
    name: stored.name,
    description: stored.description,
    icon: isDrawn ? stored.icon : EFFECTS[effect].icon,
    emoji: isDrawn ? "" : stored.icon,
    effect,
    target: stored.target,
    durationMs: toSeconds(stored.durationMs),
    moves: String(stored.moves ?? ""),
    charges: String(stored.charges ?? 1),
    cooldownMs: toSeconds(stored.cooldownMs),
    slot: stored.slot === usualSlot(effect) ? "" : stored.slot,
    maxHeld: stored.maxHeld === USUAL_MAX_HELD ? "" : String(stored.maxHeld),
    params: stored.params === undefined ? "" : JSON.stringify(stored.params, null, 2),
    answers: stored.answers ? "one" : "none",
  };
}

/** Undefined for what cannot be drawn as one picture. Whether that is an emoji is for the server to say. */
export function emojiOf({ emoji }: DefinitionValues): string | undefined {
  const [first, second] = PICTURES.segment(emoji.trim());
  return second || /^[ -~]$/.test(first?.segment ?? "") ? undefined : first?.segment;
}

export const iconOf = (values: DefinitionValues): string => emojiOf(values) ?? values.icon;

/** Undefined for what is empty or not JSON. */
export function paramsOf({ params }: DefinitionValues): unknown {
  try {
    return JSON.parse(params);
  } catch {
    return undefined;
  }
}

/** Leaves out what the chosen effect does not use. */
export function definitionDraft(values: DefinitionValues): Schemas["PowerupDefinitionDraft"] {
  const { effect } = values;
  return {
    name: values.name,
    description: values.description || undefined,
    icon: iconOf(values),
    effect: effect === "custom" ? undefined : effect,
    target: values.target,
    durationMs: optionalMilliseconds(values.durationMs),
    moves: effect === "freeze" ? undefined : optionalNumber(values.moves),
    charges: isDefense(effect) ? optionalNumber(values.charges) : undefined,
    cooldownMs: optionalMilliseconds(values.cooldownMs),
    slot: values.slot.trim() || undefined,
    maxHeld: optionalNumber(values.maxHeld),
    params: paramsOf(values),
    answers: values.answers === "one" || undefined,
  };
}
