/**
 * Moves what earlier releases stored under other keys. An old entry goes once its copy is stored.
 * @import { Store } from "./store.js"
 */
import * as v from "valibot";
import { helpKey } from "./play-records.js";
import { randomId } from "./storage.js";

const OneDaysHelp = v.object({ boards: v.record(v.string(), v.unknown()) });

/** @param {Store} store */
export function migrate(store) {
  moveBoards(store);
  moveCode(store);
  moveHelp(store);
}

/** @param {Store} store The first release kept one board for each puzzle. */
function moveBoards({ storage, library, puzzles }) {
  const shown = storage.load("puzzle");
  // The puzzle that showed goes last, to be the one that comes back.
  const names = Object.keys(puzzles).sort((a, b) => Number(a === shown) - Number(b === shown));
  for (const name of names) {
    const link = storage.load(`board:${name}`);
    if (typeof link !== "string" || library.puzzleOf({ title: "", link }) !== name) continue;
    if (library.isStored(library.add({ title: "", link }))) storage.remove(`board:${name}`);
  }
}

/** @param {Store} store The first release kept one program. */
function moveCode({ storage, library }) {
  const text = storage.load("code");
  if (typeof text !== "string") return;
  const program = { id: randomId(), problem: null, text, updated: library.now() };
  if (!text || library.putProgram(program)) storage.remove("code");
}

/** @param {Store} store The second release kept help for one day, and by problem. */
function moveHelp({ storage, playRecords }) {
  const stored = storage.load("play:help");
  if (!v.is(OneDaysHelp, stored)) return;
  const outcomes = Object.entries(stored.boards).map(
    ([board, help]) => playRecords.merge({ help: { [helpKey(board)]: help } }).isKept,
  );
  if (outcomes.every(Boolean)) storage.remove("play:help");
}
