/**
 * Has Python read the user's text, and opens the board or the set that it holds.
 * @import { Entry, Operations } from "../lib/bridge.js"
 * @import { SetEntry, Setup } from "../lib/types.js"
 * @import { Store } from "./store.js"
 * @import { BoardText, Work } from "./work.js"
 */
import { action, effect, untracked } from "@preact/signals-core";
import { padRows, sameCells } from "../lib/grid.js";
import { grouped } from "../lib/i18n.js";
import { Latest } from "../lib/latest.js";
import { cleanTitle, encodeSet, withBoard } from "../lib/link/sets.js";
import { faultOf } from "../runtime/client.js";
import { isRecent, LONGEST_KEPT_TEXT } from "./library.js";
import { dismiss, notify } from "./notices.js";
import { placeOf, storeBoard } from "./saving.js";
import { readSet, sameContent, writeSet } from "./set-changes.js";
import { adoptProblem, show, syncWithSet } from "./stage.js";
import { randomId } from "./storage.js";
import { amendLastStep, checkpoint, noteChange } from "./undo.js";
import { currentWork, unread, workOn } from "./work.js";

/** From this length on, reading can take long enough to notice. */
const LONG_TEXT = 50_000;
const TYPING_PAUSE = 120;

/** @param {BoardText | null} typed */
export const isLongAndUnread = (typed) => typed?.isRead === false && typed.text.length > LONG_TEXT;

/**
 * Puts text in the box, and stores it. It waits there until Python is ready.
 * @param {Store} store
 * @param {string} text
 * @param {{gesture?: unknown, isPasted?: boolean, isAmended?: boolean, file?: string}} how Text
 * that amends what the box held changes that board or set. Any other text is a new one.
 */
export function takeText(store, text, { gesture, isPasted = true, isAmended = false, file } = {}) {
  syncWithSet(store);
  const { setup, itemId, setIndex, opened } = store.state;
  const set = isAmended ? readSet(store, itemId) : null;
  const before = store.state.typed;
  // A new text stays new, however it is edited before Python has read it.
  const isStillNew = before && !before.isRead && before.origin !== "restored" && !before.isAmended;
  const origin = isPasted ? "pasted" : "typed";
  const typed = unread(text, { file, origin, isAmended: isAmended && !isStillNew });
  checkpoint(store, { gesture, editsBoard: isAmended });
  if (itemId && set?.post !== undefined) {
    noteChange(store, writeSet(store, itemId, { ...set, post: text }));
    typed.passages = [];
  }
  const work = workOn(setup, { typed, ...(isAmended && { itemId }), ...(set && { setIndex }) });
  show(store, set ? work : storeBoard(store, work));
  if (isPasted && !isAmended) store.set({ opened: opened + 1 });
  if (text.length > LONGEST_KEPT_TEXT) notify(store, "text", { key: "notice.text-not-kept" });
}

/** @type {(store: Store, blob: Blob) => Promise<void>} */
export async function takeFile(store, blob) {
  // One byte too many is enough for Python to name its limit.
  const file = await base64(blob.slice(0, BUILD.maxTextBytes + 1));
  try {
    const { text } = await store.solver.ask("text.decode", { file });
    action(takeText)(store, text, { file });
  } catch (error) {
    store.set({
      wantsAnswer: false,
      answer: { status: "refused", message: faultOf(error).message },
    });
  }
}

/** @type {(blob: Blob) => Promise<string>} */
const base64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** @param {Store} store */
export function stopReading({ state: { typed }, set }) {
  if (!typed || !isLongAndUnread(typed)) return;
  set({ typed: { ...typed, isRead: true, error: { message: { key: "text.stopped" } } } });
}

/** @param {Store} store */
export function readWhenNeeded(store) {
  const reading = new Latest();
  effect(() => {
    const { typed } = store.state;
    if (!typed || typed.isRead) return reading.cancel();
    untracked(() => reading.run((signal) => read(store, typed, signal)));
  });
  // A notice about a text leaves with that text.
  effect(() => {
    const { typed, shownSet } = store.state;
    const mayStillHold = shownSet?.post || (typed && typed.text.length > LONGEST_KEPT_TEXT);
    if (!mayStillHold) untracked(() => dismiss(store, "text"));
  });
}

/** @type {(store: Store, typed: BoardText, signal: AbortSignal) => Promise<void>} */
async function read(store, typed, signal) {
  const { state, set, solver, window } = store;
  const { file, text, origin } = typed;
  set({ shareRead: null });
  if (origin === "typed") await new Promise((resolve) => window.setTimeout(resolve, TYPING_PAUSE));
  const source = file ? { file } : { text: text.slice(0, BUILD.maxTextBytes + 1) };
  try {
    const found = await solver.ask(
      "text.read",
      { ...source, puzzle: state.setup.puzzle },
      { signal, onProgress: ({ share }) => set({ shareRead: share }) },
    );
    action(openBoards)(store, typed, found);
  } catch (error) {
    set({ typed: { ...typed, isRead: true, error: faultOf(error) } });
  }
}

