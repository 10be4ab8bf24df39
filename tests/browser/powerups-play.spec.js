import { expect, illustrate, test } from "./support/fixtures.js";
import { digitsOf, LONG, newGame, openRace, seats, secondsOn, solve } from "./support/race.js";

test("the landing page links everything, and one click starts a race", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Team bingo" })).toHaveAttribute("href", "/demo/bingo");
  await expect(page.getByRole("link", { name: "Admin console" })).toHaveAttribute("href", "/console");
  await page.getByRole("link", { name: "Sudoku race" }).click();
  const { fox, owl } = await seats(page);
  expect(await digitsOf(fox.board.getByRole("gridcell"))).toEqual(
    await digitsOf(owl.board.getByRole("gridcell")),
  );

  await fox.frame.getByRole("button", { name: "Use Hint, 2 left" }).dblclick();
  await expect(fox.hint).toBeVisible();
  await expect(fox.button).toHaveAccessibleName("Powerups: 4 left");
});

for (const [label, mode, size, title] of [
  ["Fixed, shared", "fixed", 4, "Shared powerups"],
  ["Random, shared", "random", 3, "Shared powerups"],
  ["Random per player", "random_per_player", 3, "Your powerups"],
  ["Fixed per player", "fixed_per_player", 5, "Your powerups"],
]) {
  test(`in the mode ${mode}, a use comes out of the right inventory`, async ({ page, admin }) => {
    await page.goto(`/demo/powerups?mode=${mode === "fixed" ? "random" : "fixed"}`);
    await page.getByRole("radio", { name: label }).click();
    await page.getByRole("button", { name: "New race" }).click();
    await page.waitForURL((url) => url.searchParams.get("mode") === mode);
    const { fox, owl } = await seats(page);
    const gameId = new URL(page.url()).searchParams.get("game");
    expect((await admin.read(`games/${gameId}/powerupRoster/current`)).mode).toBe(mode);

    await fox.button.click();
    await expect(fox.menu).toContainText(title);
    await fox.menu.getByRole("button", { disabled: false }).first().click();
    await expect(fox.button).toHaveAccessibleName(`Powerups: ${size - 1} left`);
    await expect(owl.button).toHaveAccessibleName(
      `Powerups: ${mode.endsWith("player") ? size : size - 1} left`,
    );
  });
}

test("the button is above the board beside the timer, lit until nothing is left", async ({ page, admin }) => {
  const { fox } = await openRace(page, await newGame(admin, { fixedList: ["hint"] }));
  const [button, timer, board] = await Promise.all(
    [fox.button, fox.frame.getByRole("timer"), fox.board].map((part) => part.boundingBox()),
  );
  expect(button.y + button.height).toBeLessThan(board.y);
  expect(timer.y + timer.height / 2).toBeCloseTo(button.y + button.height / 2, -1);
  expect(button.x - timer.x - timer.width).toBeLessThan(20);
  await expect(fox.button).toHaveCSS("background-color", "rgb(97, 48, 224)");

  await fox.use("Hint");
  await expect(fox.button).toBeDisabled();
  await expect(fox.button).toHaveCSS("background-color", "rgb(238, 235, 250)");
  await fox.button.click({ force: true });
  await expect(fox.message).toHaveText("There are no powerups left.");
  await expect(fox.menu).toBeHidden();
});

for (const width of [1280, 360]) {
  test(`at ${width} px, the menu gives each type an icon, name, description, count and tooltip`, async ({
    page,
    admin,
  }) => {
    await page.setViewportSize({ width, height: 760 });
    // Only a plain game's menu lists a type that the player has never held.
    const config = {
      fixedList: ["hint", "hint", "fog"],
      durationsMs: { fog: 7000 },
      hint: { answers: false },
    };
    const { fox } = await openRace(page, await newGame(admin, config));
    await fox.button.click();
    const icons = new Set();
    for (const [name, summary, count, tooltip] of [
      ["Hint", "next move", 2, "only you can see"],
      ["Fog", "Hide your opponents", 1, "for 7 seconds"],
      ["Peep", "See your opponents", 0, "for 5 seconds"],
    ]) {
      await expect(fox.item(name)).toContainText(summary);
      await expect(fox.item(name)).toContainText(`×${count}`);
      await expect(fox.item(name)).toBeEnabled({ enabled: count > 0 });
      await fox.item(name).hover();
      await expect(fox.frame.getByRole("tooltip")).toContainText(tooltip);
      await expect(fox.frame.getByRole("tooltip")).toBeInViewport({ ratio: 1 });
      const [tip, menu] = [await fox.frame.getByRole("tooltip").boundingBox(), await fox.menu.boundingBox()];
      expect(tip.x + tip.width <= menu.x || tip.y >= menu.y + menu.height, "it covers no item").toBe(true);
      icons.add(await fox.item(name).locator("path").first().getAttribute("d"));
    }
    expect(icons.size).toBe(3);
  });
}

