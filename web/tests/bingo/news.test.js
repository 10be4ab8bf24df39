import { expect, test } from "vitest";
import { newsBetween, queued } from "../../src/bingo/news.js";
import { table, team } from "../support/bingo.js";

test("an approval that completes a line tells of the review, the tile and the line, once", () => {
  const before = table({
    teams: [team("dragons", { completed: ["A1"] })],
    submissions: [{ id: "claim", status: "pending" }],
  });
  const after = table({
    teams: [team("dragons", { completed: ["A1", "B1"] })],
    submissions: [{ id: "claim", status: "approved" }],
    lines: [{ sequence: 1, teamId: "dragons", effectsEarned: [{ name: "Shield", buffDebuffId: "shield" }] }],
  });
  expect(newsBetween(before, after)).toMatchObject([
    { kind: "submission", submission: { id: "claim" } },
    { kind: "tile", title: "Quest B1" },
    { kind: "lines", lines: [{ rewards: [{ name: "Shield", effectType: "shield" }] }] },
  ]);
  expect(newsBetween(after, after)).toEqual([]);
});

test.for([
  ["an attack on the team", true, { action: "activated", sourceTeamId: "wolves", targetTeamId: "dragons" }],
  ["an organiser's gift", true, { action: "earned", sourceTeamId: "dragons", source: "admin" }],
  ["a line's reward", false, { action: "earned", sourceTeamId: "dragons", source: "row_completion" }],
  ["the team's own attack", false, { action: "activated", sourceTeamId: "dragons", targetTeamId: "wolves" }],
  [
    "the player's attack, sent back",
    false,
    { action: "reflected", targetTeamId: "dragons", actor: { id: "ada" } },
  ],
  ["a gift to a rival", false, { action: "earned", sourceTeamId: "wolves", source: "admin" }],
])("%s is news: %s", ([, isNews, fields]) => {
  const entry = { sequence: 1, actor: { id: "somebody" }, ...fields };
  expect(newsBetween(table(), table({ history: [entry] }))).toEqual(isNews ? [{ kind: "entry", entry }] : []);
});

test("earlier history that is loaded later is not news", () => {
  const attack = (sequence) => ({ sequence, actor: {}, targetTeamId: "dragons" });
  const news = newsBetween(table({ history: [attack(5)] }), table({ history: [7, 6, 5, 4].map(attack) }));
  expect(news.map(({ entry }) => entry.sequence)).toEqual([6, 7]);
});

test("small news gives way to the next, a rejection does not, and the newest ten wait", () => {
  const tile = { kind: "tile" };
  const rejection = { kind: "submission", submission: { status: "rejected" } };
  expect(queued([tile, rejection], [tile])).toEqual([rejection, tile]);
  const attacks = Array.from({ length: 12 }, (_, entry) => ({ kind: "entry", entry }));
  expect(queued([], attacks)).toEqual(attacks.slice(2));
});

test("a line's news has what its action paid the team, and a rival's line is no news", () => {
  const line = (sequence, teamId) => ({
    sequence,
    teamId,
    completedAt: "now",
    tilePoints: 180,
    effectsEarned: [],
  });
  const ledger = [
    { teamId: "wolves", timestamp: "now", pointsChanged: 7 },
    { teamId: "dragons", timestamp: "now", pointsChanged: 50 },
    { teamId: "dragons", timestamp: "now", pointsChanged: 30 },
    { teamId: "dragons", timestamp: "earlier", pointsChanged: 150 },
  ];
  const news = newsBetween(table(), table({ ledger, lines: [line(2, "wolves"), line(1, "dragons")] }));
  expect(news).toMatchObject([{ kind: "lines", lines: [{ sequence: 1 }], points: 80 }]);
});

test("the verdict on a claim that the team's newer ones have pushed out is still news", () => {
  const claim = (status) => table({ ownSubmissions: [{ id: "old", status }] });
  expect(newsBetween(claim("pending"), claim("rejected"))).toMatchObject([{ submission: { id: "old" } }]);
});
