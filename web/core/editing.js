/**
 * Every change of the board or the problem, with undo. Each one clears what it makes stale.
 * @import { Cells, Setup, Shared, Typed } from "./types.js"
 * @import { State } from "./store.js"
 */
import { sameCells } from "./grid.js";
import { state, update } from "./store.js";

const UNDO_DEPTH = 500;

/** @typedef {{setup: Setup, typed: Typed | null}} Snapshot */
/** @type {Record<string, {undo: Snapshot[], redo: Snapshot[]}>} */
const histories = {};
/** @type {unknown} */
let lastGesture = null;

/** @param {string} puzzle */
function historyOf(puzzle) {
  histories[puzzle] ??= { undo: [], redo: [] };
  return histories[puzzle];
}

/** @param {string} puzzle */
export const setupOf = (puzzle) =>
  puzzle === state.setup.puzzle ? state.setup : state.shelf[puzzle];

/** @type {(a: Setup, b: Setup) => boolean} */
const sameSetup = (a, b) =>
  a.problem === b.problem && a.limit === b.limit && sameCells(a.cells, b.cells);

/**
 * @param {Setup} setup
 * @param {Partial<State>} more
 */
function show(setup, more = {}) {
  const old = state.setup;
  const isOtherPuzzle = setup.puzzle !== old.puzzle;
  const { cursor } = state;
  update({
    setup,
    shelf: isOtherPuzzle ? { ...state.shelf, [old.puzzle]: old } : state.shelf,
    cursor: cursor && !isOtherPuzzle && setup.cells[cursor[0]]?.[cursor[1]] ? cursor : null,
    typed: null,
    ...CLEARED,
    ...more,
  });
}

/** @satisfies {Partial<State>} */
const CLEARED = {
  moves: "",
  steps: [],
  rival: null,
  marked: null,
  position: 0,
  playing: false,
  solved: false,
  challenge: false,
  answer: { status: "none" },
};

/**
 * @param {Setup} setup
 * @param {Partial<State>} more
 * @param {unknown} gesture Changes in a row with the same gesture undo as one.
 */
export function change(setup, more = {}, gesture = null) {
  const before = setupOf(setup.puzzle);
  const history = historyOf(setup.puzzle);
  const typed = before === state.setup ? state.typed : null;
  const isChange = typed?.text !== more.typed?.text || !sameSetup(before, setup);
  const continues = gesture !== null && gesture === lastGesture && before === state.setup;
  if (isChange && !continues) {
    history.undo = [...history.undo.slice(-UNDO_DEPTH), { setup: before, typed }];
    history.redo = [];
    lastGesture = gesture;
  }
  show(setup, more);
}

/**
 * @param {Cells} cells
 * @param {unknown} [gesture]
 */
export function edit(cells, gesture) {
  if (cells !== state.setup.cells) change({ ...state.setup, cells }, {}, gesture);
}

/**
 * @param {number} problem
 * @param {number | null} limit
 */
export const choose = (problem, limit) =>
  change({ ...state.setup, problem, limit }, { typed: state.typed });

/**
 * A board from elsewhere, which Back steps over.
 * @param {Setup} setup
 * @param {Partial<State>} more
 */
export const open = (setup, more = {}) =>
  change(setup, { opened: state.opened + 1, cursor: null, ...more });

/**
 * Takes back a gesture that turned out to be the start of a pinch or a scroll.
 * @param {unknown} gesture
 */
export function retract(gesture) {
  if (gesture !== lastGesture) return;
  go("undo");
  historyOf(state.setup.puzzle).redo.pop();
}

/** @param {Shared} shared */
export const openShared = (shared) =>
  open(shared.setup, { ...shared, steps: shared.moves ? null : [] });

/** @param {string} puzzle */
export function switchPuzzle(puzzle) {
  if (puzzle === state.setup.puzzle) return;
  if (state.typed?.error) change(state.setup); // Undo can then bring the damaged text back.
  show(state.shelf[puzzle], { opened: state.opened + 1 });
}

/** @param {"undo" | "redo"} way */
export const canGo = (way) => historyOf(state.setup.puzzle)[way].length > 0;

/** @param {"undo" | "redo"} way */
export function go(way) {
  const history = historyOf(state.setup.puzzle);
  const snapshot = history[way].pop();
  if (!snapshot) return;
  history[way === "undo" ? "redo" : "undo"].push({ setup: state.setup, typed: state.typed });
  lastGesture = null;
  show({ ...snapshot.setup }, { typed: snapshot.typed });
}
