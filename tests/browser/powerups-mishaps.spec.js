import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { signInWithCustomToken } from "firebase/auth";
import { admin as adminOf, visitor } from "../node-support/clients.js";
import { startEmulator } from "../node-support/processes.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { LONG, newGame, openSeat, secondsOn } from "./support/race.js";
import { loseReplies, recordTraffic, wakeAnHourLater } from "./support/traffic.js";

/** Owl, playing from Node. */
async function owlIn(emulator, gameId) {
  const owl = visitor(emulator);
  await signInWithCustomToken(owl.auth, JSON.stringify({ uid: "owl" }));
  return {
    use: async (powerupId, input) =>
      (await owl.call("activatePowerup", { gameId, powerupId, input })).powerup,
    record: (board) => owl.call("recordMove", { gameId, board }),
  };
}

const inventoryOf = async (admin, gameId) =>
  (await admin.read(`games/${gameId}/players/fox/powerups/current`)).inventory;
const endOf = ({ startedAt, durationMs }) => Date.parse(startedAt) + durationMs;

async function expectTimeLeft(place, powerup) {
  const error = async () => Math.abs((await secondsOn(place)) - (endOf(powerup) - Date.now()) / 1000);
  await expect.poll(error).toBeLessThan(1.5);
}

test("a rival's board reaches the browser only during a Peep", async ({ page, admin, emulator }) => {
  const received = await recordTraffic(page);
  const gameId = await newGame(admin, { durationsMs: { fog: 1000, peep: 6000 } });
  const owl = await owlIn(emulator, gameId);
  await owl.record([[271_828]]);
  const fox = await openSeat(page, gameId, "fox");
  await fox.ready();
  await fox.use("Hint");
  await expect(fox.hint).toBeVisible();
  await owl.record([[314_159]]);
  await owl.use("peep");
  await expect.poll(received).toMatch(/"stringValue":\s*"peep"/);
  expect(received()).toContain("opponents");
  expect(received()).not.toMatch(/271828|314159/);
  await expect(page.getByText(/271828|314159/)).toHaveCount(0);

  await fox.use("Peep");
  await expect(page.getByText("314159")).toHaveCount(1);
  await expect.poll(received).toContain("314159");
  await expect(fox.rival).toContainText("Hidden");
  await expect(page.getByText("314159")).toHaveCount(0);

  await owl.record([[161_803]]);
  await page.reload();
  await fox.ready();
  expect(received()).not.toMatch(/271828|161803/);
});

test("a Peep fetches only the board on screen, and that once for each move", async ({
  page,
  admin,
  emulator,
}) => {
  const received = await recordTraffic(page);
  const gameId = await newGame(admin, { durationsMs: LONG });
  await admin.call("addPlayer", { gameId, playerId: "elk" });
  await admin.call("recordMove", { gameId, playerId: "elk", board: [[271_828]] });
  const owl = await owlIn(emulator, gameId);
  await owl.record([[314_159]]);
  const fox = await openSeat(page, gameId, "fox");
  await fox.ready();
  await fox.use("Peep");
  await expect.poll(() => received().match(/boardTag/g)?.length ?? 0).toBeGreaterThan(2);
  await expect(page.getByText("314159")).toHaveCount(1);
  await owl.record([[161_803]]);
  await expect(page.getByText("161803")).toHaveCount(1);
  expect(received().match(/314159|271828/g)).toEqual(["314159"]);
});

test("moves count after a reload, whatever number another device has left", async ({ page, admin }) => {
  const gameId = await newGame(admin);
  const stored = () => admin.read(`games/${gameId}/powerupBoards/fox`);
  const fox = await openSeat(page, gameId, "fox");
  for (const moveNumber of [1, 2 ** 52, Number.MAX_SAFE_INTEGER]) {
    await expect.poll(stored).toBeDefined();
    await admin.call("recordMove", {
      gameId,
      playerId: "fox",
      board: JSON.parse((await stored()).board),
      moveNumber,
    });
    await page.reload();
    await fox.ready();
    const cell = await fox.move(5);
    await expect.poll(async () => JSON.parse((await stored()).board).flat()[cell]).toBe(5);
  }
});

