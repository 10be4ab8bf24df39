// Teams, spectators and hosts of head-to-head games, and a game of its own powerups in play.
import { player } from "../node-support/clients.js";
import { checkbox, saveGame, savePreset, startConfiguring, unfold } from "./support/console-games.js";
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
  panel,
  rows,
  title,
} from "./support/console.js";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from "./support/fixtures.js";

const HOUR_MS = 3_600_000;

const BATTLE = {
  mode: "fixed_per_player",
  maxPowerupsPerEntity: 8,
  powerups: {
    freeze: { effect: "freeze", target: "opponent", durationMs: HOUR_MS, cooldownMs: 2 * HOUR_MS },
    bomb: { target: "opponents", slot: "throw" },
    double: { moves: 2, slot: "boost" },
    shield: { effect: "shield", charges: 3 },
    mirror: { effect: "reflect" },
  },
  fixedList: ["freeze", "freeze", "bomb", "double", "shield", "mirror"],
};

const rowOf = (page, table, name) =>
  rows(page, table).filter({ has: page.locator("strong").getByText(name, { exact: true }) });

test("a game is given teams, a timed Hint and an end, and a player is added to a team", async ({
  page,
  admin,
}) => {
  const gameId = await startConfiguring(page, "Random, shared", "ada, bo, cy");
  await unfold(page, "Teams");
  await field(page, "Team IDs").fill("red, red");
  await expectError(field(page, "Team IDs"), /named twice/);
  await field(page, "Team IDs").fill("red, a/b");
  await expectError(field(page, "Team IDs"), /\//);
  await field(page, "Team IDs").fill("red, blue");
  await field(page, "Team of ada").selectOption("blue");
  await field(page, "Team of cy").selectOption("blue");
  await field(page, "Team IDs").fill("red, navy");
  await unfold(page, "Durations and rules");
  await unfold(page, "Clean-up");
  await fill(page, { "Hint lasts (seconds)": 1.5, "Delete the game after (days)": 4000 });
  await button(page, "Review and save").click();
  await expectError(field(page, "Delete the game after (days)"), /3,?650/);
  await field(page, "Delete the game after (days)").fill("7");
  await expectAccessible(page);
  await saveGame(page, gameId);
  await expect(panel(page, "Setup")).toContainText(/Hint\s*1\.5 seconds.*Deleted after/s);

  await button(page, "Add player").click();
  await field(dialog(page), "User ID").fill("di");
  await field(dialog(page), "Team").selectOption("navy");
  await answer(page, "Add player");
  await expect(rowOf(page, "Players", "di")).toContainText("Team navy");
  await expect(rows(page, "History").first()).toContainText("di was added, in team navy");
  expect(await admin.call("getGame", { gameId })).toMatchObject({
    teams: { red: ["bo"], navy: ["ada", "cy", "di"] },
    retentionDays: 7,
  });

  await link(page, "Configure").click();
  await expect(field(page, "Team of di")).toHaveValue("navy");
  await field(page, "Team IDs").fill("");
  await saveGame(page, gameId);
  await expect(rowOf(page, "Players", "di")).not.toContainText("Team");
  expect(await admin.call("getGame", { gameId })).not.toHaveProperty("teams");
});

test("a preset takes teams, spectators and what hosts may do, and is warned of what has no use", async ({
  page,
  admin,
}) => {
  const presetId = newId("quiz");
  await openConsole(page, "/new/presets");
  await fill(page, { "Preset ID": presetId, "Most players": 4, "Most powerups (N)": 9 });
  await checkbox(page, "Hosts may start a rematch, with a new deal").uncheck();
  await checkbox(page, "Hosts may choose the mode and the powerups").check();
  await unfold(page, "Teams and spectators");
  await checkbox(page, "Allow spectators, and hosts who do not play").check();
  await field(page, "Who of them sees the players’ boards").selectOption("Only a host who does not play");
  await field(page, "Team IDs").fill("owls, a/b");
  await button(page, "Save preset").click();
  await expectError(field(page, "Team IDs"), /\//);
  await field(page, "Team IDs").fill("owls, larks");
  await expect(field(page, "Most powerups (N)")).toHaveAccessibleDescription(/a draw of only 6/);
  await expectAccessible(page);
  await savePreset(page);
  await expect(rows(page, "Presets").filter({ hasText: presetId })).toContainText("2 teams, spectators");
  expect(await admin.read(`powerupPresets/${presetId}`)).toMatchObject({
    teamIds: ["owls", "larks"],
    spectators: true,
    spectatorsSeeBoards: "host",
    hostsConfigure: true,
    allowRematch: false,
  });

  await link(page, presetId).click();
  await checkbox(page, "Allow spectators, and hosts who do not play").uncheck();
  await savePreset(page);
  await expect(group(page, "Warnings")).toContainText("lets in no spectators");
  await admin.call("deletePreset", { presetId });
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("a match with teams and spectators is followed live, and then deleted", async ({
      page,
      admin,
      emulator,
    }) => {
      const presetId = newId("battle");
      const [host, fan, ada] = await Promise.all([1, 2, 3].map(() => player(emulator)));
      const sides = { teamIds: ["red", "blue"], spectators: true, spectatorsSeeBoards: "host" };
      await admin.call("savePreset", {
        presetId,
        config: BATTLE,
        playersMayHost: true,
        maxPlayers: 6,
        ...sides,
      });
      const { gameId, joinCode } = await host.call("createGame", { presetId, as: "spectator" });
      await openConsole(page, `/games/${gameId}`);
      await expect(rowOf(page, "Spectators", host.uid)).toContainText(/Host\s*Yes/);

      const latest = rows(page, "History").first();
      await ada.call("joinGame", { gameId, joinCode, teamId: "blue" });
      await ada.call("joinGame", { gameId, joinCode, teamId: "red" });
      await expect(latest).toContainText("changed to team red");
      for (const playerId of ["bo", "cy", "di"])
        await admin.call("addPlayer", { gameId, playerId, teamId: "blue" });
      await host.call("startGame", { gameId });
      await fan.call("joinGame", { gameId, joinCode, as: "spectator" });
      await expect(latest).toContainText(`${fan.uid} began to watch`);
      await expect(rowOf(page, "Spectators", fan.uid)).toContainText("No");

      const use = (playerId, powerupId, targetId) =>
        admin.call("activatePowerup", { gameId, playerId, powerupId, targetId });
      await use("bo", "shield");
      await use("cy", "mirror");
      await use(ada.uid, "bomb");
      await expect(latest).toContainText(
        `It reached di. It was blocked by bo. It was sent back by cy, and hit ${ada.uid}.`,
      );
      await expect(rowOf(page, "Players", "bo")).toContainText("Shield 2 charges left");
      await use(ada.uid, "double");
      await ada.call("recordMove", { gameId });
      await expect(latest).toContainText("made a move under Double");
      await use(ada.uid, "freeze", "di");
      await expect(rowOf(page, "Players", "di")).toContainText(
        new RegExp(`Freeze from ${ada.uid}, \\d+ min left`),
      );
      const seat = rowOf(page, "Players", ada.uid);
      await expect(seat.getByRole("listitem")).toHaveText(
        [/Freeze on di, \d+ min left/, /Double\s+1 move left/, /Freeze ready again in/],
        { useInnerText: true },
      );
      await expect(seat).toContainText("1 Freeze");
      await unfold(page, "Its own powerups");
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);

      await button(page, "Add player").click();
      await field(dialog(page), "User ID").fill(host.uid);
      await button(dialog(page), "Add player").click();
      await expectError(field(dialog(page), "User ID"), /could see the players’ boards/);
      await answer(page, "Cancel");
      await button(page, `Remove ${fan.uid}`).click();
      await answer(page, "Remove spectator");
      await expect(rows(page, "Spectators")).toHaveCount(1);
      await expect(latest).toContainText("was removed as a spectator");

      await button(page, "Delete game").click();
      await expect(dialog(page)).toContainText("being played right now");
      await answer(page, "Cancel");
      expect((await admin.call("getGame", { gameId })).status).toBe("running");
      await button(page, "Delete game").click();
      await answer(page, "Delete game");
      await expect(title(page)).toHaveText("Games");
      await expect(page.getByRole("progressbar").or(link(page, gameId))).toHaveCount(0);
      await expect(admin.call("getGame", { gameId })).rejects.toMatchObject({
        details: { reason: "game_not_found" },
      });
      await admin.call("deletePreset", { presetId });
    });
  });
}
