// A game's tables, drops and uses of the stash as a form holds them, and as the server takes them. Like a powerup, a
// table has a key that outlasts changes of its name.
import type { Schemas } from "powerups-client";
import type { Complaint } from "../kit/failures.js";
import { optionalNumber } from "../kit/input-text.js";
import { toMilliseconds, toSeconds } from "../kit/seconds.js";
import { suggestedId } from "./definitions/definition-values.js";
import { faultOfSpelling, newKey, usableIds, type OwnValues } from "./definitions/own-powerups.js";

export const MAX_TABLES = 32;

export interface RewardValues {
  tables: string[];
  /** `tables.KEY.name`, and `tables.KEY.weights.POWERUP_KEY` */
  [field: `tables.${string}`]: string;
  /** `none`, `pool` or a table's key. */
  "drops.table": string;
  /** In seconds. */
  "drops.everyMs": string;
  stashUses: string;
}

export const NO_REWARDS: RewardValues = {
  tables: [],
  "drops.table": "none",
  "drops.everyMs": "30",
  stashUses: "",
};

export const nameField = (table: string): `tables.${string}` => `tables.${table}.name`;

export const weightsField = (table: string): `tables.${string}` => `tables.${table}.weights`;

export const weightField = (table: string, powerup: string): `tables.${string}` =>
  `${weightsField(table)}.${powerup}`;

export const tableName = (values: RewardValues, table: string): string =>
  values[nameField(table)]?.trim() ?? "";

const typedNames = (values: RewardValues): string[] => values.tables.map((table) => tableName(values, table));

/** `keyOf` gives the form's key for a powerup's ID. */
export function rewardValues(config: Schemas["PowerupConfig"], keyOf: (id: string) => string): RewardValues {
  const tables = Object.entries(config.tables ?? {}).map(([name, weights]) => ({
    name,
    weights,
    key: newKey(),
  }));
  const fields = tables.flatMap(({ name, weights, key }) => [
    [nameField(key), name],
    ...Object.entries(weights).map(([id, weight]) => [weightField(key, keyOf(id)), String(weight)]),
  ]);
  const { drops } = config;
  return {
    ...NO_REWARDS,
    ...Object.fromEntries(fields),
    ...(drops && {
      "drops.table": tables.find(({ name }) => name === drops.table)?.key ?? "pool",
      "drops.everyMs": toSeconds(drops.everyMs),
    }),
    tables: tables.map(({ key }) => key),
    stashUses: String(config.stashUses ?? ""),
  };
}

function faultOfName(name: string, earlier: string[]): string | undefined {
  return faultOfSpelling(name) ?? (earlier.includes(name) ? "Another table has this name." : undefined);
}

/** By key. A wrong name has a stand-in, so that the server can still check that table's weights. */
function usableNames(values: RewardValues): Map<string, string> {
  const names = new Map<string, string>();
  for (const table of values.tables) {
    const [name, earlier] = [tableName(values, table), [...names.values()]];
    names.set(
      table,
      faultOfName(name, earlier) ? suggestedId(name, [...earlier, ...typedNames(values)]) : name,
    );
  }
  return names;
}

export function rewardDraft(
  values: RewardValues & OwnValues,
): Pick<Schemas["ConfigDraft"], "tables" | "drops" | "stashUses"> {
  const [names, ids] = [usableNames(values), usableIds(values)];
  const weightsOf = (table: string): Record<string, number> =>
    Object.fromEntries(
      [...ids]
        .filter(([key]) => values[weightField(table, key)])
        .map(([key, id]) => [id, Number(values[weightField(table, key)])]),
    );
  const tables = Array.from(names, ([table, name]) => [name, weightsOf(table)]);
  const drops = { everyMs: toMilliseconds(values["drops.everyMs"]), table: names.get(values["drops.table"]) };
  return {
    tables: tables.length > 0 ? Object.fromEntries(tables) : undefined,
    drops: values["drops.table"] === "none" ? undefined : drops,
    stashUses: optionalNumber(values.stashUses),
  };
}

/** The change that adds a table, which gives each of `powerups` as often as the others. */
export function withTable(values: RewardValues, table: string, powerups: string[]): Partial<RewardValues> {
  const fields = [
    [nameField(table), suggestedId("box", typedNames(values))],
    ...powerups.map((powerup) => [weightField(table, powerup), "1"]),
  ];
  return { ...Object.fromEntries(fields), tables: [...values.tables, table] };
}

/** The change that removes a table. Drops from it come from the pool instead. */
export function withoutTable(values: RewardValues, table: string): Partial<RewardValues> {
  return {
    tables: values.tables.filter((each) => each !== table),
    "drops.table": values["drops.table"] === table ? "pool" : values["drops.table"],
  };
}

export function isInATable(values: RewardValues, powerup: string): boolean {
  return values.tables.some((table) => Number(values[weightField(table, powerup)]) > 0);
}

/** What cannot be put to the server. */
export function tableProblems(values: RewardValues): Complaint[] {
  return values.tables.flatMap((table, place) => {
    const message = faultOfName(tableName(values, table), typedNames(values).slice(0, place));
    return message ? { field: nameField(table), message } : [];
  });
}

/** The form's name for a field that the server names by a table's name. */
export function locateTable(field: string, values: RewardValues & OwnValues): string {
  const keyIn = (names: Map<string, string>, wanted?: string): string | undefined =>
    [...names].find(([, name]) => name === wanted)?.[0];
  const [, name, id] = /^tables\.(\w+)(?:\.(\w+))?$/.exec(field) ?? [];
  const [table, powerup] = [keyIn(usableNames(values), name), keyIn(usableIds(values), id)];
  if (!table) return field;
  return powerup ? weightField(table, powerup) : weightsField(table);
}
