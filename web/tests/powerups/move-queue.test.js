import { expect, test, vi } from "vitest";
import { MoveQueue } from "../../src/powerups/move-queue.js";

/** A queue whose first move is on its way, and stays so until the test answers it. */
async function busyQueue() {
  const sent = [];
  const queue = new MoveQueue((move) => new Promise((answer, fail) => sent.push({ move, answer, fail })));
  const first = queue.add({ board: "first", keepHint: false });
  await vi.waitUntil(() => sent.length === 1, { interval: 1 });
  const second = () => vi.waitUntil(() => sent[1], { interval: 1 });
  return { queue, sent, first, second };
}

test("moves that wait are sent as one, with the newest board", async () => {
  const { queue, sent, second } = await busyQueue();
  const waiting = ["older", "newer", undefined].map((board) => queue.add({ board, keepHint: true }));
  await new Promise(setImmediate);
  expect(sent).toHaveLength(1);

  sent[0].answer();
  (await second()).answer();
  await Promise.all(waiting);
  expect(sent.map(({ move }) => move)).toEqual([
    { board: "first", keepHint: false },
    { board: "newer", keepHint: true },
  ]);
});

test("merged moves end the Hint if any of them does", async () => {
  const { queue, sent, second } = await busyQueue();
  for (const keepHint of [true, false, true]) queue.add({ board: "next", keepHint });
  sent[0].answer();
  expect((await second()).move.keepHint).toBe(false);
});

test("a move that fails tells its caller, and holds up no other", async () => {
  const { queue, sent, first, second } = await busyQueue();
  queue.add({ board: "next", keepHint: false });
  sent[0].fail(new Error("refused"));
  await expect(first).rejects.toThrow("refused");

  (await second()).answer();
  await queue.settled();
  expect(sent[1].move.board).toBe("next");
});
