/**
 * The tools beside the board. All but Solve load when first opened.
 * @import { ViewName } from "../core/types.js"
 */
import { byId, fill, h } from "../core/dom.js";
import { state, update, watch } from "../core/store.js";
import { showMoves } from "../core/timeline.js";
import { loaded } from "./notices.js";

/** @type {ViewName[]} */
const VIEWS = ["solve", "play", "search", "check"];
/** @type {Partial<Record<ViewName, () => Promise<{mount: (panel: HTMLElement) => void}>>>} */
const unloaded = {
  play: () => import("../play/panel.js"),
  search: () => import("../search/panel.js"),
  check: () => import("../check/panel.js"),
};

/** @param {ViewName} view */
function choose(view) {
  if (view !== state.view) {
    const { answer, moves, position } = state;
    // Part of a solution can be taken over. A whole one would only give the game away.
    const isWatched =
      answer.status === "done" && moves === answer.solution.moves && position === moves.length;
    if (state.rival || (view === "play" && isWatched)) showMoves("");
    update({ view, playing: false, cursor: null, marked: null });
  }
  if (view === "play") byId("board").focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const at = VIEWS.findIndex((view) => byId(`tab-${view}`) === event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  byId(`tab-${VIEWS.at(to % VIEWS.length)}`).focus();
}

async function show() {
  const { view } = state;
  document.body.dataset.view = view;
  for (const each of VIEWS) {
    byId(`tab-${each}`).setAttribute("aria-selected", String(each === view));
    byId(`tab-${each}`).tabIndex = each === view ? 0 : -1;
    byId(`panel-${each}`).hidden = each !== view;
  }
  const load = unloaded[view];
  if (!load) return;
  delete unloaded[view];
  const panel = byId(`panel-${view}`);
  fill(panel, h("progress", { "data-label": "common.progress" }));
  const part = await loaded(load());
  fill(panel);
  part?.mount(panel);
}

export function mountTabs() {
  const tabs = VIEWS.map((view) =>
    h("button", {
      id: `tab-${view}`,
      type: "button",
      role: "tab",
      "aria-controls": `panel-${view}`,
      "data-text": `tabs.${view}`,
      click: () => choose(view),
      keydown: moveFocus,
    }),
  );
  fill(byId("tabs"), ...tabs);
  watch(() => [state.view], show);
}
