// Whole games through the `firebase` package, against both ways of running Powerups locally.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { admin, closeClients, denied, player, refused, visitor } from "../node-support/clients.js";
import * as processes from "../node-support/processes.js";

const SETUPS = {
  async "powerups-emulator"() {
    const emulator = await processes.startEmulator();
    return { servers: [emulator], instances: [emulator, emulator] };
  },

  async "two powerups processes, a separate Firestore emulator and Firebase's Auth emulator"() {
    const projectId = processes.newProjectId();
    const [database, signIn] = await Promise.all([
      processes.startFirestore(),
      processes.startOfficialAuth(projectId),
    ]);
    const emulators = { projectId, firestore: database.firestore, auth: signIn.auth };
    await processes.loadRules(emulators, readFileSync(`${processes.ROOT}/rules/firestore.rules`, "utf8"));
    const both = await Promise.all([processes.startPowerups(emulators), processes.startPowerups(emulators)]);
    return {
      servers: [...both, database, signIn],
      instances: both.map(({ functions }) => ({ ...emulators, functions })),
    };
  },
};

const LONG = { fog: 60_000, peep: 60_000 };
const SHORT = { fog: 100, peep: 100 };
const total = (counts) => counts.hint + counts.fog + counts.peep;

for (const [title, setUp] of Object.entries(SETUPS)) {
  describe(title, () => {
    let servers, instances, organiser, ada, bob;

    before(async () => {
      ({ servers, instances } = await setUp());
      [organiser, ada, bob] = await Promise.all([
        admin(instances[0]),
        player(instances[0]),
        player(instances[1]),
      ]);
    });

    after(async () => {
      await closeClients();
      for (const server of servers ?? []) await server.stop();
    });

    /** Previews a game, confirms exactly that preview, and starts it. */
    async function startGame(config) {
      const gameId = randomUUID();
      const playerIds = [ada.uid, bob.uid];
      const preview = await organiser.call("previewPowerups", { config, playerIds });
      const stored = await organiser.call("configurePowerups", {
        gameId,
        config,
        playerIds,
        seed: preview.seed,
      });
      assert.deepEqual([stored.shared, stored.players], [preview.shared, preview.players]);
      assert.equal((await organiser.call("startGame", { gameId })).status, "running");

      const own = (client) => `games/${gameId}/players/${client.uid}/powerups/current`;
      const pool = `games/${gameId}/sharedPowerups/current`;
      return {
        gameId,
        own,
        pool,
        dealt: preview,
        inventoryOf: (client) => (preview.shared ? pool : own(client)),
        activate: (client, powerupId) => client.call("activatePowerup", { gameId, powerupId }),
        view: (client) => client.call("getView", { gameId }),
      };
    }

    // With one of each type at most, every draw of three is the same, so each mode can play all three.
    const all = ["hint", "fog", "peep"];
    const MODES = {
      random: () => ({ perTypeMax: 1 }),
      fixed: () => ({ fixedList: all }),
      random_per_player: () => ({ perTypeMax: 1 }),
      fixed_per_player: () => ({ fixedListByPlayer: { [ada.uid]: all, [bob.uid]: ["hint"] } }),
    };
    for (const [mode, fields] of Object.entries(MODES)) {
      it(`plays Hint, Fog and Peep in the mode ${mode}, and listeners see each`, async () => {
        const game = await startGame({ mode, durationsMs: SHORT, ...fields() });
        const left = { hint: 1, fog: 1, peep: 1 };
        const inventory = ada.listen(game.inventoryOf(ada));
        const stateSeenByBob = bob.listen(`games/${game.gameId}/powerupState/current`);
        assert.deepEqual((await inventory.sees()).inventory, left);

        for (const powerupId of all) {
          await processes.until(async () => !(await game.view(ada)).activePowerup, "the last effect to end");
          const { powerup, inventory: answered } = await game.activate(ada, powerupId);
          left[powerupId] = 0;
          assert.deepEqual(
            [powerup.id, powerup.durationMs, answered],
            [powerupId, SHORT[powerupId] ?? 0, left],
          );
          assert.deepEqual((await inventory.sees((seen) => seen.inventory[powerupId] === 0)).inventory, left);
          await stateSeenByBob.sees((state) => state.sequence === powerup.sequence);
        }
      });
    }

    it("shares two Hints and a Fog until no Hint remains", async () => {
      const game = await startGame({
        mode: "fixed",
        maxPowerupsPerEntity: 3,
        fixedList: ["hint", "hint", "fog"],
      });
      assert.deepEqual(game.dealt.shared, { hint: 2, fog: 1, peep: 0 });
      const pool = bob.listen(game.pool);

      await game.activate(ada, "hint");
      await game.activate(bob, "hint");
      await refused(game.activate(ada, "hint"), "failed-precondition", "powerup_unavailable");
      assert.deepEqual((await pool.sees((seen) => seen.inventory.hint === 0)).inventory, {
        hint: 0,
        fog: 1,
        peep: 0,
      });
    });

    it("draws two powerups for each player, and can give both players two Hints", async () => {
      const config = { mode: "random_per_player", maxPowerupsPerEntity: 2 };
      const game = await startGame(config);
      for (const client of [ada, bob]) {
        const { inventory } = await client.read(game.own(client));
        assert.deepEqual([inventory, total(inventory)], [game.dealt.players[client.uid], 2]);
      }

      const hints = await startGame({ ...config, pool: ["hint"] });
      const twoHints = { hint: 2, fog: 0, peep: 0 };
      assert.deepEqual(hints.dealt.players, { [ada.uid]: twoHints, [bob.uid]: twoHints });
    });

    it("shows an opponent's board only to a player who is peeping", async () => {
      const game = await startGame({ mode: "fixed_per_player", fixedList: all, durationsMs: LONG });
      const board = [
        [1, 2],
        [3, null],
      ];
      await bob.call("recordMove", { gameId: game.gameId, board });
      assert.deepEqual((await game.view(ada)).opponents, [
        { playerId: bob.uid, foggedUntil: null, board: null },
      ]);

      await game.activate(ada, "peep");
      assert.deepEqual((await game.view(ada)).opponents[0].board, board);
      await denied(ada.read(`games/${game.gameId}/powerupBoards/${bob.uid}`));
      await refused(game.activate(ada, "hint"), "failed-precondition", "powerup_already_active");
    });

    it("fogs the opponent, and blocks a Peep that starts under the Fog", async () => {
      const game = await startGame({ mode: "fixed_per_player", fixedList: all, durationsMs: LONG });
      await ada.call("recordMove", { gameId: game.gameId, board: "secret" });
      const { powerup } = await game.activate(ada, "fog");
      await game.activate(bob, "peep");

      const fogEnds = Date.parse(powerup.startedAt) + LONG.fog;
      const view = await game.view(bob);
      assert.deepEqual([Date.parse(view.foggedUntil), Date.parse(view.peepBlockedUntil)], [fogEnds, fogEnds]);
      assert.equal(view.opponents[0].board, null);
      assert.equal((await game.view(ada)).foggedUntil, null);
    });

    it("lets no client write an inventory, read another's, or act beyond its role", async () => {
      const game = await startGame({ mode: "fixed_per_player", fixedList: ["hint"] });
      for (const client of [ada, organiser])
        await denied(client.write(game.own(ada), { inventory: { fog: 99 } }));
      await denied(bob.read(game.own(ada)));
      await denied(ada.read(`games/${game.gameId}/powerupConfig/current`));

      const stranger = await player(instances[1]);
      await denied(stranger.read(`games/${game.gameId}/powerupState/current`));
      await refused(game.activate(stranger, "hint"), "permission-denied", "not_a_player");
      await assert.rejects(game.activate(visitor(instances[0]), "hint"), {
        code: "functions/unauthenticated",
      });
      await assert.rejects(ada.call("endGame", { gameId: game.gameId }), {
        code: "functions/permission-denied",
      });
    });

    it("lets two anonymous players host, play, finish and replay a match with no admin", async () => {
      const config = { mode: "random_per_player", perTypeMax: 1, durationsMs: LONG };
      await organiser.call("savePreset", { presetId: "duel", config, playersMayHost: true, maxPlayers: 2 });

      const { gameId, joinCode } = await ada.call("createGame", { presetId: "duel" });
      await bob.call("joinGame", { gameId, joinCode });
      const roster = bob.listen(`games/${gameId}/powerupRoster/current`);
      const { hostId, playerIds } = await roster.sees();
      assert.deepEqual([hostId, playerIds], [ada.uid, [ada.uid, bob.uid]]);
      await assert.rejects(bob.call("startGame", { gameId }), { code: "functions/permission-denied" });

      async function playOnce() {
        await ada.call("startGame", { gameId });
        await roster.sees(({ status }) => status === "running");
        const { inventory } = await bob.call("activatePowerup", { gameId, powerupId: "fog" });
        assert.deepEqual(inventory, { hint: 1, fog: 0, peep: 1 });
        assert.notEqual((await ada.call("getView", { gameId })).foggedUntil, null);
        await ada.call("endGame", { gameId });
        await roster.sees(({ status }) => status === "finished");
      }
      await playOnce();
      await ada.call("restartGame", { gameId });
      await roster.sees(({ status }) => status === "waiting");
      await playOnce();
    });
  });
}