/** @type {(store: Store, typed: BoardText, found: Operations["text.read"]["result"]) => void} */
function openBoards(store, typed, found) {
  const { state } = store;
  syncWithSet(store);
  if (state.typed !== typed) return;
  if (!found.entries.length) {
    return store.set({ typed: { ...typed, isRead: true, error: found.error } });
  }
  const { ownSet, setIndex: shown } = state;
  const wasPost = ownSet?.post !== undefined;
  const entries = found.entries.map((entry, index) => setEntry(store, typed, entry, index));
  const firstSound = found.entries.findIndex(({ error }) => !error);
  const index = wasPost && entries[shown] ? shown : Math.max(firstSound, 0);
  const { setup } = entries[index];
  const { error, notes } = found.entries[index];
  const isSameBoard = setup.puzzle === state.setup.puzzle && sameCells(setup.cells, state.cells);
  const staysAsItIs = isSameBoard && (wasPost || sameProblem(setup, state.setup));

  // A Solve that was clicked while the text waited still stands.
  const { itemId, wantsAnswer } = state;
  const work = staysAsItIs ? currentWork(store) : workOn(setup, { itemId, wantsAnswer });
  work.typed = { ...typed, isRead: true, error, notes };
  if (wasPost || entries.length > 1) {
    const passages = found.entries.map(({ line, end_line: endLine, error, notes }) => ({
      line,
      endLine,
      error,
      notes,
    }));
    work.typed.passages = passages;
    Object.assign(work, { itemId: storePost(store, typed.text, entries), setIndex: index });
  } else if (ownSet) {
    storeEntry(store, work.setup);
    work.setIndex = shown;
  } else work.itemId = storeSingle(store, work);
  if (setup.puzzle !== state.setup.puzzle) restoreOtherPuzzle(store, setup.puzzle);
  show(store, work);
  if (typed.origin !== "restored") adoptProblem(store, state.setup);
  if (found.total > entries.length) {
    notify(store, "text", {
      key: "notice.first-boards",
      values: { total: grouped(found.total), most: grouped(entries.length) },
    });
  }
}

/** @type {(a: Setup, b: Setup) => boolean} */
const sameProblem = (a, b) => a.problem === b.problem && a.limit === b.limit;

/** @type {(store: Store, post: string, entries: SetEntry[]) => string} The set's id. */
function storePost(store, post, entries) {
  const { state, library, puzzles } = store;
  const content = { ...encodeSet(puzzles, { title: "", entries }), post };
  const old = readSet(store, state.itemId);
  if (state.itemId && old?.post === post) {
    const change = writeSet(store, state.itemId, { ...old, boards: content.boards });
    // The boards follow from the text, so they undo along with it.
    if (state.history.undo.at(-1)?.change) noteChange(store, change);
    return state.itemId;
  }
  const duplicate = library
    .items()
    .find(({ id, text }) => text === post && sameContent(readSet(store, id), content));
  const id = duplicate?.id ?? writeSet(store, randomId(), content).id;
  // Until it was read, the text was stored as a single board.
  const waiting = library.get(state.itemId);
  const isObsolete = waiting && !waiting.set && waiting.text === post && isRecent(waiting);
  if (isObsolete && (library.isStored(id) || !library.isStored(waiting.id)))
    library.remove(waiting.id);
  return id;
}

/** @type {(store: Store, setup: Setup) => void} The text was typed for one board of a set. */
function storeEntry(store, setup) {
  const { itemId, setIndex, typed } = store.state;
  const old = readSet(store, itemId);
  if (!itemId || !old) return;
  const boards = old.boards.with(setIndex, withBoard(store.puzzles, old.boards[setIndex], setup));
  const change = writeSet(store, itemId, { ...old, boards });
  if (typed?.origin !== "restored") noteChange(store, change);
}

/** @type {(store: Store, work: Work) => string | null} The id of the item with this text. */
function storeSingle(store, work) {
  const { library, state } = store;
  const item = library.get(work.itemId);
  if (!item || item.set || item.text !== work.typed?.text) return storeBoard(store, work).itemId;
  if (work.setup !== state.setup) library.put({ ...item, link: placeOf(store, work) });
  const duplicate = library
    .items()
    .find((each) => each.id !== item.id && isRecent(each) && each.text === item.text);
  if (duplicate && isRecent(item) && library.isStored(item.id)) library.remove(duplicate.id);
  return item.id;
}

/**
 * The text holds another puzzle, so the puzzle on show gets back the board that it had before.
 * @type {(store: Store, puzzle: string) => void}
 */
function restoreOtherPuzzle(store, puzzle) {
  const { setup, parked, history } = store.state;
  const last = history.undo.at(-1);
  const isOfThisPuzzle = last?.work.setup.puzzle === setup.puzzle && last.puzzle === setup.puzzle;
  if (isOfThisPuzzle) amendLastStep(store, { puzzle, displaced: parked[puzzle] });
  store.set(isOfThisPuzzle ? last.work : workOn(setup));
}

/**
 * A board keeps the problem that it had. A new one takes what its text names, or the chosen one.
 * @type {(store: Store, typed: BoardText, entry: Entry, index: number) => SetEntry}
 */
function setEntry({ state, puzzles }, typed, entry, index) {
  const { puzzle, title, stated, named } = entry;
  const { ownSet, setup, setIndex } = state;
  const post = ownSet?.post === undefined ? null : ownSet.entries;
  const isKnown = typed.isAmended || typed.origin === "restored";
  const before = post ? post[index]?.setup : (ownSet?.entries[setIndex].setup ?? setup);
  const { problem, limit } =
    (isKnown && before?.puzzle === puzzle && before) ||
    named ||
    post?.find((each) => each.setup.puzzle === puzzle)?.setup ||
    state.choices[puzzle];
  const cells = entry.cells?.map((row) => row.map((cell) => cell || "?"));
  const draft = cells ?? padRows(entry.rows ?? [], puzzles[puzzle].sides, entry.size);
  return { title: cleanTitle(title), setup: { puzzle, cells: draft, problem, limit }, stated };
}
