import { expect, test } from "vitest";
import { amountsOf, lineField, TYPED, withLine } from "../../pages/service/console/games/amount-values.js";

const OFFERED = ["hint", "fog"];

function typed(typedId) {
  const values = withLine({ lines: [] }, OFFERED);
  const [line] = values.lines;
  return { ...values, [lineField(line, "id")]: TYPED, [lineField(line, "typedId")]: typedId };
}

test("each new line offers another powerup, and lines of the same one add up", () => {
  const two = withLine(withLine({ lines: [] }, OFFERED), OFFERED);
  expect(amountsOf(two)).toEqual({ hint: 1, fog: 1 });
  expect(amountsOf(withLine(two, OFFERED))).toEqual({ hint: 2, fog: 1 });
});

test("a typed ID is trimmed, and counts only while its line asks for one", () => {
  const values = typed(" constructor ");
  expect(amountsOf(values)).toEqual({ constructor: 1 });
  expect(amountsOf({ ...values, [lineField(values.lines[0], "id")]: "fog" })).toEqual({ fog: 1 });
});

test.for([" ", "Extra life", "2x"])("the typed ID %j is refused at its field", (id) => {
  const values = typed(id);
  const field = lineField(values.lines[0], "typedId");
  expect(() => amountsOf(values)).toThrow(expect.objectContaining({ field }));
});
