import { bingoWording, describeConfig, effectTone } from "powerups-client/bingo/elements";
import { expect, onTestFinished, test } from "vitest";
import { CASES } from "../engine-answers.generated.ts";

test.each(CASES)("the sentence for $config.type changes with each of its settings", ({ config }) => {
  const settings = Object.keys(config).filter((name) => name !== "type");
  const variants = settings.map((name) => ({ ...config, [name]: config[name] + 1 }));
  const sentences = [config, ...variants].map(describeConfig);
  expect(new Set(sentences).size).toBe(settings.length + 1);
});

test("an app can replace a type's sentence", () => {
  const { shieldDoes } = bingoWording.value;
  onTestFinished(() => bingoWording.replace({ shieldDoes }));
  const config = { type: "shield", charges: 2 };
  expect(describeConfig(config)).toBe("Blocks 2 attacks.");
  bingoWording.replace({ shieldDoes: (attacks) => `Hält ${attacks} Angriffe ab.` });
  expect(describeConfig(config)).toBe("Hält 2 Angriffe ab.");
});

test("a type that is newer than the package has no sentence, and does not break an app", () => {
  expect(describeConfig({ type: "from_the_future" })).toBe("");
  expect(() => effectTone("from_the_future")).not.toThrow();
});
