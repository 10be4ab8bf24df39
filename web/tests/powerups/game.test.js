// `PowerupGame` with its feed and link, from what the server sends to what the player should see.
import { at, connect, failureOf, loseReply, pass, sdkError } from "../support/firebase.js";
import { PowerupGame } from "powerups-client/powerups";
import { describe, expect, test } from "vitest";

const STATE = "games/match/powerupState/current";
const HAND = "games/match/players/fox/powerups/current";
const inventory = { hint: 2, fog: 2, peep: 2 };
const FOG = { id: "fog", sequence: 2, startedAt: at(0), durationMs: 5000 };
const HINT = { id: "hint", sequence: 2, startedAt: at(0), durationMs: 0 };

async function play({ opponents = ["owl"], through = (game) => game, ...options } = {}) {
  const { client, server } = connect(
    {
      getView: () => {},
      recordMove: () => {},
      activatePowerup: ({ powerupId }) => ({ inventory, powerup: powerupId === "fog" ? FOG : HINT }),
    },
    options,
  );
  const game = new PowerupGame(client, "match");
  const stop = through(game).subscribe(() => {});
  const setState = (changes) =>
    server.deliver(STATE, { sequence: 1, status: "running", rules: { hint: {} }, effects: [], ...changes });
  await pass(0);
  server.deliver("games/match/powerupRoster/current", {
    mode: "fixed_per_player",
    playerIds: ["fox", ...opponents],
    durationsMs: { fog: 5000, peep: 5000 },
  });
  server.deliver("games/match/sharedPowerups/current", undefined);
  server.deliver(HAND, { inventory, activePowerup: null });
  expect(game.value.connection).toBe("connecting");
  setState({});
  return { game, server, stop, setState };
}

test("it is live once every listener has answered, and offline when one loses touch", async () => {
  const { game, server } = await play();
  expect(game.value).toMatchObject({ connection: "live", inventory, opponents: [{ playerId: "owl" }] });
  server.deliver(HAND, { inventory: { hint: 0, fog: 0, peep: 0 } }, { fromCache: true });
  expect(game.value).toMatchObject({ connection: "offline", inventory });
});

test("a plain game has four listeners, and calls only for its first view and what the player does", async () => {
  const { game, server, setState } = await play();
  await game.activate("fog");
  setState({ sequence: 3, effects: [{ ...FOG, playerId: "owl", sequence: 3 }] });
  await Promise.all([game.recordMove("a"), game.recordMove("b")]);
  await pass(60_000);
  expect(server.listeners.size).toBe(4);
  expect(server.requests).toEqual([
    { name: "getView", data: { gameId: "match", boards: [] } },
    { name: "activatePowerup", data: { gameId: "match", powerupId: "fog", requestId: expect.any(String) } },
    {
      name: "recordMove",
      data: { gameId: "match", board: "b", keepHint: false, moveNumber: expect.any(Number) },
    },
  ]);
});

test("a player who is removed is told why, and is let back in without a reload", async () => {
  const { game, server } = await play();
  server.answers.getView = () => Promise.reject(sdkError("permission-denied", "not_a_player"));
  server.listeners.get(STATE).error();
  await pass(250);
  expect(game.value).toMatchObject({ connection: "refused", refusal: { reason: "not_a_player" } });
  expect(server.listeners.size).toBe(0);
  server.answers.getView = () => {};
  await pass(500);
  expect(server.listeners.size).toBe(4);
});

test("it stops listening with its last subscriber", async () => {
  const { game, server, stop } = await play();
  stop();
  expect(server.listeners.size).toBe(0);
  expect(game.value.connection).toBe("connecting");
});

test.for([
  ["fast", 60_000],
  ["slow", -60_000],
])("Fog lasts five seconds on a clock that is a minute %s", async ([, skew]) => {
  const { game, setState } = await play({ skew });
  setState({ effects: [{ ...FOG, playerId: "owl" }] });
  await pass(4999);
  expect(game.value.fog).not.toBeNull();
  await pass(2);
  expect(game.value.fog).toBeNull();
});

