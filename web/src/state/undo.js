/**
 * One history for both puzzles. Undo goes back to where a change was made, and takes it back.
 * @import { SetChange } from "./set-changes.js"
 * @import { Store } from "./store.js"
 * @import { Work } from "./work.js"
 *
 * @typedef {object} UndoStep
 * @property {Work} work What was on the stage before.
 * @property {string} puzzle The puzzle that was on the stage after.
 * @property {Work | null} displaced What that puzzle showed before, if it is the other one.
 * @property {boolean} [editsBoard] Whether it changed a single board of the user's.
 * @property {SetChange} [change]
 *
 * @typedef {{undo: UndoStep[], redo: UndoStep[], gesture: unknown}} UndoHistory
 */
import { toast } from "./notices.js";
import { markAsLatest, storeBoard } from "./saving.js";
import { revert, sameContent } from "./set-changes.js";
import { adoptProblem, ownSet, show } from "./stage.js";
import { currentWork } from "./work.js";

const UNDO_DEPTH = 500;

/** @type {(store: Store, puzzle: string) => UndoStep} */
function stepTo(store, puzzle) {
  const { setup, parked } = store.state;
  const displaced = puzzle === setup.puzzle ? null : parked[puzzle];
  return { work: currentWork(store), puzzle, displaced };
}

/**
 * Notes what the stage shows now, for undo to bring back.
 * @param {Store} store
 * @param {{puzzle?: string, gesture?: unknown, editsBoard?: boolean}} how The puzzle that is about
 * to show. Changes in a row with the same gesture undo as one.
 */
export function checkpoint(store, { puzzle, gesture = null, editsBoard } = {}) {
  const { history, setup } = store.state;
  if (gesture !== null && gesture === history.gesture) return;
  const step = { ...stepTo(store, puzzle ?? setup.puzzle), editsBoard };
  store.set({ history: { undo: [...history.undo.slice(-UNDO_DEPTH), step], redo: [], gesture } });
}

/** @type {(store: Store, changes: Partial<UndoStep>) => void} */
export function amendLastStep({ state: { history }, set }, changes) {
  const last = history.undo.at(-1);
  if (last) set({ history: { ...history, undo: history.undo.with(-1, { ...last, ...changes }) } });
}

/** @type {(store: Store, change: SetChange) => void} Makes it part of the last step. */
export function noteChange(store, change) {
  const earlier = store.state.history.undo.at(-1)?.change;
  if (!earlier) amendLastStep(store, { change });
  else if (earlier.id === change.id && sameContent(earlier.after, change.before)) {
    amendLastStep(store, { change: { ...earlier, after: change.after } });
  }
}

/**
 * Opens other work. Both undo and Back return to what showed before.
 * @param {Store} store
 * @param {Work} work
 * @param {unknown} [gesture] Openings in a row with the same one take a single step of each.
 */
export function open(store, work, gesture = null) {
  const { history, opened } = store.state;
  checkpoint(store, { puzzle: work.setup.puzzle, gesture });
  const isNewStep = store.state.history !== history;
  show(store, work);
  store.set({ opened: isNewStep ? opened + 1 : opened, cursor: null });
}

/** @param {Store} store */
export const undo = (store) => stepHistory(store, "undo", "redo");

/** @param {Store} store */
export const redo = (store) => stepHistory(store, "redo", "undo");

/** @type {(store: Store, from: "undo" | "redo", to: "undo" | "redo") => void} */
function stepHistory(store, from, to) {
  const { state, set } = store;
  const { history } = state;
  const step = history[from].at(-1);
  if (!step || state.view === "embed") return;
  if (state.setup.puzzle !== step.puzzle) show(store, state.parked[step.puzzle]);
  const back = { ...stepTo(store, step.work.setup.puzzle), editsBoard: step.editsBoard };
  const change = step.change && revert(store, step.change);
  if (change === null) toast(store, "notice.changed-since");
  const moved = {
    [from]: history[from].slice(0, -1),
    [to]: [...history[to], { ...back, change: change ?? undefined }],
  };
  set({ history: { ...history, ...moved, gesture: null } });

  const { itemId } = step.work;
  const isBoardEdit = step.editsBoard && itemId && !ownSet(store, itemId);
  const work = isBoardEdit ? storeBoard(store, step.work) : step.work;
  if (work.itemId !== state.itemId) markAsLatest(store, work.itemId);
  if (work.itemId) adoptProblem(store, work.setup);
  if (step.displaced) show(store, step.displaced);
  show(store, work);
}

/**
 * Takes back a gesture that turned out to be the start of a pinch or a scroll.
 * @type {(store: Store, gesture: unknown) => void}
 */
export function cancelGesture(store, gesture) {
  if (gesture !== store.state.history.gesture) return;
  undo(store);
  store.set({ history: { ...store.state.history, redo: [] } });
}
