// A game's configuration as a form holds it, and as the server takes it. Lists hold powerups' keys, not their IDs.
import type { Schemas } from "powerups-client";
import { POWERUP_IDS } from "powerups-client/powerups";
import type { Complaint } from "../kit/failures.js";
import { optionalNumber } from "../kit/input-text.js";
import {
  definitionDraft,
  definitionValues,
  type Answers,
  type DefinitionValues,
} from "./definitions/definition-values.js";
import {
  asFields,
  definitionAt,
  freeId,
  locateOwn,
  newKey,
  ownProblems,
  usableIds,
  type OwnValues,
} from "./definitions/own-powerups.js";
import { optionalMilliseconds, toMilliseconds, toSeconds } from "../kit/seconds.js";
import {
  locateTable,
  NO_REWARDS,
  rewardDraft,
  rewardValues,
  tableProblems,
  type RewardValues,
} from "./reward-values.js";

/** The parts that only some modes deal from. The weights go with the pool. */
export type Source = "pool" | "fixedList" | "fixedListByPlayer";

export interface ConfigValues extends OwnValues, RewardValues {
  mode: Schemas["Mode"];
  maxPowerupsPerEntity: string;
  perTypeMax: string;
  pool: string[];
  [weight: `weights.${string}`]: string;
  fixedList: string[] | null;
  fixedListByPlayer: ReadonlyMap<string, string[]>;
  /** What was stored although the mode does not use it. It stays until the admin drops it. */
  spareSources: Source[];
  /** A preset's. Its hosts choose from the pool, whatever its mode. */
  hostsConfigure?: boolean;
  /** In seconds. */
  "durationsMs.fog": string;
  "durationsMs.peep": string;
  "durationsMs.hint": string;
  "hint.lifetime": Schemas["HintLifetime"];
  "hint.strength": string;
  "hint.answers": Answers;
  /** Their panel then starts unfolded. */
  hasStoredRewards: boolean;
  movesFrom: Schemas["MovesFrom"];
  precedence: Schemas["Precedence"];
}

export const NEW_CONFIG: ConfigValues = {
  ...NO_REWARDS,
  mode: "random",
  maxPowerupsPerEntity: "3",
  perTypeMax: "2",
  own: [],
  pool: [...POWERUP_IDS],
  fixedList: [...POWERUP_IDS],
  fixedListByPlayer: new Map(),
  spareSources: [],
  "durationsMs.fog": "5",
  "durationsMs.peep": "5",
  "durationsMs.hint": "",
  "hint.lifetime": "instant",
  "hint.strength": "",
  "hint.answers": "none",
  hasStoredRewards: false,
  movesFrom: "players",
  precedence: "chronological",
};

const SOURCES: Record<Schemas["Mode"], Source[]> = {
  random: ["pool"],
  random_per_player: ["pool"],
  fixed: ["fixedList"],
  fixed_per_player: ["fixedList", "fixedListByPlayer"],
};

export function usedSources({ mode, hostsConfigure, "drops.table": drops }: ConfigValues): Source[] {
  return hostsConfigure || drops === "pool" ? [...SOURCES[mode], "pool"] : SOURCES[mode];
}

/** Those that the form shows, and sends. */
export const keptSources = (values: ConfigValues): Source[] => [
  ...usedSources(values),
  ...values.spareSources,
];

function spareSources(config: Schemas["PowerupConfig"]): Source[] {
  const ownIds = Object.keys(config.powerups ?? {});
  const usualPool = ownIds.length > 0 ? ownIds : POWERUP_IDS;
  const isUsualPool = config.pool.toSorted().join() === usualPool.toSorted().join();
  const isGiven: Record<Source, boolean> = {
    pool: !isUsualPool || Object.keys(config.weights ?? {}).length > 0,
    fixedList: Boolean(config.fixedList?.length),
    fixedListByPlayer: Object.keys(config.fixedListByPlayer).length > 0,
  };
  const all = Object.keys(isGiven) as Source[];
  return all.filter((source) => isGiven[source] && !SOURCES[config.mode].includes(source));
}

