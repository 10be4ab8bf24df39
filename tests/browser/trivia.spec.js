// The trivia demo: its powerups and drops through the real server, a whole match, and its bots.
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  illustrate,
  PHONE,
  pressTwice,
  test,
} from "./support/fixtures.js";
import { openQuiz, quizOn, startQuiz } from "./support/trivia.js";

test("Freeze stops the rival that was picked, and nobody else", async ({ page }) => {
  const quiz = await startQuiz(page);
  await quiz.powerup("Freeze").click();
  await expect(quiz.picker.getByRole("button", { name: /Fox|Bear|Owl|Frog/ })).toHaveText([/Owl/, /Frog/]);
  await quiz.picker.getByRole("button", { name: "Frog" }).click();
  await expect(quiz.feed).toHaveText(["You froze Frog."]);

  await quiz.sitAs("Frog");
  await expect(quiz.cover("Frozen by Fox")).toBeVisible();
  await expect(quiz.options.first()).toBeDisabled();
  await quiz.sitAs("Owl");
  await quiz.answerRight();
  await quiz.expectScores("0", "100");
});

test("Freeze, from the menu, thaws and then cools down while the others are ready", async ({ page }) => {
  const quiz = await startQuiz(page, { freeze: { durationMs: 100, cooldownMs: 3_600_000 } });
  await page.getByRole("button", { name: "Powerups: 9 left" }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Freeze/ })
    .click();
  await quiz.picker.getByRole("button", { name: "Owl" }).click();
  await expect(quiz.powerup("Freeze").locator("pu-countdown")).toBeVisible();
  await expect(quiz.powerup("Ink")).toBeEnabled();
  await expect(quiz.powerup("Freeze")).toHaveAccessibleName("Use Freeze, 1 left");
  await expect(quiz.powerup("Freeze")).toBeDisabled();
  await quiz.sitAs("Owl");
  await quiz.answerRight();
});

test("Double counts two answers, right or wrong, even one whose reply a reload cuts off", async ({
  page,
}) => {
  const quiz = await startQuiz(page);
  await quiz.use("Double");
  await expect(page.locator("powerup-effects").getByText("Double")).toBeVisible();
  await quiz.answerWrong();

  let stored;
  await page.route("**/recordMove", async (route) => (stored = await route.fetch()), { times: 1 });
  await (await quiz.rightOption()).click();
  await expect.poll(() => stored?.ok()).toBe(true);
  await page.reload();
  await quiz.expectScores("200", "0");
  await quiz.answerRight();
  await quiz.expectScores("300", "0");
});

test("a 50/50 takes two wrong options from its user alone, even if a reload cuts off its reply", async ({
  page,
}) => {
  const quiz = await startQuiz(page, { fifty: { cooldownMs: 0 } });
  const open = quiz.options.and(page.getByRole("button", { disabled: false }));
  const right = await quiz.rightOption();
  let spent;
  await page.route("**/activatePowerup", async (route) => (spent = await route.fetch()), { times: 1 });
  await page.keyboard.press("5");
  await expect.poll(() => spent?.ok()).toBe(true);
  await page.reload();
  await expect(open).toHaveCount(2);
  await page.reload();
  await expect(open).toHaveCount(2);
  await expect(right).toBeEnabled();
  await expect(page.getByRole("status").filter({ hasText: /^It is not .+ or .+\.$/ })).toHaveCount(1);
  await expectAccessible(page);
  await quiz.sitAs("Bear");
  await expect(open).toHaveCount(4);

  // A second one goes to the next question, and an option that is gone cannot be chosen.
  await quiz.sitAs("Fox");
  await quiz.use("50/50");
  await expect(quiz.feed).toHaveText(["You used 50/50.", "You used 50/50."]);
  await quiz.options
    .and(page.getByRole("button", { disabled: true }))
    .first()
    .dispatchEvent("click");
  await right.click();
  await quiz.expectScores("100", "0");
  await expect(quiz.heading).toContainText("Question 2");
  await expect(open).toHaveCount(2);
});

