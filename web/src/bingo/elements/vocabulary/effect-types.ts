// How each type of effect is shown, to players and in the console. Its rules come from the engine: see
// `../../effect-descriptions.ts`.
import { svg, type TemplateResult } from "lit";
import { commonIcons } from "../../../ui/common-icons.js";
import { icon } from "../../../ui/icons.js";
import type { EffectConfig, EffectType } from "../../model.js";
import { duration, number, signed, some } from "./quantities.js";

/** What each type does. These become part of `bingoWording`, where an app can replace them. */
export const effectSentences = {
  pointBonusDoes: (points: number): string => `${signed(points)} points.`,
  multiplierDoes: (factor: number, tiles: number): string =>
    `Points ×${number(factor)} for ${some(tiles, "tile")}.`,
  lineBonusDoes: (points: number): string => `${signed(points)} points for every further line.`,
  swapDoes: (tiles: number): string => `${some(tiles, "tile")} trade places.`,
  autoCompleteDoes: (tiles: number): string => `Completes ${some(tiles, "tile")}.`,
  lockDoes: (seconds: number): string => `Locks a tile for ${duration(seconds)}.`,
  unlockDoes: (tiles: number): string => `Unlocks ${some(tiles, "tile")}.`,
  resetDoes: (percent: number): string => `A tile loses ${percent}% of its progress.`,
  stealDoes: (percent: number): string => `Takes ${percent}% of a tile’s progress.`,
  shieldDoes: (attacks: number): string => `Blocks ${some(attacks, "attack")}.`,
  reverseDoes: (attacks: number): string => `Sends ${some(attacks, "attack")} back.`,
  immunityDoes: (seconds: number): string => `Blocks every attack for ${duration(seconds)}.`,
  revealDoes: (seconds: number): string => `Shows a rival’s progress for ${duration(seconds)}.`,
};

type ConfigOf<Type extends EffectType> = Extract<EffectConfig, { type: Type }>;

/** A setting in the console's form. */
export interface SettingField {
  label: string;
  /** The value that a new effect starts with. */
  usual: number;
  hint?: string;
}

export interface EffectPresentation<Type extends EffectType> {
  icon: TemplateResult;
  /** Picks the colour: `attack` is `--pu-bingo-attack`. */
  tone: "points" | "boost" | "attack" | "defense" | "reverse";
  sentence: (words: typeof effectSentences, config: ConfigOf<Type>) => string;
  /** The type's name in the console. */
  label: string;
  /** The emoji that a new effect starts with in the console. */
  emoji: string;
  fields: Record<Exclude<keyof ConfigOf<Type>, "type">, SettingField>;
  /** Whether a new effect starts as `immediate` in the console. */
  startsImmediate?: true;
  /** Whether the card of a running effect shows its remaining uses as tiles. */
  countsTiles?: true;
}

const DURATION: SettingField = { label: "Lasts", usual: 3600 };

