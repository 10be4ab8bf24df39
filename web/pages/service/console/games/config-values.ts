// A game's configuration as a form holds it, and as the server takes it.
import type { Schemas } from "powerups-client";
import { POWERUP_IDS, type Counts, type PowerupId } from "powerups-client/powerups";
import { optionalNumber } from "../kit/input-text.js";
import { countsOf, listOf } from "./counts.js";

export interface ConfigValues {
  mode: Schemas["Mode"];
  maxPowerupsPerEntity: string;
  perTypeMax: string;
  pool: PowerupId[];
  fixedList: Counts;
  fixedListByPlayer: ReadonlyMap<string, Counts>;
  /** In seconds. */
  "durationsMs.fog": string;
  "durationsMs.peep": string;
  "hint.lifetime": Schemas["HintLifetime"];
  "hint.strength": string;
  movesFrom: Schemas["MovesFrom"];
  precedence: Schemas["Precedence"];
}

export const NEW_CONFIG: ConfigValues = {
  mode: "random",
  maxPowerupsPerEntity: "3",
  perTypeMax: "2",
  pool: [...POWERUP_IDS],
  fixedList: { hint: 1, fog: 1, peep: 1 },
  fixedListByPlayer: new Map(),
  "durationsMs.fog": "5",
  "durationsMs.peep": "5",
  "hint.lifetime": "instant",
  "hint.strength": "",
  movesFrom: "players",
  precedence: "chronological",
};

export const toSeconds = (milliseconds: number): string => String(milliseconds / 1000);
export const toMilliseconds = (seconds: string): number => Math.round(Number(seconds) * 1000);

export function configValues(config: Schemas["PowerupConfig"]): ConfigValues {
  const lists = Object.entries(config.fixedListByPlayer);
  return {
    mode: config.mode,
    maxPowerupsPerEntity: String(config.maxPowerupsPerEntity),
    perTypeMax: String(config.perTypeMax),
    pool: config.pool,
    // A random mode has no set, and an empty one would deal nothing after a switch to a fixed mode.
    fixedList:
      config.mode.startsWith("random") && !config.fixedList?.length
        ? NEW_CONFIG.fixedList
        : countsOf(config.fixedList ?? []),
    fixedListByPlayer: new Map(lists.map(([player, list]) => [player, countsOf(list)])),
    "durationsMs.fog": toSeconds(config.durationsMs.fog),
    "durationsMs.peep": toSeconds(config.durationsMs.peep),
    "hint.lifetime": config.hint.lifetime,
    "hint.strength": String(config.hint.strength ?? ""),
    movesFrom: config.movesFrom,
    precedence: config.precedence,
  };
}

/** Leaves out what the chosen mode does not use. */
export function configDraft(values: ConfigValues): Schemas["ConfigDraft"] {
  const isRandom = values.mode.startsWith("random");
  const lists = [...values.fixedListByPlayer].map(([player, counts]) => [player, listOf(counts)]);
  return {
    mode: values.mode,
    maxPowerupsPerEntity: Number(values.maxPowerupsPerEntity),
    perTypeMax: Number(values.perTypeMax),
    pool: isRandom ? values.pool : undefined,
    fixedList: isRandom ? undefined : listOf(values.fixedList),
    fixedListByPlayer: values.mode === "fixed_per_player" ? Object.fromEntries(lists) : undefined,
    durationsMs: {
      fog: toMilliseconds(values["durationsMs.fog"]),
      peep: toMilliseconds(values["durationsMs.peep"]),
    },
    hint: { lifetime: values["hint.lifetime"], strength: optionalNumber(values["hint.strength"]) },
    movesFrom: values.movesFrom,
    precedence: values.precedence,
  };
}
