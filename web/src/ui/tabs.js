/**
 * The row of tabs, and the panel of each, which loads when it is first opened.
 * @import { App } from "../state/app.js"
 * @import { Keymap } from "./keys.js"
 * @typedef {(app: App, panel: HTMLElement) => Keymap} MountTab Gives the tab's own keys.
 * @typedef {import("../state/store.js").Tab & TabView} Tab
 *
 * @typedef {object} TabView
 * @property {string} icon A name in base/icons.css.
 * @property {() => Promise<{mount: MountTab}>} [load] With none, its panel is in index.html.
 */
import { effect } from "@preact/signals-core";
import { byId, fill, h } from "../lib/dom.js";
import { hasTool } from "../lib/puzzle.js";
import { isOnClickedControl } from "./clicked.js";
import { loaded } from "./notices.js";

/** @type {(buttons: HTMLElement[], event: KeyboardEvent) => void} */
function moveFocus(buttons, event) {
  const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || isOnClickedControl(event)) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}

/** @param {string} name */
const emptyPanel = (name) =>
  h(
    "div",
    { id: `panel-${name}`, class: "panel", role: "tabpanel", "aria-labelledby": `tab-${name}` },
    h("progress", { "data-label": "common.progress" }),
  );

/**
 * @param {App} app
 * @param {Tab[]} tabs
 * @returns {Record<string, Keymap>} The keys of each tab, from when it has loaded.
 */
export function mountTabs(app, tabs) {
  const { state, actions } = app;
  /** @type {Record<string, Keymap>} */
  const keys = {};
  /** @type {HTMLElement[]} */
  const buttons = tabs.map(({ name, icon, board }) =>
    h("button", {
      id: `tab-${name}`,
      type: "button",
      role: "tab",
      "aria-controls": `panel-${name}`,
      "data-icon": icon,
      "data-text": `tabs.${name}`,
      click: () => {
        actions.showTab(name);
        scrollTo(0, 0); // On a phone the tabs are in reach from far down another panel.
        if (board === "play") byId("board").focus({ preventScroll: true });
      },
      keydown: (event) =>
        moveFocus(
          buttons.filter((each) => !each.hidden),
          event,
        ),
    }),
  );
  fill(byId("tabs"), ...buttons);
  byId("side").append(...tabs.flatMap(({ name, load }) => (load ? emptyPanel(name) : [])));

  /** @param {Tab} tab */
  async function loadOnce({ name, load }) {
    if (!load || name in keys) return;
    keys[name] = {};
    const feature = await loaded(app, load());
    fill(byId(`panel-${name}`));
    if (feature) keys[name] = feature.mount(app, byId(`panel-${name}`));
  }

  effect(() => {
    Object.assign(document.body.dataset, { view: state.view, board: state.tab.board });
    for (const [index, tab] of tabs.entries()) {
      const isChosen = tab.name === state.view;
      buttons[index].setAttribute("aria-selected", String(isChosen));
      buttons[index].hidden = !hasTool(state.puzzle, tab.name);
      buttons[index].tabIndex = isChosen ? 0 : -1;
      byId(`panel-${tab.name}`).hidden = !isChosen;
      if (isChosen) loadOnce(tab);
    }
  });
  return keys;
}
