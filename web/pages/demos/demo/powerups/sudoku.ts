// The rules, which is all that a player's frame knows of Sudoku.

/** Rows of digits, with 0 for an empty cell. */
export type Grid = number[][];

export interface Cell {
  row: number;
  column: number;
}

/** What a Hint buys. It names its cell, so that it is enough by itself after a reload. */
export interface Advice extends Cell {
  digit: number;
}

export const DIGITS = [1, 2, 3, 4, 5, 6];
export const CELLS: Cell[] = DIGITS.flatMap((row) =>
  DIGITS.map((column) => ({ row: row - 1, column: column - 1 })),
);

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

export function clashes(grid: Grid, cell: Cell): boolean {
  const digit = digitAt(grid, cell);
  return (
    digit !== 0 &&
    CELLS.some((other) => digitAt(grid, other) === digit && sees(cell, other) && !isSame(cell, other))
  );
}

export const emptyCells = (grid: Grid): Cell[] => CELLS.filter((cell) => digitAt(grid, cell) === 0);

/** Whether a board is one of this puzzle. */
export function keepsGivens(grid: Grid, givens: Grid): boolean {
  return CELLS.every((cell) => [0, digitAt(grid, cell)].includes(digitAt(givens, cell)));
}

export function isSolved(grid: Grid): boolean {
  return CELLS.every((cell) => DIGITS.includes(digitAt(grid, cell)) && !clashes(grid, cell));
}

/** The key of a cell's answer. */
export const keyOf = ({ row, column }: Cell): string => `r${row + 1}c${column + 1}`;

/** A grid as 36 digits, for an address. */
export const gridToText = (grid: Grid): string => grid.flat().join("");

export function gridFromText(text: string): Grid | undefined {
  return /^[0-6]{36}$/.test(text) ? text.match(/.{6}/g)?.map((row) => [...row].map(Number)) : undefined;
}
