import { expect, test } from "vitest";
import {
  configDraft,
  configProblems,
  configValues,
  locateInConfig,
  NEW_CONFIG,
  withoutPowerup,
} from "../../pages/service/console/games/config-values.js";
import { withoutTable, withTable } from "../../pages/service/console/games/reward-values.js";

const FIFTY = { name: "50/50", icon: "scissors", target: "self", answers: true };

const REWARDS = {
  hint: { lifetime: "instant", answers: true },
  tables: { box: { fifty: 0.5, hint: 0 }, constructor: { fog: 3 } },
  drops: { everyMs: 1005, table: "box" },
  stashUses: 2,
};

const STORED = {
  ...configDraft(NEW_CONFIG),
  ...REWARDS,
  mode: "fixed",
  fixedList: ["hint"],
  fixedListByPlayer: {},
  pool: ["fifty"],
  powerups: { fifty: { ...FIFTY, description: "", slot: "main", maxHeld: 99 } },
};

function opened(changes) {
  const values = configValues({ ...STORED, ...changes });
  return { values, fifty: values.own[0].key, box: values.tables[0] };
}

test("answers, tables, drops and uses of the stash are the same after they are opened and saved", () => {
  const { hint, tables, drops, stashUses, powerups } = configDraft(opened().values);
  expect({ hint, tables, drops, stashUses }).toEqual(REWARDS);
  expect(powerups).toEqual({ fifty: FIFTY });
});

test("a fixed mode whose drops come from the pool sends the pool and its weights", () => {
  const pool = { pool: ["fog", "fifty"], weights: { fog: 2 } };
  const { values } = opened({ ...pool, drops: { everyMs: 2000, table: null } });
  const draft = configDraft({ ...values, spareSources: [] });
  expect(draft).toMatchObject(pool);
  expect(draft.drops).toEqual({ everyMs: 2000 });
});

test("drops follow a table that is renamed, and a table follows a powerup's new ID", () => {
  const { values, fifty, box } = opened();
  const draft = configDraft({
    ...values,
    [`tables.${box}.name`]: " crate ",
    [`powerups.${fifty}.id`]: "half",
  });
  expect([draft.drops.table, draft.tables.crate]).toEqual(["crate", { half: 0.5, hint: 0 }]);
});

test("what is removed is named nowhere", () => {
  const { values, fifty, box } = opened();
  expect(configDraft({ ...values, ...withoutPowerup(values, fifty) }).tables.box).toEqual({ hint: 0 });
  const { tables, drops } = configDraft({ ...values, ...withoutTable(values, box) });
  expect([tables, drops]).toEqual([{ constructor: { fog: 3 } }, { everyMs: 1005 }]);
});

test("a new table has a free name, and works as it is", () => {
  const { values } = opened();
  const { tables } = configDraft({ ...values, ...withTable(values, "new", values.pool) });
  expect(tables.box_2).toEqual({ fifty: 1 });
});

test.for(["", "Big box", "box"])("the name %j is refused at its field, and hides no other table", (name) => {
  const { values } = opened();
  const field = `tables.${values.tables[1]}.name`;
  const edited = { ...values, [field]: name };
  expect(configProblems(edited)).toMatchObject([{ field }]);
  expect(Object.values(configDraft(edited).tables)).toEqual(Object.values(REWARDS.tables));
});

test("the server's problems find their table and its weight", () => {
  const { values, fifty, box } = opened();
  const fields = ["tables.box", "tables.box.fifty", "drops.table"];
  expect(fields.map((field) => locateInConfig(field, values))).toEqual([
    `tables.${box}.weights`,
    `tables.${box}.weights.${fifty}`,
    "drops.table",
  ]);
});
