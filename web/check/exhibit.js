/**
 * Puts a failing board on the playground.
 * @import { Cells, Parting, Setup } from "../core/types.js"
 */
import { byId } from "../core/dom.js";
import { open } from "../core/editing.js";
import { findProblem } from "../core/puzzles.js";
import { showMoves } from "../core/timeline.js";

/** @type {(problem: number, cells: Cells) => Setup} */
export const setupFor = (problem, cells) => ({
  puzzle: findProblem(problem)?.puzzle ?? "",
  cells,
  problem,
  limit: null,
});

/** On a phone the board is above, out of sight. */
export const bringBoardIntoSight = () => byId("boards").scrollIntoView({ block: "nearest" });

/** @type {(setup: Setup, moves: string, playing: boolean) => void} */
export function showRightMoves(setup, moves, playing) {
  open(setup, { solved: true });
  showMoves(moves, { playing });
}

/**
 * Plays the mistaken rule beside the right one, from the move at which they part.
 * @type {(setup: Setup, parting: Parting) => void}
 */
export function showParting(setup, { right, mistaken, shared }) {
  open(setup, {
    moves: right.map((step) => step.move).join(""),
    steps: right,
    rival: mistaken,
    marked: { move: shared + 1, key: "code.part-here" },
    position: shared,
    playing: true,
  });
  bringBoardIntoSight();
}
