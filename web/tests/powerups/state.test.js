import { expect, test } from "vitest";
import { NO_FACTS } from "../../src/powerups/facts.js";
import { nextChange, stateAt } from "../../src/powerups/state.js";

/** A use that starts `sequence` seconds after time 0. */
function used(playerId, id, sequence, durationMs = 5000) {
  return { playerId, id, sequence, durationMs, startedAt: new Date(sequence * 1000).toISOString() };
}

const foxWith = ({ activePowerup = null, ...facts }) => ({
  ...NO_FACTS,
  status: "running",
  playerId: "fox",
  roster: { ...NO_FACTS.roster, playerIds: ["fox", "owl", "bat"] },
  slots: { main: activePowerup },
  ...facts,
});
const owlsBoard = (sequence) => ({ sequence, boards: new Map([["owl", { board: "digits" }]]) });
const boardsIn = ({ opponents }) => opponents.map(({ board }) => board);

test("a Fog covers everybody but its user, up to its last millisecond", () => {
  const facts = foxWith({ effects: [used("owl", "fog", 1)] });
  const span = { start: 1000, end: 6000 };
  expect(stateAt(facts, 5999)).toMatchObject({ fog: span, opponents: [{ fog: null }, { fog: span }] });
  expect(stateAt(facts, 6000).fog).toBeNull();
});

test("Fogs that overlap count down as one", () => {
  const facts = foxWith({ effects: [used("owl", "fog", 1), used("bat", "fog", 3)] });
  expect(stateAt(facts, 4000).fog).toEqual({ start: 1000, end: 8000 });
  expect([4000, 6000, 8000].map((now) => nextChange(facts, now))).toEqual([6000, 8000, Infinity]);
});

test("the player's own Fog shows from the reply, before the listeners bring it", () => {
  const span = { start: 1000, end: 6000 };
  expect(stateAt(foxWith({ activePowerup: used("fox", "fog", 1) }), 2000)).toMatchObject({
    active: { id: "fog", span },
    fog: null,
    opponents: [{ fog: span }, { fog: span }],
  });
});

test.for([
  ["chronological", "earlier", 1, null],
  ["chronological", "later", 3, "digits"],
  ["fog_wins", "earlier", 1, null],
  ["fog_wins", "later", 3, null],
])("with precedence %s, a Peep under a Fog that came %s", ([precedence, , sequence, board]) => {
  const facts = foxWith({
    rules: { precedence, hint: {} },
    effects: [used("owl", "fog", sequence)],
    activePowerup: used("fox", "peep", 2, 60_000),
    peeped: owlsBoard(2),
  });
  expect(boardsIn(stateAt(facts, 4000))).toEqual([board, null]);
  expect(stateAt(facts, 4000).peep.blockedBy === null).toBe(board !== null);
  expect(boardsIn(stateAt(facts, 8000))).toEqual(["digits", null]);
});

test("boards show only during the Peep that fetched them", () => {
  const facts = foxWith({ activePowerup: used("fox", "peep", 2), peeped: owlsBoard(2) });
  expect(boardsIn(stateAt(facts, 7000))).toEqual([null, null]);
  expect(boardsIn(stateAt({ ...facts, peeped: owlsBoard(1) }, 3000))).toEqual([null, null]);
});

test("a Peep is loading until its first look is answered, whether or not that finds a board", () => {
  const facts = foxWith({ activePowerup: used("fox", "peep", 2) });
  expect(stateAt(facts, 3000).peep.isLoading).toBe(true);
  expect(stateAt({ ...facts, peeped: { sequence: 2, boards: new Map() } }, 3000).peep.isLoading).toBe(false);
});

test("a Hint until the next move holds back other powerups, and an instant one does not", () => {
  const lasting = stateAt(foxWith({ activePowerup: { ...used("fox", "hint", 1, null), strength: 2 } }), 1e9);
  expect(lasting).toMatchObject({ active: { id: "hint", span: null }, hint: { sequence: 1, strength: 2 } });
  const hint = used("fox", "hint", 1, 0);
  const instant = stateAt(foxWith({ activePowerup: hint, ownHint: hint }), 900);
  expect(instant).toMatchObject({ active: null, hint: { sequence: 1 } });
});

test("nothing runs in a finished game", () => {
  const facts = {
    status: "finished",
    effects: [used("owl", "fog", 1)],
    activePowerup: used("fox", "peep", 2),
  };
  expect(stateAt(foxWith(facts), 3000)).toMatchObject({ fog: null, peep: null, active: null });
});
