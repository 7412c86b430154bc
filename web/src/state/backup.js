/**
 * All that this browser keeps, as one file, and merging such a file in. docs/links.md has the format.
 * @import { ItemContent as Content } from "./library.js"
 * @import { Store } from "./store.js"
 * @typedef {v.InferOutput<typeof Backup>} Backup
 */
import * as v from "valibot";
import { download } from "../lib/dom.js";
import { encodeBoard } from "../lib/link/board.js";
import { ItemContent, isRecent, ProgramContent } from "./library.js";
import { PlainPlayRecords } from "./play-records.js";
import { acceptedSlots, addAccepted, restorePrograms, Slots, slotOf } from "./programs.js";
import { restoreSettings, SETTINGS } from "./settings.js";
import { randomId } from "./storage.js";

export const FILE_EXTENSION = ".tiltlab.json";
export const FORMAT = "tilt-lab";
export const BACKUP_VERSION = 2;

const updated = v.optional(v.number());
export const Backup = v.object({
  items: v.optional(v.array(v.object({ ...ItemContent.entries, updated })), []),
  programs: v.optional(v.array(v.object({ ...ProgramContent.entries, updated })), []),
  accepted: v.optional(Slots, []),
  play: v.optional(PlainPlayRecords),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
});

/** @param {Store} store */
export function backupText(store) {
  const { library, playRecords, storage } = store;
  const backup = v.parse(Backup, {
    items: library.items(),
    programs: library.programs(),
    accepted: acceptedSlots(store),
    play: playRecords.all(),
    settings: Object.fromEntries(SETTINGS.map((name) => [name, storage.load(name)])),
  });
  return JSON.stringify({ format: FORMAT, version: BACKUP_VERSION, ...backup });
}

/** @param {Store} store */
export function exportAll(store) {
  download(
    new Blob([backupText(store)], { type: "application/json" }),
    `my-boards${FILE_EXTENSION}`,
  );
}

/** @type {(store: Store, item: Content) => string} Equal for copies, whatever moves each shows. */
function identity({ library, puzzles }, item) {
  const { title, text, set, isPost } = item;
  const setup = library.decode(item)?.link.setup;
  const held = set ? [set.boards, !set.hidesAnswers] : setup && encodeBoard(puzzles, setup);
  return JSON.stringify([title, set && !isPost ? null : text, held]);
}

/**
 * Adds what is not here yet. Nothing that is here is replaced or pushed out.
 * @type {(store: Store, backup: Backup) => {stored: number, refused: number, results: number}}
 */
export function merge(store, { items, programs, accepted, play, settings }) {
  const { library, playRecords, storage } = store;
  /** @type {boolean[]} */
  const outcomes = [];
  const known = new Map(library.items().map((item) => [identity(store, item), item]));
  // A file of version 1 has no times, and its order stands in for them.
  for (const [index, { updated = -index, ...content }] of items.entries()) {
    const key = identity(store, content);
    const duplicate = known.get(key);
    const item = duplicate ?? { ...content, id: randomId(), updated };
    const isNew = !duplicate || !library.isStored(duplicate.id);
    if (!isNew && !isRecent(item)) continue;
    const isKept = library.put({ ...item, isImported: true });
    if (isNew) outcomes.push(isKept);
    known.set(key, { ...item, isImported: true });
  }
  /** @type {(program: import("./library.js").ProgramContent) => string} */
  const keyOf = ({ problem, part, text }) => `${slotOf(problem, part)} ${text}`;
  const code = new Map(library.programs().map((each) => [keyOf(each), each.id]));
  for (const [index, { updated = -index, ...content }] of programs.entries()) {
    const duplicate = code.get(keyOf(content));
    if (duplicate && library.isStored(duplicate)) continue;
    const id = duplicate ?? randomId();
    outcomes.push(library.putProgram({ ...content, id, updated }));
    code.set(keyOf(content), id);
  }
  if (!addAccepted(store, accepted)) outcomes.push(false);
  const results = play ? playRecords.merge(play) : { count: 0, isKept: true };
  for (const name of SETTINGS) {
    if (storage.load(name) === undefined && name in settings)
      storage.saveIfRoom(name, settings[name]);
  }
  restoreSettings(store);
  restorePrograms(store);
  const stored = outcomes.filter(Boolean).length;
  return {
    stored,
    refused: outcomes.length - stored + (results.isKept ? 0 : Math.max(results.count, 1)),
    results: results.isKept ? results.count : 0,
  };
}
