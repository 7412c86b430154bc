/**
 * Puts what a check found on the board. All of it is a visit, and overwrites nothing.
 * @import { Divergence, Playback, Step } from "../../lib/bridge.js"
 * @import { Cells, Setup } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 * @import { Result } from "./checker.js"
 */
import { batch } from "@preact/signals-core";
import { byId } from "../../lib/dom.js";
import { sameCells } from "../../lib/grid.js";
import { setupFor } from "../../lib/problems.js";

/** Milliseconds in which to take in the two boards before they differ. */
const FIRST_LOOK = 700;

/** On a phone the board is above, out of sight. */
export const bringBoardIntoSight = () => byId("boards").scrollIntoView({ block: "nearest" });

/**
 * A board that is on show already stays as it is, since it may be the user's own.
 * @type {(app: App, problem: number, cells: Cells, gesture?: unknown) => void}
 */
export function ensureBoard({ state, actions }, problem, cells, gesture) {
  if (!sameCells(state.cells, cells)) actions.visit(setupFor(problem, cells), {}, gesture);
}

/** @type {(app: App, setup: Setup, moves: string, playing: boolean) => void} */
export function showRightMoves(app, { problem, cells }, moves, playing) {
  ensureBoard(app, problem, cells);
  app.actions.countSolver();
  app.actions.showMoves(moves, { playing });
}

/**
 * Leaves the board where the words can be checked against it: after a wrong move, and else at
 * the position that they call "here".
 * @type {(app: App, problem: number, playback: Playback) => void}
 */
export function showPlayback(app, problem, { start, right, mistaken, here }) {
  const { actions } = app;
  batch(() => {
    ensureBoard(app, problem, start);
    if (mistaken) actions.compare(right, { steps: mistaken, source: "program", shared: here });
    else actions.showSteps(right);
    if (!mistaken && right.length > here) {
      actions.markMove({ move: here + 1, key: "debug.this-move" });
    }
    actions.seek(mistaken ? here + 1 : here);
  });
}

/** @type {(app: App, problem: number, playback: Playback) => void} */
export function play(app, problem, playback) {
  batch(() => {
    showPlayback(app, problem, playback);
    app.actions.seek(0);
    app.actions.togglePlaying();
  });
  bringBoardIntoSight();
}

/**
 * The first error may lie on another board than the verdict, and one Back leaves them both.
 * @type {(app: App, result: Result) => void}
 */
export function showResult(app, { report, problem, id }) {
  const playback = report?.firstError?.playback;
  const shown = report?.case;
  const cells = playback?.start ?? shown?.cells;
  batch(() => {
    if (cells) ensureBoard(app, problem, cells, id);
    if (playback) showPlayback(app, problem, playback);
    else if (shown) showRightMoves(app, setupFor(problem, shown.cells), shown.moves, false);
  });
}

/**
 * Plays a classic mistake beside the right rule, at the move where they first differ.
 * @type {(app: App, setup: Setup, divergence: Divergence) => void}
 */
export function showDivergence({ state, actions }, setup, { right, mistaken, shared }) {
  actions.visit(setup);
  actions.compare(right, { steps: mistaken, source: "mistake", shared });
  bringBoardIntoSight();
  setTimeout(() => {
    if (state.comparison?.steps === mistaken && state.position === shared) actions.seek(shared + 1);
  }, FIRST_LOOK);
}
