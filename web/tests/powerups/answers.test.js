import { failureOf, loseReply, openTab, pass, sdkError } from "../support/firebase.js";
import { extendedGame, HAND, ROSTER, STATE } from "../support/extended-game.js";
import { expect, test } from "vitest";

const ANSWERS = { a1: 7, b2: { digit: 0 } };

/** The server spends once for each request id, and answers only what `ANSWERS` has. */
async function gameWithAnswers(lifetime = "instant") {
  const tab = await extendedGame({ hint: { lifetime, answers: true } });
  const receipts = new Map();
  tab.spend = ({ requestId, powerupId, input }) => {
    if (receipts.has(requestId)) return receipts.get(requestId);
    const answer = ANSWERS[input];
    if (!answer) throw sdkError("not-found", "answer_not_found");
    const use = Object.assign(tab.use("fox", powerupId), { input, answer });
    if (lifetime !== "instant") {
      use.durationMs = null;
      tab.change(HAND, { activePowerup: { ...use, input: undefined, answer: undefined } });
    }
    return receipts
      .set(requestId, { powerup: { ...use, answer: undefined }, answer, inventory: {} })
      .get(requestId);
  };
  tab.server.answers.activatePowerup = tab.spend;
  tab.keysSent = () => [...new Set(tab.server.sent("activatePowerup").map(({ input }) => input))];
  return tab;
}

test("the key comes from the caller, or else from inputFor, which may take its time", async () => {
  const { game, keysSent } = await gameWithAnswers();
  game.inputFor = async (id) => (id === "zap" ? "b2" : undefined);
  expect((await game.activate("zap", { input: "a1" })).answer).toBe(7);
  expect((await game.activate("zap")).answer).toEqual({ digit: 0 });
  await expect(game.activate("double")).rejects.toMatchObject({ reason: "answer_not_found" });
  expect(keysSent()).toEqual(["a1", "b2", undefined]);
});

test("a double tap spends one, though inputFor would give two keys", async () => {
  const { game, server } = await gameWithAnswers();
  const keys = ["a1", "b2"];
  game.inputFor = () => keys.shift();
  await Promise.all([game.activate("hint"), game.activate("hint")]);
  expect(server.sent("activatePowerup")).toHaveLength(1);
});

test("an inputFor that fails sends nothing, and leaves the button free", async () => {
  const { game, server } = await gameWithAnswers();
  game.inputFor = () => Promise.reject(new Error("Pick a cell first."));
  await expect(game.activate("hint")).rejects.toThrow("Pick a cell first.");
  expect([server.sent("activatePowerup"), game.value.activating]).toEqual([[], null]);
});

test("a move made while inputFor thinks waits for the use, and neither is stuck", async () => {
  const { game, server } = await gameWithAnswers();
  game.inputFor = () => new Promise((resolve) => setTimeout(resolve, 100, "a1"));
  const both = Promise.all([game.activate("double"), game.move("board")]);
  await pass(100);
  await both;
  expect(server.requests.slice(-2).map(({ name }) => name)).toEqual(["activatePowerup", "recordMove"]);
});

test("a retry after no answer repeats the first key, and the use after it takes the new one", async () => {
  const { game, server, spend, keysSent } = await gameWithAnswers();
  game.inputFor = () => "a1";
  server.answers.activatePowerup = (request) => spend(request) && loseReply();
  expect((await failureOf(game.activate("hint"))).reason).toBe("no_answer");

  game.inputFor = () => "b2";
  server.answers.activatePowerup = spend;
  await game.activate("hint");
  expect([server.ids("activatePowerup").length, keysSent()]).toEqual([1, ["a1"]]);
  expect(game.value.hint).toMatchObject({ input: "a1", answer: 7 });

  await game.activate("hint");
  expect([server.ids("activatePowerup").length, keysSent()]).toEqual([2, ["a1", "b2"]]);
});

test("a first key that never arrived, and has no answer, is not repeated for ever", async () => {
  const { game, server, spend } = await gameWithAnswers();
  game.inputFor = () => "gone";
  server.answers.activatePowerup = loseReply;
  await failureOf(game.activate("hint"));
  game.inputFor = () => "a1";
  server.answers.activatePowerup = spend;
  await expect(game.activate("hint")).rejects.toMatchObject({ reason: "answer_not_found" });
  expect((await game.activate("hint")).answer).toBe(7);
  expect(server.ids("activatePowerup")).toHaveLength(1);
});

test.for(["instant", "until_next_move"])("a Hint (%s) keeps its answer across a reload", async (lifetime) => {
  const tab = await gameWithAnswers(lifetime);
  await tab.game.activate("hint", { input: "a1" });
  await tab.hear();
  expect(tab.game.value.hint).toMatchObject({ input: "a1", answer: 7 });
  expect(tab.server.sent("listUses")).toEqual([]);
  await tab.reload();
  expect(tab.game.value.hint).toMatchObject({ input: "a1", answer: 7 });

  await tab.game.recordMove("board");
  tab.change(HAND, { activePowerup: null });
  await tab.hear();
  expect(tab.game.value.hint).toBeNull();
});

test.for(["instant", "until_next_move"])(
  "a reload that cuts off a Hint (%s) loses no answer",
  async (lifetime) => {
    const tab = await gameWithAnswers(lifetime);
    tab.server.answers.activatePowerup = (request) => tab.spend(request) && new Promise(() => {});
    void tab.game.activate("hint", { input: "a1" });
    await tab.hear();
    expect(tab.game.value.hint).toBeNull();
    await tab.reload();
    expect(tab.game.value.hint).toMatchObject({ input: "a1", answer: 7 });

    const heard = [];
    tab.game.onUse(({ input, answer }) => heard.push([input, answer]));
    await pass(0);
    expect(heard).toEqual([["a1", 7]]);
  },
);

test("a running Hint whose reply was lost gets its answer from the list of uses", async () => {
  const tab = await gameWithAnswers("until_next_move");
  tab.server.answers.activatePowerup = (request) => tab.spend(request) && loseReply();
  const use = tab.game.activate("hint", { input: "a1" });
  await tab.hear();
  await failureOf(use);
  expect(tab.game.value.hint).toMatchObject({ answer: 7 });
});

test("the last Hint shows though its reply was lost, since nobody can ask for it again", async () => {
  const tab = await gameWithAnswers();
  tab.server.answers.activatePowerup = (request) => tab.spend(request) && loseReply();
  await failureOf(tab.game.activate("hint", { input: "a1" }));
  tab.change(HAND, { inventory: { hint: 0 } });
  await tab.hear();
  expect(tab.game.value.hint).toMatchObject({ input: "a1", answer: 7 });
});

test("a game that is made anew and started unseen gets no Hint or move of the old one", async () => {
  const tab = await gameWithAnswers();
  await tab.game.activate("hint", { input: "a1" });
  tab.device.onLine = false;
  await failureOf(tab.game.recordMove("old", { keepHint: true }));
  tab.change(ROSTER, { createdAt: "later" });
  tab.device.onLine = true;
  await tab.reload();
  const { hint, rematches } = tab.game.value;
  expect([hint, rematches, tab.server.sent("recordMove")]).toEqual([null, 1, []]);
});

test("a game that is configured again before its start has had no rematch", async () => {
  const tab = await gameWithAnswers();
  tab.change(STATE, { status: "waiting" });
  tab.change(ROSTER, { status: "waiting" });
  openTab();
  await tab.reload();
  tab.change(STATE, { status: "running" });
  tab.change(ROSTER, { status: "running", createdAt: "later" });
  await tab.hear();
  expect(tab.game.value.rematches).toBe(0);
});
