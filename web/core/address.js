/**
 * Keeps the address in step with the state, both ways.
 * @import { Shared } from "./types.js"
 */
import { dismiss, notify } from "../ui/notices.js";
import { openShared } from "./editing.js";
import { decodeLink, encodeLink, LinkError } from "./link.js";
import { state, watch } from "./store.js";

// Safari refuses more than 100 writes in 30 seconds.
const WRITE_INTERVAL = 350;
// A write keeps the browser busy for a frame or more, so a quick answer goes first.
const ANSWER_HEAD_START = 80;

let wanted = "";
let written = "";
/** The address as this module last read or wrote it. */
let knownHash = "";
let opened = 0;
let isArriving = false;
let timer = 0;

/** @param {Partial<Shared>} changes */
export const linkTo = (changes = {}) =>
  `${location.href.split("#")[0]}#${encodeLink({ ...state, ...changes })}`;

export function keepAddress() {
  arrive();
  addEventListener("hashchange", arrive);
  watch(() => {
    const { setup, moves, position, view, solved, challenge } = state;
    return [setup, moves, position, view, solved, challenge, state.opened];
  }, follow);
}

/** Opens what the address holds. A damaged link stays there until the user changes something. */
function arrive() {
  knownHash = location.hash;
  const fragment = knownHash.slice(1);
  isArriving = true;
  let isDamaged = false;
  try {
    if (fragment) openShared(decodeLink(fragment));
    dismiss("link");
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notify("link", { key: error.key });
    isDamaged = true;
  } finally {
    isArriving = false;
  }
  opened = state.opened;
  wanted = encodeLink(state);
  written = isDamaged ? wanted : fragment;
  write("replaceState");
}

function follow() {
  if (isArriving) return;
  const isNewBoard = state.opened !== opened;
  if (isNewBoard) write("replaceState"); // The entry that is left must hold its last edits.
  opened = state.opened;
  wanted = encodeLink(state);
  if (isNewBoard) return write("pushState");
  if (timer) return;
  if (state.solved && state.answer.status !== "done") writeAfter(ANSWER_HEAD_START);
  else write("replaceState");
}

/** @param {"pushState" | "replaceState"} method */
function write(method) {
  // A pasted link, or Back, changes the address a moment before `hashchange` says so.
  const hasUnreadLink = location.hash !== knownHash;
  if (wanted === written || hasUnreadLink) return;
  try {
    history[method](null, "", `#${wanted}`);
    written = wanted;
    knownHash = location.hash;
  } catch {
    // Throttled after all: the timer tries again.
  }
  writeAfter(WRITE_INTERVAL);
}

/** @param {number} milliseconds */
function writeAfter(milliseconds) {
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    timer = 0;
    write("replaceState");
  }, milliseconds);
}
