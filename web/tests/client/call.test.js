import { connect, failureOf, loseReply, pass, sdkError, START } from "../support/firebase.js";
import { expect, test, vi } from "vitest";

const GAME = { gameId: "match" };

test("a lost reply is asked for again with the same id, and does not set the clock", async () => {
  const stored = { status: "running", serverTime: "2020-01-01T00:00:00Z" };
  const { client, server } = connect({ startGame: vi.fn(() => stored).mockImplementationOnce(loseReply) });
  const reply = client.call("startGame", GAME);
  await pass(200);
  expect(await reply).toEqual(stored);
  expect(server.sent("startGame")).toHaveLength(2);
  expect(server.ids("startGame")).toEqual([expect.any(String)]);
  expect(client.clock.now()).toBe(START + 200);
});

test("it keeps sending for up to 15 seconds, then fails with the id that it used", async () => {
  const { client, server } = connect({ startGame: loseReply });
  const failed = vi.fn();
  client.call("startGame", GAME).catch(failed);
  // It gives up early rather than start a pause, of 2 seconds at most, that would end too late.
  await pass(12_999);
  expect(failed).not.toHaveBeenCalled();
  await pass(2001);
  const ids = server.ids("startGame");
  expect(ids).toHaveLength(1);
  expect(failed.mock.calls[0][0].details).toEqual({ reason: "no_answer", requestId: ids[0] });
});

test("each call has an id of its own unless it is given one, and a lookup has none", async () => {
  const { client, server } = connect({ startGame: () => {}, getGame: () => {} });
  for (const requestId of [undefined, undefined, "mine"])
    await client.call("startGame", { ...GAME, requestId });
  await client.call("getGame", GAME);
  expect(server.ids("startGame")).toEqual([expect.any(String), expect.any(String), "mine"]);
  expect(server.sent("getGame")).toStrictEqual([GAME]);
});

test.for([
  ["a refusal", sdkError("not-found", "game_not_found"), "game_not_found"],
  ["an answer from something else", sdkError("not-found"), "unexpected_answer"],
])("%s is not sent again", async ([, thrown, reason]) => {
  const { client, server } = connect({ startGame: () => Promise.reject(thrown) });
  expect((await failureOf(client.call("startGame", GAME))).reason).toBe(reason);
  expect(server.sent("startGame")).toHaveLength(1);
});

test("a rate limit after a lost reply leaves the outcome unknown", async () => {
  const limited = () => Promise.reject(sdkError("resource-exhausted", "rate_limited"));
  const { client } = connect({ startGame: vi.fn(limited).mockImplementationOnce(loseReply) });
  expect((await failureOf(client.call("startGame", GAME))).reason).toBe("no_answer");
  expect((await failureOf(client.call("startGame", GAME))).reason).toBe("rate_limited");
});

test("offline or signed out, nothing is sent", async () => {
  const { client, server } = connect({ startGame: () => {} });
  vi.stubGlobal("navigator", { onLine: false });
  await expect(client.call("startGame", GAME)).rejects.toMatchObject({ reason: "offline" });
  server.signOut();
  await expect(client.call("startGame", GAME)).rejects.toMatchObject({ reason: "signed_out" });
  expect(server.sent("startGame")).toEqual([]);
});
