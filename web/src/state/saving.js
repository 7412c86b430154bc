/**
 * Stores and restores single boards, and the place in an item: its moves, its step and, in a set,
 * the board on show.
 *
 * A page writes over a board only if it made that board itself, and nobody has named it since. Any
 * other edit is stored beside it, so a saved board stays as it is, and so does another tab's.
 * Sets change in place, through set-changes.js.
 *
 * @import { Item, ItemContent } from "./library.js"
 * @import { Store } from "./store.js"
 * @import { Work } from "./work.js"
 */
import { effect, untracked } from "@preact/signals-core";
import { sameCells } from "../lib/grid.js";
import { encodeBoard } from "../lib/link/board.js";
import { encodeLink } from "../lib/link/index.js";
import { firstSetup } from "../lib/puzzle.js";
import { isRecent } from "./library.js";
import { adoptProblem, show } from "./stage.js";
import { currentWork, inTab, linkFromWork, unread, workFromLink, workOn } from "./work.js";

/** @type {(store: Store, work: Work) => string} The board, with the solution or the game on it. */
export function placeOf({ puzzles, tabs }, work) {
  const isGame = tabs.some(({ name, board }) => name === work.timelineOf && board === "play");
  const link = linkFromWork(isGame ? work : inTab(work, tabs[0].name));
  return encodeLink(puzzles, { ...link, comparison: null });
}

/** @type {(store: Store, item: ItemContent, work: Work) => boolean} Under any problem. */
export function holdsBoard({ library }, item, { setup, typed }) {
  const stored = library.decode(item)?.link.setup;
  return !item.set && item.text === typed?.text && sameCells(stored?.cells ?? [], setup.cells);
}

/**
 * Stores a board of the user's own.
 * @type {(store: Store, work: Work) => Work} The work, with the id of the item that holds it.
 */
export function storeBoard(store, work) {
  const { library, puzzles } = store;
  const old = library.get(work.itemId);
  const content = { title: "", link: placeOf(store, work), text: work.typed?.text };
  const isSameBoard = old && holdsBoard(store, old, work);
  const stored = old && library.decode(old)?.link.setup;
  const isSameSetup = stored && encodeBoard(puzzles, stored) === encodeBoard(puzzles, work.setup);
  if (isSameBoard && isSameSetup) return work;
  const existing =
    old && isRecent(old) && (isSameBoard || library.madeByThisPage.has(old.id))
      ? old
      : library.items().find((item) => isRecent(item) && holdsBoard(store, item, work));
  if (!existing) return { ...work, itemId: library.add(content) };
  library.put({ ...existing, ...content, updated: library.now() });
  return { ...work, itemId: existing.id };
}

/** @type {(store: Store, item: Item) => Work | null} Null if it is damaged. */
export function workFromItem({ library }, item) {
  const decoded = library.decode(item);
  if (!decoded) return null;
  const { id, text, isPost, setIndex = 0 } = item;
  const typed = text === undefined ? null : unread(text, isPost ? { passages: [] } : {});
  return { ...workFromLink(decoded.link), itemId: id, setIndex, typed };
}

/** @param {Store} store */
export function restoreWork(store) {
  const { puzzles, storage, library, state, set } = store;
  const items = library.items();
  const names = Object.keys(puzzles);
  const parked = Object.fromEntries(
    names.map((name) => {
      const own = items.find((item) => library.puzzleOf(item) === name);
      return [name, (own && workFromItem(store, own)) || firstWork(store, name)];
    }),
  );
  for (const work of Object.values(parked)) adoptProblem(store, work.setup);
  const last = items.length ? library.puzzleOf(items[0]) : storage.load("puzzle");
  show(store, parked[names.find((name) => name === last) ?? state.setup.puzzle]);
  set({ parked });
}

/** @type {(store: Store, puzzle: string) => Work} */
function firstWork({ puzzles, storage }, puzzle) {
  const first = firstSetup(puzzles[puzzle]);
  const chosen = storage.load(`problem:${puzzle}`);
  const problem = BUILD.problems.find((each) => each.puzzle === puzzle && each.number === chosen);
  return workOn({ ...first, problem: problem?.number ?? first.problem });
}

/** @param {Store} store Stores the moves, the position and the board of a set, as they change. */
export function autosavePlace(store) {
  let isFirst = true;
  effect(() => {
    const work = currentWork(store);
    if (!isFirst && store.state.view !== "embed") untracked(() => savePlace(store, work));
    isFirst = false;
  });
}

/** @type {(store: Store, work: Work) => void} It never changes the item's boards. */
function savePlace(store, work) {
  const { library, puzzles } = store;
  const item = library.get(work.itemId);
  if (!item) {
    // To someone who has no other board, the solution of the first one is worth keeping.
    const isFirstBoard = work.setup.cells === puzzles[work.setup.puzzle].firstBoard;
    if (isFirstBoard && work.moves && !work.itemId && !library.items().length) {
      store.set({ itemId: storeBoard(store, work).itemId });
    }
    return;
  }
  const decoded = library.decode(item);
  const kept = item.set ? decoded?.set?.entries[work.setIndex]?.setup : decoded?.link.setup;
  if (!kept || !sameCells(kept.cells, work.setup.cells)) return;
  const isAsKept = encodeBoard(puzzles, kept) === encodeBoard(puzzles, work.setup);
  const place = {
    link: placeOf(store, isAsKept ? work : workOn(kept)),
    setIndex: item.set && work.setIndex,
    // Text that is being typed for one board of a set belongs to the place.
    text: item.set && !item.isPost ? work.typed?.text : item.text,
  };
  if (item.link === place.link && item.setIndex === place.setIndex && item.text === place.text) {
    return;
  }
  library.putPlace({ ...item, ...place, updated: library.now() });
}

/**
 * Makes an item the one that the bare address brings back.
 * @type {(store: Store, id: string | null) => void}
 */
export function markAsLatest({ library }, id) {
  const item = library.get(id);
  if (item) library.putPlace({ ...item, updated: library.now() });
}
