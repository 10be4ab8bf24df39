// The Sudoku demo from start to result: through reloads, a cut network and a rematch, and on small screens.
import { expect, expectNoSidewaysScroll, PHONE, pressTwice, test } from "./support/fixtures.js";
import { digitsOf, LONG, newGame, openRace, seats, solve } from "./support/race.js";
import { recordTraffic } from "./support/traffic.js";

const storedDigits = async (admin, gameId, playerId) =>
  JSON.parse((await admin.read(`games/${gameId}/powerupBoards/${playerId}`))?.board ?? "[]").flat();

function requestsTo(page, path) {
  const requests = [];
  page.on("request", (request) => new URL(request.url()).pathname === path && requests.push(request.url()));
  return requests;
}
const frameLoads = (page) => requestsTo(page, "/demo/powerups/player");

test("a win leaves the frames as they are, and a reload keeps the result", async ({ page, admin }) => {
  const gameId = await newGame(admin);
  const { fox, owl } = await openRace(page, gameId);
  const loads = frameLoads(page);
  const last = await fox.nearlySolve();
  await expect(fox.timer).toHaveText(/[1-9]/);
  const cell = fox.cells.nth(await fox.move((last % 6) + 1));
  await expect(fox.frame.getByText("Not quite")).toBeVisible();
  await cell.press(String(last));

  async function expectResult() {
    await expect(fox.result).toHaveText("You win!");
    await expect(owl.result).toHaveText("Fox wins");
    const { items } = await admin.call("getGameHistory", { gameId });
    const timeOf = (step) => Date.parse(items.find(({ action }) => action === step).at);
    const time = new Date(timeOf("ended") - timeOf("started")).toISOString().slice(15, 19);
    for (const { timer } of [fox, owl]) await expect(timer).toHaveText(time);
  }
  await expectResult();
  expect(loads).toEqual([]);
  await page.reload();
  await expectResult();
});

test("two winning moves made offline end the race with one winner", async ({ page, context, admin }) => {
  const { fox, owl } = await openRace(page, await newGame(admin));
  await context.setOffline(true);
  for (const player of [fox, owl]) {
    await player.move(await player.nearlySolve());
    await expect(player.result).toHaveText("Solved!");
    await expect(player.frame.getByText("Your moves will be sent")).toBeVisible();
  }
  await context.setOffline(false);
  const results = async () =>
    (await Promise.all([fox, owl].map(({ result }) => result.textContent()))).join();
  await expect.poll(results).toMatch(/^(You win!,Fox wins|Owl wins,You win!)$/);
  for (const { frame } of [fox, owl]) await expect(frame.getByText("Your moves will be sent")).toBeHidden();
});

test("a race that an admin ends has no winner, and its rematch has clear boards", async ({ page, admin }) => {
  const gameId = await newGame(admin);
  const { fox, owl } = await openRace(page, gameId);
  const givens = await digitsOf(fox.cells);
  for (const player of [fox, owl]) await player.move(1);
  await admin.call("endGame", { gameId });
  for (const { result } of [fox, owl]) await expect(result).toHaveText("No winner");

  await admin.call("restartGame", { gameId });
  await fox.frame.getByRole("button", { name: "Start the race" }).click();
  await seats(page);
  for (const { cells } of [fox, owl]) expect(await digitsOf(cells)).toEqual(givens);
  await owl.use("Hint");
  await expect(owl.advice).toContainText("5 goes in row 1, column 2.");
});

test("a move made offline stays out of a rematch that began meanwhile", async ({ page, context, admin }) => {
  const gameId = await newGame(admin);
  const { fox } = await openRace(page, gameId);
  const givens = await digitsOf(fox.cells);
  const stored = () => storedDigits(admin, gameId, "fox");
  await expect.poll(stored).toEqual(givens);
  await context.setOffline(true);
  await fox.move(await fox.nearlySolve());
  for (const step of ["endGame", "restartGame", "startGame"]) await admin.call(step, { gameId });
  await context.setOffline(false);
  await expect.poll(stored).toEqual(givens);
  await expect(fox.result).toBeHidden();
  expect(await digitsOf(fox.cells)).toEqual(givens);
  // The referee did not start this rematch, and stores its answers even so.
  const history = async () => (await admin.call("getGameHistory", { gameId })).items;
  await expect.poll(async () => (await history())[0].action).toBe("answers_set");
});

