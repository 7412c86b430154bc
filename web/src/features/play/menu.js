/**
 * What to play: the levels, the daily board or a new game. Homework has only its summary.
 * @import { App } from "../../state/app.js"
 * @import { Game } from "./state.js"
 * @import { Course } from "./course.js"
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
  return h(
    "button",
    { type: "button", "data-key": key, click },
    h("b", { "data-text": key }),
    " ",
    small,
  );
}

/** @type {(app: App, game: Game, course: Course) => HTMLElement} */
export function makeMenu({ state, actions, playRecords: records }, game, course) {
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
  const homework = computed(() => (state.shownSet?.hidesAnswers ? state.shownSet : null));
  const summary = makeChoice(
    "play.summary",
    () => actions.openDialog("summary"),
    () => progress(homework.value),
  );
  effect(() => {
    summary.hidden = !homework.value;
    // After a win, the main button already offers one of these.
    const offered = game.standing?.outcome === "won" ? course.next()[0] : "";
    for (const offer of offers) offer.hidden = !summary.hidden || offer.dataset.key === offered;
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
    const before = state.history.undo.at(-1)?.work;
    const isSameSet =
      state.shownSet !== null &&
      before?.visitedSet === state.visitedSet &&
      before.itemId === state.itemId;
    const wasPlayed = before?.timelineOf === "play" && before.position > 0;
    element.hidden = !wasPlayed || isSameSet || state.moves !== "";
  });
  return element;
}
