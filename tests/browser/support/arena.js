// Games with powerups of their own, on the page of web/tests/support/arena.
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../node-support/processes.js";
import { test as base, expect } from "./fixtures.js";
import { seat } from "./race.js";

const MINUTE = 60_000;

export const POWERUPS = {
  freeze: { target: "opponent", effect: "freeze", durationMs: MINUTE, slot: "attack" },
  ink: { target: "opponents", effect: "obscure", durationMs: MINUTE },
  garbage: { target: "opponent", icon: "bomb", slot: "instant", params: { lines: 2 } },
  shield: { effect: "shield", charges: 2 },
  mirror: { effect: "reflect" },
  double: {
    name: "Double points",
    description: "Your next two answers count twice.",
    moves: 2,
    slot: "score",
  },
  time: { name: "Extra time", icon: "clock", target: "team", cooldownMs: 10 * MINUTE, slot: "instant" },
};
const NAMES = { fox: "Fox", owl: "Owl", elk: "Elk", bee: "Bee" };

export const test = base.extend({
  arenaUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const vite = await import(pathToFileURL(join(ROOT, "web/node_modules/vite/dist/node/index.js")));
      const outDir = await mkdtemp(join(tmpdir(), "powerups-arena-"));
      const config = {
        configFile: false,
        root: join(ROOT, "web/tests/support/arena"),
        logLevel: "error",
        resolve: { conditions: ["powerups-source", ...vite.defaultClientConditions] },
        build: { outDir },
        preview: { host: "127.0.0.1", port: 0 },
      };
      await vite.build(config);
      const server = await vite.preview(config);
      await use(server.resolvedUrls.local[0]);
      await server.close();
      await rm(outDir, { recursive: true });
    },
    { scope: "worker", timeout: 180_000 },
  ],

  /** `arena(options)` starts a game, by default Fox and Bee against Owl and Elk, each with two of every powerup. */
  arena: ({ admin, arenaUrl, emulator, page: firstPage }, use) =>
    use(async ({ powerups = POWERUPS, config, names = NAMES, create, ...players } = {}) => {
      const ids = Object.keys(powerups);
      const full = {
        mode: "fixed_per_player",
        maxPowerupsPerEntity: 100,
        powerups,
        fixedList: [...ids, ...ids],
        ...config,
      };
      const gameId = (await create?.(full)) ?? randomUUID();
      const call = (name, data) => admin.call(name, { gameId, ...data });
      if (!create) {
        const teams = { red: ["fox", "bee"], blue: ["owl", "elk"] };
        await call("configurePowerups", { config: full, ...(players.playerIds ? players : { teams }) });
      }
      await call("startGame");
      return {
        gameId,
        call,
        /** A use by a player who has no page. */
        use: (playerId, powerupId, targetId) => call("activatePowerup", { playerId, powerupId, targetId }),
        async open(uid, { page = firstPage, shows = [] } = {}) {
          const { projectId, functions, firestore, auth } = emulator;
          const address = { emulator: { projectId, functions, firestore, auth }, gameId, uid, names, shows };
          await page.goto(`${arenaUrl}#${encodeURIComponent(JSON.stringify(address))}`);
          await page.waitForFunction(() => window.game?.value.connection === "live");
          return player(page);
        },
      };
    }),
});

function player(page) {
  const picker = page.locator("powerup-targets");
  return {
    ...seat(page),
    picker,
    target: (name) => picker.getByRole("button", { name, exact: true }),
    answer: page.getByRole("button", { name: "Answer" }),
    reports: page.getByRole("log"),
    effects: page.getByRole("list", { name: "Effects on you" }).getByRole("listitem"),
    /** What the page has noted of its `uses`, `moves`, `counted` moves, `wins` or `events`, across reloads. */
    noted: (list) =>
      expect.poll(() => page.evaluate((key) => JSON.parse(sessionStorage.getItem(key) ?? "[]"), list)),
  };
}
