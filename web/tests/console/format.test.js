import { expect, test, vi } from "vitest";
import { fromLocalInput, toLocalInput } from "../../pages/service/console/kit/format.js";

test.for([
  ["summer", "2099-01-10T18:00", "2099-01-10T05:00:00.000Z"],
  ["winter", "2099-07-10T18:00", "2099-07-10T06:00:00.000Z"],
])("a time typed in Auckland's %s is stored in UTC, and shown as it was typed", ([, typed, stored]) => {
  vi.stubEnv("TZ", "Pacific/Auckland");
  expect(fromLocalInput(typed)).toBe(stored);
  expect(toLocalInput(stored)).toBe(typed);
});

test("an empty field is no time", () => {
  expect(fromLocalInput("")).toBeNull();
  expect(toLocalInput(null)).toBe("");
});
