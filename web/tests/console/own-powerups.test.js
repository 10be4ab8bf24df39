import { expect, test } from "vitest";
import {
  configDraft,
  NEW_CONFIG,
  withoutPowerup,
  withPowerup,
} from "../../pages/service/console/games/config-values.js";
import { stepped, sumOf } from "../../pages/service/console/games/counts.js";
import {
  BLANK_DEFINITION,
  definitionDraft,
  suggestedId,
  withEffect,
} from "../../pages/service/console/games/definitions/definition-values.js";
import {
  asFields,
  locateOwn,
  ownProblems,
  renamed,
} from "../../pages/service/console/games/definitions/own-powerups.js";

/** A form with a new powerup of each name, under the keys `own-a`, `own-b`, and so on. */
function formWith(...names) {
  const add = (values, name, at) =>
    Object.assign(values, withPowerup(values, `own-${"abc"[at]}`, { ...BLANK_DEFINITION, name }));
  return names.reduce(add, { ...NEW_CONFIG });
}

const edited = (values, key, fields) => ({ ...values, ...asFields(key, fields) });

test.for([
  ["Double points!", "double_points"],
  ["Zoë’s gift", "zoes_gift"],
  ["50/50", "powerup_50_50"],
  ["Заморозка", "powerup"],
  ["Fog", "fog_2"],
  ["x".repeat(40), `${"x".repeat(30)}_2`],
])("the name %s suggests the ID %s", ([name, id]) => {
  expect(suggestedId(name, ["fog", "x".repeat(32)])).toBe(id);
});

test("an ID follows the name, unless it was typed or is stored", () => {
  const idAfterRenaming = (values) =>
    Object.keys(configDraft({ ...values, ...renamed(values, "own-a", "Ice") }).powerups);
  const values = formWith("Freeze");
  expect(idAfterRenaming(values)).toEqual(["ice"]);
  expect(idAfterRenaming(edited(values, "own-a", { id: "frz" }))).toEqual(["frz"]);
  expect(idAfterRenaming({ ...values, own: [{ key: "own-a", isStored: true }] })).toEqual(["freeze"]);
});

test("pool, weights and sets follow a change of ID, and forget a powerup that is removed", () => {
  const values = {
    ...edited(formWith("Ink", "Star"), "own-a", { id: "constructor" }),
    mode: "fixed_per_player",
    spareSources: ["pool"],
    pool: ["own-a", "own-b"],
    "weights.own-a": "3",
    fixedList: ["fog", "own-a"],
    fixedListByPlayer: new Map([["bo", ["own-a", "own-b"]]]),
  };
  expect(configDraft(values)).toMatchObject({
    pool: ["constructor", "star"],
    weights: { constructor: 3 },
    fixedList: ["fog", "constructor"],
    fixedListByPlayer: { bo: ["constructor", "star"] },
  });
  const left = configDraft({ ...values, ...withoutPowerup(values, "own-a") });
  expect(left).toMatchObject({
    pool: ["star"],
    weights: undefined,
    fixedList: ["fog"],
    fixedListByPlayer: { bo: ["star"] },
  });
  expect(Object.keys(left.powerups)).toEqual(["star"]);
});

test("removing the only powerup of the pool leaves something to draw", () => {
  expect(withoutPowerup({ ...formWith("Ink"), pool: ["own-a"] }, "own-a").pool).toEqual([
    "hint",
    "fog",
    "peep",
  ]);
});

test.for([
  [{ id: "ink" }, "id", /Another powerup/],
  [{ id: "fog" }, "id", /built-in/],
  [{ id: "Bad Id" }, "id", /small letters/],
  [{ id: " " }, "id", /needed/],
  [{ emoji: "squid" }, "emoji", /one emoji/],
  [{ emoji: "x" }, "emoji", /one emoji/],
  [{ emoji: "🦑🦑" }, "emoji", /one emoji/],
  [{ params: "{lines: 2}" }, "params", /not JSON/],
])("%j is found wrong without the server", ([fields, field, message]) => {
  expect(ownProblems(edited(formWith("Ink", "Star"), "own-b", fields))).toEqual([
    { field: `powerups.own-b.${field}`, message: expect.stringMatching(message) },
  ]);
});

test.for(["❄", "2️⃣", "🇳🇴", "👨‍👩‍👧"])("the emoji %s is sent as the icon", (emoji) => {
  const values = edited(formWith("Ink"), "own-a", { emoji: ` ${emoji} ` });
  expect([ownProblems(values), configDraft(values).powerups.ink.icon]).toEqual([[], emoji]);
});

test("a powerup with a wrong ID is checked under one that no other has, and gets its problems back", () => {
  const values = edited(formWith("Ink", "Star"), "own-a", { id: "Star" });
  expect(Object.keys(configDraft(values).powerups)).toEqual(["star_2", "star"]);
  expect(locateOwn("powerups.star_2.slot", values)).toBe("powerups.own-a.slot");
});

test.for(["0", "false", '""', "[]"])("the parameters %s are sent", (params) => {
  const values = edited(formWith("Ink"), "own-a", { params });
  expect([ownProblems(values), configDraft(values).powerups.ink.params]).toEqual([[], JSON.parse(params)]);
});

test.for([
  ["powerups.star.durationMs", "powerups.own-b.durationMs"],
  ["powerups.ink.icon", "powerups.own-a.emoji"],
  ["powerups.ink", "powerups.own-a.id"],
  ["weights.star", "weights.own-b"],
  ["weights.fog", "weights.fog"],
  ["pool[1]", "pool[1]"],
])("the server's %s is the form's %s", ([field, name]) => {
  expect(locateOwn(field, formWith("Ink", "Star"))).toBe(name);
});

test("picking an effect mends the target and the end, and keeps an icon that was chosen", () => {
  const freeze = withEffect(BLANK_DEFINITION, "freeze");
  expect(freeze).toEqual({ effect: "freeze", icon: "snowflake", target: "opponent", durationMs: "5" });
  expect(withEffect({ ...BLANK_DEFINITION, ...freeze, icon: "heart" }, "shield")).toMatchObject({
    icon: "heart",
    target: "self",
  });
});

test("what the effect has no field for is not sent", () => {
  const values = { ...BLANK_DEFINITION, moves: "2", charges: "3" };
  expect(definitionDraft({ ...values, effect: "freeze" })).toMatchObject({
    moves: undefined,
    charges: undefined,
  });
  expect(definitionDraft({ ...values, effect: "shield" })).toMatchObject({ moves: 2, charges: 3 });
});

test("counts add up under any ID, and a stepper stops at none", () => {
  expect([...sumOf([{ constructor: 1, fog: 0 }, null, { constructor: 2 }])]).toEqual([["constructor", 3]]);
  expect(stepped(["ink"], ["fog", "ink"], "fog", 1)).toEqual(["fog", "ink"]);
  expect(stepped(["ink"], ["fog", "ink"], "fog", -1)).toEqual(["ink"]);
});
