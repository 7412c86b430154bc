/**
 * The goal or the verdict, and the moves made beside par.
 * @import { App } from "../../state/app.js"
 * @import { Course } from "./course.js"
 * @import { Game } from "./state.js"
 */
import { effect } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { byId, fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";
import { limitOf } from "../../lib/problems.js";

/** @type {(app: App, game: Game, course: Course) => HTMLElement} */
export function makeScore(app, game, course) {
  const words = h("div", {}, makeStatus(game), makeGoal(app, game, course));
  return h("div", { class: "standing" }, words, makeFigures(app, game));
}

/** @type {(app: App, game: Game, course: Course) => HTMLElement} */
function makeGoal({ state }, game, course) {
  const goal = h("h2", { id: "goal" });
  const note = h("p", { class: "idea" });
  effect(() => {
    const { setup } = state;
    const open = { key: `${setup.puzzle}.challenge`, values: { limit: limitOf(setup) ?? 0 } };
    goal.textContent = say(game.target?.goal ?? open);
  });
  effect(() => {
    // Some ideas name par.
    const idea = !state.isChallenge && course.levels?.entries[course.levelIndex]?.idea;
    // A set's own bar names its boards.
    const title = !state.shownSet && course.title();
    fill(note, title && h("b", {}, say(title)), title && idea && " · ", idea && say(idea));
  });
  return h("div", { class: "goal" }, goal, note);
}

/** @param {Game} game It takes the place of the goal while it has something to say. */
function makeStatus(game) {
  const status = h("p", { class: "game-status", role: "status", "data-label": "play.result" });
  effect(() => {
    const { remark, hint, standing } = game;
    const words = (remark ? [remark] : (hint?.words ?? standing?.verdict ?? [])).map(say).join(" ");
    if (status.textContent !== words) status.textContent = words;
    status.dataset.outcome = standing?.outcome ?? "";
  });
  return status;
}

/** @type {(app: App, game: Game) => HTMLElement} */
function makeFigures({ state }, game) {
  const made = h("span", { id: "made" });
  const limit = h("small", { id: "move-limit" });
  const par = h("dd", { id: "par" });
  const reveal = button("play.reveal", () => {
    game.reveal();
    byId("board").focus({ preventScroll: true });
  });
  effect(() => {
    const most = limitOf(state.setup);
    made.textContent = String(state.position);
    limit.textContent = most === null ? "" : `/${most}`;
    limit.title = most === null ? "" : t("play.limit", { limit: most });
  });
  effect(() => {
    if (state.isChallenge) fill(par, reveal);
    else fill(par, game.target?.par ?? (game.target || game.remark ? "–" : "…"));
  });
  return h(
    "dl",
    { class: "score" },
    h("div", {}, h("dt", { "data-text": "play.moves" }), h("dd", {}, made, limit)),
    h("div", {}, h("dt", { "data-text": "play.par" }), par),
  );
}