/** In the order in which the console offers them. */
export const effectTypes: { [Type in EffectType]: EffectPresentation<Type> } = {
  point_bonus: {
    icon: icon(
      svg`<path fill="currentColor" d="M7 4h10l4.5 5.5L12 21 2.5 9.5z"/><path stroke-width="1.5" d="M2.5 9.5h19M12 21 8.5 9.5 12 4l3.5 5.5z"/>`,
    ),
    tone: "points",
    sentence: (words, { points }) => words.pointBonusDoes(points),
    label: "Point bonus",
    emoji: "💎",
    fields: { points: { label: "Points", usual: 50, hint: "A negative number makes it a penalty." } },
    startsImmediate: true,
  },
  point_multiplier: {
    icon: icon(
      svg`<path stroke-width="2.4" d="m3 10.5 8 8m0-8-8 8M14.5 9.5 18 6l3.5 3.5M14.5 15.5 18 12l3.5 3.5"/>`,
    ),
    tone: "points",
    sentence: (words, { multiplier, completionsAffected }) =>
      words.multiplierDoes(multiplier, completionsAffected),
    label: "Multiplier",
    emoji: "✨",
    fields: {
      multiplier: { label: "Multiply points by", usual: 2 },
      completionsAffected: { label: "For how many tiles", usual: 3 },
    },
    countsTiles: true,
  },
  line_completion_bonus: {
    icon: icon(
      svg`<rect fill="currentColor" x="2.5" y="14" width="19" height="7" rx="2"/><path d="M8.8 14v7m6.4-7v7M12 3v7M8.5 6.5h7"/>`,
    ),
    tone: "points",
    sentence: (words, { bonusPerLine }) => words.lineBonusDoes(bonusPerLine),
    label: "Line bonus",
    emoji: "📏",
    fields: { bonusPerLine: { label: "Points for each later line", usual: 25 } },
  },
  tile_swap_self: {
    icon: icon(
      svg`<rect fill="currentColor" x="3" y="3" width="7.5" height="7.5" rx="2"/><rect fill="currentColor" x="13.5" y="13.5" width="7.5" height="7.5" rx="2"/><path d="M14 5h1.5a3 3 0 0 1 3 3v2M16 8l2.5 2.5L21 8M10 19H8.5a3 3 0 0 1-3-3v-2M8 16l-2.5-2.5L3 16"/>`,
    ),
    tone: "boost",
    sentence: (words, { tilesCount }) => words.swapDoes(tilesCount),
    label: "Swap own tiles",
    emoji: "🔄",
    fields: { tilesCount: { label: "Tiles to swap", usual: 2 } },
  },
  tile_auto_complete: {
    icon: icon(
      svg`<path fill="currentColor" d="m15 2.5 1.9 4.6L21.5 9l-4.6 1.9L15 15.5l-1.9-4.6L8.5 9l4.6-1.9z"/><path d="m3 21 7-7M5.5 3v3M4 4.5h3M19.5 17v3M18 18.5h3"/>`,
    ),
    tone: "boost",
    sentence: (words, { tilesCount }) => words.autoCompleteDoes(tilesCount),
    label: "Complete tiles",
    emoji: "✅",
    fields: { tilesCount: { label: "Tiles to complete", usual: 1 } },
  },
  tile_unlock: {
    icon: icon(
      svg`<circle fill="currentColor" cx="8" cy="16" r="5"/><path d="m11.7 12.3 8.8-8.8M18 6l3 3m-6 0 2.2 2.2M7.5 16.5h.01"/>`,
    ),
    tone: "boost",
    sentence: (words, { tilesCount }) => words.unlockDoes(tilesCount),
    label: "Unlock tiles",
    emoji: "🔓",
    fields: { tilesCount: { label: "Locks to lift", usual: 1 } },
  },
  shield: {
    icon: icon(
      svg`<path fill="currentColor" d="M12 2.5c2.5 1.8 5 2.7 8 3v6c0 4.8-3.2 8.2-8 10-4.8-1.8-8-5.2-8-10v-6c3-.3 5.5-1.2 8-3z"/><path d="M12 7v10M8.3 11h7.4"/>`,
    ),
    tone: "defense",
    sentence: (words, { charges }) => words.shieldDoes(charges),
    label: "Shield",
    emoji: "🛡️",
    fields: { charges: { label: "Attacks it blocks", usual: 1 } },
  },
  uno_reverse: {
    icon: icon(
      svg`<rect fill="currentColor" x="3.5" y="2" width="17" height="20" rx="3.5"/><path stroke-width="1.8" d="M8 11.5v-.5a2.5 2.5 0 0 1 2.5-2.5H16M13.8 6.2 16 8.5l-2.2 2.3M16 13a2.5 2.5 0 0 1-2.5 2.5H8m2.2-2.3L8 15.5l2.2 2.3"/>`,
    ),
    tone: "reverse",
    sentence: (words, { charges }) => words.reverseDoes(charges),
    label: "Uno Reverse",
    emoji: "🔃",
    fields: { charges: { label: "Attacks it sends back", usual: 1 } },
  },
  effect_immunity: {
    icon: icon(
      svg`<path fill="currentColor" d="M2.5 13a9.5 9.5 0 0 1 19 0c-2-2-4.3-2-6.3 0-2-2-4.4-2-6.4 0-2-2-4.3-2-6.3 0z"/><path d="M12 2v1.5M12 12v7a2.3 2.3 0 0 1-4.6 0"/>`,
    ),
    tone: "defense",
    sentence: (words, { durationSeconds }) => words.immunityDoes(durationSeconds),
    label: "Immunity",
    emoji: "🌟",
    fields: { durationSeconds: DURATION },
  },
  tile_swap_enemy: {
    icon: icon(
      svg`<path d="M2.5 17H5c5 0 5-10 10-10h6M2.5 7H5c1.5 0 2.5.90 3.3 2.1M21 17h-6c-1.5 0-2.5-.9-3.3-2.1M18 3.5 21.5 7 18 10.5m0 3 3.5 3.5-3.5 3.5"/>`,
    ),
    tone: "attack",
    sentence: (words, { tilesCount }) => words.swapDoes(tilesCount),
    label: "Swap rival tiles",
    emoji: "💥",
    fields: { tilesCount: { label: "Tiles to swap", usual: 2 } },
  },
  tile_lock: {
    icon: commonIcons.lock,
    tone: "attack",
    sentence: (words, { durationSeconds }) => words.lockDoes(durationSeconds),
    label: "Lock a tile",
    emoji: "🔒",
    fields: { durationSeconds: DURATION },
  },
  tile_progress_reset: {
    icon: icon(svg`<path fill="currentColor" d="M11.5 6v12l-9-6zm9.5 0v12l-9-6z"/>`),
    tone: "attack",
    sentence: (words, { resetPercentage }) => words.resetDoes(resetPercentage),
    label: "Reset progress",
    emoji: "⏪",
    fields: { resetPercentage: { label: "Progress lost (%)", usual: 50 } },
  },
  progress_steal: {
    icon: icon(
      svg`<path fill="currentColor" d="M4 3.5h5.5V13a2.5 2.5 0 0 0 5 0V3.5H20V13a8 8 0 0 1-16 0z"/><path d="M4 8h5.5m5 0H20"/>`,
    ),
    tone: "attack",
    sentence: (words, { stealPercentage }) => words.stealDoes(stealPercentage),
    label: "Steal progress",
    emoji: "🦝",
    fields: { stealPercentage: { label: "Progress stolen (%)", usual: 50 } },
  },
  reveal_progress: {
    icon: icon(
      svg`<circle fill="currentColor" cx="10.5" cy="10.5" r="8"/><path d="m16.5 16.5 5 5M7.3 13.5v-2m3.2 2v-6m3.2 6v-4"/>`,
    ),
    tone: "attack",
    sentence: (words, { durationSeconds }) => words.revealDoes(durationSeconds),
    label: "Reveal progress",
    emoji: "🔍",
    fields: { durationSeconds: DURATION },
  },
};

/** Undefined for a type that the server has gained since this package was released. */
export function presentationOf<Type extends EffectType>(type: Type): EffectPresentation<Type> | undefined {
  return effectTypes[type];
}
