/**
 * What the user does with stored boards, sets and programs.
 * @import { PlainEntry } from "../lib/link/sets.js"
 * @import { Item, Program } from "./library.js"
 * @import { Store } from "./store.js"
 */
import { encodeBoard } from "../lib/link/board.js";
import { cleanTitle, MOST_BOARDS } from "../lib/link/sets.js";
import { chooseProblem } from "./editing.js";
import { isRecent } from "./library.js";
import { askToPersist } from "./persistence.js";
import { choosePart, slotOf } from "./programs.js";
import { holdsBoard, markAsLatest, placeOf, workFromItem } from "./saving.js";
import { readSet, writeSet } from "./set-changes.js";
import { appendEntry } from "./sets.js";
import { adoptProblem } from "./stage.js";
import { randomId } from "./storage.js";
import { open } from "./undo.js";
import { currentWork } from "./work.js";

/** @type {(store: Store, id: string) => void} */
export function openItem(store, id) {
  const item = store.library.get(id);
  const work = item && workFromItem(store, item);
  if (!work) return;
  open(store, work);
  adoptProblem(store, work.setup);
  markAsLatest(store, id);
}

/** @type {(store: Store, id: string, text: string) => void} */
export function renameItem(store, id, text) {
  const item = store.library.get(id);
  const title = cleanTitle(text);
  if (!item || !title) return;
  store.library.put({ ...item, title, set: item.set && { ...item.set, title } });
  askToPersist(store);
}

/**
 * Saves the board on show under a name. Saving it again under that name adds no copy.
 * @type {(store: Store, text: string) => string} The item's id.
 */
export function saveBoard(store, text) {
  const { state, library, puzzles } = store;
  const title = cleanTitle(text);
  const work = { ...currentWork(store), typed: state.shownSet ? null : state.typed };
  const board = encodeBoard(puzzles, work.setup);
  const duplicates = library.items().filter((item) => holdsBoard(store, item, work));
  const duplicate =
    duplicates.find((item) => item.title === title && item.link.includes(`-${board}-`)) ??
    duplicates.find(isRecent);
  const content = { title, link: placeOf(store, work), text: work.typed?.text };
  if (duplicate) library.put({ ...duplicate, ...content, updated: library.now() });
  const id = duplicate?.id ?? library.add(content);
  if (!state.shownSet) store.set({ itemId: id });
  askToPersist(store);
  return id;
}

/**
 * Adds the board on show to a stored set, or to a new one.
 * @param {Store} store
 * @param {{id: string} | {title: string}} target
 * @param {string} title The board's.
 * @returns {Item | null} The set, unless it is gone or full.
 */
export function addToSet(store, target, title) {
  const { state, library, puzzles } = store;
  /** @type {PlainEntry} */
  const entry = [encodeBoard(puzzles, state.setup), cleanTitle(title), null];
  const id = "id" in target ? target.id : randomId();
  const old = "id" in target ? readSet(store, id) : { title: cleanTitle(target.title), boards: [] };
  if (!old || old.boards.length >= MOST_BOARDS) return null;
  if (id === state.itemId) appendEntry(store, entry);
  else writeSet(store, id, { ...old, boards: [...old.boards, entry], post: undefined });
  askToPersist(store);
  return library.get(id);
}

/** @type {(store: Store, id: string) => void} */
export function deleteItem({ library }, id) {
  library.remove(id);
}

/** @type {(store: Store, item: Item) => boolean} Undoes `deleteItem`, if there is room. */
export function restoreItem({ library }, item) {
  return library.put(library.get(item.id) ? { ...item, id: randomId() } : item);
}

/** @type {(store: Store, program: Program) => void} */
export function openProgram(store, { id, problem, part, text }) {
  const { state, set } = store;
  if (problem !== null) chooseProblem(store, problem);
  choosePart(store, part ?? "whole");
  set({ programs: { ...state.programs, [slotOf(state.chosenProblem, part)]: { id, text } } });
}

/** @type {(store: Store, id: string) => void} */
export function deleteProgram({ library }, id) {
  library.removeProgram(id);
}

/** @type {(store: Store, program: Program) => boolean} Undoes `deleteProgram`, if there is room. */
export function restoreProgram({ library }, program) {
  return library.putProgram(
    library.getProgram(program.id) ? { ...program, id: randomId() } : program,
  );
}
