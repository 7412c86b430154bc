/**
 * Keeps the address in step with the state, both ways.
 * @import { BoardSet, Link } from "../lib/types.js"
 * @import { Store } from "./store.js"
 * @import { Timeline, Work } from "./work.js"
 *
 * @typedef {object} HistoryState What a history entry holds beside its link. Reload and Back keep it.
 * @property {string | null} item The user's own stored work, if that is what shows.
 * @property {number} setIndex
 * @property {BoardSet | null} set A visited set that is not in the link.
 * @property {Store["state"]["choices"]} choices
 * @property {Store["state"]["part"]} [part]
 * @property {Record<string, string | null>} programs
 * @property {Record<string, Partial<Timeline>>} [timelines] Of the other tabs.
 */
import { action, effect, untracked } from "@preact/signals-core";
import { sameCells } from "../lib/grid.js";
import { decodeLink, encodeLink, LinkError } from "../lib/link/index.js";
import { decodeGame, encodeGame } from "./game.js";
import { dismiss, notify } from "./notices.js";
import { workFromItem } from "./saving.js";
import { adoptProblem, indexIn, ownSet, show } from "./stage.js";
import { open } from "./undo.js";
import { currentWork, linkFromWork, timeline, workFromLink } from "./work.js";

// Safari refuses more than 100 writes in 30 seconds.
const WRITE_INTERVAL = 350;
// Writing the address blocks the page for a frame or more, so it waits for a quick answer.
const ANSWER_HEAD_START = 80;
const MOST_BOARDS_IN_ADDRESS = 200;

/**
 * The link to the board on show, without its set.
 * @param {Store} store
 * @param {Partial<Link>} changes
 */
export function linkTo(store, changes = {}) {
  const link = { ...linkFromWork(currentWork(store)), ...changes };
  return `${store.window.location.href.split("#")[0]}#${encodeLink(store.puzzles, link)}`;
}

/**
 * Opens a link as a visit, or says why it cannot be opened.
 * @type {(store: Store, fragment: string) => void}
 */
export function openLink(store, fragment) {
  openFragment(store, fragment, null, open);
}

/**
 * @param {Store} store
 * @param {string} fragment
 * @param {HistoryState | null} saved
 * @param {typeof open} present
 * @returns {boolean} Whether the link is valid.
 */
function openFragment(store, fragment, saved, present) {
  const { puzzles, tabs, set } = store;
  try {
    const link = decodeLink(puzzles, fragment);
    const tab = tabs.find(({ name }) => name === link.view);
    if (!tab && link.view !== "embed") throw new LinkError();
    const work = workFromLink(link);
    const game = decodeGame(work.tabDetail);
    if (!saved && tab?.board === "play" && (work.moves || game.isClaimed)) {
      work.tabDetail = encodeGame({ ...game, given: Math.max(work.moves.length, 1) });
    }
    set({ view: link.view, dialog: null });
    present(store, saved ? workOfEntry(store, work, saved) : work);
    if (saved?.choices) set({ choices: saved.choices, part: saved.part ?? "whole" });
    else adoptProblem(store, link.setup);
    dismiss(store, "link");
    return true;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notify(store, "link", { key: error.key });
    return false;
  }
}

/**
 * The work of a history entry: its link, with the stored item and the set that it refers to.
 * @type {(store: Store, linked: Work, saved: HistoryState) => Work}
 */
function workOfEntry(store, linked, { item: id, setIndex, set: visitedSet, timelines = {} }) {
  const others = Object.entries(timelines).map(([tab, each]) => [tab, timeline(each)]);
  const work = { ...linked, otherTimelines: Object.fromEntries(others) };
  if (visitedSet) return { ...work, visitedSet, setIndex };
  const item = store.library.get(id);
  const own = item && workFromItem(store, item);
  if (!own) return work;
  const set = ownSet(store, id);
  // The address lags behind an edit for a moment, and storage does not.
  const index = set ? indexIn(set, { setup: linked.setup, setIndex }) : 0;
  if (set ? index < 0 : !sameCells(own.setup.cells, linked.setup.cells)) return own;
  const typed = !set || item.isPost || index === own.setIndex ? own.typed : null;
  return { ...work, itemId: id, setIndex: index, typed };
}

