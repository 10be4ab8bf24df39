// What the feed tells, and in which words.
import { expect, test } from "vitest";
import { rejectedTiles, submissionsIn } from "../../src/bingo/claims.js";
import { entryFacts, entryPlayer, entryText } from "../../src/bingo/elements/vocabulary/entries.js";
import { storyOf } from "../../src/bingo/story.js";
import { table } from "../support/bingo.js";

const at = (second) => new Date(second * 1000).toISOString();
const READER = { teamId: "dragons", tiles: table().layout.tiles };
const paid = (sequence, second, more) => ({
  sequence,
  timestamp: at(second),
  cause: "tile_completed",
  teamId: "dragons",
  tileId: "A1",
  ...more,
});

test("tiles, lines, effects and changes of status make one story, each cause before what it set off", () => {
  const effect = (sequence, action, effectName) => ({
    sequence,
    timestamp: at(2),
    action,
    effectName,
    sourceTeamName: "dragons",
  });
  const statusChanges = [
    { from: "draft", to: "active", at: at(0) },
    { from: "active", to: "paused", at: at(3) },
    { from: "paused", to: "active", at: at(4) },
    { from: "active", to: "finished", at: at(5) },
  ];
  const { story, hasEarlierStory } = storyOf(
    table({
      event: { statusChanges },
      history: [
        effect(3, "activated", "Row Bonus"),
        effect(2, "earned", "Row Bonus"),
        effect(1, "activated", "Wand"),
      ],
      ledger: [
        paid(3, 2, { cause: "point_bonus" }),
        paid(2, 2, { tileId: "B1" }),
        paid(1, 1, { teamId: "gone", teamName: "Owls" }),
      ],
      lines: [
        {
          sequence: 1,
          completedAt: at(2),
          teamId: "dragons",
          lineType: "row",
          lineIdentifier: "1",
          bonuses: [],
        },
      ],
    }),
  );
  expect(story.map((entry) => entryText(entry, READER)).toReversed()).toEqual([
    "The event was started",
    "Owls completed Quest A1",
    "dragons used Wand",
    "dragons completed Quest B1",
    "dragons completed Row 1",
    "dragons earned Row Bonus",
    "dragons used Row Bonus",
    "The event was paused",
    "The event was resumed",
    "The event finished",
  ]);
  expect(hasEarlierStory).toBe(false);
});

test("the story stops where one of its lists was cut short, so that it has no holes", () => {
  const history = [{ id: "1", timestamp: at(1) }];
  const { story, hasEarlierStory } = storyOf(table({ depth: 2, history, ledger: [paid(9, 9), paid(8, 8)] }));
  expect([story.map(({ id }) => id), hasEarlierStory]).toEqual([["tile-9", "tile-8"], true]);
});

const STEAL = {
  action: "activated",
  attack: true,
  effectName: "Pickpocket",
  effectType: "progress_steal",
  actor: { name: "Alice" },
  sourceTeamId: "wolves",
  sourceTeamName: "Wolves",
  targetTeamId: "dragons",
  targetTeamName: "Dragons",
};
const took = (progressChanged, message = "") => ({
  result: { tilesAffected: ["B1"], progressChanged, message },
});

test.for([
  [took(-4), "Wolves hit Dragons with Pickpocket · Alice · Quest B1 · 4 progress taken"],
  [
    took(0, "There was nothing to take."),
    "Wolves aimed Pickpocket at Dragons · Alice · Quest B1 · There was nothing to take.",
  ],
  [took(undefined), "Wolves aimed Pickpocket at Dragons · Alice · Quest B1"],
  [
    { effectName: "Chaos", effectType: "tile_swap_enemy", result: { message: "Nothing happened." } },
    "Wolves aimed Chaos at Dragons · Alice · Nothing happened.",
  ],
  [
    { source: "reflected", ...took(-1) },
    "Your team’s attack came back from Wolves: Pickpocket · used by Alice · Quest B1 · 1 progress taken",
  ],
  [
    { source: "reflected", targetTeamId: "owls", targetTeamName: "Owls" },
    "The Pickpocket of Owls came back from Wolves · used by Alice",
  ],
  [
    { action: "score_adjusted", actor: {}, result: { message: "Adjusted the score by +5." } },
    "Wolves: Adjusted the score by +5.",
  ],
])("an entry says what happened, and no more: %#", ([fields, expected]) => {
  const entry = { ...STEAL, ...fields };
  const parts = [entryText(entry, READER), entryPlayer(entry), ...entryFacts(entry, READER)];
  expect(parts.filter(Boolean).join(" · ")).toBe(expected);
});

test("a tile is marked until a newer claim follows the rejected one, and the finish closes what waits", () => {
  const claim = (sequence, tileId, status) => ({ id: `s${sequence}`, sequence, tileId, status });
  const seen = table({
    submissions: [claim(3, "B1", "pending"), claim(2, "B1", "rejected")],
    ownSubmissions: [claim(2, "B1", "rejected"), claim(1, "A1", "rejected")],
  });
  expect(rejectedTiles(submissionsIn(seen))).toEqual(["A1"]);
  const finished = submissionsIn({ ...seen, event: { status: "finished" } });
  expect(finished.map(({ status }) => status)).toEqual(["closed", "rejected", "rejected"]);
});