test("Fog covers the rival's board, with a timer for both, and holds back other powerups", async ({
  page,
  admin,
}) => {
  const { fox, owl } = await openRace(page, await newGame(admin, { durationsMs: LONG }));
  await fox.use("Fog");
  await expect(owl.fog).toBeVisible();
  expect(await owl.fog.boundingBox()).toEqual(await owl.frame.locator("powerup-fog").boundingBox());
  await expect(owl.frame.locator("powerup-fog [inert]")).toHaveCSS("opacity", "0");
  await expect(fox.fog).toBeHidden();
  await expect(fox.rival).toContainText("In fog");
  for (const place of [fox.button, fox.rival, owl.fog]) {
    const seconds = await secondsOn(place);
    await expect.poll(() => secondsOn(place)).toBeLessThan(seconds);
  }

  await fox.button.click();
  await expect(fox.menu).toContainText("One at a time");
  await expect(fox.item("Peep")).toBeDisabled();
});

test("Peep follows the rival's moves, and a later Fog does not stop it", async ({ page, admin }) => {
  const { fox, owl } = await openRace(page, await newGame(admin, { durationsMs: LONG }));
  await owl.move(1);
  await fox.use("Peep");
  await expect(fox.rival).toContainText("Peeping");
  await expect(fox.rival.getByRole("timer")).toBeVisible();
  const index = await owl.move(2);
  await expect(fox.rivalBoard.getByRole("cell").nth(index)).toHaveText("2");
  expect(await digitsOf(fox.rivalBoard.getByRole("cell"))).toEqual(
    await digitsOf(owl.board.getByRole("gridcell")),
  );
  await expect(owl.rivalBoard).toBeHidden();

  await owl.use("Fog");
  await expect(fox.fog).toBeVisible();
  await expect(fox.button).toHaveAccessibleName("Powerups: Peep");
  await expect(owl.button).toHaveAccessibleName("Powerups: Fog");
  await expect(fox.rivalBoard.getByRole("cell").nth(await owl.move(3))).toHaveText("3");
});

test("a Peep under an earlier Fog shows nothing until the Fog lifts", async ({ page, admin }) => {
  const { fox, owl } = await openRace(page, await newGame(admin, { durationsMs: { ...LONG, fog: 12_000 } }));
  await owl.use("Fog");
  await expect(fox.fog).toBeVisible();
  await fox.use("Peep");
  await expect(fox.rival.locator("[part=cover]")).toHaveText("Blocked by Fog");
  await expect(fox.rivalBoard).toBeVisible();
  await expect(fox.fog).toBeHidden();
});

test("with fog_wins, a later Fog closes a Peep", async ({ page, admin }) => {
  const { fox, owl } = await openRace(
    page,
    await newGame(admin, { durationsMs: LONG, precedence: "fog_wins" }),
  );
  await fox.use("Peep");
  await expect(fox.rivalBoard).toBeVisible();
  await owl.use("Fog");
  await expect(fox.rival.locator("[part=cover]")).toHaveText("Blocked by Fog");
  await expect(fox.rival.locator("sudoku-board")).toHaveCount(0);
});

