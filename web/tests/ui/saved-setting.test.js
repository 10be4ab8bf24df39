import { expect, test, vi } from "vitest";
import { readSetting, saveSetting } from "../../src/ui/saved-setting.js";

test("a saved setting is read back", () => {
  const stored = new Map();
  vi.stubGlobal("localStorage", { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
  saveSetting("motion", "reduced");
  expect(readSetting("motion")).toBe("reduced");
});

test("blocked storage holds nothing, and throws nothing", () => {
  const refuse = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse });
  saveSetting("motion", "reduced");
  expect(readSetting("motion")).toBeNull();
});