test("Fog lasts five seconds on a clock that is a minute fast", async ({ page, admin, emulator }) => {
  const skew = 60_000;
  await page.clock.setSystemTime(Date.now() + skew);
  const gameId = await newGame(admin);
  const owl = await owlIn(emulator, gameId);
  const fox = await openSeat(page, gameId, "fox");
  await fox.ready();
  const lifted = page.locator("powerup-fog").evaluate(
    ({ shadowRoot }) =>
      new Promise((resolve) => {
        const board = shadowRoot.querySelector(".board");
        new MutationObserver(() => board.inert || resolve(Date.now())).observe(board, {
          attributeFilter: ["inert"],
        });
      }),
  );
  await fox.ready();
  const fog = await owl.use("fog");
  const lasted = (await lifted) - skew - Date.parse(fog.startedAt);
  expect(lasted).toBeGreaterThan(4000);
  expect(lasted).toBeLessThan(10_000);
});

test("a reload resumes Fog, Peep and the board with the right time left", async ({
  page,
  admin,
  emulator,
}) => {
  const gameId = await newGame(admin, { durationsMs: LONG });
  const owl = await owlIn(emulator, gameId);
  await owl.record([[4]]);
  const fox = await openSeat(page, gameId, "fox");
  const index = await fox.move(3);
  await fox.use("Peep");
  await expect(fox.rivalBoard).toBeVisible();
  const fog = await owl.use("fog");
  await expect.poll(() => secondsOn(fox.fog)).toBeLessThan(57);

  await page.reload();
  await expectTimeLeft(fox.fog, fog);
  await expect(fox.button).toHaveAccessibleName("Powerups: Peep");
  await expect(fox.rivalBoard).toBeVisible();
  await expect(page.locator("[role=gridcell]").nth(index)).toHaveText("3");
});

test("a Fog that ended while the device slept is gone when it wakes", async ({ page, admin, emulator }) => {
  const gameId = await newGame(admin, { durationsMs: LONG });
  const fox = await openSeat(page, gameId, "fox");
  await fox.ready();
  await (await owlIn(emulator, gameId)).use("fog");
  await expect(fox.fog).toBeVisible();
  await wakeAnHourLater(page, "getView");
  await expect(fox.fog).toHaveCount(0);
  await page.unrouteAll({ behavior: "wait" });
});

test("a restart of the server resumes Fog, and play goes on", async ({ page }) => {
  const data = await mkdtemp(join(tmpdir(), "powerups-"));
  let emulator = await startEmulator({ args: ["--data", data] });
  try {
    const gameId = await newGame(await adminOf(emulator), { durationsMs: LONG });
    const fox = await openSeat(page, gameId, "fox", `http://${emulator.functions}`);
    await fox.ready();
    const fog = await (await owlIn(emulator, gameId)).use("fog");
    await expect(fox.fog).toBeVisible();

    await emulator.stop();
    await expectTimeLeft(fox.fog, fog);
    emulator = await startEmulator({ projectId: emulator.projectId, at: emulator, args: ["--data", data] });
    await fox.use("Hint");
    await expect(fox.button).toHaveAccessibleName("Powerups: 5 left");
    await expectTimeLeft(fox.fog, fog);

    // Only the listeners can bring this news.
    await (await adminOf(emulator)).call("endGame", { gameId });
    await expect(fox.button).toHaveAccessibleName("Powerups: Game over", { timeout: 90_000 });
  } finally {
    await page.close();
    await emulator.stop();
    await rm(data, { recursive: true });
  }
});

test("a double click spends once", async ({ page, admin }) => {
  const gameId = await newGame(admin);
  const fox = await openSeat(page, gameId, "fox");
  const requests = [];
  page.on("request", (request) => request.url().endsWith("/activatePowerup") && requests.push(request));
  await fox.button.dblclick();
  await fox.item("Hint").dblclick();
  await expect(fox.hint).toBeVisible();
  await expect(fox.button).toHaveAccessibleName("Powerups: 5 left");
  await page
    .locator("powerup-button")
    .evaluate(({ game }) => Promise.all([game.activate("fog"), game.activate("fog")]));
  expect(requests).toHaveLength(2);
  expect(await inventoryOf(admin, gameId)).toEqual({ hint: 1, fog: 1, peep: 2 });
});

test("lost replies spend once, even when the player gives up and tries again", async ({ page, admin }) => {
  const gameId = await newGame(admin);
  const fox = await openSeat(page, gameId, "fox");
  const ids = await loseReplies(page, "activatePowerup");
  await fox.use("Hint");
  await expect(fox.message).toContainText("The server is not answering");
  expect(ids.length).toBeGreaterThan(1);
  expect(new Set(ids).size).toBe(1);

  await page.unroute("**/activatePowerup");
  await fox.use("Hint");
  await expect(fox.hint).toBeVisible();
  expect(await inventoryOf(admin, gameId)).toEqual({ hint: 1, fog: 2, peep: 2 });
});

