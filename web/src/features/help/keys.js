/**
 * The list of keys.
 * @import { App } from "../../state/app.js"
 */
import { h } from "../../lib/dom.js";

const BRUSH_KEYS = { press: "Enter", place: "# R B O" };
const VALUE_KEYS = {
  value: "0–9",
  "next-cell": "Space Tab",
  "next-row": "Enter",
  double: "+ −",
  leave: "Esc Tab",
};

/** @param {App["state"]["puzzle"]} puzzle */
const groupsFor = ({ editing }) => ({
  page: { solve: "Ctrl+Enter", stop: "Esc", undo: "Ctrl+Z Ctrl+Y", paste: "Ctrl+V", sheet: "?" },
  grid: { cursor: "← ↑ → ↓", ...(editing === "paint" ? BRUSH_KEYS : VALUE_KEYS), erase: "Delete" },
  play: {
    tilt: "← ↑ → ↓ W A S D",
    back: "Z Y",
    hint: "H",
    restart: "R",
    next: "Enter",
    look: "Shift+→",
  },
  search: {
    forward: "→ Space PgDn",
    backward: "← PgUp",
    "next-state": "↓",
    ends: "Home End",
    autoplay: "P",
  },
  player: { toggle: "Space", step: "← →", ends: "Home End", speed: "[ ]" },
});

/** @param {[string, Record<string, string>]} group */
function list([name, rows]) {
  const entries = Object.entries(rows).flatMap(([action, keys]) => [
    h("dt", { "data-text": `keys.${action}` }),
    h("dd", {}, ...keys.split(" ").map((key) => h("kbd", {}, key))),
  ]);
  return h("section", {}, h("h3", { "data-text": `keys.group.${name}` }), h("dl", {}, ...entries));
}

/** @param {App} app */
export function keyList({ state, actions }) {
  const toggle = h("input", { type: "checkbox", checked: state.letterKeys });
  toggle.onchange = () => actions.setLetterKeys(toggle.checked);
  return h(
    "div",
    { class: "help-part" },
    h("div", { class: "key-groups" }, ...Object.entries(groupsFor(state.puzzle)).map(list)),
    h("label", { class: "toggle" }, toggle, h("span", { "data-text": "keys.letters" })),
  );
}
