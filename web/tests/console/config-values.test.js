import { expect, test } from "vitest";
import {
  canBeDealt,
  configDraft,
  configValues,
  NEW_CONFIG,
} from "../../pages/service/console/games/config-values.js";

const CONFIG = {
  mode: "fixed_per_player",
  maxPowerupsPerEntity: 4,
  perTypeMax: 3,
  fixedList: ["hint", "hint", "peep"],
  fixedListByPlayer: { ada: ["fog"], bo: [] },
  pool: ["hint", "fog", "peep"],
  durationsMs: { fog: 1005, peep: 60_000, hint: 2500 },
  hint: { lifetime: "until_next_move", strength: 2 },
  movesFrom: "players",
  precedence: "fog_wins",
};

test("a configuration that is opened and saved is the same, to the millisecond", () => {
  const values = configValues(CONFIG);
  expect(values).toMatchObject({ "durationsMs.fog": "1.005", "durationsMs.hint": "2.5" });
  expect(configDraft(values)).toEqual({ ...CONFIG, pool: undefined });
});

test("a random configuration that is switched to a fixed mode has the default set", () => {
  const values = configValues({ ...CONFIG, mode: "random", fixedList: null });
  expect(configDraft({ ...values, mode: "fixed" }).fixedList).toEqual(["hint", "fog", "peep"]);
});

test.for([
  ["random", ["pool"]],
  ["random_per_player", ["pool"]],
  ["fixed", ["fixedList"]],
  ["fixed_per_player", ["fixedList", "fixedListByPlayer"]],
])("the mode %s sends only %j", ([mode, expected]) => {
  const draft = configDraft({ ...NEW_CONFIG, mode });
  expect(["pool", "fixedList", "fixedListByPlayer"].filter((field) => draft[field])).toEqual(expected);
});

test("an empty strength is left out rather than sent as 0", () => {
  expect(configDraft(NEW_CONFIG).hint).toEqual({ lifetime: "instant" });
});

test("the three built-ins send no definitions, weights or duration of a Hint", () => {
  expect(JSON.parse(JSON.stringify(configDraft(NEW_CONFIG)))).toStrictEqual({
    mode: "random",
    maxPowerupsPerEntity: 3,
    perTypeMax: 2,
    pool: ["hint", "fog", "peep"],
    durationsMs: { fog: 5000, peep: 5000 },
    hint: { lifetime: "instant" },
    movesFrom: "players",
    precedence: "chronological",
  });
});

test.for([
  ["fixed", { pool: ["fog"] }],
  ["fixed", { weights: { fog: 0.5 } }],
  ["fixed", { fixedListByPlayer: { ada: ["fog"] } }],
  ["random", { fixedList: ["peep", "hint"] }],
])("the mode %s keeps a stored %j that it does not use, until that is dropped", ([mode, spare]) => {
  const values = configValues({ ...CONFIG, mode, fixedList: [], fixedListByPlayer: {}, ...spare });
  expect(configDraft(values)).toMatchObject(spare);
  expect(configDraft({ ...values, spareSources: [] })[Object.keys(spare)[0]]).toBeUndefined();
});

test("a fixed preset whose hosts configure sends the pool that they choose from", () => {
  expect(configDraft({ ...NEW_CONFIG, mode: "fixed", pool: ["fog"], hostsConfigure: true }).pool).toEqual([
    "fog",
  ]);
});

test("a powerup can be dealt only from what the mode uses, and not with a weight of 0", () => {
  const values = { ...NEW_CONFIG, pool: ["hint", "fog"], "weights.fog": "0", fixedList: ["peep"] };
  const dealt = (mode) => ["hint", "fog", "peep"].filter((key) => canBeDealt({ ...values, mode }, key));
  expect([dealt("random"), dealt("fixed")]).toEqual([["hint"], ["peep"]]);
});
