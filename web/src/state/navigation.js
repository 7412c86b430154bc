/**
 * Going to another board, puzzle, tab or dialog. None of this overwrites what the user made.
 * @import { Setup } from "../lib/types.js"
 * @import { Store } from "./store.js"
 * @import { Work } from "./work.js"
 */
import { hasTool } from "../lib/puzzle.js";
import { storeBoard } from "./saving.js";
import { saveSetting } from "./settings.js";
import { show } from "./stage.js";
import { showRoute } from "./timeline.js";
import { open } from "./undo.js";
import { currentWork, inTab, workOn } from "./work.js";

/**
 * Looks at a board, such as an example or a counterexample.
 * @param {Store} store
 * @param {Setup} setup
 * @param {Partial<Pick<Work, "wantsAnswer" | "isChallenge" | "moves" | "position" | "tabDetail">>} more
 * @param {unknown} [gesture] Visits in a row with the same one are a single step for undo and Back.
 */
export function visit(store, setup, more = {}, gesture = null) {
  open(store, workOn(setup, more), gesture);
}

/**
 * Opens a new board of the user's own, such as a generated one.
 * @type {(store: Store, setup: Setup) => void}
 */
export function create(store, setup) {
  open(store, storeBoard(store, workOn(setup)));
}

/** @type {(store: Store, puzzle: string) => void} */
export function switchPuzzle(store, puzzle) {
  const { state, set } = store;
  if (puzzle === state.setup.puzzle) return;
  show(store, state.parked[puzzle]);
  set({ opened: state.opened + 1, history: { ...state.history, gesture: null } });
  saveSetting(store, "puzzle", puzzle);
}

/** @type {(store: Store, view: string) => void} Each tab has its own timeline. */
export function showTab(store, view) {
  const { state, set } = store;
  if (view === state.view || !hasTool(state.puzzle, view)) return;
  set({ ...inTab(currentWork(store), view), view, playing: false, cursor: null, preview: null });
  showRoute(store);
  saveSetting(store, "tab", view);
}

/** @type {(store: Store, tabDetail: string) => void} Letters and digits only. */
export function setTabDetail({ set }, tabDetail) {
  set({ tabDetail });
}

/** @type {(store: Store, dialog: string) => void} */
export function openDialog({ set }, dialog) {
  set({ dialog });
}

/** @param {Store} store */
export function closeDialog({ set }) {
  set({ dialog: null });
}