for (const lifetime of ["instant", "until_next_move"]) {
  test(`a Hint that is ${lifetime} marks a cell until the next move`, async ({ page, admin }) => {
    const { fox, owl } = await openRace(page, await newGame(admin, { hint: { lifetime, strength: 2 } }));
    await fox.button.evaluate(() => addEventListener("powerup-hint", ({ detail }) => (window.hint = detail)));
    await fox.use("Hint");
    await expect(fox.hint).toBeVisible();
    expect(await fox.button.evaluate(() => window.hint.strength)).toBe(2);
    await expect(fox.board.getByRole("gridcell", { name: /hint \d/ })).toBeFocused();
    await expect(fox.button).toHaveAccessibleName(
      lifetime === "instant" ? "Powerups: 5 left" : "Powerups: Hint",
    );
    await expect(owl.hint).toBeHidden();

    await page.keyboard.press("1");
    await expect(fox.hint).toBeHidden();
    await expect(fox.board.getByRole("gridcell", { name: /hint/ })).toHaveCount(0);
    await fox.ready();
  });
}

test("a whole race by keyboard alone", async ({ page, admin }) => {
  const { fox, owl } = await openRace(
    page,
    await newGame(admin, { durationsMs: { fog: 8000, peep: 60_000 } }),
  );
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function tabTo(target, key = "Tab") {
    for (let step = 0; step < 30; step++) {
      if (await target.evaluate((element) => element.matches(":focus-within"))) return;
      await press(key);
    }
    throw new Error("The keyboard cannot reach it");
  }
  async function choose(player, name, ...keys) {
    await press("Enter");
    await expect(player.item("Hint")).toBeFocused();
    await press(...keys);
    await expect(player.item(name)).toBeFocused();
    await expect(player.frame.getByRole("tooltip")).toBeVisible();
  }

  await tabTo(owl.button);
  await choose(owl, "Peep", "ArrowUp");
  await press("Escape");
  await expect(owl.menu).toBeHidden();
  await expect(owl.button).toBeFocused();
  await choose(owl, "Fog", "ArrowDown");
  await press("Space");
  await expect(fox.fog).toBeVisible();
  await expect(owl.button).toBeFocused();
  await expect(fox.fog).toBeHidden();

  await tabTo(fox.button, "Shift+Tab");
  await choose(fox, "Hint");
  await press("Enter");
  await expect(fox.board.getByRole("gridcell", { name: /hint/ })).toBeFocused();
  await tabTo(fox.button, "Shift+Tab");
  await choose(fox, "Peep", "End");
  await press("Enter");
  await expect(fox.rivalBoard).toBeVisible();

  await tabTo(fox.board);
  const solution = solve(await digitsOf(fox.rivalBoard.getByRole("cell")));
  await press(...Array(5).fill("ArrowUp"), ...Array(5).fill("ArrowLeft"));
  for (let row = 0; row < 6; row++) {
    const digits = solution.slice(row * 6, row * 6 + 6);
    const [ordered, onward] = row % 2 ? [digits.toReversed(), "ArrowLeft"] : [digits, "ArrowRight"];
    await press(...ordered.flatMap((digit) => [String(digit), onward]), "ArrowDown");
  }
  await expect(fox.frame.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(owl.frame.getByRole("heading", { name: "Fox wins" })).toBeVisible();
  await expect(fox.button).toHaveAccessibleName("Powerups: Game over");

  await tabTo(fox.frame.getByRole("button", { name: "Race again" }));
  await press("Enter");
  await fox.ready();
});

test("the README's picture: a Hint, a Peep and a Fog at once", async ({ page }) => {
  test.skip(!process.env.UPDATE_SCREENSHOTS, "It has to catch effects of five seconds.");
  await page.goto("/demo/powerups");
  const { fox, owl } = await seats(page);
  const tap = (player, name) =>
    player.frame.getByRole("button", { name: `Use ${name}` }).dispatchEvent("click");
  const solution = solve(await digitsOf(owl.board.getByRole("gridcell")));
  for (const player of [fox, owl, owl, owl, owl, fox]) {
    await player.move(solution[(await digitsOf(player.board.getByRole("gridcell"))).indexOf(0)]);
  }
  await tap(owl, "Hint");
  await expect(owl.hint).toBeVisible();
  await tap(fox, "Peep");
  await expect(fox.rivalBoard).toBeVisible();
  await tap(owl, "Fog");
  await expect(fox.fog.locator("[part=seconds]")).toHaveText("4");
  await illustrate(page, "demo-powerups");
});
