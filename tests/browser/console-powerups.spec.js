// A game's own powerups, in the editors of games and presets.
import {
  addPowerup,
  checkbox,
  choose,
  definition,
  saveGame,
  savePreset,
  startConfiguring,
  unfold,
} from "./support/console-games.js";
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
  picture,
  rows,
  title,
} from "./support/console.js";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from "./support/fixtures.js";

const EXAMPLES = [
  "Double points",
  "Garbage lines",
  "Ink",
  "Star",
  "Extra time",
  "50/50",
  "Mirror",
  "Shield",
  "Freeze",
];

/** Every field is away from its default somewhere. */
const ELABORATE = {
  mode: "fixed_per_player",
  maxPowerupsPerEntity: 5,
  powerups: {
    constructor: {
      name: MARKUP,
      description: `${MARKUP}\nline two`,
      icon: "👨‍👩‍👧",
      params: { a: [1, null, "é"] },
    },
    glare: { effect: "reveal", target: "everyone", moves: 3, durationMs: 1005, cooldownMs: 1, maxHeld: 1 },
    wall: { effect: "shield", target: "ally", charges: 7, slot: "main", params: 0, answers: true },
    ice: { effect: "freeze", target: "self", durationMs: 86_400_000, slot: "defense", icon: "heart" },
  },
  pool: ["fog", "ice", "constructor"],
  weights: { constructor: 0.001, wall: 0, fog: 4 },
  fixedListByPlayer: { ada: ["wall", "hint", "constructor", "wall"], later: [] },
  durationsMs: { hint: 2500 },
  hint: { lifetime: "until_next_move", strength: 2, answers: true },
  tables: { constructor: { constructor: 0.001, hint: 0 }, last: { ice: 3, peep: 1 } },
  drops: { everyMs: 1005, table: "last" },
  stashUses: 4,
};

const configOf = async (admin, gameId) => (await admin.call("getGame", { gameId })).config;

test("a powerup is made from scratch, previewed as it is typed, weighted and dealt", async ({
  page,
  admin,
}) => {
  const gameId = await startConfiguring(page, "Random per player");
  const row = await addPowerup(page, "From scratch");
  await page.keyboard.type("Deep freeze");
  await expect(field(row, "ID")).toHaveValue("deep_freeze");
  await field(row, "Lasts (moves)").fill("2");
  await field(row, "What it does").selectOption("Blocks attacks");
  await expect(field(row, "To whom").getByRole("option")).toHaveCount(3);
  await field(row, "Attacks that it stops").fill("3");
  await field(row, "What it does").selectOption("Stops moves");
  await expect(field(row, "Lasts (moves)").or(field(row, "Attacks that it stops"))).toHaveCount(0);
  await expect(row.getByRole("radio", { name: "Snowflake" })).toBeChecked();
  await fill(row, { "Lasts (seconds)": 2.5, "Ready again after (seconds)": 60, Parameters: '{"frost": 1}' });
  await field(row, "Or an emoji").fill("🥶");
  await expect(row.getByRole("figure")).toContainText(/🥶\s*Deep freeze.*one opponent.*2\.5 seconds/s);
  await row.getByRole("radio", { name: "Clock" }).check();
  await expect(field(row, "Or an emoji")).toHaveValue("");

  await unfold(page, "Make some rarer");
  await checkbox(page, "Hint").uncheck();
  await field(page, "Weight of Peep").fill("0");
  await field(page, "Most powerups (N)").fill("4");
  await expect(panel(page, "Preview").locator(".hands li")).toHaveText([
    /2 Fog\s+2 Deep freeze/,
    /2 Fog\s+2 Deep freeze/,
  ]);
  await expectAccessible(page);
  await saveGame(page, gameId);

  await expect(rows(page, "Players").first()).toContainText("2 Deep freeze");
  const { powerups, weights } = await configOf(admin, gameId);
  expect(weights).toEqual({ peep: 0 });
  expect(powerups).toEqual({
    deep_freeze: {
      name: "Deep freeze",
      description: "",
      icon: "clock",
      effect: "freeze",
      target: "opponent",
      durationMs: 2500,
      moves: null,
      charges: null,
      cooldownMs: 60_000,
      slot: "main",
      maxHeld: 99,
      params: { frost: 1 },
    },
  });
});

test("every example can be saved as it is", async ({ page, admin }) => {
  const presetId = newId("party");
  await openConsole(page, "/new/presets");
  await field(page, "Preset ID").fill(presetId);
  await page.getByRole("radio", { name: "Random per player" }).check();
  for (const example of EXAMPLES) await addPowerup(page, example);
  await button(page, "Only your own").click();
  await expect(panel(page, "An example deal")).not.toContainText(/Hint|Fog|Peep/);
  await expectAccessible(page);
  await picture(page, "console-powerup", definition(page, "Shield"));
  await savePreset(page);
  await expect(rows(page, "Presets").filter({ hasText: presetId })).toContainText("9 own powerups");
  const { config } = (await admin.call("listPresets", {})).items.find((each) => each.presetId === presetId);
  expect(config.pool.map((id) => config.powerups[id].name).toSorted()).toEqual(EXAMPLES.toSorted());
  expect(config.powerups.double_points).toMatchObject({ moves: 2, slot: "boost", params: { multiplier: 2 } });
  await admin.call("deletePreset", { presetId });
});

