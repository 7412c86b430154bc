/**
 * What the page needs to know of a puzzle. None of it is a rule: those live in Python.
 * @import { Cell, Cells, Frame, Message, Piece, Setup, Step } from "./types.js"
 * @import { Pen, Theme } from "../drawing/pen.js"
 */
import { marbles } from "../marbles/view.js";
import { tiles } from "../tiles/view.js";

/**
 * @typedef {(cells: Cells, from: Cell, to: Cell) => Cells} Stroke
 * What dragging from one cell to the next does. A press is a drag from a cell to itself.
 *
 * @typedef {object} Press
 * @property {Cells} cells
 * @property {Cell} cell
 * @property {string | undefined} piece The piece drawn there, which mid-timeline is not in `cells`.
 * @property {string} brush
 * @property {boolean} isAgain Whether the cursor was on this cell already.
 * @property {boolean} isSecondary
 *
 * @typedef {object} PuzzleView
 * @property {string} name
 * @property {Cells} firstBoard
 * @property {number} defaultProblem
 * @property {{least: number, most: number, isSquare: boolean}} sides
 * @property {string[]} commonCells The cells that links pack tightly. Part of the link format.
 * @property {string[]} brushes With none, cells hold values that are typed or stepped.
 * @property {(cells: Cells) => string} toText
 * @property {(cells: Cells, height: number, width: number) => Cells} resize
 * @property {(cells: Cells) => Cells} clear
 * @property {(cells: Cells) => Cells} randomise
 * @property {(press: Press) => Stroke} press
 * @property {(cells: Cells, cell: Cell, key: string, typedSoFar: string) => Cells | null} type
 * @property {(cells: Cells) => Piece[]} piecesOf
 * @property {(mark: string) => Message} nameOf
 * @property {(step: Step) => Message[]} narrate
 * @property {(step: Step) => number} duration In milliseconds, at normal speed.
 * @property {(frame: Frame) => number} lean How far the board leans, from 0 to 1.
 * @property {"graph" | "tree"} searchView How the Search tab shows its search.
 * @property {number} margin Room around the cells for the board's frame, in cells.
 * @property {(pen: Pen, theme: Theme, cells: Cells, frame: Frame) => void} draw
 *
 * @typedef {{number: number, puzzle: string, limit: number | null}} Problem
 */

/** @type {Record<string, PuzzleView>} */
export const PUZZLES = { marbles, tiles };
export const FIRST_PUZZLE = marbles.name;

/** @type {Problem[]} */
export const PROBLEMS = BUILD.problems;
/** @type {Record<string, number | null>} */
export const MAX_LIMITS = BUILD.maxLimits;

/** @param {number} number */
export const findProblem = (number) => PROBLEMS.find((problem) => problem.number === number);

/** @type {(puzzle: string, height: number, width: number) => boolean} */
export function allowsSize(puzzle, height, width) {
  const { least, most, isSquare } = PUZZLES[puzzle].sides;
  const isWithin = Math.min(height, width) >= least && Math.max(height, width) <= most;
  return isWithin && (height === width || !isSquare);
}

/** @param {Setup} setup */
export const limitOf = (setup) => setup.limit ?? findProblem(setup.problem)?.limit ?? null;

/**
 * @param {string} puzzle
 * @returns {Setup}
 */
export function defaultSetup(puzzle) {
  const { firstBoard, defaultProblem } = PUZZLES[puzzle];
  return { puzzle, cells: firstBoard, problem: defaultProblem, limit: null };
}
