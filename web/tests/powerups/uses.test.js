// `onUse`, and what else a game learns from its uses.
import { extendedGame, STATE } from "../support/extended-game.js";
import { failureOf, loseReply, openTab, pass } from "../support/firebase.js";
import { expect, test, vi } from "vitest";

const zap = (tab) => tab.use("owl", "zap").sequence;

test("the server is asked only when somebody listens and the documents have news", async () => {
  const tab = await extendedGame();
  const first = zap(tab);
  await tab.hear();
  expect(tab.server.sent("listUses")).toEqual([]);
  const heard = tab.listen();
  await pass(0);
  tab.step();
  await tab.hear();
  await pass(60_000);
  expect([heard, tab.server.sent("listUses").length]).toEqual([[first], 1]);

  tab.step({ latestAreaUse: first + 2 });
  await tab.hear();
  await pass(60_000);
  expect(tab.server.sent("listUses").map(({ afterSequence }) => afterSequence)).toEqual([0, first]);
});

test("a minute without an answer loses none of several pages", async () => {
  const tab = await extendedGame();
  const heard = tab.listen();
  const { listUses } = tab.server.answers;
  tab.server.answers.listUses = loseReply;
  const missed = Array.from({ length: 5 }, () => zap(tab));
  await tab.hear();
  await pass(60_000);
  tab.server.answers.listUses = listUses;
  await pass(5000);
  expect(heard).toEqual(missed);
});

test.for(["a reload", "a new tab"])("%s carries on where the last page stopped", async (how) => {
  const tab = await extendedGame();
  tab.listen();
  zap(tab);
  await tab.hear();
  const missed = zap(tab);
  if (how === "a new tab") openTab();
  await tab.reload();
  const heard = tab.listen();
  await pass(0);
  expect(heard).toEqual([missed]);
});

test("a game that is made anew under the same id starts from its first use", async () => {
  const tab = await extendedGame();
  const heard = tab.listen();
  const first = zap(tab);
  await tab.hear();
  tab.change("games/match/powerupRoster/current", { createdAt: "later" });
  await tab.hear();
  expect(heard).toEqual([first, first]);
});

test("a listener that comes a moment late misses nothing, and one that replaces another repeats nothing", async () => {
  const tab = await extendedGame();
  const first = zap(tab);
  const early = tab.listen();
  await tab.hear();
  await pass(3000);
  // React's strict mode listens, stops and listens again.
  tab.listen().stop();
  const late = tab.listen();
  await pass(0);
  late.stop();
  const successor = tab.listen();
  const second = zap(tab);
  await tab.hear();
  await pass(60_000);
  const muchLater = tab.listen();
  await pass(0);
  expect([early, late, successor, muchLater]).toEqual([[first, second], [first], [second], []]);
});

test("uses that nobody was left to hear wait for the next listener", async () => {
  const tab = await extendedGame();
  const [, second] = [zap(tab), zap(tab)];
  const stop = tab.game.onUse(() => stop());
  await tab.hear();
  const heard = tab.listen();
  await pass(2000);
  expect(heard).toEqual([second]);
});

test("a listener that throws is reported, and costs no other a use", async () => {
  const tab = await extendedGame();
  vi.stubGlobal("reportError", vi.fn());
  tab.game.onUse(() => JSON.parse("{"));
  const heard = tab.listen();
  const both = [zap(tab), zap(tab)];
  await tab.hear();
  expect(heard).toEqual(both);
  expect(reportError).toHaveBeenCalledTimes(2);
});

test("a rematch's use comes after the state has shown the rematch", async () => {
  const tab = await extendedGame();
  const seen = [];
  tab.game.onUse(({ sequence }) => seen.push([sequence, tab.game.value.rematches]));
  const { listUses } = tab.server.answers;
  let inRematch;
  tab.server.answers.listUses = (request) => {
    tab.server.answers.listUses = listUses;
    tab.rematch();
    inRematch = zap(tab);
    return listUses(request);
  };
  zap(tab);
  await tab.hear();
  expect(seen).toEqual([]);
  await tab.hear();
  expect(seen).toEqual([[inRematch, 1]]);
  expect(tab.server.documents.get(STATE).roundFrom).toBe(tab.server.sent("listUses").at(-1).afterSequence);
});

test("an unanswered use keeps its request id for the same target and input, until it is seen", async () => {
  const tab = await extendedGame();
  tab.listen();
  const { activatePowerup } = tab.server.answers;
  const lose = async (aim) => {
    tab.server.answers.activatePowerup = loseReply;
    await failureOf(tab.game.activate("zap", aim));
    tab.server.answers.activatePowerup = activatePowerup;
    return tab.server.ids("activatePowerup").length;
  };
  const atOwl = { targetId: "owl", input: 1 };
  await lose(atOwl);
  await Promise.all([
    tab.game.activate("zap", { targetId: "elk", input: 1 }),
    tab.game.activate("zap", { targetId: "owl", input: 2 }),
  ]);
  await tab.hear();
  expect(await lose(atOwl)).toBe(3);
  tab.use("fox", "zap", "owl");
  await tab.hear();
  expect(await lose(atOwl)).toBe(4);
});

test.for([
  ["hint", true],
  ["zap", false],
])("after a reload cuts off a request for a Hint, a use of %s shows one: %s", async ([spent, isShown]) => {
  const tab = await extendedGame();
  tab.server.answers.activatePowerup = () => new Promise(() => {});
  void tab.game.activate("hint");
  await pass(0);
  for (const id of ["zap", "zap", spent]) tab.use("fox", id);
  await tab.reload();
  expect(tab.game.value.hint !== null).toBe(isShown);
});
