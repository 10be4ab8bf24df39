// Each use and each move counts once, whatever becomes of the page and its connection.
import { test } from "./support/arena.js";
import { expect } from "./support/fixtures.js";
import { loseReplies } from "./support/traffic.js";

const garbageFrom = (playerId) => `${playerId} garbage hit true`;

test("uses come once and in order across a reload, time offline, a new tab and a rematch", async ({
  arena,
  page,
  context,
}) => {
  const match = await arena();
  await match.use("owl", "garbage", "fox");
  const fox = await match.open("fox");
  const expected = [garbageFrom("owl")];
  await fox.noted("uses").toEqual(expected);

  await page.goto("about:blank");
  await match.use("elk", "garbage", "fox");
  await match.use("elk", "garbage", "bee");
  await match.open("fox");
  expected.push(garbageFrom("elk"));
  await fox.noted("uses").toEqual(expected);
  await page.reload();
  await fox.ready();

  await context.setOffline(true);
  await expect(fox.button).toHaveAccessibleName("Powerups: Offline");
  await match.use("bee", "time");
  await match.use("owl", "garbage", "fox");
  await context.setOffline(false);
  expected.push("bee time hit true", garbageFrom("owl"));
  await fox.noted("uses").toEqual(expected);
  await expect(fox.reports).toContainText(/You got Extra time from Bee\.\s+Owl hit you with Garbage\./);

  const newTab = await match.open("fox", { page: await context.newPage() });
  for (const step of ["endGame", "restartGame", "startGame"]) await match.call(step);
  await match.use("elk", "garbage", "fox");
  await fox.noted("uses").toEqual([...expected, garbageFrom("elk")]);
  await newTab.noted("uses").toEqual([garbageFrom("elk")]);
});

test("a use whose reply is lost is delivered once, and trying again spends no other", async ({
  arena,
  page,
}) => {
  const match = await arena({ playerIds: ["fox", "owl"], config: { fixedList: ["garbage", "garbage"] } });
  const fox = await match.open("fox");
  await loseReplies(page, "activatePowerup");
  await fox.use("Garbage");
  await expect(fox.message).toContainText("The server is not answering");
  await page.unrouteAll();
  await fox.use("Garbage");
  await expect(fox.button).toHaveAccessibleName("Powerups: 1 left");
  await match.use("owl", "garbage");
  await fox.noted("uses").toEqual(["fox garbage null false", garbageFrom("owl")]);
});

test("moves made offline count one by one, and not against a later powerup", async ({
  arena,
  page,
  context,
}) => {
  const match = await arena();
  const fox = await match.open("fox");
  await fox.use("Double points");
  await expect(fox.effects).toHaveText([/Double points\s+2 moves left/]);
  await context.setOffline(true);
  for (let moves = 0; moves < 3; moves++) await fox.answer.click();
  await context.setOffline(false);
  await page.evaluate(() =>
    Promise.all([window.game.activate("double"), document.querySelector("#answer").click()]),
  );
  await fox.noted("moves").toEqual(["double", "double", "", "double"]);
  await expect(fox.effects).toHaveText([/1 move left/]);
});

test("a move whose reply a reload cuts off counts once, and the next page hears what it used", async ({
  arena,
  page,
}) => {
  const match = await arena({ powerups: { triple: { moves: 3 } } });
  await match.use("fox", "triple");
  const fox = await match.open("fox");
  await page.route("**/recordMove", (route) => route.fetch(), { times: 1 });
  await fox.answer.click();
  await expect(fox.effects).toHaveText([/2 moves left/]);
  const repeat = page.waitForResponse(
    (reply) => reply.url().endsWith("/recordMove") && reply.request().method() === "POST",
  );
  await page.reload();
  await repeat;
  await fox.answer.click();
  await fox.noted("moves").toEqual(["triple"]);
  await fox.noted("counted").toEqual(["fox’s answer triple", "fox’s answer triple"]);
  await expect(fox.effects).toHaveText([/1 move left/]);
});

test("an instant Hint whose reply a reload cuts off is shown, whatever is running", async ({
  arena,
  page,
}) => {
  const match = await arena({ config: { fixedList: ["hint", "ink"] } });
  const fox = await match.open("fox");
  await page.route("**/activatePowerup", (route) => route.fetch(), { times: 1 });
  await fox.use("Hint");
  await expect(fox.reports).toHaveText("You used Hint.");
  await match.use("fox", "ink");
  await page.reload();
  await expect(page.getByText("Try the second one.")).toBeVisible();
});

test("a plain game's uses are delivered too", async ({ arena }) => {
  const match = await arena({
    powerups: {},
    config: { fixedList: ["hint", "fog"] },
    playerIds: ["fox", "owl"],
  });
  const fox = await match.open("fox");
  await match.use("owl", "hint");
  await match.use("owl", "fog");
  await match.use("fox", "hint");
  await match.use("fox", "fog");
  await fox.noted("uses").toEqual(["owl fog hit true", "fox hint hit true", "fox fog null false"]);
});
