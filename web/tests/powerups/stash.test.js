import { failureOf, loseReply, pass } from "../support/firebase.js";
import { extendedGame, HAND, ROSTER, STASH, STATE } from "../support/extended-game.js";
import { whyUnusable } from "powerups-client/powerups";
import { expect, test } from "vitest";
import { totalLeft } from "../../src/powerups/elements/obstacle.js";

/** Fox was dealt two each of `hint`, `zap` and `double`. */
async function gameWithStash() {
  const tab = await extendedGame({ stashUses: 2 });
  tab.change(STASH, { inventory: { zap: 1, spy: 5, ink: 0, elsewhere: 3 } });
  await tab.hear();
  tab.consents = () => tab.server.sent("activatePowerup").map(({ mayUseStash }) => mayUseStash);
  return tab;
}

test("a game without stashUses neither listens to the stash nor names it", async () => {
  const { game, server } = await extendedGame();
  await game.activate("zap");
  expect(server.listeners.has(STASH)).toBe(false);
  expect(server.sent("activatePowerup")[0]).not.toHaveProperty("mayUseStash");
  expect([{ ...game.value.stash }, game.value.stashUsesLeft]).toEqual([{}, 0]);
});

test("a player who has no stash plays on", async () => {
  const { game } = await extendedGame({ stashUses: 2 });
  expect([game.value.connection, { ...game.value.stash }]).toEqual(["live", {}]);
});

test("the state has what this match allows of the stash, until its uses are gone", async () => {
  const { game, change, hear } = await gameWithStash();
  expect({ ...game.value.stash }).toEqual({ zap: 1, spy: 2 });
  expect([game.value.hand, totalLeft(game.value)]).toEqual([["hint", "zap", "double", "spy"], 8]);
  expect(["spy", "ink"].map((id) => whyUnusable(game.value, id))).toEqual([null, "powerup_unavailable"]);

  change(HAND, { stashUsed: 2 });
  await hear();
  expect([{ ...game.value.stash }, game.value.stashUsesLeft]).toEqual([{}, 0]);
  expect(whyUnusable(game.value, "spy")).toBe("powerup_unavailable");
  expect(game.value.hand).toContain("spy");
});

test("the stash is allowed only for what the player was shown as coming from it", async () => {
  const { game, consents } = await gameWithStash();
  for (const id of ["zap", "spy", "ink"]) await game.activate(id);
  expect(consents()).toEqual([false, true, false]);
});

test("a use from the stash shows from its reply, and is counted once", async () => {
  const { game, server, use, change, hear } = await gameWithStash();
  server.answers.activatePowerup = () => ({ powerup: use("fox", "spy"), inventory: {}, stash: { spy: 4 } });
  await game.activate("spy");
  expect([{ ...game.value.stash }, game.value.stashUsesLeft]).toEqual([{ spy: 1 }, 1]);
  change(HAND, { stashUsed: 1 });
  await hear();
  expect(game.value.stashUsesLeft).toBe(1);
});

test("the retry of a dealt one stays off the stash, though the hand has run out since", async () => {
  const { game, server, change, hear, consents } = await gameWithStash();
  const { activatePowerup } = server.answers;
  server.answers.activatePowerup = loseReply;
  await failureOf(game.activate("zap"));
  change(HAND, { inventory: { zap: 0 } });
  await hear();
  server.answers.activatePowerup = activatePowerup;
  await game.activate("zap");
  expect([server.ids("activatePowerup").length, consents().at(-1)]).toEqual([1, false]);
});

test("a spectator has none, and nothing of it outlasts signing out", async () => {
  const { game, server, change, hear } = await gameWithStash();
  change(ROSTER, { spectatorIds: ["fox"] });
  await hear();
  await pass(250);
  await hear();
  expect([game.value.role, game.value.stashUsesLeft, server.listeners.has(STASH)]).toEqual([
    "spectator",
    0,
    false,
  ]);
  server.signOut();
  expect([{ ...game.value.stash }, game.value.stashUsesLeft]).toEqual([{}, 0]);
});

test("a game that gains stashUses starts listening to the stash", async () => {
  const { server, change, hear } = await extendedGame();
  change(STATE, { rules: { ...server.documents.get(STATE).rules, stashUses: 1 } });
  await hear();
  await pass(250);
  expect(server.listeners.has(STASH)).toBe(true);
});
