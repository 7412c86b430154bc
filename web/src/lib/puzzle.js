/**
 * What the page needs to know of a puzzle. None of it is a rule: those live in Python.
 * `definePuzzle` asks only for a first board and a drawing, and has a default for the rest.
 * @import { Cell, Cells, Frame, Message, Piece, Setup, Step } from "./types.js"
 * @import { Pen, Theme } from "./drawing/pen.js"
 *
 * @typedef {(cells: Cells, from: Cell, to: Cell) => Cells} Stroke
 * What dragging from one cell to the next does. A press is a drag from a cell to itself.
 *
 * @typedef {object} Press
 * @property {Cells} cells
 * @property {Cell} cell
 * @property {string | undefined} piece The piece drawn there, which mid-timeline is not in `cells`.
 * @property {string} brush
 * @property {boolean} isAgain Whether the press before it was on this cell too.
 * @property {boolean} isSecondary
 *
 * @typedef {object} PuzzleView
 * @property {string} name
 * @property {Cells} firstBoard
 * @property {number} defaultProblem
 * @property {{least: number, most: number, isSquare: boolean}} sides
 * @property {string[]} commonCells The cells that links pack tightly. Part of the link format.
 * @property {"paint" | "type"} editing Whether cells are painted with brushes, or hold typed values.
 * @property {string[]} brushes The marks that can be painted.
 * @property {(cells: Cells) => string} toText
 * @property {(cells: Cells, height: number, width: number) => Cells} resize
 * @property {(cells: Cells) => Cells} clear
 * @property {(cells: Cells) => Cells} randomise
 * @property {(press: Press) => Stroke} press
 * @property {(cells: Cells, cell: Cell, key: string) => Cells | null} type What a key does there.
 * @property {(cells: Cells) => Piece[]} piecesOf
 * @property {(mark: string) => Message} nameOf
 * @property {(step: Step) => Message[]} narrate
 * @property {(step: Step) => number} duration In milliseconds, at normal speed.
 * @property {(frame: Frame) => number} lean How far the board leans, from 0 to 1.
 * @property {(moves: number) => number[]} panels The positions that a picture of a route shows.
 * @property {number} margin Room around the cells for the board's frame, in cells.
 * @property {(pen: Pen, theme: Theme, cells: Cells, frame: Frame) => void} draw
 * @property {(pen: Pen, theme: Theme, cells: Cells) => void} drawNumbers Of rows and columns.
 * @property {() => Promise<Example[]>} examples
 * @property {() => Promise<Example[]>} levels
 * @property {() => Promise<Scene[]>} scenes The rules, as the help sheet shows them.
 * @property {() => Promise<Record<string, string>>} starters Starter code, by language.
 * @property {Record<string, {side: number, moves: number}>} presets What Generate offers.
 *
 * @typedef {{name: string, problem: number, cells: Cells}} Example
 * @typedef {{name: string, cells: Cells, steps: Step[]}} Scene A test holds its steps to Python.
 * @typedef {Record<string, PuzzleView>} Puzzles By name.
 * @typedef {"name" | "firstBoard" | "commonCells" | "piecesOf" | "draw"} Essential
 */
import { cellsBetween, makeGrid, withCell } from "./grid.js";

const MOVE_MILLISECONDS = 480;

/**
 * The defaults suit a grid with one character in each cell, whose first common cell is empty.
 * @param {Pick<PuzzleView, Essential> & Partial<PuzzleView>} parts
 * @returns {PuzzleView}
 */
export function definePuzzle(parts) {
  const { name, firstBoard, commonCells } = parts;
  const [empty] = commonCells;
  const marks = [...new Set(firstBoard.flat())];
  return {
    defaultProblem: BUILD.defaultProblems[name],
    sides: { ...BUILD.sides[name], isSquare: false },
    editing: "paint",
    brushes: marks,
    toText: (cells) =>
      `${cells.length} ${cells[0].length}\n${cells.map((row) => `${row.join("")}\n`).join("")}`,
    resize: (cells, height, width) => makeGrid(height, width, (y, x) => cells[y]?.[x] ?? empty),
    clear: (cells) => makeGrid(cells.length, cells[0].length, () => empty),
    randomise: shuffled,
    press:
      ({ brush, isSecondary }) =>
      (cells, from, to) =>
        cellsBetween(from, to).reduce(
          (grid, cell) => withCell(grid, cell, isSecondary ? empty : brush),
          cells,
        ),
    type(cells, cell, key) {
      const mark = marks.find((each) => each.toUpperCase() === key.toUpperCase());
      return mark ? withCell(cells, cell, mark) : null;
    },
    nameOf: (mark) => ({
      key: marks.includes(mark) ? `${name}.cell.${mark}` : "cell.other",
      values: { mark },
    }),
    narrate: () => [],
    duration: () => MOVE_MILLISECONDS,
    lean: () => 0,
    panels: (moves) => Array.from({ length: moves + 1 }, (_, position) => position),
    margin: 0,
    drawNumbers: () => {},
    examples: async () => [],
    levels: async () => [],
    scenes: async () => [],
    starters: async () => ({}),
    presets: {},
    ...parts,
  };
}

/** @param {Cells} cells */
function shuffled(cells) {
  const left = cells.flat();
  const takeAny = () => left.splice(Math.floor(Math.random() * left.length), 1)[0];
  return makeGrid(cells.length, cells[0].length, takeAny);
}

/**
 * Whether Python has this puzzle's parts for a tool. Every puzzle has Solve.
 * @param {PuzzleView} puzzle
 * @param {string} tool The name of a tab, or "generate" or "trace".
 */
export const hasTool = ({ name }, tool) => tool === "solve" || BUILD.tools[name].includes(tool);

/** @type {(puzzle: PuzzleView, height: number, width: number) => boolean} */
export function allowsSize({ sides: { least, most, isSquare } }, height, width) {
  const isWithin = Math.min(height, width) >= least && Math.max(height, width) <= most;
  return isWithin && (height === width || !isSquare);
}

/** @type {(puzzle: PuzzleView) => Setup} */
export const firstSetup = ({ name, firstBoard, defaultProblem }) => ({
  puzzle: name,
  cells: firstBoard,
  problem: defaultProblem,
  limit: null,
});
