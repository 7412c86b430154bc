/**
 * Has Python read the user's text, and opens what it holds.
 * @import { Collection, Entry, Fault, Setup, Typed } from "./types.js"
 */
import { ask, Latest, Refusal } from "../runtime/solver.js";
import { change, setupOf } from "./editing.js";
import { allowsSize } from "./puzzles.js";
import { state, update, watch } from "./store.js";

/** From this length on, reading can take long enough to notice. */
const LONG_TEXT = 50_000;
const TYPING_PAUSE = 120;
const [decoding, reading] = [new Latest(), new Latest()];

/**
 * Puts text in the box. It waits there until Python is ready.
 * @param {string} text
 * @param {{gesture?: unknown, isPasted?: boolean, file?: string}} how
 */
export function takeText(text, { gesture = {}, isPasted = true, file } = {}) {
  const typed = { text, file, isRead: false, error: null, notes: [], gesture, isPasted };
  change(state.setup, { typed }, gesture);
}

/** @param {Blob} blob */
export function takeFile(blob) {
  return decoding.run(async (signal) => {
    // One byte too many is enough for Python to name its limit.
    const file = await base64(blob.slice(0, BUILD.maxTextBytes + 1));
    try {
      takeText((await ask("decode", { file }, { signal })).text, { file });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      update({ solved: false, answer: { status: "refused", ...error.fault } });
    }
  });
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
const base64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

export const isReadingLongText = () =>
  state.typed?.isRead === false && state.typed.text.length > LONG_TEXT;

export function stopReading() {
  if (!state.typed || !isReadingLongText()) return;
  const error = { message: { key: "text.stopped" } };
  update({ typed: { ...state.typed, isRead: true, error } });
}

export const keepRead = () => watch(() => [state.typed], readTyped);

function readTyped() {
  const { typed } = state;
  if (!typed || typed.isRead) return reading.cancel();
  reading.run(async (signal) => {
    if (!typed.isPasted) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
    const { file, text } = typed;
    const source = file ? { file } : { text: text.slice(0, BUILD.maxTextBytes + 1) };
    const found = await ask("read", source, { signal, isOneLongStep: text.length > LONG_TEXT });
    if (typed === state.typed) openReading(typed, found);
  });
}

/**
 * @param {Typed} typed
 * @param {{entries: Entry[], error: Fault | null}} found
 */
function openReading(typed, { entries, error }) {
  const kept = typed.isPasted ? -1 : (state.collection?.chosen ?? -1);
  const chosen = entries[kept]
    ? kept
    : Math.max(
        0,
        entries.findIndex((entry) => !entry.error),
      );
  // A Solve that was clicked while the text waited still stands.
  const solved = state.solved && state.typed === typed;
  if (entries.length) openEntry({ text: typed.text, entries, chosen }, typed, solved);
  else change(state.setup, { typed: { ...typed, isRead: true, error }, solved }, typed.gesture);
}

/**
 * @param {Collection} collection
 * @param {{gesture: unknown, isPasted: boolean}} how
 * @param {boolean} solved
 */
export function openEntry(collection, { gesture, isPasted }, solved) {
  const entry = collection.entries[collection.chosen];
  const { error, notes } = entry;
  const setup = setupFor(entry);
  const changes = {
    typed: { text: collection.text, isRead: true, error, notes, gesture, isPasted: false },
    collection: collection.entries.length > 1 ? collection : null,
    opened: state.opened + Number(isPasted && setup !== null),
    solved,
  };
  change(setup ?? state.setup, changes, gesture);
}

/**
 * A damaged board still opens as a draft, if its rows make a grid.
 * @param {Entry} entry
 * @returns {Setup | null}
 */
export function setupFor({ puzzle, cells }) {
  const fits = cells && allowsSize(puzzle, cells.length, cells[0].length);
  return fits ? { ...setupOf(puzzle), cells } : null;
}
