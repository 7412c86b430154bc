/**
 * Puts work on the stage, and keeps it in step with the user's set, whoever changes that.
 * @import { BoardSet, Setup } from "../lib/types.js"
 * @import { Store } from "./store.js"
 * @import { BoardText, Work } from "./work.js"
 */
import { effect, untracked } from "@preact/signals-core";
import { sameCells } from "../lib/grid.js";
import { hasTool } from "../lib/puzzle.js";
import { currentWork, inTab, unread, workOn } from "./work.js";

/** @type {(store: Store, itemId: string | null) => BoardSet | null} As it is stored now. */
export function ownSet({ library }, itemId) {
  const item = library.get(itemId);
  return (item && library.decode(item)?.set) ?? null;
}

/** @type {(set: BoardSet, near: number, fits: (setup: Setup) => boolean) => number} -1 if none. */
export function nearestEntry({ entries }, near, fits) {
  for (let distance = 0; distance <= entries.length + near; distance++) {
    const found = [near + distance, near - distance].find(
      (index) => entries[index] && fits(entries[index].setup),
    );
    if (found !== undefined) return found;
  }
  return -1;
}

/** @type {(set: BoardSet, work: Pick<Work, "setup" | "setIndex">) => number} -1 if it is not there. */
export const indexIn = (set, { setup, setIndex }) =>
  nearestEntry(set, setIndex, ({ cells }) => sameCells(cells, setup.cells));

/**
 * What the text box holds for a board of the user's set: the post, or else what was typed for it.
 * @type {(set: BoardSet, index: number, typed: BoardText | null) => BoardText | null}
 */
function textFor({ post }, index, typed) {
  if (post === undefined) return typed?.passages ? null : typed;
  if (typed?.text !== post) return unread(post, { passages: [] });
  const passage = typed.passages?.[index];
  const isMarked = !passage || (passage.error === typed.error && passage.notes === typed.notes);
  return isMarked ? typed : { ...typed, error: passage.error, notes: passage.notes };
}

/** @type {(store: Store, work: Work) => Work} Its board in the set as now stored, or the nearest. */
function syncedWithSet(store, work) {
  const set = ownSet(store, work.itemId);
  if (!set) return work;
  const found = indexIn(set, work);
  if (found >= 0) {
    const typed = textFor(set, found, work.typed);
    const isSame = found === work.setIndex && typed === work.typed;
    return isSame ? work : { ...work, setIndex: found, typed };
  }
  const setIndex = nearestEntry(set, work.setIndex, ({ puzzle }) => puzzle === work.setup.puzzle);
  if (setIndex < 0) return workOn(work.setup);
  const typed = textFor(set, setIndex, work.typed?.passages ? work.typed : null);
  return workOn(set.entries[setIndex].setup, { itemId: work.itemId, setIndex, typed });
}

/**
 * Puts work on the stage, with no step for undo.
 * @param {Store} store
 * @param {Work} given
 */
export function show(store, given) {
  const { state, set, puzzles, tabs } = store;
  const { puzzle } = given.setup;
  if (puzzle !== state.setup.puzzle) {
    const parked = { ...state.parked, [state.setup.puzzle]: currentWork(store) };
    set({ parked, cursor: null, brush: null });
  }
  if (state.view !== "embed" && !hasTool(puzzles[puzzle], state.view)) set({ view: tabs[0].name });
  const work = inTab(syncedWithSet(store, given), state.view);
  const { cells } = work.setup;
  const { cursor } = state;
  if (cursor && !cells[cursor[0]]?.[cursor[1]]) set({ cursor: null });
  if (cells !== state.cells) set({ validity: { error: null, notes: [] } });
  set({ ...work, playing: false, preview: null, progress: null });
}

/** @param {Store} store Brings the stage up to date with the user's set. */
export function syncWithSet(store) {
  const work = currentWork(store);
  const now = syncedWithSet(store, work);
  if (now.setup !== work.setup || now.itemId !== work.itemId) show(store, now);
  else store.set({ setIndex: now.setIndex, typed: now.typed });
}

/** @param {Store} store */
export function followOwnSet(store) {
  effect(() => {
    if (store.state.ownSet) untracked(() => syncWithSet(store));
  });
}

/**
 * Takes this board's problem for the user's own choice.
 * @param {Store} store
 * @param {Setup} setup
 */
export function adoptProblem({ state, set }, { puzzle, problem, limit }) {
  set({ choices: { ...state.choices, [puzzle]: { problem, limit } } });
}
