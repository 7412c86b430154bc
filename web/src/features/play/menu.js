/**
 * What to play: the levels, the daily board or a new game. Homework has only its summary.
 * @import { App } from "../../state/app.js"
 * @import { Course } from "./course.js"
 * @import { Records } from "./records.js"
 */
import { computed, effect } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { byId, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { tally } from "./share.js";

/** @type {(key: string, click: () => unknown, detail: () => string) => HTMLElement} */
function makeChoice(key, click, detail) {
  const small = h("small");
  effect(() => {
    small.textContent = detail();
  });
  return h("button", { type: "button", click }, h("b", { "data-text": key }), " ", small);
}

/** @type {(app: App, course: Course, records: Records) => HTMLElement} */
export function makeMenu({ state, actions }, course, records) {
  /** @param {import("../../lib/types.js").BoardSet | null} set */
  const progress = (set) => (set ? tally(records.bestOfEach(set.entries)) : "…");

  function dailyDetail() {
    const daily = course.todaysDaily();
    const count = records.streak();
    const words = count ? t("play.streak", { count }) : t("play.daily-new");
    return daily && records.best(daily.setup) ? `✓ ${words}` : words;
  }

  const offers = [
    makeChoice(
      "play.levels",
      () => actions.openDialog("levels"),
      () => progress(course.levels),
    ),
    makeChoice("play.daily", course.openDaily, dailyDetail),
    makeChoice(
      "play.new",
      () => actions.openDialog("generate"),
      () => t("play.new-detail"),
    ),
  ];
  const homework = computed(() => (state.set?.hidesAnswers ? state.set : null));
  const summary = makeChoice(
    "play.summary",
    () => actions.openDialog("summary"),
    () => progress(homework.value),
  );
  effect(() => {
    summary.hidden = !homework.value;
    for (const offer of offers) offer.hidden = !summary.hidden;
  });
  return h("div", { class: "play-menu" }, ...offers, summary);
}

/**
 * The way back to a game that another board replaced, until the first move on that board.
 * @param {App} app
 */
export function makeWayBack({ state, actions }) {
  const element = button("play.back", () => {
    actions.undo();
    byId("board").focus({ preventScroll: true });
  });
  element.classList.add("quiet");
  effect(() => {
    const before = state.histories[state.setup.puzzle]?.undo.at(-1);
    const isSameSet = state.set !== null && before?.set === state.set;
    element.hidden = !before?.position || isSameSet || state.moves !== "";
  });
  return element;
}