test("asking twice before the answer sends one request", async () => {
  const { game, server } = await play();
  const both = Promise.all([game.activate("fog"), game.activate("fog")]);
  expect(game.value.activating).toBe("fog");
  await both;
  expect(server.sent("activatePowerup")).toHaveLength(1);
  expect(game.value).toMatchObject({ activating: null, active: { id: "fog" } });
});

test("an instant Hint ends with the next move, unless that keeps it, and with the game", async () => {
  const { game, setState } = await play();
  await game.activate("hint");
  await game.recordMove("notes", { keepHint: true });
  expect(game.value.hint).not.toBeNull();
  await game.recordMove("digits");
  expect(game.value.hint).toBeNull();

  await game.activate("hint");
  for (const status of ["finished", "running"]) setState({ status });
  await pass(0);
  expect(game.value.hint).toBeNull();
});

describe("a Peep", () => {
  const opponents = ["owl", "elk", "bee"];

  /** Starts a Peep. The server sends what `boards` holds, with each board as its own tag. */
  async function peep(through) {
    const race = await play({ opponents, through });
    const activePowerup = { ...FOG, id: "peep" };
    const boards = { owl: "owl 1", elk: "elk 1" };
    const show = ({ playerId, boardTag }) => ({
      playerId,
      board: boardTag === boards[playerId] ? null : (boards[playerId] ?? null),
      boardTag: boards[playerId],
    });
    race.server.answers.getView = (request) => ({ activePowerup, opponents: request.boards.map(show) });
    race.server.deliver(HAND, { inventory, activePowerup });
    await pass(0);
    const asked = () => race.server.sent("getView").at(-1).boards;
    return { ...race, boards, asked, shown: () => race.game.value.opponents.map(({ board }) => board) };
  }

  test("keeps a board that has not changed, and replaces one that has", async () => {
    const { boards, asked, shown } = await peep();
    boards.elk = "elk 2";
    await pass(350);
    expect(asked().map(({ boardTag }) => boardTag)).toEqual(["owl 1", "elk 1", undefined]);
    expect(shown()).toEqual(["owl 1", "elk 2", null]);
  });

  test("fetches the boards that its subscribers show, as they come and go", async () => {
    const { game, asked, shown } = await peep((game) => game.showing("elk"));
    expect([asked(), shown()]).toEqual([[{ playerId: "elk" }], [null, "elk 1", null]]);
    for (const [state, ids] of [
      [game, opponents],
      [game.showing(), ["elk"]],
      [game.showing("owl", "stranger"), ["owl", "elk"]],
    ]) {
      const stop = state.subscribe(() => {});
      await pass(350);
      expect(asked().map(({ playerId }) => playerId)).toEqual(ids);
      stop();
    }
    expect(shown()).toEqual(["owl 1", "elk 1", null]);
    expect(game.showing("elk")).toBe(game.showing("elk"));
  });

  test("fetches every board where no subscriber shows one", async () => {
    const { shown } = await peep((game) => game.showing());
    expect(shown()).toEqual(["owl 1", "elk 1", null]);
  });
});

describe("after a use that got no answer, the next one is", () => {
  const shows = (activePowerup) => (race) => race.server.deliver(HAND, { inventory, activePowerup });
  const rematch = ({ setState }) => ["finished", "running"].forEach((status) => setState({ status }));

  test.for([
    ["a repeat", "fog", () => {}, 1],
    ["a repeat, though the listeners have shown another powerup", "fog", shows({ ...FOG, id: "peep" }), 1],
    ["a repeat for an instant Hint, which only the reply can show", "hint", shows(HINT), 1],
    ["new, once the listeners have shown the first", "fog", shows(FOG), 2],
    ["new in a rematch", "fog", rematch, 2],
  ])("%s", async ([, powerupId, meanwhile, idsUsed]) => {
    const race = await play();
    const { game, server } = race;
    const { activatePowerup } = server.answers;
    server.answers.activatePowerup = loseReply;
    expect((await failureOf(game.activate(powerupId))).reason).toBe("no_answer");
    meanwhile(race);
    await pass(0);
    server.answers.activatePowerup = activatePowerup;
    await game.activate(powerupId);
    expect(server.ids("activatePowerup")).toHaveLength(idsUsed);
  });
});
