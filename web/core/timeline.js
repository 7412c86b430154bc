/**
 * The moves on the board and the position in them. Solving, playing and checking all use this.
 * @import { Cells, Frame, Step } from "./types.js"
 * @import { PuzzleView } from "./puzzles.js"
 */
import { clamp } from "./grid.js";
import { state, update } from "./store.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4];

export const timelineLength = () => Math.max(state.moves.length, state.rival?.length ?? 0);

/** @param {number} position */
export const seek = (position) =>
  update({ position: clamp(position, 0, timelineLength()), playing: false });

export function togglePlaying() {
  const length = timelineLength();
  if (state.playing || !length) update({ playing: false });
  else update({ playing: true, position: state.position < length ? state.position : 0 });
}

/** @param {1 | -1} way */
export const changeSpeed = (way) =>
  update({ speed: SPEEDS[SPEEDS.indexOf(state.speed) + way] ?? state.speed });

/**
 * Puts other moves on the timeline. Python reports their steps a moment later.
 * @param {string} moves
 * @param {{position?: number, playing?: boolean}} where
 */
export function showMoves(moves, { position = 0, playing = false } = {}) {
  const steps = moves === state.moves ? state.steps : moves ? null : [];
  update({ moves, steps, rival: null, marked: null, position, playing: playing && moves !== "" });
}

/**
 * The picture at any moment is a function of the steps alone, so no input can spoil it.
 * @param {PuzzleView} puzzle
 * @param {Cells} cells
 * @param {Step[]} steps
 * @param {number} moment A position, or a fraction of the way from one to the next.
 * @returns {Frame}
 */
export function frameAt(puzzle, cells, steps, moment) {
  const done = Math.min(Math.floor(moment), steps.length);
  const step = (moment > done && steps[done]) || null;
  const pieces = done ? steps[done - 1].pieces : puzzle.piecesOf(cells);
  return { pieces, step, time: moment - done, isLast: done > 0 && done === steps.length };
}
