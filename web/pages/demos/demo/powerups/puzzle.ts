// Making and solving puzzles. This is the referee's alone: nothing in player/ may import it.
import {
  CELLS,
  clashes,
  digitAt,
  DIGITS,
  emptyCells,
  keyOf,
  withDigit,
  type Advice,
  type Cell,
  type Grid,
} from "./sudoku.js";

const EMPTY_CELLS = 18;

function shuffled<Item>(items: Item[]): Item[] {
  const unplaced = [...items];
  return items.flatMap(() => unplaced.splice(Math.floor(Math.random() * unplaced.length), 1));
}

/** The digit that the other cells leave for this one, if they leave only one. */
function forcedDigit(grid: Grid, cell: Cell): number | undefined {
  const fitting = DIGITS.filter((digit) => !clashes(withDigit(grid, cell, digit), cell));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The givens of a new puzzle. */
export function makePuzzle(): Grid {
  // Relabelling digits, and reordering lines within and among their bands, keeps a valid grid valid.
  const lines = (bands: number[][]): number[] => shuffled(bands).flatMap(shuffled);
  const digits = shuffled(DIGITS);
  const columns = lines([
    [0, 1, 2],
    [3, 4, 5],
  ]);
  let givens = lines([
    [0, 3],
    [1, 4],
    [2, 5],
  ]).map((shift) => columns.map((column) => digits[(column + shift) % 6] ?? 0));

  for (const cell of shuffled(CELLS)) {
    // Emptying only a cell that the others force keeps the solution unique.
    if (emptyCells(givens).length < EMPTY_CELLS && forcedDigit(givens, cell)) {
      givens = withDigit(givens, cell, 0);
    }
  }
  return givens;
}

function solve(grid: Grid): Grid {
  const empty = emptyCells(grid);
  for (const cell of empty) {
    const digit = forcedDigit(grid, cell);
    if (digit) return solve(withDigit(grid, cell, digit));
  }
  if (empty.length > 0) throw new Error("This puzzle cannot be solved without guessing.");
  return grid;
}

/** The solution, as one answer for each empty cell. */
export function answersTo(givens: Grid): Record<string, Advice> {
  const solution = solve(givens);
  return Object.fromEntries(
    emptyCells(givens).map((cell) => [keyOf(cell), { ...cell, digit: digitAt(solution, cell) }]),
  );
}