export function configValues(config: Schemas["PowerupConfig"]): ConfigValues {
  const own = Object.entries(config.powerups ?? {}).map(([id, stored]) => ({ id, stored, key: newKey() }));
  const keyOf = (id: string): string => own.find((each) => each.id === id)?.key ?? id;
  const lists = Object.entries(config.fixedListByPlayer);
  const weights = Object.entries(config.weights ?? {});
  // A random mode has no set, and an empty one would deal nothing after a switch to a fixed mode.
  const lacksSet = config.mode.startsWith("random") && !config.fixedList?.length;
  const fixedList = lacksSet ? config.pool.slice(0, config.maxPowerupsPerEntity) : config.fixedList;
  return {
    ...Object.assign({}, ...own.map(({ id, stored, key }) => asFields(key, definitionValues(id, stored)))),
    ...Object.fromEntries(weights.map(([id, weight]) => [`weights.${keyOf(id)}`, String(weight)])),
    ...rewardValues(config, keyOf),
    mode: config.mode,
    maxPowerupsPerEntity: String(config.maxPowerupsPerEntity),
    perTypeMax: String(config.perTypeMax),
    own: own.map(({ key }) => ({ key, isStored: true })),
    pool: config.pool.map(keyOf),
    fixedList: fixedList?.map(keyOf) ?? null,
    fixedListByPlayer: new Map(lists.map(([player, list]) => [player, list.map(keyOf)])),
    spareSources: spareSources(config),
    "durationsMs.fog": toSeconds(config.durationsMs.fog),
    "durationsMs.peep": toSeconds(config.durationsMs.peep),
    "durationsMs.hint": toSeconds(config.durationsMs.hint),
    "hint.lifetime": config.hint.lifetime,
    "hint.strength": String(config.hint.strength ?? ""),
    "hint.answers": config.hint.answers ? "one" : "none",
    hasStoredRewards: Boolean(config.tables || config.drops || config.stashUses || config.hint.answers),
    movesFrom: config.movesFrom,
    precedence: config.precedence,
  };
}

function unlessEmpty<Value>(entries: [string, Value][]): Record<string, Value> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function configDraft(values: ConfigValues): Schemas["ConfigDraft"] {
  const ids = usableIds(values);
  const idsOf = (keys: string[]): string[] => keys.flatMap((key) => ids.get(key) ?? []);
  const sends = (source: Source): boolean => keptSources(values).includes(source);
  const powerups = [...ids]
    .filter(([key, id]) => key !== id)
    .map(([key, id]): [string, Schemas["PowerupDefinitionDraft"]] => [
      id,
      definitionDraft(definitionAt(values, key)),
    ]);
  const weights = [...ids]
    .filter(([key]) => values[`weights.${key}`])
    .map(([key, id]): [string, number] => [id, Number(values[`weights.${key}`])]);
  const lists = [...values.fixedListByPlayer].map(([player, keys]) => [player, idsOf(keys)]);
  const fixedList = values.fixedList ?? (values.mode === "fixed" ? [] : undefined);
  return {
    mode: values.mode,
    maxPowerupsPerEntity: Number(values.maxPowerupsPerEntity),
    perTypeMax: Number(values.perTypeMax),
    powerups: unlessEmpty(powerups),
    pool: sends("pool") ? idsOf(values.pool) : undefined,
    weights: sends("pool") ? unlessEmpty(weights) : undefined,
    fixedList: sends("fixedList") ? fixedList && idsOf(fixedList) : undefined,
    fixedListByPlayer: sends("fixedListByPlayer") ? Object.fromEntries(lists) : undefined,
    durationsMs: {
      fog: toMilliseconds(values["durationsMs.fog"]),
      peep: toMilliseconds(values["durationsMs.peep"]),
      hint: optionalMilliseconds(values["durationsMs.hint"]),
    },
    hint: {
      lifetime: values["hint.lifetime"],
      strength: optionalNumber(values["hint.strength"]),
      answers: values["hint.answers"] === "one" || undefined,
    },
    ...rewardDraft(values),
    movesFrom: values.movesFrom,
    precedence: values.precedence,
  };
}

/** What cannot be put to the server. */
export function configProblems(values: ConfigValues): Complaint[] {
  return [...ownProblems(values), ...tableProblems(values)];
}

/** The form's name for a field that the server names by a powerup's ID or a table's name. */
export function locateInConfig(field: string, values: ConfigValues): string {
  return locateOwn(locateTable(field, values), values);
}

/** The change that adds a powerup, also to the pool. */
export function withPowerup(
  values: ConfigValues,
  key: string,
  definition: DefinitionValues,
): Partial<ConfigValues> {
  return {
    ...asFields(key, { ...definition, id: freeId(values, key, definition.name) }),
    own: [...values.own, { key, isStored: false }],
    pool: [...values.pool, key],
  };
}

/** The change that takes a powerup out of everything. A pool that it would leave empty gets all the others. */
export function withoutPowerup(values: ConfigValues, key: string): Partial<ConfigValues> {
  const without = (keys: string[]): string[] => keys.filter((each) => each !== key);
  const own = values.own.filter((each) => each.key !== key);
  const others = own.length > 0 ? own.map((each) => each.key) : [...POWERUP_IDS];
  return {
    own,
    pool: values.pool.join() === key ? others : without(values.pool),
    fixedList: values.fixedList && without(values.fixedList),
    fixedListByPlayer: new Map(
      [...values.fixedListByPlayer].map(([player, keys]) => [player, without(keys)]),
    ),
  };
}

/** Whether the mode can deal this powerup to anybody. */
export function canBeDealt(values: ConfigValues, key: string): boolean {
  const sources: Record<Source, string[]> = {
    pool: optionalNumber(values[`weights.${key}`] ?? "") === 0 ? [] : values.pool,
    fixedList: values.fixedList ?? [],
    fixedListByPlayer: [...values.fixedListByPlayer.values()].flat(),
  };
  return usedSources(values).some((source) => sources[source].includes(key));
}
