import { describe, expect, test } from "vitest";
import { settingsOf } from "../../pages/service/console/library/effect-fields.ts";
import {
  effectOf,
  effectValues,
  NEW_EFFECT,
  targetChoices,
  triggerChoices,
  usualValues,
} from "../../pages/service/console/library/effect-values.ts";
import { CASES } from "../engine-answers.generated.ts";

const newEffect = (effectType, typed) => ({ ...NEW_EFFECT, ...usualValues(effectType), ...typed });

describe.each(CASES)("the form for $config.type", ({ config, ...engine }) => {
  const values = effectValues({ name: "Effect", effectType: config.type, config });

  test("offers exactly the targets and triggers that the engine accepts", () => {
    const offered = targetChoices(values).flatMap((target) =>
      triggerChoices({ ...values, target }).map((trigger) => `${target} ${trigger}`),
    );
    expect(offered.toSorted()).toEqual(engine.accepted.toSorted());
  });

  test("saves the config that it loaded, as a debuff if that harms", () => {
    const saved = effectOf(values);
    expect(saved.config).toEqual(config);
    expect(saved.type).toBe(engine.harms ? "debuff" : "buff");
  });

  test("starts each setting within its range", () => {
    for (const { usual, min, max } of settingsOf(config.type)) {
      expect(usual).toBeGreaterThanOrEqual(min);
      expect(usual).toBeLessThanOrEqual(max);
    }
  });
});

test("a new effect starts as an immediate bonus of 50 points", () => {
  expect(effectOf(NEW_EFFECT)).toMatchObject({
    icon: "💎",
    category: "points",
    target: "self",
    trigger: "immediate",
    config: { type: "point_bonus", points: 50 },
    expiresAfterSeconds: null,
  });
});

test("a field has its words from the type, its range from the engine, and fractions only for a factor", () => {
  expect(settingsOf("point_multiplier")).toEqual([
    { name: "multiplier", label: "Multiply points by", usual: 2, min: 1, max: 100, step: "any" },
    { name: "completionsAffected", label: "For how many tiles", usual: 3, min: 1, max: 1000 },
  ]);
});

test("a choice that another field rules out gives way to the first that works", () => {
  const penalty = newEffect("point_bonus", { "config.points": "-30", target: "enemy" });
  expect(effectOf(penalty)).toMatchObject({ type: "debuff", target: "enemy", trigger: "manual" });
  const bonus = { ...penalty, "config.points": "30" };
  expect(effectOf(bonus)).toMatchObject({ type: "buff", target: "self", trigger: "immediate" });
});

test("a duration is shown in the largest unit that fits, and saved in seconds", () => {
  const config = { type: "tile_lock", durationSeconds: 5400 };
  expect(effectValues({ effectType: "tile_lock", config })).toMatchObject({
    "config.durationSeconds": "90",
    durationUnit: "60",
  });
  const typed = newEffect("tile_lock", { "config.durationSeconds": "1.5", durationUnit: "3600" });
  expect(effectOf(typed).config).toEqual(config);
});
