/**
 * The moves on the board and the position in them, in the tab that is open.
 * @import { Comparison, Piece, Step } from "../lib/types.js"
 * @import { Store } from "./store.js"
 */
import { clamp } from "../lib/grid.js";
import { routeOf } from "./work.js";

/** @type {(store: Store, position: number) => void} */
export function seek({ state, set }, position) {
  set({ position: clamp(position, 0, state.timelineLength), playing: false, preview: null });
}

/** @param {Store} store */
export function togglePlaying({ state, set }) {
  const { playing, position, timelineLength } = state;
  if (playing || !timelineLength) set({ playing: false });
  else set({ playing: true, position: position < timelineLength ? position : 0, preview: null });
}

/**
 * Goes on to the next move, once the picture has finished this one.
 * @param {Store} store
 */
export function playOn({ state, set }) {
  if (state.position < state.timelineLength) set({ position: state.position + 1 });
  else set({ playing: false });
}

/**
 * Puts other moves on the timeline. Python reports their steps a moment later.
 * @param {Store} store
 * @param {string} moves
 * @param {{position?: number, playing?: boolean}} where
 */
export function showMoves({ state, set }, moves, { position = 0, playing = false } = {}) {
  if (moves !== state.moves) set({ moves, steps: moves ? null : [] });
  set({
    comparison: null,
    marked: null,
    preview: null,
    position,
    playing: playing && moves !== "",
  });
}

/**
 * Puts the answer's moves on Solve's timeline, unless that has the moves of a link.
 * @type {(store: Store, playing?: boolean) => void}
 */
export function showRoute(store, playing = false) {
  const { view, moves, answer } = store.state;
  if (view === "solve" && !moves) showMoves(store, routeOf(answer), { playing });
}

/**
 * Shows the end of steps that Python has already reported.
 * @type {(store: Store, steps: Step[]) => void}
 */
export function showSteps(store, steps) {
  showMoves(store, steps.map((step) => step.move).join(""), { position: steps.length });
  store.set({ steps });
}

/**
 * Makes a move from the position that shows. The moves after it stay if they begin with this one.
 * @type {(store: Store, step: Step) => void}
 */
export function playStep({ state, set }, step) {
  const { moves, steps, position } = state;
  if (moves[position] !== step.move) {
    // A link's steps may still be on their way; then they are asked for again.
    set({
      moves: moves.slice(0, position) + step.move,
      steps: steps && [...steps.slice(0, position), step],
      marked: null,
    });
  }
  set({ position: position + 1, playing: false, preview: null });
}

/**
 * Plays a second board beside the right steps, from the position where the two part.
 * @type {(store: Store, right: Step[], comparison: Comparison) => void}
 */
export function compare({ set }, right, comparison) {
  set({
    moves: right.map((step) => step.move).join(""),
    steps: right,
    comparison,
    marked: { move: comparison.shared + 1, key: "stage.part-here" },
    position: comparison.shared,
    playing: false,
    preview: null,
  });
}

/** @type {(store: Store, marked: {move: number, key: string} | null) => void} */
export function markMove({ set }, marked) {
  set({ marked });
}

/**
 * Shows any position on the board, even one that no move gives, until the timeline moves again.
 * @type {(store: Store, pieces: Piece[] | null) => void}
 */
export function previewPieces({ set }, pieces) {
  set({ preview: pieces, ...(pieces && { comparison: null, marked: null, playing: false }) });
}

/** @type {(store: Store, outcome: Step["outcome"]) => void} Of the game at the position on show. */
export function markGameEnd({ state: { setup, moves, position }, set }, outcome) {
  set({ gameEnd: { setup, moves: moves.slice(0, position), outcome } });
}
