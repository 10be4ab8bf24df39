// A player's moves from several pages, against a server that keeps the board with the highest number.
import { connect, failureOf, loseReply, pass, START } from "../support/firebase.js";
import { PowerupsClient } from "powerups-client";
import { PowerupGame } from "powerups-client/powerups";
import { expect, test } from "vitest";

const YEAR_MS = 365 * 86_400_000;

function table({ highest = 0, skew } = {}) {
  const stored = { highest, boards: [] };
  function record({ board, moveNumber }) {
    const superseded = moveNumber <= stored.highest;
    if (!superseded) stored.boards.push(board);
    if (!moveNumber) return {};
    stored.highest = Math.max(stored.highest, moveNumber);
    return { moveNumber: stored.highest, superseded };
  }
  const { client, server } = connect({ recordMove: record, getView: () => {} }, { skew });

  /** A page that has only just been opened, or one that has heard the server's time. */
  async function open({ knowsTheTime = true } = {}) {
    const own = new PowerupsClient(client.app, { url: "http://127.0.0.1" });
    if (knowsTheTime) await own.call("getView", { gameId: "match" });
    return new PowerupGame(own, "match");
  }

  /** The next move gets no reply, whether or not it `arrives`. */
  function interrupt({ arrives }) {
    server.answers.recordMove = (move) => {
      server.answers.recordMove = record;
      if (arrives) record(move);
      return loseReply();
    };
  }
  return { client, server, stored, open, interrupt };
}

test.for([0, 500 * YEAR_MS, -50 * YEAR_MS])(
  "each move of two tabs is one request without an id, on a clock that is %i ms ahead",
  async (skew) => {
    const { server, stored, open } = table({ skew });
    const tabs = [await open(), await open()];
    for (const move of [0, 1, 2, 3]) {
      await tabs[move % 2].recordMove(move);
      await pass(5);
    }
    expect(stored.boards).toEqual([0, 1, 2, 3]);
    expect(server.sent("recordMove").map(({ requestId }) => requestId)).toEqual(Array(4).fill(undefined));
  },
);

test.for([
  ["an earlier page's", (START - 1000) * 1000],
  ["from the future", (START + YEAR_MS) * 1000],
  ["the last that there is", Number.MAX_SAFE_INTEGER],
])("no move is lost where the highest number is %s", async ([, highest]) => {
  const { stored, open, interrupt } = table({ highest });
  const [first, second] = [await open({ knowsTheTime: false }), await open({ knowsTheTime: false })];
  await first.recordMove("a");
  await pass(5);
  interrupt({ arrives: false });
  await Promise.all([second.recordMove("b"), pass(1000)]);
  await first.recordMove("c");
  await first.recordMove("d");
  expect(stored.boards).toEqual(["a", "b", "c", "d"]);
});

test("a move whose reply is lost counts once", async () => {
  const { stored, open, interrupt } = table();
  const game = await open();
  interrupt({ arrives: true });
  await Promise.all([game.recordMove("once"), pass(1000)]);
  expect(stored.boards).toEqual(["once"]);
});

test("a repeat does not replace a move that another device has made meanwhile", async () => {
  const { stored, open, interrupt } = table();
  const [phone, laptop] = [await open(), await open()];
  interrupt({ arrives: true });
  const repeated = phone.recordMove("older");
  await pass(50);
  await laptop.recordMove("newer");
  await Promise.all([repeated, pass(1000)]);
  expect(stored.boards).toEqual(["older", "newer"]);
});

test("a move that was given up on is numbered below the next page's first", async () => {
  const { server, open } = table();
  const { recordMove } = server.answers;
  server.answers.recordMove = loseReply;
  expect((await failureOf((await open()).recordMove("late"))).reason).toBe("no_answer");
  server.answers.recordMove = recordMove;
  await (await open()).recordMove("newer");
  expect(recordMove(server.sent("recordMove")[0]).superseded).toBe(true);
});

test("a move that keeps being superseded is sent without a number in the end", async () => {
  const { server, open } = table();
  server.answers.recordMove = ({ moveNumber }) => moveNumber && { moveNumber, superseded: true };
  await (await open()).recordMove("mine");
  expect(server.sent("recordMove").at(-1)).toEqual({
    gameId: "match",
    board: "mine",
    keepHint: false,
    requestId: expect.any(String),
  });
});

test("a move without a board gets a request id, and a caller's own id is kept", async () => {
  const { client, server, open } = table();
  await (await open()).recordMove(null);
  await client.call("recordMove", { gameId: "match", board: 1, moveNumber: 1, requestId: "mine" });
  expect(server.sent("recordMove")).toEqual([
    { gameId: "match", board: null, keepHint: false, requestId: expect.any(String) },
    { gameId: "match", board: 1, moveNumber: 1, requestId: "mine" },
  ]);
});
