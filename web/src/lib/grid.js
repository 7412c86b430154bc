/**
 * Plain operations on a grid of cells.
 * @import { Cell, Cells, Piece } from "./types.js"
 */

/**
 * @param {number} height
 * @param {number} width
 * @param {(y: number, x: number) => string} cellAt
 * @returns {Cells}
 */
export const makeGrid = (height, width, cellAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cellAt(y, x)));

/**
 * The same grid if nothing changes, so that such an edit is no edit.
 * @param {Cells} cells
 * @param {Cell} cell
 * @param {string} mark
 */
export const withCell = (cells, [y, x], mark) =>
  cells[y][x] === mark ? cells : cells.with(y, cells[y].with(x, mark));

/** @type {(a: Cell | null, b: Cell | null) => boolean} */
export const sameCell = (a, b) => a !== null && b !== null && a[0] === b[0] && a[1] === b[1];

/** @type {(a: Cells, b: Cells) => boolean} */
export const sameCells = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {Cells} cells
 * @param {(mark: string) => boolean} isWanted
 * @returns {Piece[]}
 */
export function findMarks(cells, isWanted) {
  /** @type {Piece[]} */
  const found = [];
  cells.forEach((row, y) => {
    row.forEach((mark, x) => {
      if (isWanted(mark)) found.push([mark, [y, x]]);
    });
  });
  return found;
}

/**
 * Every cell on the straight way between two: a quick drag skips some.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
export function cellsBetween([y0, x0], [y1, x1]) {
  const count = Math.max(Math.abs(y1 - y0), Math.abs(x1 - x0));
  return Array.from({ length: count + 1 }, (_, index) => {
    const share = count ? index / count : 0;
    return [Math.round(y0 + (y1 - y0) * share), Math.round(x0 + (x1 - x0) * share)];
  });
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

const GAP = "?";

/**
 * Rows that are no grid, as a draft that can be shown and mended. It always has a gap, so that it
 * cannot pass for a good board wherever it goes: where cells are missing, or else in an extra row.
 * @param {string[][]} rows
 * @param {{least: number, most: number, isSquare: boolean}} sides
 * @param {[height: number, width: number] | null} stated What the size line says.
 * @returns {Cells}
 */
export function padRows(rows, { least, most, isSquare }, stated = null) {
  /** @type {(height: number, width: number) => Cells} */
  function padded(height, width) {
    const sides = isSquare ? Array(2).fill(Math.max(height, width)) : [height, width];
    const [y, x] = sides.map((side) => clamp(side, least, most));
    return makeGrid(y, x, (y, x) => rows[y]?.[x] || GAP);
  }
  const widest = Math.max(0, ...rows.map((row) => row.length));
  const [height, width] = stated?.every((side) => side <= most) ? stated : [0, 0];
  const grid = padded(Math.max(rows.length, height), Math.max(widest, width));
  const found = [grid, padded(grid.length + 1, grid[0].length)].find((each) =>
    each.flat().includes(GAP),
  );
  return found ?? withCell(grid, [grid.length - 1, grid[0].length - 1], GAP);
}