test("a drop comes by itself, says what it is, and can be used", async ({ page }) => {
  const config = {
    fixedList: ["double"],
    tables: { box: { steal: 1 } },
    drops: { everyMs: 1000, table: "box" },
  };
  const claims = [];
  await page.route("**/claimDrop", (route) => void claims.push(route));
  const quiz = await startQuiz(page, { config });
  const seen = await quiz.record("powerup-drop");
  // One drop is let through, and the rest wait. A claim that comes a moment early is made again.
  await expect(async () => {
    const [claim] = claims.splice(0);
    const response = await claim.fetch();
    await claim.fulfill({ response });
    expect(response.ok()).toBe(true);
  }).toPass();
  await expect.poll(seen).toContainEqual(expect.stringContaining("Steal"));
  await expect(quiz.powerup("Steal")).toHaveAccessibleName("Use Steal, 1 left");
  await quiz.use("Steal", "Owl");
  await quiz.expectScores("150", "−150");
});

test("Ink hides both rivals' questions, and spares the partner", async ({ page }) => {
  // The picture shows the real times.
  const quiz = await startQuiz(
    page,
    process.env.UPDATE_SCREENSHOTS && {
      seconds: 60,
      ink: { durationMs: 5000 },
      config: { drops: { everyMs: 10_000, table: "box" } },
    },
  );
  await quiz.answerRight();
  await quiz.use("Double");
  await expect(quiz.feed).toHaveCount(1);
  await quiz.sitAs("Owl");
  await quiz.answerRight();
  await quiz.use("Ink");
  await expect(quiz.feed.first()).toHaveText("You inked Fox and Bear.");
  for (const rival of ["Bear", "Fox"]) {
    await quiz.sitAs(rival);
    await expect(quiz.cover("Inked by Owl")).toBeVisible();
    await expect(quiz.heading).toHaveAccessibleName(/^Question \d is hidden by Ink\.$/);
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  await illustrate(page, "demo-trivia");
  await expectAccessible(page);
  await quiz.sitAs("Frog");
  await quiz.answerRight();
  await expect(quiz.cover("Inked")).toBeHidden();
});

test("a Mirror sends one attack back for each of the team, and a Steal pays once", async ({ page }) => {
  const quiz = await startQuiz(page);
  await quiz.use("Mirror");
  await expect(quiz.feed).toHaveCount(1);
  await quiz.sitAs("Owl");
  const seen = await quiz.record();
  await quiz.use("Steal", "Bear");
  await quiz.expectScores("150", "−150");
  await expect
    .poll(seen)
    .toEqual(expect.arrayContaining(["Bear reflected your Steal back at you.", "effect: steal"]));
  await quiz.use("Freeze", "Fox");
  await expect(quiz.cover("Frozen by Fox")).toBeVisible();

  await page.reload();
  await quiz.sitAs("Frog");
  await quiz.use("Steal", "Bear");
  await expect(quiz.feed).toHaveText([
    "You stole 150 from Bear.",
    "Fox sent Freeze back at Owl!",
    "Bear sent Steal back at Owl!",
    "Fox raised Mirrors for the team.",
  ]);
  await quiz.expectScores("0", "0");
});

test("a match by keyboard, its result through a reload, and a rematch", async ({ page, admin }) => {
  const quiz = await openQuiz(page);
  await page.getByRole("button", { name: "Start the quiz" }).press("Enter");
  await expect(quiz.heading).toBeFocused();
  const firstQuestion = await quiz.heading.locator("span").textContent();
  await quiz.answerByKey();
  await page.keyboard.press("s");
  await expect(quiz.picker.getByRole("group")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(quiz.picker.getByRole("button", { name: "Owl" })).toBeFocused();
  await page.keyboard.press("Enter");
  await quiz.expectScores("250", "−150");
  await quiz.answerByKey();

  await admin.call("endGame", { gameId: await quiz.gameId() });
  await expect(quiz.result).toBeFocused();
  await page.reload();
  await expect(quiz.result).toHaveText("Your team wins!");
  await expect(page.getByText("350 to −150. You got 2 of 2 right.")).toBeVisible();
  await quiz.sitAs("Owl");
  await expect(quiz.result).toHaveText("The Suns win");
  await expectAccessible(page);

  await quiz.sitAs("Fox");
  await page.getByRole("button", { name: "Rematch" }).press("Enter");
  await expect(quiz.heading).toContainText("Question 1");
  await expect(quiz.heading).not.toContainText(firstQuestion);
  await quiz.expectScores("0", "0");
  await quiz.use("Steal", "Frog");
  await expect(quiz.feed).toHaveText(["You stole 150 from Frog."]);
  await quiz.expectScores("150", "−150");
  await quiz.use("50/50");
  await expect(quiz.feed.first()).toHaveText("You used 50/50.");
});

test("the clock ends the match, and a last tap starts no rematch", async ({ page, admin }) => {
  const quiz = await openQuiz(page, { seconds: 1 });
  await expect(quiz.clock).toHaveText("0:01");
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const rematch = document.querySelector("#result ~ button");
      if (rematch) watcher.disconnect();
      rematch?.click();
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  const restarts = [];
  page.on("request", (request) => request.url().endsWith("/restartGame") && restarts.push(request));
  await page.getByRole("button", { name: "Start the quiz" }).click();
  await expect(quiz.result).toHaveText("A draw");
  await expect(page.getByRole("button", { name: "Rematch" })).toBeEnabled();
  expect(restarts).toHaveLength(0);
  await expect(quiz.clock).toHaveText("0:00");
  expect(await admin.call("getGame", { gameId: await quiz.gameId() })).toMatchObject({ status: "finished" });
});

test("a duplicated tab gets a match of its own", async ({ page, context }) => {
  const first = await startQuiz(page);
  await first.answerRight();
  // Like duplicating it, this copies the tab's storage.
  const [copy] = await Promise.all([
    context.waitForEvent("page"),
    page.evaluate(() => void open(location.href)),
  ]);
  const second = quizOn(copy);
  await second.start();
  await second.use("Steal", "Owl");
  await second.expectScores("150", "−150");
  await first.answerRight();
  await first.expectScores("200", "0");
});

test("three bots answer, claim drops and use powerups as themselves", async ({ page, admin }) => {
  await page.goto("/demo/trivia?seconds=3600");
  const quiz = quizOn(page);
  await quiz.start();
  const gameId = await quiz.gameId();
  async function playersWho(action) {
    const { items } = await admin.call("getGameHistory", { gameId });
    return [
      ...new Set(items.filter((entry) => entry.action === action).map(({ playerId }) => playerId)),
    ].toSorted();
  }
  await expect.poll(() => playersWho("activated")).toEqual(["bear", "frog", "owl"]);
  await expect.poll(() => playersWho("drop_claimed")).toEqual(["bear", "fox", "frog", "owl"]);
  const boards = () =>
    Promise.all(["bear", "frog", "owl"].map((id) => admin.read(`games/${gameId}/powerupBoards/${id}`)));
  await expect.poll(async () => (await boards()).every(Boolean)).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap starts once, answers once, spends once and picks no target", async ({ page }) => {
    const quiz = await openQuiz(page);
    await pressTwice(page.getByRole("button", { name: "Start the quiz" }), () => quiz.heading.waitFor());
    await pressTwice(quiz.powerup("Double"));
    await expect(quiz.feed).toHaveText(["You used Double."]);
    await pressTwice(await quiz.rightOption(), () => expect(quiz.heading).toContainText("Question 2"));
    await pressTwice(quiz.powerup("Steal"), () => quiz.picker.waitFor());
    await quiz.picker.getByRole("button", { name: "Frog" }).tap();

    await expect(quiz.feed).toHaveText(["You stole 150 from Frog.", "You used Double."]);
    await quiz.expectScores("350", "−150");
    await expect(quiz.heading).toContainText("Question 2");
    await expect(quiz.powerup("Double")).toHaveAccessibleName("Use Double, 1 left");
    await expect(page.locator("powerup-effects")).toContainText("1 move left");
  });

  test("the landing page and each step fit, and are accessible", async ({ page }) => {
    await page.goto("/");
    await expectNoSidewaysScroll(page);
    await page.getByRole("link", { name: "Trivia clash" }).tap();
    await expect(page.getByRole("heading", { name: "You are Fox" })).toBeVisible();
    await page.evaluate(() => sessionStorage.clear());

    const quiz = await openQuiz(page);
    await expect(page.getByRole("button", { name: "Start the quiz" })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await quiz.start();
    const placeOfOptions = () =>
      quiz.options.first().evaluate(({ parentElement }) => parentElement.offsetTop);
    const place = await placeOfOptions();
    await quiz.use("Ink");
    await expect(quiz.feed).toHaveCount(1);
    await quiz.sitAs("Bear");
    await quiz.use("Freeze", "Owl");
    await quiz.sitAs("Owl");
    await quiz.use("Double");
    await quiz.use("Mirror");
    await expect(quiz.feed).toHaveCount(4);
    await expect(quiz.cover(/Inked|Frozen/)).toHaveCount(2);
    expect(await placeOfOptions()).toBe(place);
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [quiz.clock, quiz.powerup("Steal")]) await expect(part).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
