// Bingo events, and the game as a player sees it.
import { randomUUID } from "node:crypto";
import { signInWithCustomToken } from "firebase/auth";
import { visitor } from "../../node-support/clients.js";
import { test as base, expect } from "./fixtures.js";

const TEAMS = { dragons: "Dragons", krakens: "Krakens", wolves: "Wolves" };

/** Every tile is worth 10 points and has its position as its id. Column B's need 10 progress. */
function boardOf(size, changes) {
  const tiles = Array.from({ length: size * size }, (_, index) => {
    const id = `${String.fromCharCode(65 + (index % size))}${Math.floor(index / size) + 1}`;
    return {
      id,
      position: id,
      title: `Quest ${id}`,
      points: 10,
      goal: id[0] === "B" ? 10 : 1,
      ...changes[id],
    };
  });
  const rowEffects = ["shield", "row-bonus-50"].map((buffDebuffId) => ({
    lineIdentifier: "1",
    buffDebuffId,
  }));
  const columnEffects = [{ lineIdentifier: "A", buffDebuffId: "chaos-swap" }];
  return { rows: size, columns: size, tiles, rowEffects, columnEffects };
}

/** An active event of the demo's three teams, with what its organiser and the teams can do from Node. */
export async function stage(emulator, admin, { size = 3, tiles = {}, names = {}, board, ...settings } = {}) {
  const eventId = randomUUID();
  const call = (name, data) => admin.call(name, { eventId, ...data });
  await admin.call("restoreStarterEffects", {});
  await admin.call("createEvent", {
    id: eventId,
    name: "Test Cup",
    completion: "self_report",
    board: { ...boardOf(size, tiles), ...board },
    ...settings,
  });
  const invites = {};
  for (const [id, name] of Object.entries({ ...TEAMS, ...names })) {
    invites[id] = (await call("createTeam", { id, name, memberIds: [`${id}-captain`] })).inviteCode;
  }
  await call("updateEvent", { status: "active" });
  const grant = (teamId, buffDebuffId, more) => call("grantEffect", { teamId, buffDebuffId, ...more });
  /** Gives a function that makes calls as the team's captain. */
  const captain = async (teamId) => {
    const client = visitor(emulator);
    await signInWithCustomToken(client.auth, JSON.stringify({ uid: `${teamId}-captain` }));
    return (name, data) => client.call(name, { eventId, ...data });
  };
  return {
    eventId,
    invites,
    call,
    grant,
    progress: (teamId, tileId, amount) => call("addProgress", { teamId, tileId, amount }),
    async complete(teamId, ...tileIds) {
      for (const tileId of tileIds) await call("completeTile", { teamId, tileId });
    },
    /** Adds an effect to the library, and gives its id. */
    define: async (name, config, more) =>
      (await admin.call("createEffect", { id: randomUUID(), name, config, ...more })).id,
    captain,
    /** Grants an effect and has the team's captain use it. */
    async play(teamId, buffDebuffId, targetTeamId, ...targetTileIds) {
      const { id: effectId } = await grant(teamId, buffDebuffId);
      return (await captain(teamId))("useEffect", { effectId, targetTeamId, targetTileIds });
    },
  };
}

export const test = base.extend({
  newEvent: ({ emulator, admin }, use) => use((options) => stage(emulator, admin, options)),
});

export function tableOf(page) {
  const board = page.locator("bingo-team-board");
  const dialog = page.getByRole("dialog");
  const effects = page.getByRole("region", { name: "Effects" });
  const scores = page.getByRole("region", { name: "Scores" });
  const button = (name) => page.getByRole("button", { name });
  return {
    board,
    effects,
    scores,
    button,
    dialog,
    tile: (position) => board.getByRole("button", { name: `${position}: ` }),
    choice: (position) => dialog.getByRole("button", { name: `${position}: ` }),
    card: (name) => effects.locator("bingo-effect-card").filter({ hasText: name }),
    score: board.locator("[part=score]"),
    defenses: board.locator("bingo-defenses"),
    feed: page.getByRole("region", { name: "Live feed" }).getByRole("listitem"),
    banner: page.locator("[part~=banner]"),
    spoken: page.locator("bingo-news").getByRole("status"),
    notice: page.locator("[part=notice]"),
    ready: () => expect(board.getByRole("grid")).toBeVisible({ timeout: 90_000 }),
    visit: (team) => scores.getByRole("button", { name: team }).click(),
    /** Goes as far as the button that spends the effect. */
    async aim(effect, team, ...positions) {
      await button(`Use ${effect}`).first().click();
      if (team) await dialog.getByRole("button", { name: team }).click();
      for (const position of positions) await this.choice(position).click();
      return dialog.getByRole("button", { name: team ? `Attack ${team}` : `Use ${effect}` });
    },
    async use(...choices) {
      await (await this.aim(...choices)).click();
    },
    /** Waits for a banner, and keeps it on screen by focusing its button. */
    async holdBanner(text) {
      await this.banner.filter({ hasText: text }).getByRole("button").focus();
    },
  };
}

/** The demo's page on an event of the test's own. */
export async function openDemo(page, { eventId }, origin = "") {
  await page.goto(`${origin}/demo/bingo?event=${eventId}`);
  const table = tableOf(page);
  await table.ready();
  return table;
}

/** The play page, where a guest joins the Dragons. */
export async function joinAsGuest(page, { eventId, invites }, name = "Ada", origin = "") {
  await page.goto(`${origin}/play/${eventId}?invite=${invites.dragons}`);
  await page.getByRole("button", { name: "Play as a guest" }).click();
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Join" }).click();
  const table = tableOf(page);
  await table.ready();
  return table;
}
