/**
 * The one page state. Every module reads it here, and changes it through `update`.
 * @import { Answer, Cell, Collection, Fault, Message, Setup, Shared, Step, Typed } from "./types.js"
 */
import { defaultSetup, FIRST_PUZZLE, PUZZLES } from "./puzzles.js";

/**
 * @typedef {object} Local
 * @property {Record<string, Setup>} shelf Each puzzle's board while the other one shows.
 * @property {number} opened How many boards were opened. Back steps over these.
 * @property {Typed | null} typed
 * @property {Collection | null} collection
 * @property {{error: Fault | null, notes: Message[]}} validity Python's word on the grid.
 * @property {Answer} answer
 * @property {Step[] | null} steps What `moves` do; null until Python has played them.
 * @property {Step[] | null} rival A mistaken rule's steps, shown beside the right ones.
 * @property {{move: number, key: string} | null} marked A move to point out, and why.
 * @property {boolean} playing
 * @property {number} speed
 * @property {Cell | null} cursor
 * @property {string} brush
 * @property {string} language
 * @property {boolean} letterKeys
 * @property {{status: "loading" | "ready" | "failed", share?: number, cause?: Message}} runtime
 *
 * @typedef {Shared & Local} State
 */

/** @type {State} */
export const state = {
  setup: defaultSetup(FIRST_PUZZLE),
  moves: "",
  position: 0,
  view: "solve",
  solved: false,
  challenge: false,
  shelf: Object.fromEntries(Object.keys(PUZZLES).map((name) => [name, defaultSetup(name)])),
  opened: 0,
  typed: null,
  collection: null,
  validity: { error: null, notes: [] },
  answer: { status: "none" },
  steps: [],
  rival: null,
  marked: null,
  playing: false,
  speed: 1,
  cursor: null,
  brush: "#",
  language: "en",
  letterKeys: true,
  runtime: { status: "loading", share: 0 },
};

/** @type {{select: () => unknown[], seen: unknown[], react: () => void}[]} */
const watchers = [];
let isNotifying = false;

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if (isNotifying) return; // The loop below is running, and will go round again.
  isNotifying = true;
  try {
    while (watchers.filter(notifyIfChanged).length);
  } finally {
    isNotifying = false;
  }
}

/** @param {(typeof watchers)[number]} watcher */
function notifyIfChanged(watcher) {
  const now = watcher.select();
  if (now.every((value, index) => value === watcher.seen[index])) return false;
  watcher.seen = now;
  watcher.react();
  return true;
}

/**
 * Calls `react` now, and whenever one of the selected values has changed.
 * @param {() => unknown[]} select
 * @param {() => void} react
 */
export function watch(select, react) {
  watchers.push({ select, seen: select(), react });
  react();
}

export const currentPuzzle = () => PUZZLES[state.setup.puzzle];
