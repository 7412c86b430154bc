/**
 * Changes to a stored set. Each is worked out from the set as it is stored at that moment, and so
 * is its undoing. Neither can therefore bring back an old copy over what another tab has done.
 * @import { PlainSet } from "../lib/link/sets.js"
 * @import { Store } from "./store.js"
 * @typedef {PlainSet & {post?: string}} SetContent `post` is the text, while the boards are its own.
 * @typedef {{id: string, before: SetContent | null, after: SetContent | null}} SetChange
 * Null where the set does not exist.
 */
import { decodeBoard } from "../lib/link/board.js";
import { encodeLink } from "../lib/link/index.js";
import { MOST_BOARDS } from "../lib/link/sets.js";

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** @type {(a: SetContent | null, b: SetContent | null) => boolean} */
export const sameContent = (a, b) =>
  a && b
    ? a.title === b.title &&
      a.post === b.post &&
      !a.hidesAnswers === !b.hidesAnswers &&
      same(a.boards, b.boards)
    : a === b;

/** @type {(store: Store, id: string | null) => SetContent | null} */
export function readSet({ library }, id) {
  const item = library.get(id);
  return item?.set ? { ...item.set, post: item.isPost ? item.text : undefined } : null;
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {SetContent | null} after
 * @returns {SetChange}
 */
export function writeSet(store, id, after) {
  const { library, puzzles } = store;
  const before = readSet(store, id);
  if (!after) library.remove(id);
  else if (!sameContent(before, after)) {
    const { post, ...set } = after;
    const old = library.get(id);
    const setIndex = Math.min(old?.setIndex ?? 0, set.boards.length - 1);
    const [board] = set.boards[setIndex];
    const isSamePlace = old && board === before?.boards[setIndex]?.[0];
    library.put({
      ...old,
      id,
      title: set.title,
      link: isSamePlace ? old.link : encodeLink(puzzles, { setup: decodeBoard(puzzles, board) }),
      set,
      setIndex,
      text: post,
      isPost: post !== undefined,
      updated: library.now(),
    });
  }
  return { id, before, after };
}

/**
 * Takes a change back, and leaves alone whatever else has changed since.
 * @type {(store: Store, change: SetChange) => SetChange | null} Null if that cannot be done.
 */
export function revert(store, { id, before, after }) {
  const now = readSet(store, id);
  if (sameContent(now, after)) return writeSet(store, id, before);
  if (!now || !before || !after) return null;
  const reverted = { ...now };
  if (now.title === after.title) reverted.title = before.title;
  if (!now.hidesAnswers === !after.hidesAnswers) reverted.hidesAnswers = before.hidesAnswers;
  if (now.post === after.post && same(now.boards, after.boards)) {
    Object.assign(reverted, { boards: before.boards, post: before.post });
  } else if (!same(before.boards, after.boards)) {
    const boards = revertBoards(now.boards, before.boards, after.boards);
    if (!boards) return null;
    Object.assign(reverted, { boards, post: undefined });
  }
  return writeSet(store, id, reverted);
}

/**
 * Puts back the stretch in which `before` and `after` differ, if it is still as it was left.
 * @typedef {PlainSet["boards"]} Boards
 * @type {(now: Boards, before: Boards, after: Boards) => Boards | null}
 */
function revertBoards(now, before, after) {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && same(before[start], after[start])) start++;
  let tail = 0;
  while (start + tail < shortest && same(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const changed = after.slice(start, after.length - tail);
  if (!same(now.slice(start, start + changed.length), changed)) return null;
  const boards = now.toSpliced(start, changed.length, ...before.slice(start, before.length - tail));
  return boards.length && boards.length <= MOST_BOARDS ? boards : null;
}
