import { player } from "../node-support/clients.js";
import {
  answer,
  button,
  dialog,
  expectError,
  field,
  fill,
  group,
  link,
  newId,
  openConsole,
  picture,
  panel,
  rows,
  title,
} from "./support/console.js";
import { choose, startConfiguring } from "./support/console-games.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

async function countsIn(scope) {
  const counts = scope.locator(".count-tiles strong");
  await expect(counts).not.toHaveCount(0);
  const [hint, fog, peep] = (await counts.allTextContents()).map(Number);
  return { hint, fog, peep };
}

/** Confirms the summary, and gives the counts that it showed. */
async function save(page, gameId) {
  await button(page, "Review and save").click();
  await expect(dialog(page)).toBeVisible();
  const shown = await countsIn(dialog(page));
  await answer(page, "Confirm");
  await expect(title(page)).toHaveText(gameId);
  return shown;
}

test("fixed and shared: invalid sets are warned about and refused, and a valid one is dealt", async ({
  page,
  admin,
}) => {
  const gameId = await startConfiguring(page, "Fixed, shared");
  const set = group(page, "Shared set");
  const invalid = [
    [{ Hint: 3, Fog: 0, Peep: 0 }, /Hint is chosen 3 times, and the most of one type is 2/],
    [{ Hint: 2, Fog: 2 }, /4 powerups are chosen, and the most is 3/],
  ];
  for (const [counts, warning] of invalid) {
    await choose(set, counts);
    await expect(set).toHaveAccessibleDescription(warning);
    await button(page, "Review and save").click();
    await expect(button(set, "One Hint fewer")).toBeFocused();
    await expect(dialog(page)).toHaveCount(0);
  }
  await expectAccessible(page);
  await expect(admin.call("getGame", { gameId })).rejects.toMatchObject({
    details: { reason: "game_not_found" },
  });

  await choose(set, { Fog: 1 });
  expect(await save(page, gameId)).toEqual({ hint: 2, fog: 1, peep: 0 });
  expect((await admin.call("getGame", { gameId })).shared).toEqual({ hint: 2, fog: 1, peep: 0 });
});

test("random and shared: what was previewed last is what is dealt", async ({ page, admin }) => {
  const gameId = await startConfiguring(page, "Random, shared");
  await page.getByRole("checkbox", { name: "Peep" }).uncheck();
  await field(page, "Most powerups (N)").fill("5");
  await expect(field(page, "Most powerups (N)")).toHaveAccessibleDescription(/a draw of only 4/);
  await field(page, "Most powerups (N)").fill("3");
  await expect(field(page, "Most powerups (N)")).not.toHaveAccessibleDescription(/a draw of only/);

  const preview = panel(page, "Preview");
  const first = await countsIn(preview);
  let previewed, seed;
  do {
    const reply = page.waitForResponse("**/previewPowerups");
    await button(page, "Randomise").click();
    ({ shared: previewed, seed } = (await (await reply).json()).result);
  } while (previewed.hint === first.hint);
  await expect.poll(() => countsIn(preview)).toEqual(previewed);

  expect(await save(page, gameId)).toEqual(previewed);
  expect(await admin.call("getGame", { gameId })).toMatchObject({ seed, shared: { ...previewed, peep: 0 } });
});

test("random per player: each player gets the draw that the summary listed", async ({ page, admin }) => {
  const gameId = await startConfiguring(page, "Random per player");
  await field(page, "Most powerups (N)").fill("2");
  await button(page, "Review and save").click();
  const hands = dialog(page).locator(".hands .chips");
  await expect(hands).not.toHaveCount(0);
  await expectAccessible(page);
  const listed = await hands.allInnerTexts();
  await answer(page, "Confirm");

  await expect(rows(page, "Players").locator(".chips")).toHaveText(listed, { useInnerText: true });
  const { players } = await admin.call("getGame", { gameId });
  const totals = Object.values(players).map(({ inventory: { hint, fog, peep } }) => hint + fog + peep);
  expect(totals).toEqual([2, 2]);
});

test("fixed per player: a player's own set is checked at that player", async ({ page, admin }) => {
  const gameId = await startConfiguring(page, "Fixed per player");
  const own = group(page, "Set of bo");
  await button(own, "Choose their own").click();
  await choose(own, { Hint: 0, Fog: 0, Peep: 3 });
  await expect(own).toHaveAccessibleDescription(/Peep is chosen 3 times/);
  await choose(own, { Peep: 2 });
  await expect(panel(page, "Preview")).toContainText("2 Peep");
  await picture(page, "console-game-setup", panel(page, "Your own powerups"));

  expect(await save(page, gameId)).toEqual({ hint: 1, fog: 1, peep: 3 });
  expect((await admin.call("getGame", { gameId })).players).toMatchObject({
    ada: { inventory: { hint: 1, fog: 1, peep: 1 } },
    bo: { inventory: { hint: 0, fog: 0, peep: 2 } },
  });
});

