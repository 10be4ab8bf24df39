// The recipes of docs/server.md, run as they are written, by players who repeat themselves and cheat.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { closeClients, player, refused } from "../node-support/clients.js";
import { codeBlocks } from "../node-support/examples.js";
import { appWithPackage } from "../node-support/package.js";
import { startEmulator } from "../node-support/processes.js";

/** Choice 1 is always right. */
const MY_GAME = `export const [boards, orders, values] = [new Map(), new Map(), new Map()];
  export const boardOf = async (gameId, playerId) => boards.get(playerId) ?? [10, 20, 30];
  export const fetchOrder = async (orderId) => orders.get(orderId.toLowerCase());
  export const readValue = async (key) => values.get(key);
  export const solutionsOf = async () => Array(9).fill(1);
  export const solve = (board, cell) => board[cell] + 1;
  export const storeOnce = async (key, value) => values.set(key, values.get(key) ?? value).get(key);`;

const thrice = (action) => Promise.all([action(), action(), action()]);

it("server.md's recipes", async (suite) => {
  const emulator = await startEmulator();
  suite.after(() => closeClients().then(emulator.stop));
  const app = await appWithPackage(suite, {
    "recipes.js": codeBlocks("docs/server.md", "js").join("\n"),
    "my-game.js": MY_GAME,
  });
  process.env.POWERUPS_URL = `http://${emulator.functions}`;
  const load = (file) => import(pathToFileURL(join(app.path, file)));
  const { server, ...recipes } = await load("recipes.js");
  const { boards, orders } = await load("my-game.js");
  await recipes.saveRankedPreset();

  const newMatch = (...playerIds) => recipes.startMatch({ pairingId: randomUUID(), playerIds });
  const hintsOf = async (playerId, gameId) =>
    (await server.call("getGame", { gameId })).players[playerId].inventory.hint;
  const stashedHints = async (playerId) => (await server.call("getStash", { playerId })).stash.hint;

  await suite.test("a pairing makes one match, which its players cannot run", async () => {
    const ada = await player(emulator);
    const pairing = { pairingId: "first", playerIds: [ada.uid, "bob"] };
    const [gameId, ...repeats] = await thrice(() => recipes.startMatch(pairing));
    assert.deepEqual(repeats, [gameId, gameId]);
    assert.equal((await server.call("listGames", {})).items.length, 1);
    const { status, inventory } = await ada.call("getView", { gameId });
    assert.deepEqual([status, inventory], ["running", { hint: 1, fog: 1, peep: 0 }]);

    const forbidden = { code: "functions/permission-denied" };
    for (const name of ["endGame", "restartGame", "deleteGame", "recordMove"]) {
      await assert.rejects(ada.call(name, { gameId }), forbidden, name);
    }
    await assert.rejects(ada.call("createGame", { presetId: "ranked" }), forbidden);
    const grant = { gameId, playerId: ada.uid, powerups: { hint: 9 } };
    await refused(ada.call("grantPowerups", grant), "permission-denied", "admin_only");
  });

  await suite.test("a match whose start was cut off is started by the repeat", async (test) => {
    const pairing = { pairingId: "crashed", playerIds: ["ada", "bob"] };
    const call = server.call.bind(server);
    const crashing = test.mock.method(server, "call", (name, data) =>
      name === "startGame" ? Promise.reject(new Error(data.gameId)) : call(name, data),
    );
    const { message: gameId } = await recipes.startMatch(pairing).catch((error) => error);
    crashing.mock.restore();
    assert.equal(await recipes.startMatch(pairing), gameId);
    assert.equal((await server.call("getGame", { gameId })).status, "running");
  });

  await suite.test("a streak is paid once, however often its answers are sent", async () => {
    const gameId = await newMatch("ada", "bob");
    const answer = (playerId, question) => recipes.answerQuestion(playerId, { gameId, question, choice: 1 });
    for (const question of [0, 1, 2, 2, 0, 1, 2]) {
      const streak = question + 1;
      assert.deepEqual(await thrice(() => answer("ada", question)), [{ streak }, { streak }, { streak }]);
    }
    assert.deepEqual([await hintsOf("ada", gameId), await hintsOf("bob", gameId)], [2, 1]);
    for (const question of [3, 4, 5]) await answer("ada", question);
    for (const question of [0, 1, 2]) await answer("bob", question);
    assert.deepEqual([await hintsOf("ada", gameId), await hintsOf("bob", gameId)], [3, 2]);
  });

  await suite.test("a streak cannot be had by guessing again, skipping or asking a friend", async () => {
    const gameId = await newMatch("ada", "bob");
    const answer = (question, choice, playerId = "ada") =>
      recipes.answerQuestion(playerId, { gameId, question, choice, streak: 3 });
    await answer(0, 1);
    await answer(1, 1);
    await assert.rejects(answer(3, 1), /in order/);
    for (const question of ["2", 1.5, -1, 9, "length"]) await assert.rejects(answer(question, 1), /no such/);
    await assert.rejects(answer(0, 1, "friend"), { reason: "not_a_player" });
    assert.deepEqual([await answer(2, 0), await answer(2, 1)], [{ streak: 0 }, { streak: 0 }]);
    assert.deepEqual(await answer(3, 1), { streak: 1 });
    assert.equal(await hintsOf("ada", gameId), 1);
  });

  function order(buyerId, status) {
    orders.set(buyerId, { id: buyerId, status, buyerId, productId: "ten_hints" });
    return recipes.settleOrder(buyerId);
  }

  await suite.test("a purchase counts once, and its refund takes back what is left", async () => {
    await order("buyer", "pending");
    assert.equal(await stashedHints("buyer"), 0);
    await thrice(() => order("buyer", "paid"));
    await recipes.settleOrder("BUYER");
    assert.equal(await stashedHints("buyer"), 10);

    const gameId = await newMatch("buyer", "bob");
    for (const cell of [0, 1]) await recipes.askForHint("buyer", { gameId, cell, requestId: cell });
    await recipes.claimDailyReward("buyer");
    for (const { granted, revoked } of await thrice(() => order("buyer", "refunded"))) {
      assert.deepEqual([granted, revoked], [{ hint: 10 }, { hint: 9 }]);
    }
    assert.equal(await stashedHints("buyer"), 1);
  });

  await suite.test("a purchase that is handled after its refund gives nothing", async () => {
    await order("late", "refunded");
    await order("late", "paid");
    assert.equal(await stashedHints("late"), 0);
  });

  await suite.test("a daily reward is given once on each of the server's days", async (test) => {
    test.mock.timers.enable({ apis: ["Date"], now: Date.parse("2030-03-01T00:00:00Z") });
    const claims = await thrice(() => recipes.claimDailyReward("daily"));
    assert.deepEqual(claims.map(({ isNew }) => isNew).toSorted(), [false, false, true]);
    assert.equal((await recipes.claimDailyReward("another")).isNew, true);
    test.mock.timers.tick(86_399_999);
    assert.equal((await recipes.claimDailyReward("daily", { today: "2030-03-02" })).isNew, false);
    test.mock.timers.tick(1);
    assert.equal((await recipes.claimDailyReward("daily")).isNew, true);
    assert.equal(await stashedHints("daily"), 2);
  });

  await suite.test("one Hint buys one answer", async () => {
    const gameId = await newMatch("cy", "di");
    const ask = (cell, requestId, playerId = "cy") =>
      recipes.askForHint(playerId, { gameId, cell, requestId });
    for (const cell of [3, "0", [0, 1], null]) await assert.rejects(ask(cell, "a"), /no such cell/);
    assert.deepEqual(await thrice(() => ask(0, "a")), [11, 11, 11]);
    await assert.rejects(ask(1, "a"), { reason: "request_id_reused" });
    await assert.rejects(ask(1, "b"), { reason: "powerup_unavailable" });
    await assert.rejects(ask(0, "a", "friend"), { reason: "not_a_player" });
    boards.set("cy", [20, 10, 30]);
    await assert.rejects(ask(0, "a"), { reason: "request_id_reused" });
    assert.equal(await ask(2, "a", "di"), 31, "a rival's id is no obstacle");
  });

  await suite.test("questions that race for one Hint get one answer", async () => {
    const gameId = await newMatch("ada", "bob");
    const questions = [0, 1, 2].flatMap((cell) => ["same", cell].map((requestId) => ({ cell, requestId })));
    const outcomes = await Promise.allSettled(
      questions.map((question) => recipes.askForHint("ada", { gameId, ...question })),
    );
    assert.equal(outcomes.filter(({ status }) => status === "fulfilled").length, 1);
  });

  await suite.test("a Hint that is merely active is no payment", async () => {
    const [ada, gameId] = [await player(emulator), "lasting"];
    const hint = { lifetime: "until_next_move" };
    const config = { mode: "fixed_per_player", fixedList: ["hint", "hint"], hint };
    await server.call("configurePowerups", { gameId, config, playerIds: [ada.uid] });
    await server.call("startGame", { gameId });
    const ask = (cell, requestId) => recipes.askForHint(ada.uid, { gameId, cell, requestId });

    await ada.call("activatePowerup", { gameId, powerupId: "hint", requestId: "a" });
    await assert.rejects(ask(0, "a"), { reason: "powerup_already_active" });
    await ada.call("recordMove", { gameId });
    assert.deepEqual([await ask(0, "a"), await ask(0, "a")], [11, 11]);
    await assert.rejects(ask(1, "b"), { reason: "powerup_already_active" });
  });
});
