import { at, openTab, pass, sdkError, START } from "../support/firebase.js";
import { extendedGame, HAND, STATE } from "../support/extended-game.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { claimDrops } from "../../src/powerups/rewards/claims.js";
import { onWin } from "../../src/powerups/rewards/wins.js";

const EVERY_MS = 10_000;

async function gameWithDrops() {
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", page);
  const tab = await extendedGame({ dropEveryMs: EVERY_MS });
  tab.change(STATE, { dropsFrom: at(0) });
  await tab.hear();
  tab.win = (fields) => {
    const lastWin = { sequence: tab.step(), at: at(Date.now() - START), granted: { spy: 1 }, ...fields };
    tab.change(HAND, { lastWin, inventory: { spy: 1 } });
  };
  tab.server.answers.claimDrop = () => {
    const period = (tab.server.documents.get(HAND).lastDrop ?? 0) + 1;
    if (Date.now() - START < period * EVERY_MS) throw sdkError("failed-precondition", "drop_not_ready");
    tab.win({ period });
    tab.change(HAND, { lastDrop: period });
    setTimeout(() => tab.server.deliver(HAND, tab.server.documents.get(HAND)), 50);
  };
  tab.claims = () => tab.server.sent("claimDrop").length;
  tab.setHidden = (hidden) => Object.assign(page, { hidden }).dispatchEvent(new Event("visibilitychange"));
  tab.wins = () => {
    const wins = [];
    const stop = onWin(tab.game, ({ period, reason }) => wins.push(period ?? reason));
    return Object.defineProperty(wins, "stop", { value: stop });
  };
  return tab;
}

test("each drop is claimed once when it is due, and what was never dealt joins the hand", async () => {
  const { game, claims } = await gameWithDrops();
  const stop = claimDrops(game);
  await pass(EVERY_MS - 1);
  expect([claims(), game.value.nextDropAt]).toEqual([0, START + EVERY_MS]);
  await pass(EVERY_MS + 100);
  expect([claims(), game.value.nextDropAt]).toEqual([2, START + 3 * EVERY_MS]);
  expect(game.value).toMatchObject({ hand: ["hint", "zap", "double", "spy"], lastWin: { period: 2 } });
  stop();
  await pass(2 * EVERY_MS);
  expect(claims()).toBe(2);
});

test("a hidden page claims nothing, and then its whole backlog, with each win told", async () => {
  const tab = await gameWithDrops();
  const wins = tab.wins();
  onTestFinished(claimDrops(tab.game));
  tab.setHidden(true);
  await pass(3.5 * EVERY_MS);
  expect(tab.claims()).toBe(0);
  tab.setHidden(false);
  await pass(1000);
  expect([tab.claims(), wins]).toEqual([3, [1, 2, 3]]);
});

test("nothing is claimed without a connection, nor after the game", async () => {
  const { game, server, claims, step, hear } = await gameWithDrops();
  onTestFinished(claimDrops(game));
  server.deliver(HAND, undefined, { fromCache: true });
  await pass(2.5 * EVERY_MS);
  expect(claims()).toBe(0);
  await hear();
  await pass(1000);
  expect(claims()).toBe(2);
  step({ status: "finished" });
  await hear();
  await pass(2 * EVERY_MS);
  expect([claims(), game.value.nextDropAt]).toEqual([2, null]);
});

test("a claim that is refused is tried less and less often, and in the end succeeds", async () => {
  const { game, server, claims } = await gameWithDrops();
  const { claimDrop } = server.answers;
  server.answers.claimDrop = () => Promise.reject(sdkError("failed-precondition", "drop_not_ready"));
  onTestFinished(claimDrops(game));
  await pass(EVERY_MS + 120_000);
  expect(claims()).toBe(9);
  server.answers.claimDrop = claimDrop;
  await pass(35_000);
  expect(game.value.lastWin.period).toBe(16);
});

test("every listener hears of a win once, and a reload replays none but misses none", async () => {
  const tab = await gameWithDrops();
  const [one, other] = [tab.wins(), tab.wins()];
  tab.win({ reason: "streak" });
  await tab.hear();
  await tab.hear();
  expect([one, other]).toEqual([["streak"], ["streak"]]);

  one.stop();
  other.stop();
  await tab.reload();
  const reloaded = tab.wins();
  await tab.hear();
  expect(reloaded).toEqual([]);

  reloaded.stop();
  tab.win({ reason: "meanwhile" });
  await pass(60_000);
  await tab.reload();
  const late = tab.wins();
  await pass(0);
  expect(late).toEqual(["meanwhile"]);
});

test.for([
  [1000, ["streak"]],
  [60_000, []],
])("a new tab, %i ms after a win, tells of %j", async ([age, told]) => {
  const tab = await gameWithDrops();
  tab.win({ reason: "streak" });
  await pass(age);
  openTab();
  await tab.reload();
  const wins = tab.wins();
  await pass(0);
  expect(wins).toEqual(told);
});
