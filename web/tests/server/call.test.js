import { PowerupsError, PowerupsServer } from "powerups-client/server";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const EMULATOR = "http://127.0.0.1:5001";
const SERVICE = "https://powerups.example";
const GAME = { gameId: "match" };

const done = () => Response.json({ result: { status: "running" } });
const lost = () => Promise.reject(new TypeError("fetch failed"));
const silent = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject));
const gateway = (status, headers) => () => new Response("<html>", { status, headers });
const refusal = (status, reason, fields) => () =>
  Response.json({ error: { status, message: "No.", details: { reason, ...fields } } }, { status: 400 });
const overloaded = refusal("RESOURCE_EXHAUSTED", "overloaded");
const limited = (retryAfterMs) => refusal("RESOURCE_EXHAUSTED", "rate_limited", { retryAfterMs });
const badToken = refusal("UNAUTHENTICATED", "invalid_token");
const googleAuthWith = (getRequestHeaders) => ({ getIdTokenClient: async () => ({ getRequestHeaders }) });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each request gets the next of the `answers`, and the last is repeated. `call` gives the reply or the error. */
function connect(answers, options) {
  const sent = [];
  vi.stubGlobal("fetch", async (url, request) => {
    const { data } = JSON.parse(request.body);
    sent.push({ url, data, authorization: request.headers.Authorization, at: performance.now() });
    return answers[Math.min(sent.length, answers.length) - 1](request);
  });
  const server = new PowerupsServer({ url: EMULATOR, ...options });
  async function call(name = "startGame", data = GAME) {
    const outcome = server.call(name, data).catch((error) => error);
    await vi.runAllTimersAsync();
    return outcome;
  }
  return { call, sent, ids: () => [...new Set(sent.map(({ data }) => data.requestId))] };
}

test.for([
  ["a broken connection", lost],
  ["silence", silent],
  ["a gateway's 502", gateway(502)],
  ["a gateway's 429", gateway(429)],
  ["Firestore's silence", refusal("UNAVAILABLE", "store_unavailable")],
  ["the service's deadline", refusal("DEADLINE_EXCEEDED", "deadline_exceeded")],
  ["an overload", overloaded],
])("after %s the request is sent again with the same id", async ([, mishap]) => {
  const { call, sent, ids } = connect([mishap, mishap, done]);
  expect(await call()).toEqual({ status: "running" });
  expect(sent).toHaveLength(3);
  expect(ids()).toEqual([expect.any(String)]);
});

test.for([
  ["a refusal", refusal("NOT_FOUND", "game_not_found"), "game_not_found"],
  ["a fault in the service", refusal("INTERNAL", "internal"), "internal"],
  ["a refused token", badToken, "invalid_token"],
  ["another site's page", gateway(200), "unexpected_answer"],
  ["another site's JSON", () => Response.json(null), "unexpected_answer"],
  ["another site's 404", gateway(404), "unexpected_answer"],
])("%s is thrown at once", async ([, answer, reason]) => {
  const { call, sent } = connect([answer]);
  const error = await call();
  expect(error).toBeInstanceOf(PowerupsError);
  expect([error.reason, sent.length]).toEqual([reason, 1]);
});

test("a change gets a new id unless it has one, and a lookup or a numbered move gets none", async () => {
  const { call, sent, ids } = connect([done], { url: `${EMULATOR}/` });
  for (const requestId of [undefined, null, "mine"]) await call("startGame", { ...GAME, requestId });
  await call("getGame");
  await call("recordMove", { ...GAME, board: [], moveNumber: 1 });
  expect(ids()).toEqual([expect.any(String), expect.any(String), "mine", undefined]);
  expect(sent[0].url).toBe(`${EMULATOR}/startGame`);
});

test("silence is given up on within the two limits, with the id that was used", async () => {
  const { call, sent, ids } = connect([silent], { attemptTimeoutMs: 3000, retryForMs: 8000 });
  const error = await call();
  expect(error.details).toEqual({ reason: "no_answer", requestId: ids()[0] });
  expect(sent).toHaveLength(3);
  expect(performance.now() - sent[0].at).toBeLessThanOrEqual(11_000);
});

test.for([
  ["a rate limit", limited(7000)],
  ["Retry-After", gateway(503, { "Retry-After": "7" })],
])("%s is waited out", async ([, answer]) => {
  const { call, sent } = connect([answer, done]);
  expect(await call()).toEqual({ status: "running" });
  expect(sent[1].at - sent[0].at).toBeGreaterThanOrEqual(7000);
});

test("a service that stays busy is known to have changed nothing", async () => {
  expect((await connect([overloaded]).call()).reason).toBe("overloaded");
  const { call, sent } = connect([limited(60_000)]);
  expect((await call()).details).toEqual({ reason: "rate_limited", retryAfterMs: 60_000 });
  expect(sent).toHaveLength(1);
});

test.for([
  ["an overload", overloaded, "no_answer"],
  ["a refused token", badToken, "no_answer"],
  ["another site's 404", gateway(404), "no_answer"],
  ["a refusal of the request itself", refusal("NOT_FOUND", "game_not_found"), "game_not_found"],
])("a lost reply is settled only by a verdict: %s", async ([, answer, reason]) => {
  expect((await connect([lost, answer]).call()).reason).toBe(reason);
});

test.for([
  ["a plain object", { Authorization: "Bearer google" }],
  ["Headers", new Headers({ authorization: "Bearer google" })],
])("a Google token in %s goes to https, and never to http", async ([, headers]) => {
  const googleAuth = googleAuthWith(async () => headers);
  for (const [url, expected] of [
    [SERVICE, "Bearer google"],
    ["http://powerups.example", "Bearer owner"],
    ["HTTP://powerups.example", "Bearer owner"],
  ]) {
    const { call, sent } = connect([done], { url, googleAuth });
    await call();
    expect(sent[0].authorization).toBe(expected);
  }
});

test.for([
  ["fails", () => Promise.reject(new Error("No credentials."))],
  ["hangs", () => new Promise(() => {})],
])("a sign-in that %s sends nothing, and the next call tries afresh", async ([, mishap]) => {
  const googleAuth = googleAuthWith(async () => ({ Authorization: "Bearer google" }));
  vi.spyOn(googleAuth, "getIdTokenClient").mockImplementationOnce(mishap);
  const { call, sent } = connect([done], { url: SERVICE, googleAuth });
  expect([(await call()).reason, sent]).toEqual(["signed_out", []]);
  expect(await call()).toEqual({ status: "running" });
});

test("a sign-in that fails after a lost reply leaves the outcome unknown", async () => {
  const headers = vi.fn().mockRejectedValue(new Error("Revoked."));
  const googleAuth = googleAuthWith(headers.mockResolvedValueOnce({ Authorization: "Bearer google" }));
  expect((await connect([lost], { url: SERVICE, googleAuth }).call()).reason).toBe("no_answer");
});

test.for([undefined, "", "/api", "localhost:5001", "powerups.example"])("the url %j is refused", (url) => {
  expect(() => new PowerupsServer({ url })).toThrow("has to begin with https://");
});
