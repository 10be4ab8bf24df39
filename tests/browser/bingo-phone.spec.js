// What a player on a phone has to be able to see, and to find again later.
import { joinAsGuest, openDemo, tableOf, test } from "./support/bingo.js";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/fixtures.js";

test.use(PHONE);

const ownClaims = (page) => page.getByRole("region", { name: "Your submissions" }).getByRole("listitem");

test("a rejection is found later, however many claims the team has sent since", async ({
  page,
  newEvent,
}) => {
  const event = await newEvent({ completion: "review" });
  const table = await joinAsGuest(page, event);
  for (const position of ["A1", "C1"]) {
    await table.tile(position).click();
    await table.button("Send for review").click();
    await expect(table.tile(position)).toHaveAccessibleName(/In review/);
  }
  const address = page.url();
  await page.goto("about:blank");
  const [, first] = (await event.call("listSubmissions")).items;
  await event.call("rejectSubmission", { id: first.id, reason: "The picture is blurred" });
  await event.call("updateEvent", { completion: "self_report" });
  await event.call("editTile", { tileId: "B2", goal: 1000, reason: "Longer" });
  const captain = await event.captain("dragons");
  await Promise.all(Array.from({ length: 101 }, () => captain("submitProgress", { tileId: "B2" })));

  await page.goto(address);
  await expect(table.tile("A1")).toHaveAccessibleName(/Last submission rejected/);
  await expect(ownClaims(page)).toHaveText([
    /Quest C1\s+In review/,
    /Quest A1\s+Rejected\s+The picture is blurred/,
  ]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await event.call("updateEvent", { status: "finished" });
  await expect(ownClaims(page).first()).toContainText("Closed without review");
  await expect(table.tile("C1")).not.toHaveAccessibleName(/In review/);
});

test("a doubtful claim gets a word first, an error leaves with its cause, and a long rejection stays", async ({
  page,
  newEvent,
}) => {
  const event = await newEvent({ completion: "review" });
  await page.clock.install();
  const table = await joinAsGuest(page, event);
  await table.tile("B1").click();
  await page.getByLabel("Progress to add").fill("5000");
  await expect(table.dialog).toContainText("The tile needs only 10 more.");
  await page.getByLabel("Link to evidence").fill("https://example.com/my proof.png");
  await table.button("Send for review").click();
  await expect(table.dialog.getByRole("alert")).toContainText("Link to evidence: a link holds no spaces");
  await page.getByLabel("Link to evidence").fill("https://example.com/proof.png");
  await expect(table.dialog.getByRole("alert")).toHaveCount(0);
  await table.button("Send for review").click();
  await table.tile("B1").click();
  await expect(table.dialog).toContainText("would complete this tile already");
  await page.keyboard.press("Escape");

  const [{ id }] = (await event.call("listSubmissions")).items;
  await event.call("rejectSubmission", { id, reason: "That is not what we asked for. ".repeat(60) });
  await expect(table.banner).toContainText("Submission rejected");
  await page.mouse.move(0, 739);
  await page.clock.fastForward(30_000);
  await expect(table.banner).toBeInViewport({ ratio: 1 });
  await page.clock.fastForward(120_000);
  await expect(table.banner).toHaveCount(0);
});

test("the feed tells the whole story, after a reload too, and the notice stays in view", async ({
  page,
  newEvent,
}) => {
  const event = await newEvent();
  const table = await joinAsGuest(page, event);
  await event.complete("dragons", "A1", "B1", "C1");
  await expect(table.spoken).toContainText("Row 1 complete: +60 points");
  await event.play("wolves", "tile-lock", "dragons", "C3");
  await event.progress("dragons", "B2", 8);
  await event.play("wolves", "setback", "dragons", "B2");
  await event.play("wolves", "pickpocket", "dragons", "B3");
  await event.call("adjustScore", { teamId: "krakens", points: 5, reason: "Best name" });
  await event.call("updateEvent", { status: "paused" });

  await page.reload();
  await expect(table.feed).toContainText([
    "The event was paused",
    "Krakens: Adjusted the score by +5.",
    /Wolves aimed Pickpocket at Dragons.*Quest B3.*There was nothing to take/s,
    /Wolves hit Dragons with Setback.*Quest B2.*4 progress taken/s,
    /Dragons used Row Bonus.*\+50 pts/s,
    "Dragons completed Row 1",
    /Dragons completed Quest C1.*\+10 pts/s,
    "The event was started",
  ]);
  await table.scores.scrollIntoViewIfNeeded();
  await page.mouse.wheel(0, 2000);
  await expect(table.board.getByRole("heading")).not.toBeInViewport();
  await expect(table.notice).toBeInViewport({ ratio: 1 });
});

test("an attack that took nothing is not called a hit", async ({ page, newEvent }) => {
  const event = await newEvent();
  await event.grant("dragons", "pickpocket");
  const table = await joinAsGuest(page, event);
  await table.use("Pickpocket", "Wolves", "B1");
  await expect(table.dialog).toContainText(/No effect\s+There was nothing to take/);
  await table.button("Done").click();
  await event.play("wolves", "setback", "dragons", "B1");
  await expect(table.spoken).toHaveText(
    "No effect. Wolves aimed Setback at Dragons. There was nothing to take.",
  );
});

test("no tile clips its points, and the demo's instructions come first", async ({ page, newEvent }) => {
  const points = { A1: 25_000, B1: 888_000, C1: 2_500_000, D1: 888, E1: 1_000_000_000 };
  const tiles = Object.fromEntries(Object.entries(points).map(([id, each]) => [id, { points: each }]));
  const table = await openDemo(page, await newEvent({ size: 10, tiles }));
  await expect(page.getByText("Finish a row or column").first()).toBeInViewport();
  await expect(table.tile("A1").locator(".points")).toHaveText("25K");
  for (const position of Object.keys(points)) {
    const tile = table.tile(position);
    const [inner, outer] = [await tile.locator(".points").boundingBox(), await tile.boundingBox()];
    expect(inner.width, position).toBeLessThanOrEqual(outer.width);
  }
});

test("a player sees and changes their name, and is told why an invite leads nowhere", async ({
  page,
  newEvent,
}) => {
  const [event, over] = [await newEvent(), await newEvent()];
  await event.call("updateTeam", { teamId: "wolves", displayNames: { "wolves-captain": "Oak Tree" } });
  const table = await joinAsGuest(page, event);
  await table.button("Ada: change your name").click();
  await table.dialog.getByRole("textbox").fill("oak_tree");
  await table.button("Save name").click();
  await expect(table.dialog.getByRole("alert")).toContainText("already called “oak_tree”");
  await expectAccessible(page);
  await table.dialog.getByRole("textbox").fill("Ada Augusta King, Countess of Lovelace");
  await table.button("Save name").click();
  await expect(table.button("Lovelace: change your name")).toBeVisible();
  await expectNoSidewaysScroll(page);

  await page.goto(`/play/${event.eventId}?invite=${event.invites.wolves}`);
  await expect(page.getByRole("alert")).toContainText(
    "That invite is for Wolves, but you are already in another team.",
  );
  await over.call("updateEvent", { status: "finished" });
  await page.goto(`/play/${over.eventId}?invite=${over.invites.wolves}`);
  await expect(page.getByRole("heading", { name: "This event is over" })).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveCount(0);
});

test("a server that is down is named as the cause, and can be tried again", async ({ page, newEvent }) => {
  await joinAsGuest(page, await newEvent());
  const table = tableOf(page);
  await page.route("**/getBoard", (route) => route.abort());
  await page.reload();
  await expect(table.notice).toContainText("The server is not answering.");
  await expect(table.button("Try again")).toBeVisible();
  await page.unrouteAll();
  await table.ready();

  const refusal = { error: { status: "INTERNAL", message: "It broke.", details: { reason: "internal" } } };
  await page.route("**/listMyEvents", (route) => route.fulfill({ status: 500, json: refusal }), { times: 1 });
  await page.goto("/play");
  await expect(page.getByRole("alert")).toHaveText("It broke.");
  await expect(page.getByText("Open the invite link")).toHaveCount(0);
  await table.button("Try again").click();
  await expect(page.getByRole("link", { name: "Test Cup" })).toBeVisible();
});
