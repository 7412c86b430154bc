/**
 * Puts a failing board on the playground.
 * @import { Cells, Parting, Setup } from "../core/types.js"
 */
import { byId } from "../core/dom.js";
import { open } from "../core/editing.js";
import { findProblem } from "../core/puzzles.js";
import { state } from "../core/store.js";
import { seek, showMoves } from "../core/timeline.js";

/** Milliseconds in which to take in the two boards before they part. */
const FIRST_LOOK = 700;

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
 * Plays the mistaken rule beside the right one, at the move where they part.
 * @type {(setup: Setup, parting: Parting) => void}
 */
export function showParting(setup, { right, mistaken, shared }) {
  open(setup, {
    moves: right.map((step) => step.move).join(""),
    steps: right,
    rival: mistaken,
    marked: { move: shared + 1, key: "code.part-here" },
    position: shared,
  });
  bringBoardIntoSight();
  setTimeout(
    () => state.rival === mistaken && state.position === shared && seek(shared + 1),
    FIRST_LOOK,
  );
}
