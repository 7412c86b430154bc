/**
 * Opening a set, stepping through it and changing it. A change makes a visited set the user's.
 * @import { PlainEntry } from "../lib/link/sets.js"
 * @import { BoardSet } from "../lib/types.js"
 * @import { SetContent } from "./set-changes.js"
 * @import { Store } from "./store.js"
 * @import { Work } from "./work.js"
 */
import { cleanTitle, encodeSet } from "../lib/link/sets.js";
import { askToPersist } from "./persistence.js";
import { readSet, sameContent, writeSet } from "./set-changes.js";
import { show, syncWithSet } from "./stage.js";
import { randomId } from "./storage.js";
import { amendLastStep, checkpoint, noteChange, open } from "./undo.js";
import { workOn } from "./work.js";

/** @type {(set: BoardSet, setIndex: number) => Work} Homework hides its answers from a visitor. */
const visitEntry = (set, setIndex) =>
  workOn(set.entries[setIndex].setup, {
    visitedSet: set,
    setIndex,
    isChallenge: Boolean(set.hidesAnswers),
  });

/** @type {(store: Store, set: BoardSet, setIndex: number) => Work} Of the user's set on show. */
const ownEntry = ({ state: { itemId, typed } }, set, setIndex) =>
  workOn(set.entries[setIndex].setup, { itemId, setIndex, typed: typed?.passages ? typed : null });

/**
 * Looks at a set that is not the user's, such as the levels.
 * @type {(store: Store, set: BoardSet, index?: number) => void}
 */
export function visitSet(store, set, index = 0) {
  open(store, visitEntry(set, index));
}

/**
 * Opens a new set of the user's own, such as generated boards.
 * @type {(store: Store, set: BoardSet) => void}
 */
export function createSet(store, set) {
  const { id } = writeSet(store, randomId(), encodeSet(store.puzzles, set));
  open(store, workOn(set.entries[0].setup, { itemId: id }));
}

/** @type {(store: Store, index: number) => void} */
export function openEntry(store, index) {
  const { shownSet: set, ownSet, setIndex } = store.state;
  if (!set?.entries[index] || index === setIndex) return;
  open(store, ownSet ? ownEntry(store, set, index) : visitEntry(set, index));
}

/**
 * @param {Store} store
 * @param {(content: SetContent) => Partial<SetContent>} change
 * @param {(index: number) => number} move Where the board on show is afterwards.
 */
function changeSet(store, change, move = (index) => index) {
  const { state, puzzles } = store;
  syncWithSet(store);
  const stored = readSet(store, state.itemId);
  const before = stored ?? (state.visitedSet && encodeSet(puzzles, state.visitedSet));
  if (!before) return;
  const after = { ...before, ...change(before) };
  if (sameContent(before, after)) return;
  if (after.boards !== before.boards) after.post = undefined;
  const setIndex = move(state.setIndex);
  const isSameBoard = after.boards[setIndex][0] === before.boards[state.setIndex][0];
  const itemId = (stored && state.itemId) || randomId();
  checkpoint(store);
  noteChange(store, writeSet(store, itemId, after));
  store.set({ itemId, visitedSet: null, setIndex });
  if (isSameBoard || !state.shownSet) return;
  const next = ownEntry(store, state.shownSet, setIndex);
  const { puzzle } = next.setup;
  if (puzzle !== state.setup.puzzle) {
    amendLastStep(store, { puzzle, displaced: state.parked[puzzle] });
  }
  show(store, next);
}

/** @type {(store: Store, text: string) => void} */
export function renameSet(store, text) {
  const title = cleanTitle(text);
  if (!title) return;
  changeSet(store, () => ({ title }));
  askToPersist(store);
}

/** @type {(store: Store, hidesAnswers: boolean) => void} */
export function hideAnswers(store, hidesAnswers) {
  changeSet(store, () => ({ hidesAnswers: hidesAnswers || undefined }));
}

/** @type {(store: Store, index: number, title: string) => void} */
export function renameEntry(store, index, title) {
  changeSet(store, ({ boards }) => {
    if (!boards[index]) return {};
    const [board, , stated] = boards[index];
    return { boards: boards.with(index, [board, cleanTitle(title), stated]) };
  });
}

/** @type {(store: Store, entry: PlainEntry) => void} */
export function appendEntry(store, entry) {
  changeSet(store, ({ boards }) => ({ boards: [...boards, entry] }));
}

/** @type {(store: Store, from: number, to: number) => void} */
export function moveEntry(store, from, to) {
  const entries = store.state.shownSet?.entries;
  if (!entries?.[from] || !entries[to]) return;
  /** @type {<Each>(list: Each[]) => Each[]} */
  const moved = (list) => list.toSpliced(from, 1).toSpliced(to, 0, list[from]);
  changeSet(
    store,
    ({ boards }) => ({ boards: moved(boards) }),
    (index) => moved([...entries.keys()]).indexOf(index),
  );
}

/** @type {(store: Store, index: number) => void} A set keeps at least one board. */
export function removeEntry(store, index) {
  const entries = store.state.shownSet?.entries;
  if (!entries?.[index] || entries.length < 2) return;
  changeSet(
    store,
    ({ boards }) => ({ boards: boards.toSpliced(index, 1) }),
    (shown) => Math.min(shown - Number(index < shown), entries.length - 2),
  );
}

/**
 * Leaves the set, and goes on looking at its board.
 * @param {Store} store
 */
export function closeSet(store) {
  const { state, set } = store;
  checkpoint(store);
  set({ itemId: null, visitedSet: null, setIndex: 0, typed: null, opened: state.opened + 1 });
}
