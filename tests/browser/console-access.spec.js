import {
  binary,
  emulatorVariables,
  run,
  startEmulator,
  startOfficialAuth,
  startPowerups,
  newProjectId,
} from "../node-support/processes.js";
import { BOARD, createEvent } from "./support/console-event.js";
import {
  button,
  expectError,
  field,
  fill,
  link,
  MARKUP,
  newId,
  openConsole,
  rows,
  tab,
  title,
} from "./support/console.js";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from "./support/fixtures.js";

test("a moderator sees only their own events, and can work in them", async ({ page, admin, emulator }) => {
  const uid = newId("moderator");
  const own = await createEvent({ admin, emulator }, { name: "Mine to watch", moderatorIds: [uid] });
  const other = await createEvent({ admin, emulator });
  await openConsole(page, "", uid);
  await expect(rows(page, "Events")).toHaveText([/Mine to watch/]);
  await expect(page.getByRole("navigation", { name: "Sections" }).getByRole("link")).toHaveText(["Events"]);
  await expect(link(page, "New event")).toHaveCount(0);

  await link(page, "Mine to watch").click();
  await expect(link(page, "Red Dragons")).toBeVisible();
  await own.red.call("submitProgress", { tileId: "B1" });
  await expect(tab(page, "Review")).toContainText("1");
  await tab(page, "Review").click();
  await button(page, "Approve").click();
  for (const name of ["Teams", "Board", "History", "Analytics", "Settings"]) {
    await tab(page, name).click();
    await expect(tab(page, name)).toHaveAttribute("aria-current", "page");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  expect(await own.tile("red", "B1")).toMatchObject({ completed: true });

  await page.goto(`/console${other.path}`);
  await expect(page.getByRole("alert")).toContainText("Only an admin or one of this event's moderators");
  await page.goto("/console/games");
  await expect(title(page)).toHaveText("You need access");
});

test("on the deployable, an account without the claim is told the command, which lets it in", async ({
  page,
}) => {
  const projectId = newProjectId();
  const auth = await startOfficialAuth(projectId);
  const emulator = await startEmulator({ projectId, env: { FIREBASE_AUTH_EMULATOR_HOST: auth.auth } });
  const service = await startPowerups(emulator);
  try {
    const account = { email: "new@example.com", password: "long enough" };
    await fetch(`http://${auth.auth}/identitytoolkit.googleapis.com/v1/accounts:signUp?key=local`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(account),
    });
    const reply = await page.goto(`http://${service.functions}/console`);
    expect(reply.headers()["content-security-policy"]).toMatch(/script-src 'self';/);
    await page.getByText("Use an account of Firebase’s Auth emulator").click();
    await fill(page, { Email: account.email, Password: "a wrong one" });
    await button(page, "Sign in").click();
    await expectError(field(page, "Password"), /do not match/);
    await expectAccessible(page);
    await field(page, "Password").fill(account.password);
    await button(page, "Sign in").click();
    await expect(title(page)).toHaveText("You need access");
    await expectAccessible(page);

    const [program, ...args] = (await page.locator("code").first().textContent()).split(" ");
    expect(await run(binary(program), args, { env: emulatorVariables(emulator) })).toMatchObject({ code: 0 });
    await button(page, "Check again").click();
    await expect(link(page, "Create your first event")).toBeVisible();
    await link(page, "Games").click();
    await expect(link(page, "Configure a game")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Sign out").click();
    await expect(title(page)).toHaveText("Sign in to the console");
  } finally {
    await page.close();
    await Promise.all([service, emulator, auth].map((server) => server.stop()));
  }
});

test("a malformed id in the address gives a screen that says so, with a way back", async ({ page }) => {
  await openConsole(page);
  for (const [section, back] of Object.entries({
    events: "Events",
    games: "Games",
    library: "Effect library",
    players: "Players",
  })) {
    await page.goto(`/console/${section}/a%2Fb`);
    await expect(page.getByRole("alert")).toContainText("an id holds no “/”");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(link(page.getByRole("main"), back)).toBeVisible();
  }
});

test("the console works in a browser that blocks its storage", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await openConsole(page);
  await expect(title(page)).toHaveText("Events");
});

/** The addresses of screens on which everything that a user can name holds markup and a very long word. */
async function screensFullOfMarkup({ admin, emulator }) {
  const words = `${MARKUP} ${"W".repeat(40)}`;
  const id = `${newId("0")} ${words}`;
  await admin.call("createEffect", {
    id,
    name: words,
    description: words,
    config: { type: "shield", charges: 1 },
  });
  const tiles = BOARD.tiles.map((tile) => ({ ...tile, title: words, description: words, effectIds: [id] }));
  const event = await createEvent({ admin, emulator }, { name: words, board: { ...BOARD, tiles } });
  await event.call("updateTeam", {
    teamId: "red",
    name: words,
    icon: words,
    displayNames: { [event.red.uid]: words },
  });
  await event.complete("red", "A1", "B1", "C1");
  await event.call("adjustScore", { teamId: "red", points: 1, reason: words });
  await event.call("createKey", { name: words });
  await event.red.call("submitProgress", { tileId: "B2", note: words });
  const config = { mode: "fixed_per_player", fixedList: ["fog"] };
  await admin.call("configurePowerups", { gameId: id, config, playerIds: [words] });
  await admin.call("savePreset", { presetId: id, config, playersMayHost: true, maxPlayers: 2 });

  const tabs = [
    "",
    "/review",
    "/teams",
    "/teams/red",
    "/board",
    "/history",
    "/history?record=points",
    "/history?record=lines",
    "/analytics",
    "/settings",
  ];
  const part = encodeURIComponent(id);
  const others = ["/events", "/library", "/games", `/games/${part}`, `/games/${part}/edit`, "/presets"];
  return [...tabs.map((path) => event.path + path), ...others];
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("every screen opens from its address, shows markup as text, fits, and passes axe-core", async ({
      page,
      admin,
      emulator,
    }) => {
      test.setTimeout(600_000);
      const paths = await screensFullOfMarkup({ admin, emulator });
      await openConsole(page);
      for (const path of paths) {
        await test.step(path, async () => {
          await page.goto(`/console${path}`);
          await expect(page.getByRole("main")).toContainText(MARKUP);
          await expect(page.getByRole("progressbar")).toHaveCount(0);
          await expect(page.locator("img[src=x], [role=alert]")).toHaveCount(0);
          await expectNoSidewaysScroll(page);
          await expectAccessible(page);
        });
      }
    });
  });
}
