import { expect, test, vi } from "vitest";
import { commonWording, explainFailure, explainOffline } from "../../src/ui/wording.js";

const START = "2026-12-25T17:00:00.000Z";

test.for([
  ["evidenceUrl: a link holds no spaces", "Link to evidence: a link holds no spaces."],
  ["targetTileIds[0]: it is too long (2 more in details.problems)", "Target tile ids: it is too long."],
  ["Somebody is already called `Ada`.", "Somebody is already called “Ada”."],
  [`This event starts at ${START}.`, `This event starts at ${commonWording.value.time(new Date(START))}.`],
  [`Nobody is called \`${START}\`.`, `Nobody is called “${START}”.`],
])("a refusal without a phrase of its own is put in people's words: %s", ([message, expected]) => {
  expect(explainFailure({ reason: "other", message }, { evidenceUrl_field: "Link to evidence" })).toBe(
    expected,
  );
});

test("being out of reach is blamed on the device only if the device is offline", () => {
  vi.stubGlobal("navigator", { onLine: true });
  expect(explainOffline()).toMatch(/^The server is not answering/);
  vi.stubGlobal("navigator", { onLine: false });
  expect(explainOffline()).toMatch(/^You are offline/);
});
