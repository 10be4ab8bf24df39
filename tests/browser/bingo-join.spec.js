// The play page: from an invite link to evidence that has been reviewed.
import { randomUUID } from "node:crypto";
import { startOfficialAuth, startPowerups } from "../node-support/processes.js";
import { joinAsGuest, tableOf, test } from "./support/bingo.js";
import { expect, expectAccessible } from "./support/fixtures.js";

test("on the deployable, a member makes an account, joins, plays, and comes back", async ({
  page,
  emulator,
  newEvent,
}) => {
  const event = await newEvent();
  const official = await startOfficialAuth(emulator.projectId);
  const firebase = { apiKey: "from-the-variable", projectId: emulator.projectId };
  const deployable = await startPowerups(
    { ...emulator, auth: official.auth },
    { FIREBASE_WEB_CONFIG: JSON.stringify(firebase) },
  );
  try {
    const table = tableOf(page);
    const email = `${randomUUID()}@example.com`;
    const enter = async (password, action) => {
      await page.getByLabel("Email").fill(email);
      await page.getByLabel("Password").fill(password);
      await table.button(action).click();
    };
    await page.goto(`http://${deployable.functions}/play/${event.eventId}?invite=${event.invites.krakens}`);
    await expect(page.getByRole("heading", { name: "You’re invited" })).toBeVisible();
    await expectAccessible(page);
    await table.button("Continue with email").click();
    const signUp = page.waitForRequest(/accounts:signUp\?key=from-the-variable/);
    await enter("correct horse", "Create an account");
    await signUp;
    await expect(page.getByRole("heading", { name: "Join Krakens" })).toBeVisible();
    await page.getByLabel("Your name").fill("Grace");
    await expectAccessible(page);
    await table.button("Join").click();
    await expect(table.board.getByRole("heading")).toHaveText("Krakens");
    await expect(page).toHaveTitle("Test Cup · Powerups");
    expect(page.url()).not.toContain("invite");
    await table.tile("A1").click();
    await table.button("Complete tile").click();
    await page.reload();
    await expect(table.tile("A1")).toHaveAccessibleName(/Complete/);

    await table.button("Sign out").click();
    await expect(table.board).toHaveCount(0);
    await page.getByRole("link", { name: "Your events" }).click();
    await table.button("Continue with email").click();
    await enter("wrong horse", "Sign in");
    await expect(page.getByRole("alert")).toHaveText("That email and password do not match an account.");
    await table.button("Forgot password").click();
    await expect(page.getByRole("status")).toContainText("a link is on its way");
    await expectAccessible(page);
    await enter("correct horse", "Sign in");
    await page.getByRole("link", { name: "Test Cup" }).click();
    await expect(table.tile("A1")).toHaveAccessibleName(/Complete/);
    expect((await page.request.get(`http://${deployable.functions}/demo/bingo`)).ok()).toBe(false);
  } finally {
    await page.close();
    await Promise.all([deployable.stop(), official.stop()]);
  }
});

test("a stale invite, a taken name and a wrong event each say what to do, and keep what was typed", async ({
  page,
  browser,
  baseURL,
  newEvent,
}) => {
  const event = await newEvent();
  const other = await browser.newPage({ baseURL });
  await joinAsGuest(other, event, "Ada");
  await other.close();

  const table = tableOf(page);
  await page.goto(`/play/${event.eventId}?invite=NOT-THE-CODE`);
  await table.button("Play as a guest").click();
  await page.getByLabel("Your name").fill("Ada");
  await expect(page.getByRole("alert")).toContainText("Ask the organiser");
  await page.getByLabel("Invite code").fill(` ${event.invites.wolves} `);
  await table.button("Join").click();
  await expect(page.getByRole("alert")).toContainText("Choose another name");
  await page.getByLabel("Your name").fill("Ada L.");
  await table.button("Join").click();
  await expect(table.board.getByRole("heading")).toHaveText("Wolves");

  await page.goto("/play/no-such-event");
  await expect(table.notice).toHaveText("This event does not exist. Check your link.");
  await expectAccessible(page);
});

test("evidence waits for review, and the team hears how it went", async ({ page, newEvent }) => {
  const event = await newEvent({ completion: "review" });
  const table = await joinAsGuest(page, event);
  const newest = async () =>
    (await event.call("listSubmissions")).items.find(({ status }) => status === "pending");
  const send = async (link) => {
    await page.getByLabel("Link to evidence").fill(link);
    await table.button("Send for review").click();
  };

  await table.tile("B2").click();
  await page.getByLabel("Progress to add").fill("4");
  await page.getByLabel("Note").fill("Four at dawn");
  await send("http://example.com/proof.png");
  await expect(page.locator("input:invalid")).toBeFocused();
  await send("https://example.com/proof.png");
  await expect(table.spoken).toContainText("Sent for review");
  await expect(table.tile("B2")).toHaveAccessibleName(/0 of 10. In review/);
  const first = await newest();
  expect(first).toMatchObject({
    amount: 4,
    note: "Four at dawn",
    evidenceUrl: "https://example.com/proof.png",
  });

  await event.call("rejectSubmission", { id: first.id, reason: "The picture is blurred" });
  await expect(table.spoken).toHaveText("Submission rejected. Quest B2. The picture is blurred.");
  await table.tile("B2").click();
  await expect(table.dialog.getByRole("listitem").last()).toContainText(/\+4\s+Ada\s+Evidence\s+Rejected/);
  await expect(table.dialog.getByRole("link")).toHaveAttribute("href", "https://example.com/proof.png");
  await expectAccessible(page);
  await send("https://example.com/sharp.png");
  await expect(table.tile("B2")).toHaveAccessibleName(/In review/);
  await event.call("approveSubmission", { id: (await newest()).id });
  await expect(table.spoken).toHaveText("Submission approved. Quest B2: +1.");
  await expect(table.tile("B2")).toHaveAccessibleName("B2: Quest B2. 10 points. 1 of 10");
});
