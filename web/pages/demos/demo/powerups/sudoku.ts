/** Rows of digits, with 0 for an empty cell. */
export type Grid = number[][];

export interface Cell {
  row: number;
  column: number;
}

export interface Puzzle {
  givens: Grid;
  solution: Grid;
}

export const DIGITS = [1, 2, 3, 4, 5, 6];
const EMPTY_CELLS = 18;
const CELLS: Cell[] = DIGITS.flatMap((row) => DIGITS.map((column) => ({ row: row - 1, column: column - 1 })));

export const digitAt = (grid: Grid, { row, column }: Cell): number => grid[row]?.[column] ?? 0;
export const isSame = (a: Cell, b: Cell | undefined): boolean => a.row === b?.row && a.column === b.column;

export function withDigit(grid: Grid, cell: Cell, digit: number): Grid {
  return grid.map((digits, row) => (row === cell.row ? digits.with(cell.column, digit) : digits));
}

/** Whether two cells share a row, a column or a 2 x 3 box. */
export function sees(a: Cell, b: Cell): boolean {
  const box = ({ row, column }: Cell): number => Math.floor(row / 2) * 2 + Math.floor(column / 3);
  return a.row === b.row || a.column === b.column || box(a) === box(b);
}

function candidates(grid: Grid, cell: Cell): number[] {
  const taken = CELLS.filter((other) => sees(cell, other) && !isSame(cell, other)).map((other) =>
    digitAt(grid, other),
  );
  return DIGITS.filter((digit) => !taken.includes(digit));
}

export function clashes(grid: Grid, cell: Cell): boolean {
  return digitAt(grid, cell) !== 0 && !candidates(grid, cell).includes(digitAt(grid, cell));
}

export const emptyCells = (grid: Grid): Cell[] => CELLS.filter((cell) => digitAt(grid, cell) === 0);

/** A mistake to mend, or else the empty cell with the fewest choices. Nothing once the puzzle is solved. */
export function bestMove(grid: Grid, solution: Grid): (Cell & { digit: number }) | undefined {
  const cell =
    CELLS.find((each) => ![0, digitAt(solution, each)].includes(digitAt(grid, each))) ??
    emptyCells(grid).toSorted((a, b) => candidates(grid, a).length - candidates(grid, b).length)[0];
  return cell && { ...cell, digit: digitAt(solution, cell) };
}

/** The same seed gives both players the same puzzle. */
export function makePuzzle(seed: string): Puzzle {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  const next = (): number => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);
  const shuffled = <Item>(items: Item[]): Item[] =>
    items
      .map((item) => ({ item, order: next() }))
      .toSorted((a, b) => a.order - b.order)
      .map(({ item }) => item);

  // Relabelling digits, and reordering lines within and among their bands, keeps a valid grid valid.
  const lines = (bands: number[][]): number[] => shuffled(bands).flatMap(shuffled);
  const digits = shuffled(DIGITS);
  const columns = lines([
    [0, 1, 2],
    [3, 4, 5],
  ]);
  const solution = lines([
    [0, 3],
    [1, 4],
    [2, 5],
  ]).map((shift) => columns.map((column) => digits[(column + shift) % 6] ?? 0));

  let givens = solution;
  for (const cell of shuffled(CELLS)) {
    // Emptying only a cell that the others force keeps the solution unique.
    if (emptyCells(givens).length < EMPTY_CELLS && candidates(givens, cell).length === 1) {
      givens = withDigit(givens, cell, 0);
    }
  }
  return { givens, solution };
}
