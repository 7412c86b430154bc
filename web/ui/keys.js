/** The keys that work all over the page. ui/key-sheet.js lists them. */
import { byId } from "../core/dom.js";
import { go } from "../core/editing.js";
import { solve, stop } from "../core/solving.js";
import { state, update } from "../core/store.js";
import { changeSpeed, seek, timelineLength, togglePlaying } from "../core/timeline.js";
import { loaded } from "./notices.js";

/** @typedef {Record<string, () => unknown>} Keymap By `KeyboardEvent.code`: a place, not a letter. */

/** @type {Partial<Record<import("../core/types.js").ViewName, Keymap>>} */
export const viewKeys = {};

const openSheet = async () => (await loaded(import("./key-sheet.js")))?.openKeySheet();

/** @type {Keymap} */
const PAGE_KEYS = {
  ArrowLeft: () => seek(state.position - 1),
  ArrowRight: () => seek(state.position + 1),
  Home: () => seek(0),
  End: () => seek(timelineLength()),
  Space: togglePlaying,
  BracketLeft: () => changeSpeed(-1),
  BracketRight: () => changeSpeed(1),
  Escape: stop,
  Help: openSheet,
  "Ctrl+KeyZ": () => go("undo"),
  "Ctrl+KeyY": () => go("redo"),
  "Ctrl+Enter": () => {
    update({ view: "solve" });
    solve();
  },
};

/** @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element &&
  target.closest(
    "textarea, [contenteditable], input:not([type=radio], [type=range], [type=checkbox])",
  ) !== null;

/** @param {KeyboardEvent} event */
function nameOf({ code, key, ctrlKey, metaKey, shiftKey }) {
  if (!ctrlKey && !metaKey) return key === "?" ? "Help" : code;
  // Ctrl+Z follows the letter on layouts that move it.
  const place = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  return `Ctrl+${shiftKey && place === "KeyZ" ? "KeyY" : place}`;
}

/** @type {(event: KeyboardEvent, name: string) => boolean} Whether the focused control wants it. */
function belongsToControl(event, name) {
  if (name === "Ctrl+Enter" || name === "Escape") return false;
  if (isTyping(event)) return true;
  const target = event.target instanceof Element ? event.target : document.body;
  // Straight after Solve, Space is meant for the moves that have begun to play.
  if (name === "Space")
    return (
      target.matches("button, input, select, summary") &&
      !(target.id === "solve" && timelineLength())
    );
  return (
    target.matches("select, input:not([type=checkbox]), .scrolls") && /^(Arrow|Home|End)/.test(name)
  );
}

export function mountKeys() {
  byId("keys").onclick = openSheet;
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog")) return;
    const name = nameOf(event);
    const act = viewKeys[state.view]?.[name] ?? PAGE_KEYS[name];
    const isSwitchedOff = !state.letterKeys && /^(Key|Bracket|Help)/.test(name);
    if (!act || isSwitchedOff || belongsToControl(event, name)) return;
    event.preventDefault();
    act();
  });
}