test("sets follow a powerup that is duplicated, given another ID or removed", async ({ page, admin }) => {
  const gameId = await startConfiguring(page, "Fixed per player");
  await addPowerup(page, "Shield");
  const row = await addPowerup(page, "Freeze");
  await expect(row.locator("summary")).toContainText("Not dealt");
  await button(row, "Duplicate").click();
  await expect(field(row, "ID")).toHaveValue("freeze_copy");
  await choose(group(page, "Usual set"), { Hint: 0, Fog: 0, Peep: 0, Freeze: 1, "Freeze copy": 2 });
  await button(group(page, "Set of bo"), "Choose their own").click();
  await choose(group(page, "Set of bo"), { "Freeze copy": 1, Shield: 1 });
  await expect(row.locator("summary")).not.toContainText("Not dealt");
  await fill(row, { ID: "constructor", Name: "Ice" });

  await definition(page, "Freeze").locator("summary").click();
  await button(row, "Remove").click();
  await answer(page, "Remove powerup");
  await expect(button(page, "Add a powerup")).toBeFocused();
  await saveGame(page, gameId);
  const config = await configOf(admin, gameId);
  expect(Object.keys(config.powerups)).toEqual(["constructor", "shield"]);
  expect(config.fixedList).toEqual(["constructor", "constructor"]);
  expect(config.fixedListByPlayer).toEqual({ bo: ["shield", "constructor"] });
});

test("each problem stands at its own field, and a folded powerup that has one is marked and opened", async ({
  page,
}) => {
  await startConfiguring(page, "Random, shared");
  await addPowerup(page, "Shield");
  const row = await addPowerup(page, "Ink");
  const mistakes = [
    ["ID", "shield", /Another powerup has this ID/],
    ["ID", "Big Ink", /small letters/],
    ["Name", "x".repeat(256), /255/],
    ["Description", "x".repeat(2001), /2,?000/],
    ["Lasts (seconds)", "0.01", /0\.1/],
    ["Lasts (moves)", "1.5", /nearest valid values/],
    ["Or an emoji", "squid", /emoji/],
    ["Slot", "My Slot", /letter/],
    ["Parameters", "{lines: 2}", /not JSON/],
    ["Parameters", JSON.stringify("x".repeat(1100)), /1 KiB|1,?024/],
  ];
  for (const [label, wrong, message] of mistakes) {
    const before = await field(row, label).inputValue();
    await field(row, label).fill(wrong);
    await expectError(field(row, label), message);
    await expect(panel(page, "Preview")).toContainText("Nothing can be dealt yet");
    await expect(page.locator(".has-error, [role=alert]")).toHaveCount(1);
    await field(row, label).fill(before);
    await expect(panel(page, "Preview")).toContainText("Shared by all players");
  }

  await field(row, "Lasts (seconds)").fill("");
  await definition(page, "Shield").locator("summary").click();
  const ink = definition(page, "Ink");
  await expect(ink.locator("summary")).toContainText("Needs mending");
  await expectAccessible(page);
  await button(page, "Review and save").click();
  await expect(field(ink, "Lasts (seconds)")).toBeFocused();
  await expectError(field(ink, "Lasts (seconds)"), /how long it lasts/);
  await expect(dialog(page)).toHaveCount(0);
  await field(ink, "Lasts (moves)").fill("1");
  await expect(page.locator(".has-error")).toHaveCount(0);

  await unfold(page, "Make some rarer");
  await field(page, "Weight of Ink").fill("0.0001");
  await expectError(field(page, "Weight of Ink"), /0\.001/);
  await button(page, "Only your own").click();
  await fill(page, { "Weight of Ink": 0, "Weight of Shield": 0 });
  await expect(group(page, "Weights")).toHaveAccessibleDescription(/a weight above 0/);
});

test("all problems show at once, also when the ID is wrong and after saving is tried", async ({ page }) => {
  await openConsole(page, "/new/presets");
  const row = await addPowerup(page, "Ink");
  const mistakes = { ID: "Big Ink", "Lasts (seconds)": "", "Or an emoji": "🦑🦑", Slot: "My Slot" };
  await fill(row, { ...mistakes, "Most held at once": 0 });
  await expectError(field(row, "Most held at once"), /1/);
  await expect(page.locator(".has-error")).toHaveCount(5);
  await button(page, "Save preset").click();
  await expect(field(page, "Preset ID")).toBeFocused();
  await expect(page.locator(".has-error")).toHaveCount(6);
  for (const [label, typed] of Object.entries(mistakes)) {
    await expect(field(row, label)).toHaveAttribute("aria-invalid", "true");
    await expect(field(row, label)).toHaveValue(typed);
  }
});