/** @type {(store: Store) => {link: Link, saved: HistoryState}} */
function entryFor(store) {
  const { itemId, visitedSet: set, setIndex, choices, part, programs } = store.state;
  const link = linkFromWork(currentWork(store));
  const ids = Object.entries(programs).map(([slot, { id }]) => [slot, id]);
  const timelines = Object.entries(store.state.otherTimelines)
    .filter(([, { comparison }]) => !comparison)
    .map(([tab, { moves, position, tabDetail }]) => [tab, { moves, position, tabDetail }]);
  // A set that came by link stays in the address, to be bookmarked or passed on.
  const isInLink = set && !set.id && set.entries.length <= MOST_BOARDS_IN_ADDRESS;
  const saved = {
    item: itemId,
    setIndex,
    set: isInLink ? null : set,
    choices,
    part,
    programs: Object.fromEntries(ids),
    timelines: Object.fromEntries(timelines),
  };
  return { link: isInLink ? { ...link, set, setIndex } : link, saved };
}

/** @param {Store} store */
export function syncAddress(store) {
  const { state, window } = store;
  const { location, history } = window;
  /** The address as this module last read or wrote it. */
  let knownHash = "";
  /** @type {ReturnType<typeof entryFor> | null} */
  let unwritten = null;
  let last = { opened: state.opened, ids: "" };
  let isNavigating = false;
  let isDamaged = false;
  let timer = 0;

  /** @param {typeof open} present */
  function read(present) {
    knownHash = location.hash;
    unwritten = null;
    isNavigating = true;
    isDamaged =
      knownHash.length > 1 && !openFragment(store, knownHash.slice(1), history.state, present);
  }

  /** @param {"pushState" | "replaceState"} method */
  function write(method) {
    // A pasted link, or Back, changes the address a moment before the page is told.
    if (!unwritten || location.hash !== knownHash) return;
    try {
      history[method](unwritten.saved, "", `#${encodeLink(store.puzzles, unwritten.link)}`);
      unwritten = null;
      knownHash = location.hash;
    } catch {
      // Throttled after all: the timer tries again.
    }
    writeAfter(WRITE_INTERVAL);
  }

  /** @param {number} milliseconds */
  function writeAfter(milliseconds) {
    window.clearTimeout(timer);
    timer = window.setTimeout(() => {
      timer = 0;
      write("replaceState");
    }, milliseconds);
  }

  /** @param {ReturnType<typeof entryFor>} entry */
  function follow(entry) {
    const ids = JSON.stringify([entry.saved.item, entry.saved.programs]);
    const isNewBoard = state.opened !== last.opened && !isNavigating;
    // After a reload, only the history entry says which item and programs this tab had.
    const isUrgent = ids !== last.ids || isNavigating;
    last = { opened: state.opened, ids };
    if (isNewBoard) write("replaceState"); // The entry that is left must hold its last edits.
    // A damaged link stays in the address until the user changes something.
    if (!(isNavigating && isDamaged)) unwritten = entry;
    if (isNewBoard) write("pushState");
    else if (isUrgent) write("replaceState");
    else if (!timer && state.isSolving) writeAfter(ANSWER_HEAD_START);
    else if (!timer) write("replaceState");
  }

  action(read)(show);
  effect(() => {
    const entry = entryFor(store);
    state.opened; // Even the same board makes a new entry, when it is opened again.
    untracked(() => follow(entry));
  });
  isNavigating = false;
  window.addEventListener("popstate", () => {
    action(read)(open);
    isNavigating = false;
  });
}