test("a slow answer is waited for, and the button says so", async ({ page, admin }) => {
  const fox = await openSeat(page, await newGame(admin), "fox");
  const held = new Promise((resolve) => void page.route("**/activatePowerup", resolve));
  await fox.use("Hint");
  await expect(fox.message).toContainText("Still trying");
  await (await held).continue();
  await expect(fox.hint).toBeVisible();
  await expect(fox.message).toBeHidden();
});

async function expectExplained(page, fox, label, explanation) {
  await expect(fox.button).toHaveAccessibleName(`Powerups: ${label}`);
  await expect(fox.button).toBeDisabled();
  await fox.button.click({ force: true });
  await expect(fox.message).toContainText(explanation);
  await expectAccessible(page);
}

test("offline says so, and passes", async ({ page, context, admin }) => {
  const fox = await openSeat(page, await newGame(admin), "fox");
  await fox.ready();
  await context.setOffline(true);
  await expectExplained(page, fox, "Offline", "You are offline");
  await context.setOffline(false);
  await fox.use("Hint");
  await expect(fox.hint).toBeVisible();
});

test("signed out says so", async ({ page, admin }) => {
  const fox = await openSeat(page, await newGame(admin), "fox");
  await fox.ready();
  await page.locator("powerup-button").evaluate(({ game }) => game.client.auth.signOut());
  await expectExplained(page, fox, "Signed out", "Sign in to play");
});

test("a game that is waiting, closed to the player or missing says so", async ({ page, admin }) => {
  const gameId = await newGame(admin, {}, { start: false });
  const fox = await openSeat(page, gameId, "fox");
  await expectExplained(page, fox, "Get ready", "when the game starts");
  await admin.call("startGame", { gameId });
  await fox.ready();
  await admin.call("removePlayer", { gameId, playerId: "fox" });
  await expectExplained(page, fox, "Unavailable", "You are not a player");
  await admin.call("addPlayer", { gameId, playerId: "fox" });
  await fox.ready();

  await openSeat(page, "no-such-game", "fox");
  await expectExplained(page, fox, "Unavailable", "does not exist");
});

test("losing the last shared powerup to a rival says so", async ({ page, admin, emulator }) => {
  const gameId = await newGame(admin, { mode: "fixed", fixedList: ["hint", "fog"] });
  const owl = await owlIn(emulator, gameId);
  const fox = await openSeat(page, gameId, "fox");
  await page.route("**/activatePowerup", (route) => owl.use("hint", "r1c2").then(() => route.continue()));
  await fox.use("Hint");
  await expect(fox.message).toHaveText("Too late: that powerup is gone.");
  await expect(fox.hint).toBeHidden();
  await expectAccessible(page);
});

test("Fog gives the keyboard back where it was", async ({ page, admin, emulator }) => {
  const gameId = await newGame(admin);
  const fox = await openSeat(page, gameId, "fox");
  await fox.ready();
  const cell = page.locator("[role=gridcell]").nth(8);
  await cell.click();
  await (await owlIn(emulator, gameId)).use("fog");
  await expect(fox.fog).toBeFocused();
  await expect(cell).toBeFocused();
});

test("a game stops listening when its last element leaves the page", async ({ page, admin }) => {
  const fox = await openSeat(page, await newGame(admin), "fox");
  await fox.ready();
  await fox.button.click();
  const game = await page.locator("powerup-button").evaluateHandle((button) => button.game);
  await page.locator("sudoku-seat").evaluate((seat) => seat.remove());
  await expect.poll(() => game.evaluate(({ value }) => value.connection)).toBe("connecting");
});

test("a Hint does not carry over to a rematch", async ({ page, admin }) => {
  const gameId = await newGame(admin);
  const fox = await openSeat(page, gameId, "fox");
  await fox.use("Hint");
  await expect(fox.hint).toBeVisible();
  await admin.call("endGame", { gameId });
  await expect(fox.button).toHaveAccessibleName("Powerups: Game over");
  await admin.call("restartGame", { gameId });
  await admin.call("startGame", { gameId });
  await expect(fox.button).toHaveAccessibleName("Powerups: 6 left");
  await expect(fox.hint).toBeHidden();
});
