import { expect, test } from "vitest";
import {
  blankBoard,
  boardOf,
  cellsLeftOut,
  draftField,
  draftOf,
  filled,
  linesOf,
  missingParts,
} from "../../pages/service/console/board/board-draft.js";

const BOARD = {
  rows: 2,
  columns: 2,
  tiles: ["A1", "B1", "A2", "B2"].map((position) => ({
    id: `tile-${position}`,
    position,
    title: `Quest ${position}`,
    points: 0,
    goal: 3,
    effectIds: position === "B2" ? ["uno-reverse"] : [],
  })),
  rowEffects: ["shield", "row-bonus-50"].map((buffDebuffId) => ({ lineIdentifier: "2", buffDebuffId })),
  columnEffects: [{ lineIdentifier: "B", buffDebuffId: "chaos-swap" }],
  diagonalEffects: [{ lineIdentifier: "anti", buffDebuffId: "spyglass" }],
  blackoutEffects: [{ lineIdentifier: "all", buffDebuffId: "sanctuary" }],
};

test("a board that is opened and saved is the same board", () => {
  expect(boardOf(draftOf(BOARD))).toEqual(BOARD);
});

test("a smaller board is saved without the cells beyond it, which return if it grows first", () => {
  const shrunk = filled({ ...draftOf(BOARD), rows: "1" });
  const tiles = BOARD.tiles.slice(0, 2);
  expect(boardOf(shrunk)).toEqual({ ...BOARD, rows: 1, tiles, rowEffects: [], diagonalEffects: [] });
  expect(boardOf(filled({ ...shrunk, rows: "2" }))).toEqual(BOARD);
});

test("a bigger board gets plain tiles", () => {
  const { tiles } = boardOf(filled({ ...draftOf(BOARD), rows: "3" }));
  expect(tiles[5]).toEqual({ position: "B3", title: "Tile B3", points: 10, goal: 1, effectIds: [] });
});

test("only a square board has diagonals", () => {
  expect(linesOf(blankBoard("1", "2"))).toEqual(["row_1", "column_A", "column_B", "blackout_all"]);
  expect(linesOf(blankBoard("2", "2"))).toEqual(expect.arrayContaining(["diagonal_main", "diagonal_anti"]));
});

test("a blank title or number is missing, and 0 is not", () => {
  const draft = { ...draftOf(BOARD), "A1.title": " ", "B2.points": "", "C3.goal": "" };
  expect(missingParts(draft).map(({ field }) => field)).toEqual(["A1.title", "B2.points"]);
});

test.for([
  ["board.tiles[2].imageUrl", "A2.imageUrl"],
  ["board.tiles[1]", "B1.title"],
  ["board.tiles[3].effectIds[0]", "B2.rewards"],
  ["board.rowEffects[1].buffDebuffId", "row_2.rewards"],
  ["name", ""],
])("the server's complaint about %s goes to the field '%s'", ([field, expected]) => {
  expect(draftField(field, BOARD)).toBe(expected);
});

test("a new size leaves out the rewards and tasks that no longer fit, and plain tiles do not count", () => {
  const rewards = new Map([
    ["diagonal_main", ["shield"]],
    ["row_1", ["shield"]],
    ["row_3", []],
  ]);
  const draft = { ...blankBoard("3", "3"), rewards, "C3.title": "Fish" };
  expect(cellsLeftOut(draft)).toEqual([]);
  expect(cellsLeftOut(filled({ ...draft, rows: "4" }))).toEqual(["diagonal_main"]);
  expect(cellsLeftOut({ ...draft, rows: "2", columns: "2" })).toEqual(["C3"]);
});
