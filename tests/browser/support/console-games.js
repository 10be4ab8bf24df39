// An admin in the editor of a game or a preset.
import { answer, button, dialog, field, fill, newId, openConsole, title } from "./console.js";
import { expect } from "./fixtures.js";

export const checkbox = (scope, name) => scope.getByRole("checkbox", { name, exact: true });

/** The row of an own powerup, folded or not. */
export const definition = (page, name) => page.getByRole("group", { name, exact: true });

export const unfold = (scope, heading) => scope.locator("summary").filter({ hasText: heading }).click();

export async function startConfiguring(page, mode, players = "ada\nbo") {
  const gameId = newId("game");
  await openConsole(page, "/new/games");
  await fill(page, { "Game ID": gameId, Players: players });
  await page.getByRole("radio", { name: mode }).check();
  return gameId;
}

/** Steps the counts of a set to those `wanted`, by the powerups' names. */
export async function choose(set, wanted) {
  for (const [name, count] of Object.entries(wanted)) {
    const now = Number(await field(set, `${name} count`).textContent());
    const step = button(set, `One ${name} ${count > now ? "more" : "fewer"}`);
    for (let steps = Math.abs(count - now); steps > 0; steps--) await step.click();
  }
}

/** Gives the new powerup's row, for as long as that is the open one. */
export async function addPowerup(page, example) {
  await button(page, "Add a powerup").click();
  await dialog(page)
    .getByRole("radio", { name: new RegExp(`^${example}`) })
    .check();
  await answer(page, "Add");
  const row = page.locator(".definition[open]");
  await expect(field(row, "Name")).toBeFocused();
  return row;
}

export async function saveGame(page, gameId) {
  await button(page, "Review and save").click();
  await answer(page, "Confirm");
  await expect(title(page)).toHaveText(gameId);
}

export async function savePreset(page) {
  await button(page, "Save preset").click();
  await expect(title(page)).toHaveText("Presets");
}