test("errors stand at their field, and what was typed stays", async ({ page, admin }) => {
  const taken = newId("game");
  await admin.call("configurePowerups", { gameId: taken, config: { mode: "random" }, playerIds: ["cy"] });
  await openConsole(page, "/new/games");
  await button(page, "Review and save").click();
  await expectError(field(page, "Game ID"), /This is needed/);

  await fill(page, { "Game ID": taken, Players: "ada\nb/o" });
  await expectError(field(page, "Players"), /\//);
  await field(page, "Players").fill("ada");
  await button(page, "Review and save").click();
  await answer(page, "Confirm");
  await expectError(field(page, "Game ID"), /already a game/);
  await expect(field(page, "Players")).toHaveValue("ada");
  expect((await admin.call("getGame", { gameId: taken })).playerIds).toEqual(["cy"]);

  await link(page, "Presets").click();
  await answer(page, "Keep editing");
  await expect(field(page, "Game ID")).toHaveValue(taken);
  await link(page, "Presets").click();
  await answer(page, "Discard changes");
  await expect(title(page)).toHaveText("Presets");
});

test("the back button asks before it drops an edit", async ({ page }) => {
  await openConsole(page, "/games");
  await link(page, "New game").click();
  await field(page, "Game ID").fill("half-typed");
  await page.evaluate(() => history.back());
  await answer(page, "Keep editing");
  await expect(page).toHaveURL(/new\/games$/);
  await expect(field(page, "Game ID")).toHaveValue("half-typed");
  await page.evaluate(() => history.back());
  await answer(page, "Discard changes");
  await expect(title(page)).toHaveText("Games");
});

test("a game's page follows play, and ending asks first", async ({ page, admin, emulator }) => {
  const gameId = `${newId("final")} 100%?#.js`;
  const { uid, call } = await player(emulator);
  const config = {
    mode: "fixed",
    fixedList: ["hint", "fog", "fog"],
    durationsMs: { fog: 60_000 },
    hint: { lifetime: "until_next_move" },
  };
  await admin.call("configurePowerups", { gameId, config, playerIds: [uid] });
  await openConsole(page, "/games");
  await link(page, gameId).click();
  await page.reload();
  await button(page, "Add player").click();
  await field(dialog(page), "User ID").fill("late");
  await answer(page, "Add player");
  await button(page, "Start game").click();
  await expect(button(page, "End game")).toBeVisible();

  const seat = rows(page, "Players").filter({ hasText: uid });
  await call("activatePowerup", { gameId, powerupId: "hint" });
  await expect(seat).toContainText("Hint until their move");
  await call("recordMove", { gameId });
  await expect(seat).toContainText("Nothing");
  await call("activatePowerup", { gameId, powerupId: "fog" });
  await expect(seat).toContainText(/Fog \d+ s left/);
  await expect(rows(page, "History").first()).toContainText(`${uid} used Fog`);
  expect(await countsIn(page)).toEqual({ hint: 0, fog: 1, peep: 0 });
  await expectAccessible(page);

  await button(page, "Remove late").click();
  await answer(page, "Remove player");
  await expect(rows(page, "Players")).toHaveCount(1);
  await button(page, "End game").click();
  await answer(page, "Cancel");
  expect((await admin.call("getGame", { gameId })).status).toBe("running");
  await button(page, "End game").click();
  await answer(page, "End game");
  await button(page, "Rematch").click();
  await answer(page, "Set up rematch");
  await expect(button(page, "Start game")).toBeVisible();
});

test("a preset is made, used and deleted, and another admin's edit is not overwritten", async ({
  page,
  admin,
}) => {
  const presetId = newId("duel");
  const stored = () => admin.read(`powerupPresets/${presetId}`);
  const editElsewhere = (maxPlayers) =>
    admin.call("savePreset", { presetId, config: { mode: "random" }, playersMayHost: true, maxPlayers });
  await openConsole(page, "/presets");
  await link(page, "New preset").click();
  await field(page, "Preset ID").fill(presetId);
  await page.getByRole("checkbox", { name: /how long Fog and Peep last/ }).check();
  await expectAccessible(page);
  await button(page, "Keep games for 30 days").click();
  await expect(field(page, "Delete games after (days)")).toBeFocused();
  await expect(page.getByText("is kept for ever")).toHaveCount(0);
  await button(page, "Save preset").click();
  await expect(rows(page, "Presets").filter({ hasText: presetId })).toContainText("30 days");
  await link(page, presetId).click();
  await expect(field(page, "Longest (seconds)")).toHaveValue("10");

  await editElsewhere(6);
  await field(page, "Most players").fill("4");
  await button(page, "Save preset").click();
  await expect(page.getByRole("alert")).toContainText("Somebody else changed this");
  expect(await stored()).toMatchObject({ maxPlayers: 6 });
  await button(page, "Load their version").click();
  await expect(field(page, "Most players")).toHaveValue("6");

  await editElsewhere(8);
  await field(page, "Most players").fill("4");
  await button(page, "Save preset").click();
  await button(page, "Replace it with mine").click();
  await expect(title(page)).toHaveText("Presets");
  expect(await stored()).toMatchObject({ maxPlayers: 4 });

  await button(rows(page, "Presets").filter({ hasText: presetId }), "New game").click();
  await answer(page, "Create game");
  await expect(panel(page, "Setup")).toContainText("Join code");
  await link(page, "Presets").click();
  await button(page, `Delete ${presetId}`).click();
  await answer(page, "Delete preset");
  expect(await stored()).toBeUndefined();
});
