// Drops, grants, the stash and secret answers, as a player meets them.
import { randomUUID } from "node:crypto";
import { POWERUPS, test } from "./support/arena.js";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/fixtures.js";

test.use(PHONE);

const dropOn = (page) => page.locator("powerup-drop");

test("drops are claimed by themselves, also those from while offline, until the hand is full", async ({
  arena,
  page,
  context,
}) => {
  const match = await arena({
    powerups: { ...POWERUPS, shield: { ...POWERUPS.shield, maxHeld: 2 } },
    config: { fixedList: ["ink"], tables: { box: { shield: 1 } }, drops: { everyMs: 1000, table: "box" } },
  });
  const fox = await match.open("fox");
  await expect(fox.button).toHaveAccessibleName("Powerups: 3 left");
  await fox.button.click();
  await expect(fox.item("Shield")).toContainText("×2");

  await context.setOffline(true);
  await page.waitForFunction(() => window.game.clock.now() > window.game.value.nextDropAt + 1000);
  const period = await page.evaluate(() => window.game.value.lastWin.period);
  await context.setOffline(false);
  await fox.noted("wins").toContain(`${period + 2} `);
  await fox.noted("wins").toEqual(expect.arrayContaining(["1 shield", "2 shield", `${period + 1} `]));
});

test("a grant is told once with its reason, and joins the open menu last", async ({ arena, page }) => {
  const match = await arena({
    powerups: { ...POWERUPS, double: { ...POWERUPS.double, maxHeld: 2 } },
    config: { fixedList: ["time"], drops: { everyMs: 3_600_000 } },
  });
  const grant = (reason) => match.call("grantPowerups", { playerId: "fox", powerups: { double: 2 }, reason });
  const fox = await match.open("fox");
  await expect(dropOn(page)).toContainText("Next drop");
  await expect(dropOn(page).getByRole("timer")).toHaveText(/^(1h 0m|5\d:\d\d)$/);
  await fox.button.click();
  await grant("<b>Three</b> in a row");
  await expect(dropOn(page).getByRole("status")).toHaveText(
    "You won Double points ×2! <b>Three</b> in a row",
  );
  await expect(fox.menu.locator("[part=name]")).toHaveText(["Extra time", "Double points"]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.reload();
  await expect(fox.button).toHaveAccessibleName("Powerups: 3 left");
  await grant("Again");
  await expect(dropOn(page).getByRole("status")).toHaveText(/^\s*Hand full\s+Again\s*$/);
  await fox.noted("wins").toEqual(["<b>Three</b> in a row double", "Again "]);
});

test("the stash follows what was dealt, and each Hint brings its answer", async ({ arena, admin, page }) => {
  const playerId = randomUUID();
  const match = await arena({
    playerIds: [playerId, "owl"],
    config: { fixedList: ["hint"], stashUses: 1, hint: { answers: true, lifetime: "until_next_move" } },
  });
  await match.call("setAnswers", { answers: { 1: "Paris", 2: "Lima" } });
  const fox = await match.open(playerId);
  await admin.call("grantToStash", { playerId, powerups: { hint: 5, shield: 1 }, grantId: randomUUID() });
  await expect(fox.button).toHaveAccessibleName("Powerups: 2 left");
  await fox.button.click();
  await expect(fox.item("Hint")).toContainText("Then 1 from your stash");
  await expect(fox.item("Shield")).toContainText("From your stash");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  const hintFor = async (key) => {
    await page.evaluate((input) => void (window.game.inputFor = () => input), key);
    await fox.use("Hint");
  };
  await hintFor(3);
  await expect(fox.message).toHaveText("That powerup cannot help here. You still have it.");
  await hintFor(1);
  await expect(page.locator("powerup-hint")).toContainText("Paris");
  await page.reload();
  await expect(page.locator("powerup-hint")).toContainText("Paris");
  await fox.answer.click();
  await expect(fox.hint).toBeHidden();

  await hintFor(2);
  await expect(page.locator("powerup-hint")).toContainText("Lima");
  await fox.answer.click();
  await expect(fox.button).toHaveAccessibleName("Powerups: None left");
  expect((await admin.call("getStash", { playerId })).stash).toMatchObject({ hint: 4, shield: 1 });
});

test("a picker that was opened for the pool's last one does not spend from the stash", async ({
  arena,
  admin,
}) => {
  const playerId = randomUUID();
  const match = await arena({
    playerIds: [playerId, "owl", "elk"],
    config: { mode: "fixed", fixedList: ["garbage"], stashUses: 1 },
  });
  await admin.call("grantToStash", { playerId, powerups: { garbage: 1 }, grantId: randomUUID() });
  const fox = await match.open(playerId);
  await fox.use("Garbage");
  await expect(fox.target("Owl")).toBeVisible();
  await match.use("owl", "garbage", "elk");
  await expect(fox.item("Garbage")).toContainText("From your stash");

  await fox.item("Garbage").press("Enter");
  await expect(fox.target("Owl")).toBeVisible();
});
