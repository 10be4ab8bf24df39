// The state of a game with teams, spectators and powerups of its own.
import { DEFINITIONS, extendedGame, HAND, ROSTER, STATE } from "../support/extended-game.js";
import { at, pass, sdkError, START } from "../support/firebase.js";
import { POWERUP_IDS, targetsFor, whyUnusable } from "powerups-client/powerups";
import { expect, test } from "vitest";
import { describe } from "../../src/powerups/elements/describe.js";

const running = (playerId, id, sequence, fields) => ({
  playerId,
  id,
  sequence,
  startedAt: at(0),
  durationMs: 5000,
  ...fields,
});
const span = (length) => ({ start: START, end: START + length });
const looks = ({ server }) => server.sent("getView").filter(({ boards }) => boards.length > 0);

test.for([
  [running("owl", "ink", 1, { teamId: "blue" }), ["fox", "bee"]],
  [running("owl", "ink", 1, { teamId: "blue", sparedIds: ["fox"] }), ["bee"]],
  [running("fox", "ink", 1, { targetIds: ["owl"] }), ["owl"]],
  [running("bee", "cheer", 1, { teamId: "red" }), ["fox", "bee"]],
  [running("owl", "freeze", 1, { sparedIds: ["elk"] }), ["fox", "bee", "owl"]],
])("%j covers %j", async ([effect, targetIds]) => {
  const tab = await extendedGame();
  tab.change(STATE, { effects: [effect] });
  await tab.hear();
  const state = tab.game.value;
  const isOnFox = targetIds.includes("fox");
  expect(state.running).toEqual([{ id: effect.id, playerId: effect.playerId, targetIds, span: span(5000) }]);
  expect(state.effects).toHaveLength(isOnFox ? 1 : 0);
  expect([state.fog, state.frozen]).toEqual(
    ["ink", "freeze"].map((id) => (isOnFox && effect.id === id ? span(5000) : null)),
  );
});

test("slots, cooldowns and counted effects decide what can be used, and end by the clock", async () => {
  const tab = await extendedGame();
  const double = running("fox", "double", 2, { durationMs: null });
  tab.change(HAND, {
    inventory: { zap: 1, ink: 1, double: 1, constructor: 1 },
    activePowerup: running("fox", "ink", 1),
    slots: { score: double },
    effects: [{ ...double, movesLeft: 2 }],
    cooldowns: { ink: at(8000) },
  });
  await tab.hear();
  const reasons = () => ["zap", "ink", "double", "constructor"].map((id) => whyUnusable(tab.game.value, id));
  expect(tab.game.value).toMatchObject({
    slots: { main: { id: "ink", span: span(5000) }, score: { id: "double", span: null } },
    effects: [{ id: "double", movesLeft: 2, span: null, params: { factor: 2 } }],
    cooldowns: { ink: span(8000) },
  });
  expect(reasons()).toEqual([...Array(3).fill("powerup_already_active"), null]);
  await pass(5001);
  expect(reasons()).toEqual([null, "cooling_down", "powerup_already_active", null]);
  await pass(3000);
  expect(reasons()[1]).toBeNull();
  expect(whyUnusable(tab.game.value, "spy")).toBe("powerup_unavailable");
  expect(["zap", "constructor", "ink"].map((id) => targetsFor(tab.game.value, id))).toEqual([
    ["owl", "elk"],
    ["bee"],
    null,
  ]);
});

test("the hand keeps what has run out, through a reload, until a rematch", async () => {
  const tab = await extendedGame();
  tab.change(HAND, { inventory: { double: 1 } });
  await tab.reload();
  expect(tab.game.value.hand).toEqual(["hint", "zap", "double"]);
  tab.rematch();
  await tab.hear();
  expect(tab.game.value.hand).toEqual(["double"]);
});

test("definitions are fetched again when their tag changes", async () => {
  const tab = await extendedGame();
  tab.definitions = { boom: DEFINITIONS.zap };
  tab.change(STATE, { rules: { definitionsTag: "b", hint: {} } });
  await tab.hear();
  await pass(250);
  await tab.hear();
  expect(Object.keys(tab.game.value.definitions)).toEqual(["hint", "fog", "peep", "boom"]);
  expect(tab.server.sent("getView").map(({ definitionsTag }) => definitionsTag)).toEqual([undefined, "a"]);
});

