// Which moves are merged, and how those that count one by one keep their order with activations.
import { extendedGame } from "../support/extended-game.js";
import { connect, failureOf, loseReply, pass, sdkError } from "../support/firebase.js";
import { PowerupGame } from "powerups-client/powerups";
import { describe, expect, test } from "vitest";

const boardsSentTo = (server) => server.sent("recordMove").map(({ board }) => board);

describe("in a plain game", () => {
  /** A game whose first move is on its way, and stays so until the test answers it. */
  async function busyGame() {
    const first = {};
    first.promise = new Promise((resolve, reject) => Object.assign(first, { resolve, reject }));
    const { client, server } = connect({ recordMove: ({ board }) => board === "first" && first.promise });
    const game = new PowerupGame(client, "match");
    const outcome = game.recordMove("first");
    await pass(0);
    return { game, server, first, outcome };
  }

  test("moves that wait are sent as one, with the newest board, and end the Hint if any does", async () => {
    const { game, server, first } = await busyGame();
    const waiting = ["older", "newer", undefined].map((board) =>
      game.recordMove(board, { keepHint: board !== "older" }),
    );
    await pass(0);
    expect(boardsSentTo(server)).toEqual(["first"]);
    first.resolve();
    await Promise.all(waiting);
    expect(server.sent("recordMove")).toMatchObject([
      { board: "first" },
      { board: "newer", keepHint: false },
    ]);
  });

  test("a move that is refused tells its caller, and holds up no other", async () => {
    const { game, server, first, outcome } = await busyGame();
    const next = game.recordMove("next");
    first.reject(sdkError("invalid-argument", "board_too_large"));
    await expect(outcome).rejects.toMatchObject({ reason: "board_too_large" });
    await next;
    expect([boardsSentTo(server), game.value.moveFailure]).toEqual([["first", "next"], null]);
  });
});

describe("where effects count moves", () => {
  test("no two moves are merged, though what is not a move is", async () => {
    const { game, server } = await extendedGame();
    const notes = ["note 1", "note 2"].map((board) => game.recordMove(board, { keepHint: true }));
    await Promise.all([...notes, game.recordMove("a"), game.recordMove("b"), game.move("c")]);
    expect(boardsSentTo(server)).toEqual(["note 2", "a", "b", "c"]);
  });

  test("`move` waits through a cut connection for what it has used", async () => {
    const tab = await extendedGame();
    tab.server.answers.recordMove = ({ board }) => ({
      applied: board === "a" ? [{ id: "double" }] : undefined,
    });
    tab.device.onLine = false;
    const moves = Promise.all([tab.game.move("a"), tab.game.move("b")]);
    await pass(60_000);
    expect(tab.game.value.moveFailure.reason).toBe("offline");
    tab.device.onLine = true;
    await pass(2000);
    await tab.hear();
    expect(await moves).toEqual([{ applied: [{ id: "double" }] }, { applied: [] }]);
  });

  test.for([
    ["board", "moveNumber"],
    [undefined, "requestId"],
  ])("a move with %s is repeated after a reload under the same %s", async ([board, identity]) => {
    const tab = await extendedGame();
    tab.server.answers.recordMove = () => new Promise(() => {});
    void tab.game.move(board);
    await pass(500);
    tab.server.answers.recordMove = ({ moveNumber }) => ({ moveNumber, superseded: true });
    await tab.reload();
    const [first, ...repeats] = tab.server.sent("recordMove").map((request) => request[identity]);
    expect(first).toBeDefined();
    expect(repeats).toEqual([first]);
  });

  test("a frozen move is not sent again", async () => {
    const tab = await extendedGame();
    tab.server.answers.recordMove = () => Promise.reject(sdkError("failed-precondition", "frozen"));
    expect((await failureOf(tab.game.move("cold"))).reason).toBe("frozen");
    tab.server.answers.recordMove = () => {};
    await tab.reload();
    await tab.game.move();
    expect(boardsSentTo(tab.server)).toEqual(["cold", undefined]);
  });

  test("the server gets moves and activations in the order that they were made", async () => {
    const { game, server } = await extendedGame();
    const arrivals = [];
    for (const [name, delay] of [
      ["recordMove", 100],
      ["activatePowerup", 900],
    ]) {
      const answer = server.answers[name];
      server.answers[name] = async (request) => {
        await new Promise((resolve) => setTimeout(resolve, request.board === "before" ? 2000 : delay));
        arrivals.push(request.board ?? request.powerupId);
        return answer(request);
      };
    }
    await Promise.all([game.move("before"), game.activate("double"), game.move("after"), pass(5000)]);
    expect(arrivals).toEqual(["before", "double", "after"]);
  });

  test("nothing is activated while an earlier move cannot be sent", async () => {
    const { game, server } = await extendedGame();
    server.answers.recordMove = loseReply;
    void game.move("stuck");
    await pass(15_000);
    const failure = game.activate("double").catch(({ reason }) => reason);
    await pass(30_000);
    expect([await failure, server.sent("activatePowerup")]).toEqual(["no_answer", []]);
  });

  test("a move that is still waiting at a rematch is refused", async () => {
    const tab = await extendedGame();
    tab.device.onLine = false;
    const failure = tab.game.move("late").catch(({ reason }) => reason);
    await pass(100);
    tab.rematch();
    await tab.hear();
    tab.device.onLine = true;
    await pass(5000);
    expect([await failure, tab.server.sent("recordMove")]).toEqual(["game_not_running", []]);
  });
});

test("a counted move keeps its board, though the game goes on changing that object", async () => {
  const { game, server } = await extendedGame();
  const counted = [];
  game.onMove(({ board }) => counted.push(board));
  const board = [];
  await Promise.all([1, 2].map((cell) => board.push(cell) && game.move(board)));
  expect(boardsSentTo(server)).toEqual([[1], [1, 2]]);
  expect(counted).toEqual([[1], [1, 2]]);
});
