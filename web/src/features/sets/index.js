/**
 * The parts of a set that are in the page from the start. The list loads with the first set.
 * @import { App } from "../../state/app.js"
 */
import { effect } from "@preact/signals-core";
import { iconButton, setAvailable } from "../../lib/controls.js";
import { byId, fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";
import { loaded } from "../../ui/notices.js";

/** @param {App} app */
export function mountSets(app) {
  mountBar(app);
  let isLoaded = false;
  effect(() => {
    if (isLoaded || !app.state.shownSet) return;
    isLoaded = true;
    loaded(app, import("./list.js")).then((list) => list?.mountList(app));
  });
}

/**
 * Previous and Next, above the board in every tab.
 * @param {App} app
 */
function mountBar({ state, actions }) {
  /** @param {1 | -1} way */
  function step(way) {
    const wasSolved = state.wantsAnswer && state.view === "solve";
    actions.openEntry(state.setIndex + way);
    if (wasSolved && !state.isChallenge && !state.shownSet?.id) actions.solve();
    if (state.tab.board === "play") byId("board").focus({ preventScroll: true });
  }
  const previous = iconButton("back", "sets.previous", () => step(-1));
  const next = iconButton("next", "sets.next", () => step(1));
  const place = h("p", { role: "status", "data-label": "sets.place" });
  const bar = byId("set-bar");
  fill(bar, previous, place, next, iconButton("close", "sets.close", actions.closeSet));
  effect(() => {
    const { shownSet: set, setIndex } = state;
    bar.hidden = !set;
    if (!set) return;
    const { length } = set.entries;
    const title = say(set.entries[setIndex]?.title ?? "") || say(set.title);
    place.title = title;
    fill(place, h("span", {}, t("sets.count", { number: setIndex + 1, length })), ` ${title}`);
    setAvailable(previous, setIndex > 0);
    setAvailable(next, setIndex < length - 1);
  });
}
