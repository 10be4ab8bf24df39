// An admin at the console.
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect, illustrate } from "./fixtures.js";

/** Shows as an image with a failing handler wherever it is taken for markup. */
export const MARKUP = `<img src=x onerror="alert(1)"> & "co"`;

export const newId = (kind) => `${kind}-${randomUUID().slice(0, 8)}`;

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const group = (scope, name) => scope.getByRole("group", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const title = (page) => page.getByRole("heading", { level: 1 });
export const rows = (page, table) =>
  page.getByRole("table", { name: table, exact: true }).locator("tbody tr");
export const panel = (page, name) =>
  page.locator(".panel").filter({ has: page.getByRole("heading", { name, exact: true }) });

/** Opens an address below /console, and signs in as the admin or as `uid`. */
export async function openConsole(page, path = "", uid) {
  await page.goto(`/console${path}`);
  if (uid) {
    await page.getByText("Try it as a moderator").click();
    await field(page, "User ID").fill(uid);
  }
  await button(page, uid ? "Continue as this user" : "Continue as admin").click();
  await expect(button(page, "Sign out")).toBeVisible();
}

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(String(value));
}

/** Presses a dialog's button, and waits for the dialog to close. */
export async function answer(page, name) {
  await button(dialog(page), name).click();
  await expect(dialog(page)).toHaveCount(0);
}

export async function expectError(input, message) {
  await expect(input).toHaveAccessibleDescription(message);
  await expect(input).toHaveAttribute("aria-invalid", "true");
}

export const tab = (page, name) =>
  page.getByRole("navigation", { name: "Event" }).getByRole("link", { name });

/** The text of the file that pressing `control` saves. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await download.path(), "utf8");
}

/** Retakes a picture of the manual, in a taller window and with nothing in motion, from `top` or the page's. */
export async function picture(page, name, top) {
  if (!process.env.UPDATE_SCREENSHOTS) return;
  const size = page.viewportSize();
  await page.setViewportSize({ ...size, height: 900 });
  await (top?.evaluate((element) => element.scrollIntoView()) ?? page.evaluate(() => scrollTo(0, 0)));
  await page.mouse.move(0, 0);
  await expect(page.locator(".toast")).toHaveCount(0);
  await page.waitForTimeout(1000);
  await illustrate(page, name);
  await page.setViewportSize(size);
}
