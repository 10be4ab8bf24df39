// Fox's tab in a game with teams and powerups of its own, against a stand-in for the server.
import { at, connect, openTab, pass, START } from "./firebase.js";
import { PowerupsClient } from "powerups-client";
import { PowerupGame } from "powerups-client/powerups";
import { vi } from "vitest";

export const ROSTER = "games/match/powerupRoster/current";
export const STATE = "games/match/powerupState/current";
export const HAND = "games/match/players/fox/powerups/current";
export const STASH = "powerupStashes/fox";

const define = (fields) => ({
  target: "self",
  durationMs: null,
  moves: null,
  effect: null,
  cooldownMs: 0,
  slot: "main",
  ...fields,
});

export const DEFINITIONS = {
  zap: define({ target: "opponent" }),
  double: define({ moves: 2, slot: "score", params: { factor: 2 } }),
  ink: define({ target: "opponents", effect: "obscure", durationMs: 5000, cooldownMs: 8000 }),
  spy: define({ target: "opponent", effect: "reveal", durationMs: 5000 }),
  cheer: define({ target: "team", durationMs: 5000 }),
  freeze: define({ target: "everyone", effect: "freeze", durationMs: 5000 }),
  constructor: define({ target: "ally", slot: "constructor" }),
};

/** `rules` are added to those of the game's state. */
export async function extendedGame(rules = {}) {
  openTab();
  const inBrowser = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => inBrowser.get(key),
    setItem: (key, value) => inBrowser.set(key, value),
  });
  const device = { onLine: true };
  vi.stubGlobal("navigator", device);
  const uses = [];
  const { client, server } = connect({
    getView({ definitionsTag, boards }) {
      const { definitionsTag: tag, stashUses } = documents.get(STATE).rules;
      return {
        role: documents.get(ROSTER).spectatorIds?.includes("fox") ? "spectator" : "player",
        definitionsTag: tag,
        stash: stashUses && {},
        definitions: definitionsTag === tag ? undefined : tab.definitions,
        opponents: boards.map(({ playerId }) => ({ playerId, board: `${playerId}'s`, boardTag: "1" })),
      };
    },
    listUses({ afterSequence }) {
      const later = uses.filter(({ sequence }) => sequence > afterSequence);
      const hasMore = later.length > 2;
      return {
        items: later.slice(0, 2),
        hasMore,
        sequence: hasMore ? later[1].sequence : documents.get(STATE).sequence,
      };
    },
    activatePowerup: ({ powerupId, targetId }) => ({
      inventory,
      powerup: tab.use("fox", powerupId, targetId),
    }),
    recordMove: () => {},
  });
  const { documents } = server;
  const inventory = { hint: 2, zap: 2, double: 2 };
  const change = (path, fields) => documents.set(path, { ...documents.get(path), ...fields });
  const step = (fields) =>
    change(STATE, { sequence: documents.get(STATE).sequence + 1, ...fields }).get(STATE).sequence;
  const teams = { red: ["fox", "bee"], blue: ["owl", "elk"] };
  change(ROSTER, {
    mode: "fixed_per_player",
    playerIds: ["fox", "bee", "owl", "elk"],
    teams,
    durationsMs: { fog: 5000, peep: 5000 },
    createdAt: at(0),
  });
  change(STATE, {
    sequence: 2,
    status: "running",
    rules: { definitionsTag: "a", hint: { lifetime: "instant" }, ...rules },
    effects: [],
  });
  change(HAND, { inventory, activePowerup: null, lastUsedAt: null });

  let stops = [];
  const tab = {
    server,
    device,
    change,
    step,
    definitions: DEFINITIONS,
    /** An instant use that concerns Fox, and that the tab does not hear of until `hear`. Gives the use. */
    use(playerId, id, targetId = "fox") {
      const targets = [{ playerId: targetId, outcome: "hit" }];
      const use = {
        id,
        playerId,
        sequence: step(),
        startedAt: at(Date.now() - START),
        durationMs: 0,
        targets,
      };
      change(HAND, { latestUse: use.sequence, ...(playerId === "fox" && { lastUsedAt: use.startedAt }) });
      uses.push(use);
      return use;
    },
    rematch() {
      uses.length = 0;
      step({ rematches: 1, roundFrom: documents.get(STATE).sequence + 1 });
    },
    async hear() {
      await pass(0);
      for (const path of Array.from(server.listeners.keys())) {
        if (server.listeners.has(path)) server.deliver(path, documents.get(path));
      }
      await pass(0);
    },
    /** Gives the list that a new listener adds the sequences of its uses to. */
    listen() {
      const heard = [];
      const stop = tab.game.onUse(({ sequence }) => heard.push(sequence));
      stops.push(stop);
      return Object.defineProperty(heard, "stop", { value: stop });
    },
    async reload() {
      stops.forEach((stop) => stop());
      tab.game = new PowerupGame(new PowerupsClient(client.app, { url: "http://127.0.0.1" }), "match");
      stops = [tab.game.subscribe(() => {})];
      await tab.hear();
    },
  };
  await tab.reload();
  return tab;
}
