// The elements in games that define their own powerups.
import { randomUUID } from "node:crypto";
import { player } from "../node-support/clients.js";
import { POWERUPS, test } from "./support/arena.js";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, pressTwice } from "./support/fixtures.js";

test("the menu shows each powerup that is held, by slot and cooldown", async ({ arena, page }) => {
  const match = await arena({ config: { fixedList: ["time", "time", "shield", "mirror", "double", "ink"] } });
  const fox = await match.open("fox");
  await expect(fox.button).toHaveAccessibleName("Powerups: 6 left");
  for (const name of ["Extra time", "Shield"]) {
    await fox.use(name);
    await expect(fox.reports).toContainText(`You used ${name}.`);
  }
  await fox.button.click();
  await expect(fox.menu.locator("[part=name]")).toHaveText([
    "Double points",
    "Ink",
    "Mirror",
    "Shield",
    "Extra time",
  ]);
  await expect(fox.item("Double points")).toContainText("Your next two answers count twice.");
  await expect(fox.item("Ink")).toContainText("Hides the board from every opponent for 1 minute.");
  await expect(fox.item("Ink")).toBeEnabled();
  await expect(fox.item("Mirror")).toContainText("Wait for Shield to end");
  await expect(fox.item("Extra time").getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  for (const name of ["Mirror", "Shield", "Extra time"]) await expect(fox.item(name)).toBeDisabled();
  await expect(fox.effects).toHaveText([/Shield\s+2 charges left/]);
  await expectAccessible(page);

  await page.reload();
  await fox.button.click();
  await expect(fox.item("Shield")).toContainText("×0");
  await page.evaluate(() =>
    window.powerupWording.replace({ ownName: (id, name) => (id === "ink" ? "Tinte" : name) }),
  );
  await expect(fox.item("Tinte")).toBeVisible();
});

test("the keyboard picks a target, goes back, and picks nobody by a second Enter", async ({
  arena,
  page,
}) => {
  const match = await arena({ config: { fixedList: ["double", "freeze", "freeze"] } });
  const fox = await match.open("fox");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await fox.button.press("Enter");
  await expect(fox.item("Double points")).toBeFocused();
  await press("ArrowDown", "Enter", "Enter");
  await expect(fox.picker.locator("[part=target]")).toHaveText([/Owl|Elk/, /Owl|Elk/]);
  await expectAccessible(page);
  await press("Escape");
  await expect(fox.item("Freeze")).toBeFocused();
  await expect(fox.item("Freeze")).toContainText("×2");
  await press("Enter");
  const last = (await fox.picker.locator("[part=target]").last().textContent()).trim();
  await press("ArrowUp", "Enter");
  await expect(fox.reports).toHaveText(`Your Freeze hit ${last}.`);
  await expect(fox.button).toBeFocused();
});

test("a game's own button opens the picker, gets focus back, and hears why not", async ({ arena, page }) => {
  const fox = await (await arena()).open("fox");
  const own = page.getByRole("button", { name: "My own Freeze button" });
  await own.click();
  await fox.target("Elk").click();
  await expect(fox.reports).toHaveText("Your Freeze hit Elk.");
  await expect(own).toBeFocused();
  await own.click();
  await expect(fox.message).toHaveText("One at a time: wait for your powerup to end.");
});

test("with one opponent there is no picker, and a frozen player's move is refused for good", async ({
  arena,
  page,
  context,
}) => {
  const match = await arena({ playerIds: ["fox", "owl"] });
  const owl = await match.open("owl");
  const fox = await match.open("fox", { page: await context.newPage() });
  await fox.use("Freeze");
  await expect(owl.reports).toHaveText("Fox hit you with Freeze.");
  await expect(owl.effects).toHaveText([/Freeze from Fox/]);
  await expect(page.getByText("Ice everywhere")).toBeVisible();
  await owl.answer.click();
  await owl.noted("moves").toEqual(["frozen"]);
  await match.call("endGame");
  await expect(page.getByText("Ice everywhere")).toBeHidden();
  await owl.noted("events").toEqual(["powerup-effect-start freeze", "powerup-effect-end freeze"]);
});

test("both sides hear of a hit, a block and a reflection", async ({ arena, page, context }) => {
  const match = await arena();
  const fox = await match.open("fox");
  const owl = await match.open("owl", { page: await context.newPage() });
  await match.use("owl", "mirror");
  await match.use("elk", "shield");
  await fox.use("Ink");
  await expect(fox.reports).toHaveText(/Elk blocked your Ink\.\s+Owl reflected your Ink back at you\./);
  await expect(owl.reports).toContainText("You reflected Ink back at Fox.");
  await expect(fox.fog).toContainText("Ink");
  await expect(page.locator("powerup-fog").getByRole("status")).toHaveText("Ink hides your board.");
  await expect(owl.fog).toBeHidden();
  await expectAccessible(page);

  await match.use("owl", "shield");
  await match.use("bee", "garbage", "owl");
  await expect(owl.reports).toContainText("You blocked Garbage from Bee.");
  await match.use("owl", "garbage", "fox");
  await expect(page.getByText("Garbage falls")).toBeVisible();
  await expect(owl.reports).toContainText("Your Garbage hit Fox.");
  await fox.noted("uses").toEqual(["fox ink null true", "owl garbage hit true"]);
  await owl.noted("events").toEqual([]);
  await fox.noted("events").toEqual(["powerup-effect-start garbage", "powerup-effect-end garbage"]);
});

test("a cover that moves end leaves the board playable", async ({ arena }) => {
  const match = await arena({ powerups: { blind: { target: "opponents", effect: "obscure", moves: 2 } } });
  const fox = await match.open("fox");
  await match.use("owl", "blind");
  await expect(fox.fog).toContainText("2 moves left");
  await fox.answer.click();
  await expect(fox.fog).toContainText("1 move left");
  await fox.answer.click();
  await expect(fox.fog).toBeHidden();
});

test("a teammate's board is open, and a reveal shows its one target, or its sender if reflected", async ({
  arena,
  page,
}) => {
  const spy = { target: "opponent", effect: "reveal", durationMs: 60_000 };
  const match = await arena({ powerups: { spy, mirror: POWERUPS.mirror } });
  for (const playerId of ["bee", "owl", "elk"])
    await match.call("recordMove", { playerId, board: `${playerId} 1` });
  const fox = await match.open("fox", { shows: ["bee", "owl", "elk"] });
  const boards = page.locator("powerup-peep");
  const shown = () => expect.poll(() => boards.evaluateAll((all) => all.map((each) => each.textContent)));
  await shown().toEqual(["bee 1", "", ""]);
  await match.call("recordMove", { playerId: "bee", board: "bee 2" });
  await shown().toEqual(["bee 2", "", ""]);
  await fox.use("Spy");
  await fox.target("Owl").click();
  await shown().toEqual(["bee 2", "owl 1", ""]);
  await expect(boards.nth(1).locator("[part~=status]")).toContainText("Spy");
  await expect(boards.nth(2)).toContainText("Hidden");
  await match.use("fox", "mirror");
  await match.use("elk", "spy", "fox");
  await shown().toEqual(["bee 2", "owl 1", "elk 1"]);
  await expectAccessible(page);
});

test("a spectator watches the boards and effects, and has nothing to use", async ({
  arena,
  admin,
  emulator,
  page,
}) => {
  const creator = await player(emulator);
  const match = await arena({
    async create(config) {
      const presetId = randomUUID();
      const preset = { playersMayHost: true, maxPlayers: 4, spectators: true, spectatorsSeeBoards: "host" };
      await admin.call("savePreset", { presetId, config, ...preset });
      const { gameId } = await creator.call("createGame", { presetId, as: "spectator" });
      for (const playerId of ["fox", "owl"]) await admin.call("addPlayer", { gameId, playerId });
      return gameId;
    },
  });
  const host = await match.open(creator.uid, { shows: ["fox", "owl"] });
  await expect(host.button).toHaveAccessibleName("Powerups: Watching");
  await match.call("recordMove", { playerId: "fox", board: "Fox’s board" });
  await match.use("fox", "ink");
  await expect(page.getByText("Fox’s board")).toBeVisible();
  await expect(host.rival.nth(1)).toContainText("No moves yet");
  await expect(host.rival.nth(1).locator("[part~=status]")).toContainText("Ink");
  await expect(host.fog).toBeHidden();
  await expectAccessible(page);
});

test("a game that is deleted says so, and nothing of it stays on screen", async ({
  arena,
  page,
  context,
}) => {
  const blind = { target: "opponents", effect: "obscure", moves: 2 };
  const match = await arena({ powerups: { blind, shield: POWERUPS.shield } });
  const [fox, bee] = [await match.open("fox"), await match.open("bee", { page: await context.newPage() })];
  await match.use("owl", "blind");
  await fox.use("Shield");
  await expect(fox.effects).toHaveCount(2);
  await expect(bee.fog).toBeVisible();
  await page.route("**/recordMove", (route) => route.abort());
  await fox.answer.click();
  await match.call("deleteGame");
  await page.unrouteAll();
  for (const each of [fox, bee]) {
    await expect(each.button).toHaveAccessibleDescription("This game does not exist.");
    await expect(each.fog).toBeHidden();
    await expect(each.effects).toHaveCount(0);
  }
  await fox.noted("moves").toEqual(["game_not_found"]);
});

test("a spectator who takes a seat gets a hand, and a player who is removed loses theirs", async ({
  arena,
  admin,
  emulator,
}) => {
  const [creator, guest] = [await player(emulator), await player(emulator)];
  const match = await arena({
    async create(config) {
      const presetId = randomUUID();
      const preset = { playersMayHost: true, maxPlayers: 4, spectators: true, teamIds: ["red", "blue"] };
      await admin.call("savePreset", { presetId, config, ...preset });
      const { gameId, joinCode } = await creator.call("createGame", { presetId });
      await guest.call("joinGame", { gameId, joinCode, as: "spectator" });
      return gameId;
    },
  });
  const seated = await match.open(guest.uid);
  await expect(seated.button).toHaveAccessibleName("Powerups: Watching");
  await match.call("addPlayer", { playerId: guest.uid });
  await seated.ready();
  await match.use(creator.uid, "ink");
  await expect(seated.fog).toBeVisible();
  await seated.noted("uses").toEqual([`${creator.uid} ink hit true`]);
  await match.call("removePlayer", { playerId: guest.uid });
  await expect(seated.button).toHaveAccessibleDescription("You are not a player in this game.");
  await expect(seated.fog).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("32 powerups and 200 players fit, stay text, and take no second tap", async ({ arena, page }) => {
    const long = `<b>${"Wonderful".repeat(25)}`;
    const ids = ["constructor", "name", "gem", ...Array.from({ length: 29 }, (_, at) => `zap_${at}`)];
    const powerups = Object.fromEntries(ids.map((id) => [id, { target: "opponent" }]));
    powerups.gem = {
      name: long,
      description: long.repeat(8),
      icon: "🦑",
      target: "opponent",
      durationMs: 3_600_000,
    };
    const playerIds = ["fox", "constructor", ...Array.from({ length: 198 }, (_, at) => `p${at}`)];
    const match = await arena({ powerups, playerIds, names: { p0: long, p150: "Zoë" } });
    const fox = await match.open("fox");
    await fox.button.tap();
    await expect(fox.menu).toBeInViewport({ ratio: 1 });
    await expect(fox.item("Zap 9")).not.toBeInViewport();
    await expectAccessible(page);

    await pressTwice(fox.item("Name"), () => expect(fox.target("constructor")).toBeVisible());
    await expect(fox.menu).toBeInViewport({ ratio: 1 });
    await expect(fox.target(long)).toBeVisible();
    await expectAccessible(page);
    await fox.picker.getByRole("button", { name: "Back" }).tap();
    await expect(fox.button).toHaveAccessibleName("Powerups: 64 left");

    await fox.item("Constructor").tap();
    await fox.picker.getByRole("searchbox").fill("zoe");
    await expect(fox.picker.locator("[part=target]")).toHaveText(["Zoë"]);
    await fox.target("Zoë").tap();
    await expect(fox.reports).toHaveText("Your Constructor hit Zoë.");

    await fox.use("<b>");
    await fox.target(long).tap();
    await match.use("p0", "gem", "fox");
    await expect(fox.effects).toContainText([long]);
    await expect(fox.reports).toContainText(`${long} hit you with ${long}.`);
    await expectNoSidewaysScroll(page);
  });
});