test("a player who becomes a spectator stops listening to a seat, and holds nothing", async () => {
  const tab = await extendedGame();
  tab.change(ROSTER, { playerIds: ["bee", "owl"], teams: {}, spectatorIds: ["fox"] });
  await tab.hear();
  await pass(250);
  await tab.hear();
  expect([...tab.server.listeners.keys()]).toEqual([ROSTER, STATE]);
  expect(tab.game.value).toMatchObject({
    connection: "live",
    role: "spectator",
    inventory: { zap: 0 },
    opponents: [{ isVisible: false }, { isVisible: false }],
  });
});

test("a teammate's board is fetched slowly, only while it is shown, and once after the end", async () => {
  const tab = await extendedGame();
  await pass(10_000);
  expect(looks(tab)).toEqual([]);
  const stop = tab.game.showing("bee", "owl").subscribe(() => {});
  await pass(4000);
  expect(looks(tab).map(({ boards }) => boards.map(({ playerId }) => playerId))).toEqual([
    ["bee"],
    ["bee"],
    ["bee"],
  ]);
  expect(tab.game.value.teammates).toMatchObject([{ playerId: "bee", board: "bee's" }]);
  stop();
  await pass(10_000);
  expect(looks(tab)).toHaveLength(3);

  tab.game.showing("bee").subscribe(() => {});
  tab.step({ status: "finished" });
  await tab.hear();
  await pass(1000);
  const { length } = looks(tab);
  await pass(60_000);
  expect([looks(tab).length, tab.game.value.teammates[0].board]).toEqual([length, "bee's"]);
});

test("a reveal fetches only its target, and an earlier cover blocks it", async () => {
  const tab = await extendedGame();
  const ink = running("elk", "ink", 1, { teamId: "blue", durationMs: 1000 });
  tab.change(STATE, { effects: [ink, running("fox", "spy", 2, { targetIds: ["owl"] })] });
  await tab.hear();
  expect([tab.game.value.peep.blockedBy, looks(tab)]).toEqual([span(1000), []]);
  await pass(1010);
  expect(looks(tab)).toMatchObject([{ boards: [{ playerId: "owl" }], definitionsTag: "a" }]);
  expect(tab.game.value.opponents.map(({ board }) => board)).toEqual(["owl's", null]);
});

test.for([
  [{}, "Affects you."],
  [DEFINITIONS.ink, "Hides the board from every opponent for 5 seconds. Ready again after 8 seconds."],
  [
    { effect: "shield", target: "team", charges: 3, durationMs: 120_000 },
    "Blocks 3 attacks on your team for 2 minutes.",
  ],
  [
    { target: "ally", durationMs: 1500, moves: 1 },
    "Affects one teammate for 1.5 seconds or 1 move, whichever ends first.",
  ],
])("%j is described", ([definition, sentence]) => {
  expect(describe(definition)).toBe(sentence);
});

test("a deleted game leaves nothing running, and refuses the move that was waiting", async () => {
  const tab = await extendedGame();
  tab.step({ effects: [running("owl", "ink", 3, { durationMs: null, targetIds: ["fox"] })] });
  await tab.hear();
  expect(tab.game.value.fog.end).toBe(Infinity);
  tab.device.onLine = false;
  const failure = tab.game.move("a").catch((error) => error);
  await pass(0);
  tab.server.listeners.get(STATE).error();
  tab.server.answers.getView = tab.server.answers.recordMove = () =>
    Promise.reject(sdkError("not-found", "game_not_found"));
  tab.device.onLine = true;
  await pass(250);
  expect((await failure).reason).toBe("game_not_found");
  expect(tab.game.value).toMatchObject({ connection: "refused", status: null, fog: null, hand: POWERUP_IDS });
});

test.for([
  ["owl", undefined],
  ["fox", { id: "double" }],
])("a timed use that %s's moves count down leaves its user's slot as %j", async ([playerId, holder]) => {
  const { game, server, use } = await extendedGame();
  const powerup = { ...use("fox", "double", playerId), durationMs: 5000 };
  server.answers.activatePowerup = () => ({ powerup, inventory: {} });
  await game.activate("double");
  expect(game.value.slots.score?.id).toBe(holder?.id);
});
