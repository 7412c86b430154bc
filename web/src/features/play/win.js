/**
 * What takes the place of the pad after a win: the stars, where to go next, and the result to copy.
 * @import { App } from "../../state/app.js"
 * @import { Course } from "./course.js"
 * @import { Game } from "./state.js"
 */
import { computed, effect } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";
import { copy } from "../../ui/clipboard.js";
import { resultLine } from "./share.js";
import { makeStars } from "./stars.js";

/** @type {(app: App, game: Game, course: Course) => HTMLElement} */
export function makeWin(app, game, course) {
  const count = computed(() => game.standing?.stars ?? 0);
  const streak = () => (course.daily ? app.playRecords.streak() : 0);

  function copyResult() {
    const title = course.title();
    const moves = game.moves.slice(0, game.standing?.made);
    const result = { ...game.detail, stars: count.value, moves };
    copy(app, resultLine(app, title && say(title), result, streak()));
  }

  const stars = h("div");
  const next = h("button", { type: "button", class: "primary", click: () => course.next()[1]() });
  const share = button("play.copy-result", copyResult);
  effect(() => {
    const isOwn = !game.detail.given;
    fill(stars, isOwn ? makeStars(count.value) : h("p", { class: "aside" }, t("play.not-yours")));
    share.hidden = !isOwn;
  });
  effect(() => {
    next.textContent = t(course.next()[0]);
  });
  return h("div", { class: "win" }, stars, h("div", { class: "row even" }, next, share));
}
