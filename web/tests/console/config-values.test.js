import { expect, test } from "vitest";
import { configDraft, configValues, NEW_CONFIG } from "../../pages/service/console/games/config-values.js";

const CONFIG = {
  mode: "fixed_per_player",
  maxPowerupsPerEntity: 4,
  perTypeMax: 3,
  fixedList: ["hint", "hint", "peep"],
  fixedListByPlayer: { ada: ["fog"], bo: [] },
  durationsMs: { fog: 1005, peep: 60_000 },
  hint: { lifetime: "until_next_move", strength: 2 },
  movesFrom: "players",
  precedence: "fog_wins",
};

test("a configuration that is opened and saved is the same, to the millisecond", () => {
  const values = configValues(CONFIG);
  expect(values).toMatchObject({ "durationsMs.fog": "1.005", fixedList: { hint: 2, fog: 0, peep: 1 } });
  expect(configDraft(values)).toEqual(CONFIG);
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
