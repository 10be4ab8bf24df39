import { expect, test } from "vitest";
import { idsOf, namesOf } from "../../pages/service/console/kit/input-text.js";

test("user IDs are parted by lines or commas, unless a stored one holds a comma", () => {
  expect(idsOf("ada, bob;cy,\n two words \na,b", ["a,b"])).toEqual(["ada", "bob", "cy", "two words", "a,b"]);
});

test("commas part names only where there is a single line", () => {
  expect(namesOf("Red,Blue, 1,000 Cuts")).toEqual(["Red", "Blue", "1,000 Cuts"]);
  expect(namesOf("Salt, Pepper\n")).toEqual(["Salt, Pepper"]);
});
