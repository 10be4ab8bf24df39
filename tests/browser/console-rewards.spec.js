// Stashes, and what players win during a game.
import { player } from "../node-support/clients.js";
import { addPowerup, saveGame, startConfiguring, unfold } from "./support/console-games.js";
import {
  answer,
  button,
  dialog,
  expectError,
  field,
  fill,
  group,
  link,
  MARKUP,
  newId,
  openConsole,
  panel,
  rows,
  title,
} from "./support/console.js";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from "./support/fixtures.js";
import { loseReplies } from "./support/traffic.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a grant to a stash counts once, is partly spent, and the rest is taken back", async ({
    page,
    admin,
    emulator,
  }) => {
    const [ada, gameId] = [await player(emulator), newId("game")];
    await openConsole(page);
    await link(page, "Players").click();
    await field(page, "User ID").fill(` ${ada.uid} `);
    await button(page, "Look up").click();
    await expect(panel(page, "Ledger")).toContainText("not checked against real users");

    await button(page, "Grant powerups").click();
    await fill(dialog(page), { "How many": 3, Reason: MARKUP });
    await button(page, "Add another").click();
    await field(group(page, "Line 2"), "Powerup").selectOption("Another ID…");
    await field(page, "Powerup ID").fill("Extra life");
    await button(dialog(page), "Grant").click();
    await expectError(field(page, "Powerup ID"), /small letters/);
    await expectAccessible(page);
    await field(page, "Powerup ID").fill("extra_life");

    // The grant is made, but its reply is lost. Another reason makes the second try another request.
    await loseReplies(page, "grantToStash");
    await button(dialog(page), "Grant").click();
    await expect(dialog(page).getByRole("alert")).toContainText("safe to try again");
    await page.unroute("**/grantToStash");
    await field(page, "Reason").fill("Again");
    await answer(page, "Grant");
    await expect(page.locator(".toast")).toContainText("nothing was added now");
    const held = page.getByRole("list", { name: "In the stash" }).getByRole("listitem");
    await expect(held).toHaveText([/Hint\s+3/, /extra_life\s+1/]);

    const config = { mode: "fixed_per_player", fixedList: [], stashUses: 2 };
    await admin.call("configurePowerups", { gameId, config, playerIds: [ada.uid] });
    await admin.call("startGame", { gameId });
    await ada.call("activatePowerup", { gameId, powerupId: "hint" });
    await expect(rows(page, "Ledger")).toContainText([/Used\s+Hint in/, MARKUP]);

    await page.getByRole("button", { name: /^Revoke console-/ }).click();
    await field(page, "Reason").fill("Refund");
    await button(page, "Revoke grant").click();
    await expect(dialog(page)).toContainText(/Taken back\s+2 Hint\s+1 extra_life\s+Already used\s+1 Hint/);
    await answer(page, "Close");
    await expect(rows(page, "Ledger")).toContainText([/Took back.*Refund/s, "Used", "Revoked"]);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await button(page, "Run audit").click();
    await expect(dialog(page)).toContainText("Replaying 3 entries gives exactly what is stored.");
    await answer(page, "Close");

    await link(page, gameId).click();
    await expect(rows(page, "Players")).toContainText("1 stash use left");
    await expect(rows(page, "History").first()).toContainText("from their stash");
    await link(page, ada.uid).click();
    await expect(title(page)).toHaveText(ada.uid);
  });
});

test("a game gets a table, drops and answers, and its players are granted powerups", async ({
  page,
  admin,
  emulator,
}) => {
  const ada = await player(emulator);
  const gameId = await startConfiguring(page, "Fixed per player", ada.uid);
  await addPowerup(page, "50/50");
  await unfold(page, "Drops, stash and answers");
  await button(page, "Add a table").click();
  const box = group(page, "Table box");
  await fill(box, { Hint: "", Fog: "", Peep: "", "50/50": 0 });
  await expect(group(box, "How often it gives each")).toContainText("Give at least one powerup a weight");
  await fill(box, { "50/50": 0.0001 });
  await expectError(field(box, "50/50"), /Choose 0, or a number from 0.001/);
  await field(page, "Drops").selectOption("From the table “box”");
  await fill(page, { "A drop every (seconds)": 3600, "Uses from the stash": 1 });
  await field(page, "A Hint gives").selectOption("One secret answer");
  await expectAccessible(page);
  await fill(box, { "50/50": 2 });
  await saveGame(page, gameId);
  expect((await admin.call("getGame", { gameId })).config).toMatchObject({
    powerups: { powerup_50_50: { answers: true } },
    hint: { answers: true },
    tables: { box: { powerup_50_50: 2 } },
    drops: { everyMs: 3_600_000, table: "box" },
    stashUses: 1,
  });

  await admin.call("setAnswers", { gameId, answers: { q1: [0, 2] } });
  await button(page, "Start game").click();
  await expect(rows(page, "Players")).toContainText(/Next drop in \d+ min/);
  await button(page, `Grant to ${ada.uid}`).click();
  await field(page, "What to grant").selectOption("box");
  await answer(page, "Grant");
  await button(page, `Grant to ${ada.uid}`).click();
  await field(dialog(page), "Powerup").selectOption("Hint");
  await fill(dialog(page), { "How many": 500, Reason: MARKUP });
  await answer(page, "Grant");
  await expect(page.locator(".toast")).toContainText("got 98 Hint. The rest is more than can be held.");
  await expect(rows(page, "History")).toContainText([
    MARKUP,
    /was granted\s+1 × 50\/50\s+from the table “box”/,
    "The game started",
    "Secret answers were set, and the game now has 1",
  ]);
  await expectAccessible(page);
});

test("a shared pool is filled by a drop and a grant, but not once the game has ended", async ({
  page,
  admin,
}) => {
  const gameId = newId("game");
  const config = { mode: "fixed", fixedList: [], pool: ["fog"], drops: { everyMs: 1000 } };
  await admin.call("configurePowerups", { gameId, config, playerIds: ["ada"] });
  await admin.call("startGame", { gameId });
  await openConsole(page, `/games/${gameId}`);
  await expect(rows(page, "Players")).toContainText("A drop is waiting");
  await expect(() => admin.call("claimDrop", { gameId, playerId: "ada" })).toPass();
  await button(page, "Grant to the pool").click();
  await answer(page, "Grant");
  await expect(rows(page, "History")).toContainText([
    /The pool was granted\s+1 Fog/,
    /ada claimed drop 1, and got\s+1 Fog/,
  ]);

  await button(page, "Grant to the pool").click();
  await admin.call("endGame", { gameId });
  await button(dialog(page), "Grant").click();
  await expect(dialog(page).getByRole("alert")).toHaveText("The game is no longer running.");
});