test("a powerup that is warned of can be saved, and outlasts a change of mind and a conflict", async ({
  page,
  admin,
}) => {
  const gameId = newId("game");
  const configure = () =>
    admin.call("configurePowerups", { gameId, config: { mode: "random" }, playerIds: ["ada"] });
  await configure();
  await openConsole(page, `/games/${gameId}/edit`);
  const row = await addPowerup(page, "Double points");
  await field(row, "What it does").selectOption("Stops moves");
  await field(row, "What it does").selectOption("Covers boards, like Fog");
  await field(row, "To whom").selectOption("The player who uses it");
  await expect(field(row, "To whom")).toHaveAccessibleDescription(/hinders its own user/);

  await configure();
  await button(page, "Review and save").click();
  await expect(dialog(page)).toContainText("hinders its own user");
  await answer(page, "Confirm");
  await button(page, "Replace it with mine").click();
  await answer(page, "Confirm");
  await expect(title(page)).toHaveText(gameId);
  expect((await configOf(admin, gameId)).powerups).toMatchObject({
    double_points: { effect: "obscure", target: "self", moves: 2, params: { multiplier: 2 } },
  });
});

test("a game and a preset from the API are the same after they are opened and saved", async ({
  page,
  admin,
}) => {
  const [gameId, presetId] = [newId("game"), newId("preset")];
  const teams = { red: ["ada"], blue: ["bo", "cy"], green: [] };
  await admin.call("configurePowerups", { gameId, config: ELABORATE, teams, retentionDays: 9 });
  const setup = async () => {
    const game = await admin.call("getGame", { gameId });
    return [game.config, game.teams, game.playerIds, game.retentionDays, game.expireAt, game.players];
  };
  const game = await setup();
  await openConsole(page, `/games/${gameId}/edit`);
  await expect(definition(page, MARKUP)).toBeVisible();
  await saveGame(page, gameId);
  expect(await setup()).toEqual(game);

  const options = {
    teamIds: ["red", "blue"],
    spectators: true,
    spectatorsSeeBoards: "host",
    hostsConfigure: true,
    allowRematch: false,
  };
  const first = await admin.call("savePreset", {
    presetId,
    config: ELABORATE,
    playersMayHost: false,
    maxPlayers: 6,
    ...options,
  });
  const stored = () => admin.read(`powerupPresets/${presetId}`);
  const preset = await stored();
  await page.goto(`/console/presets/${presetId}`);
  await savePreset(page);
  expect(await stored()).toEqual({
    ...preset,
    version: first.version + 1,
    updatedAt: expect.anything(),
    updatedBy: expect.anything(),
  });
  await admin.call("deletePreset", { presetId });
});

test("a game of the three built-ins sends nothing about the rest", async ({ page }) => {
  const gameId = await startConfiguring(page, "Random, shared");
  const sent = page.waitForRequest("**/configurePowerups");
  await saveGame(page, gameId);
  const { data } = (await sent).postDataJSON();
  expect(JSON.stringify(data)).not.toMatch(/"(powerups|weights|teams|retentionDays)"/);
  expect(data.config.durationsMs).toEqual({ fog: 5000, peep: 5000 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("32 powerups with long names fit, can be edited, and are all that can be added", async ({
    page,
    admin,
  }) => {
    test.slow();
    const gameId = newId("game");
    const ids = Array.from({ length: 31 }, (_, at) => `a_rather_long_id_of_a_powerup_${at}`);
    const powerups = Object.fromEntries(
      ids.map((id, at) => [id, at === 0 ? { name: MARKUP.repeat(3) } : {}]),
    );
    const config = { mode: "random_per_player", maxPowerupsPerEntity: 64, powerups };
    await admin.call("configurePowerups", { gameId, config, playerIds: ["ada"] });
    await openConsole(page, `/games/${gameId}/edit`);
    await button(page, "Add a powerup").click();
    await expectAccessible(page);
    await answer(page, "Cancel");
    const row = await addPowerup(page, "Double points");
    await expect(field(row, "Name")).toBeInViewport();
    await expect(button(page, "Add a powerup").or(button(row, "Duplicate"))).toHaveCount(0);
    await expect(panel(page, "Preview")).toContainText("2 Double points");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await saveGame(page, gameId);
    await expect(rows(page, "Players").locator(".count")).toHaveCount(32);
    await expect(page.locator("img[src=x]")).toHaveCount(0);
    await expectNoSidewaysScroll(page);

    await link(page, "Configure").click();
    await page.getByRole("radio", { name: "Fixed, shared" }).check();
    await expect(group(page, "Shared set").getByRole("status")).toHaveCount(35);
    await expectNoSidewaysScroll(page);
  });
});