test("no frame gets the solution or the solver, and a Hint buys its user one cell", async ({ page }) => {
  // Each stored answer gets a mark, by which it can be told wherever it turns up.
  await page.route("**/setAnswers", (route) => {
    const body = route.request().postDataJSON();
    for (const [key, answer] of Object.entries(body.data.answers)) answer.mark = `secret-${key}`;
    return route.continue({ postData: body });
  });
  await page.addInitScript(() => {
    window.messages = [];
    addEventListener("message", ({ data }) => window.messages.push(data));
  });
  const received = await recordTraffic(page);
  await page.goto("/demo/powerups");
  const { fox, owl } = await seats(page);
  const givens = await digitsOf(fox.cells);
  const solution = solve(givens);
  const index = givens.lastIndexOf(0);
  const [row, column] = [Math.floor(index / 6) + 1, (index % 6) + 1];
  await fox.cells.nth(index).click();
  await fox.use("Hint");
  await expect(fox.advice).toContainText(`${solution[index]} goes in row ${row}, column ${column}.`);

  // The frame itself is asked, since Playwright misses a script that it shares with the page.
  const filesOf = (frame) =>
    frame.evaluate(async () => {
      const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
      const linked = [...document.querySelectorAll("link, script")].map(({ href, src }) => href ?? src);
      const urls = new Set([location.href, ...[...loaded, ...linked].filter((url) => url.endsWith(".js"))]);
      return (await Promise.all([...urls].map(async (url) => (await fetch(url)).text()))).join();
    });
  const keptBy = (frame) =>
    frame.evaluate(() => JSON.stringify([location.href, window.messages, sessionStorage, localStorage]));
  const [referee, ...frames] = page.frames();
  const SOLVER = "cannot be solved without guessing";
  expect(await filesOf(referee)).toContain(SOLVER);
  const code = (await Promise.all(frames.map(filesOf))).join();
  expect(code).toContain("sudoku-seat");
  expect(code).not.toContain(SOLVER);

  const paidFor = `secret-r${row}c${column}`;
  await expect.poll(received).toContain(paidFor);
  const kept = (await Promise.all(frames.map(keptBy))).join();
  expect(kept).toContain("startedAt");
  const all = code + kept + received();
  expect(new Set(all.match(/secret-r\dc\d/g))).toEqual(new Set([paidFor]));
  expect(all.replaceAll(/\D/g, "")).not.toContain(solution.join(""));
  const stateOf = ({ frame }) =>
    frame.locator("powerup-hint").evaluate(({ game }) => JSON.stringify(game.value));
  expect(await stateOf(fox)).toContain(paidFor);
  expect(await stateOf(owl)).not.toContain(paidFor);
});

test("a Hint outlasts a reload, and the menu warns of another until the next move", async ({
  page,
  admin,
}) => {
  const { fox } = await openRace(page, await newGame(admin));
  const marked = fox.board.getByRole("gridcell", { name: /hint \d/ });
  const advice = "Row 3, column 3: empty, hint 6";
  await fox.cells.nth(14).click();
  await fox.use("Hint");
  await expect(marked).toHaveAccessibleName(advice);
  await page.reload();
  await expect(marked).toHaveAccessibleName(advice);
  await fox.button.click();
  await expect(fox.item("Hint")).toContainText("may say the same");
  await page.keyboard.press("Escape");
  await fox.move(1);
  await fox.button.click();
  await expect(fox.item("Hint")).not.toContainText("may say the same");
  await fox.item("Hint").click();
  await expect(marked).toHaveAccessibleName("Row 1, column 2: 1, hint 5");
});

test("the mode switch leaves the race alone until New race is pressed", async ({ page, admin }) => {
  const { fox } = await openRace(page, await newGame(admin));
  const [deals, loads] = [requestsTo(page, "/configurePowerups"), frameLoads(page)];
  await page.getByRole("radio", { checked: true }).press("ArrowRight");
  await expect(page.getByText("Press New race to play this way.")).toBeVisible();
  await fox.move(1);
  expect([...deals, ...loads]).toEqual([]);

  await pressTwice(page.getByRole("button", { name: "New race" }), () =>
    page.waitForURL(/random_per_player/),
  );
  await seats(page);
  expect(deals).toHaveLength(1);
});

test("a hurried second press after Erase still counts", async ({ page, admin }) => {
  const { fox } = await openRace(page, await newGame(admin));
  const index = await fox.move(1);
  const cell = fox.cells.nth(index);
  await pressTwice(fox.frame.getByRole("button", { name: "Erase" }), () => cell.press("2"));
  await expect(cell).toHaveAccessibleName(/empty/);
});

test("a double click on Hint leaves its cell selected", async ({ page, admin }) => {
  await page.setViewportSize(PHONE.viewport);
  const { fox } = await openRace(page, await newGame(admin));
  const marked = fox.board.getByRole("gridcell", { name: /hint \d/ });
  await fox.button.click();
  await pressTwice(fox.item("Hint"), () => expect(marked).toBeFocused());
  await expect(fox.board.getByRole("gridcell", { selected: true })).toHaveAccessibleName(/hint \d/);
});

for (const [width, height] of [
  [360, 640],
  [320, 568],
  [740, 360],
  [568, 320],
]) {
  test.describe(`on a phone of ${width} x ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the race fits, and a Peep opens in view", async ({ page, admin }) => {
      const { fox } = await openRace(page, await newGame(admin, { durationsMs: LONG }));
      await expectNoSidewaysScroll(page);
      const [left, timer, header] = await Promise.all(
        [fox.frame.getByText(/to go/), fox.timer, page.locator("header")].map((part) => part.boundingBox()),
      );
      expect(left.x + left.width).toBeLessThanOrEqual(timer.x);
      expect(header.y + header.height).toBeLessThan(height / 4);

      const spent = requestsTo(page, "/activatePowerup");
      await pressTwice(fox.button, () => expect(fox.menu).toBeInViewport({ ratio: 0.99 }));
      await expect(fox.menu).toBeVisible();
      expect(spent).toEqual([]);
      await fox.item("Peep").tap();
      await expect(fox.rivalBoard).toBeInViewport({ ratio: 0.99 });
    });
  });
}
