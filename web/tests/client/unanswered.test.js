import { beforeEach, expect, test, vi } from "vitest";
import { PowerupsError } from "../../src/client/errors.js";
import { UnansweredRequests } from "../../src/client/unanswered.js";

const BONUS = ["adjustScore", { eventId: "cup", teamId: "red", points: 7 }];
const PAUSE = ["updateEvent", { eventId: "cup", status: "paused" }];
const RESUME = ["updateEvent", { eventId: "cup", status: "active" }];

let unanswered;
beforeEach(() => void (unanswered = new UnansweredRequests()));

/** The id that a change is sent with. The call fails for `reason`, if there is one. */
async function idOf([name, data], reason) {
  let sentId;
  const failure = reason && new PowerupsError({ reason }, reason);
  const sending = unanswered.send(name, { ...data }, async (requestId) => {
    sentId = requestId;
    if (failure) throw failure;
    return "the reply";
  });
  expect(await sending.catch((error) => error)).toBe(failure ?? "the reply");
  return sentId;
}

test("an unanswered change keeps its id until it succeeds, and is new after that", async () => {
  const first = await idOf(BONUS, "no_answer");
  expect(await idOf(BONUS, "no_answer")).toBe(first);
  expect(await idOf(BONUS)).toBe(first);
  expect(await idOf(BONUS)).not.toBe(first);
});

test("a refused change is new when it is asked for again", async () => {
  expect(await idOf(BONUS, "team_not_found")).not.toBe(await idOf(BONUS));
});

test.for(["offline", "signed_out", "rate_limited"])(
  "a retry that ends in %s keeps the id",
  async (reason) => {
    const first = await idOf(BONUS, "no_answer");
    await idOf(BONUS, reason);
    expect(await idOf(BONUS)).toBe(first);
  },
);

test.for([undefined, "no_answer"])(
  "other changes that end in %s neither take the id nor drop it",
  async (reason) => {
    const [name, data] = BONUS;
    const first = await idOf(BONUS, "no_answer");
    expect(await idOf([name, { ...data, points: 20 }], reason)).not.toBe(first);
    expect(await idOf(["grantEffect", data], reason)).not.toBe(first);
    expect(await idOf(BONUS)).toBe(first);
  },
);

test("after an unanswered pause and a resume, the next pause is new", async () => {
  const [pause, bonus] = [await idOf(PAUSE, "no_answer"), await idOf(BONUS, "no_answer")];
  await idOf(RESUME);
  expect(await idOf(PAUSE)).not.toBe(pause);
  expect(await idOf(BONUS)).toBe(bonus);
});

test("`forget` drops only the changes of that operation with those values", async () => {
  const forBlue = ["adjustScore", { ...BONUS[1], teamId: "blue" }];
  const grant = ["grantEffect", BONUS[1]];
  const ids = await Promise.all([BONUS, forBlue, grant].map((change) => idOf(change, "no_answer")));
  unanswered.forget("adjustScore", { eventId: "cup", teamId: "red" });
  expect(await idOf(BONUS)).not.toBe(ids[0]);
  expect([await idOf(forBlue), await idOf(grant)]).toEqual(ids.slice(1));
});

test("the same change is a new one once it has been left for a quarter of an hour", async () => {
  const now = vi.spyOn(Date, "now").mockReturnValue(0);
  const first = await idOf(BONUS, "no_answer");
  now.mockReturnValue(14 * 60_000);
  await idOf(BONUS, "offline");
  now.mockReturnValue(28 * 60_000);
  expect(await idOf(BONUS, "no_answer")).toBe(first);
  now.mockReturnValue(44 * 60_000);
  expect(await idOf(BONUS)).not.toBe(first);
});

test("an open form keeps its id however long, and one that is opened much later starts anew", async () => {
  const now = vi.spyOn(Date, "now").mockReturnValue(0);
  const close = unanswered.keepAll();
  const first = await idOf(BONUS, "no_answer");
  now.mockReturnValue(3_600_000);
  expect(await idOf(BONUS, "no_answer")).toBe(first);
  close();
  now.mockReturnValue(7_200_000);
  unanswered.keepAll();
  expect(await idOf(BONUS)).not.toBe(first);
});
