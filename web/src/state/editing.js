/**
 * Every change of the board or the problem. An edit makes a visited board the user's.
 * @import { Cell, Cells } from "../lib/types.js"
 * @import { Store } from "./store.js"
 */
import { sameCells } from "../lib/grid.js";
import { withBoard } from "../lib/link/sets.js";
import { findProblem } from "../lib/problems.js";
import { switchPuzzle } from "./navigation.js";
import { storeBoard } from "./saving.js";
import { readSet, writeSet } from "./set-changes.js";
import { saveSetting } from "./settings.js";
import { adoptProblem, indexIn, ownSet, show } from "./stage.js";
import { checkpoint, noteChange } from "./undo.js";
import { workOn } from "./work.js";

/**
 * In a set of the user's own, this changes the entry.
 * @param {Store} store
 * @param {Cells} cells
 * @param {unknown} [gesture] Edits in a row with the same gesture undo as one.
 */
export function edit(store, cells, gesture) {
  const { state, puzzles } = store;
  const { itemId } = state;
  if (sameCells(cells, state.cells)) return;
  const work = workOn({ ...state.setup, cells }, { itemId });
  const set = ownSet(store, itemId);
  const content = readSet(store, itemId);
  const setIndex = set ? indexIn(set, state) : -1;
  checkpoint(store, { gesture, editsBoard: true });
  if (!itemId || !set || !content || setIndex < 0) return show(store, storeBoard(store, work));
  const setup = { ...set.entries[setIndex].setup, cells };
  const boards = content.boards.with(setIndex, withBoard(puzzles, content.boards[setIndex], setup));
  noteChange(store, writeSet(store, itemId, { ...content, boards, post: undefined }));
  show(store, { ...work, setIndex });
}

/**
 * Starts afresh, as Clear does. The board before stays in My boards.
 * @type {(store: Store, cells: Cells) => void}
 */
export function replaceBoard(store, cells) {
  if (sameCells(cells, store.state.cells) && !store.state.typed) return;
  checkpoint(store);
  show(store, storeBoard(store, workOn({ ...store.state.setup, cells })));
}

/**
 * Shows the board under another problem, and switches the puzzle if it is of the other one.
 * A named board, or one from a link, is not overwritten.
 * @param {Store} store
 * @param {number} problem
 * @param {number | null} limit
 */
export function chooseProblem(store, problem, limit = null) {
  switchPuzzle(store, findProblem(problem)?.puzzle ?? store.state.setup.puzzle);
  const { setup: before, itemId, visitedSet, typed, setIndex, isChallenge } = store.state;
  const setup = { ...before, problem, limit };
  adoptProblem(store, setup);
  saveSetting(store, `problem:${setup.puzzle}`, problem);
  if (problem === before.problem && limit === before.limit) return;
  checkpoint(store, { editsBoard: true });
  const work = workOn(setup, { itemId, visitedSet, typed, setIndex, isChallenge });
  const set = ownSet(store, itemId);
  show(store, store.library.get(itemId) && !set ? storeBoard(store, work) : work);
  if (set && !set.title) writeProblem(store);
}

/** @param {Store} store Gives the problem on show to the entry of the user's set. */
export function keepProblem(store) {
  checkpoint(store);
  writeProblem(store);
}

/** @param {Store} store A post is about one problem, so all its boards of this puzzle follow. */
function writeProblem(store) {
  const { itemId, setup } = store.state;
  const set = ownSet(store, itemId);
  const content = readSet(store, itemId);
  if (!itemId || !set || !content) return;
  const shown = indexIn(set, store.state);
  const boards = content.boards.map((entry, index) => {
    const { puzzle, cells } = set.entries[index].setup;
    const follows = index === shown || (set.post !== undefined && puzzle === setup.puzzle);
    return follows ? withBoard(store.puzzles, entry, { ...setup, cells }) : entry;
  });
  noteChange(store, writeSet(store, itemId, { ...content, boards }));
}

/** @type {(store: Store, cursor: Cell | null) => void} */
export function moveCursor({ set }, cursor) {
  set({ cursor });
}

/** @type {(store: Store, brush: string | null) => void} */
export function chooseBrush({ set }, brush) {
  set({ brush });
}
