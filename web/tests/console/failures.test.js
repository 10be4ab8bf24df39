import { expect, test } from "vitest";
import { PowerupsError } from "powerups-client";
import { atField, complaintsOf } from "../../pages/service/console/kit/failures.js";

test("a refusal of one field becomes a sentence that does not repeat the field's name", () => {
  const refusal = new PowerupsError(
    { reason: "invalid_argument", field: "name" },
    "name: `/` is not allowed",
  );
  expect(complaintsOf(refusal)).toEqual([{ field: "name", message: "“/” is not allowed." }]);
});

test("each of several problems goes to its own field, or to none", () => {
  const problems = [{ field: "pool", message: "is empty" }, { message: "too many players" }];
  expect(complaintsOf(new PowerupsError({ reason: "invalid_config", problems }, ""))).toEqual([
    { field: "pool", message: "is empty" },
    { field: "", message: "too many players" },
  ]);
});

test("`atField` puts one kind of refusal at a field, and leaves the others", async () => {
  const complaintsFor = (reason) =>
    Promise.reject(new PowerupsError({ reason }, "it failed"))
      .catch(atField("gameId", "game_exists"))
      .catch(complaintsOf);
  expect(await complaintsFor("game_exists")).toMatchObject([{ field: "gameId", message: "It failed." }]);
  expect(await complaintsFor("game_full")).toEqual([{ field: "", message: "It failed." }]);
});

test("a range of milliseconds is given in the seconds that its field shows", () => {
  const problems = [{ field: "durationRangeMs.max", message: "choose a number from 20000 to 60000" }];
  const [{ message }] = complaintsOf(new PowerupsError({ reason: "invalid_config", problems }, ""));
  expect(message).toBe("choose 20 to 60 seconds");
});
