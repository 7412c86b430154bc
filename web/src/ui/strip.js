/**
 * The line under the board: the moves as arrows, or else a hint or what is wrong.
 * @import { App } from "../state/app.js"
 */
import { effect, untracked } from "@preact/signals-core";
import { ARROWS } from "../lib/directions.js";
import { byId, fill, h, reveal } from "../lib/dom.js";
import { say, t } from "../lib/i18n.js";
import { limitOf } from "../lib/problems.js";
import { hasFilm, makeFilmstrip } from "./filmstrip.js";
import { watchTouch } from "./touch.js";

/** @type {(state: App["state"], isTouch: boolean) => string} */
function hintFor(state, isTouch) {
  if (state.view === "embed") {
    // The embedded player starts Python at the first press, so that press has to wait.
    const { status, share = 0 } = state.python;
    return status === "loading" ? `${t("runtime.loading")} ${Math.round(share * 100)}%` : "";
  }
  if (state.tab.board === "watch") return "";
  if (state.tab.board === "play") return t(isTouch ? "hint.play-by-touch" : "hint.play");
  if (!isTouch || state.brush) return t(`${state.setup.puzzle}.hint`);
  return t(state.puzzle.editing === "paint" ? "hint.brush-first" : "hint.tap-first");
}

/** @param {App} app */
export function mountStrip(app) {
  const { state, actions } = app;
  const film = makeFilmstrip(app);
  const isTouch = watchTouch();

  /** @param {number} index */
  function chip(index) {
    const own = state.moves[index];
    const move = own ?? state.comparison?.steps[index].move;
    const isBeyond = index >= (limitOf(state.setup) ?? Number.POSITIVE_INFINITY);
    const marked = state.marked?.move === index + 1 && state.marked;
    const words = [
      t("step.move", { number: index + 1, move: t(`move.${move}`) }),
      isBeyond && t("player.beyond"),
      marked && t(marked.key),
    ];
    const name = words.filter(Boolean).join(" ");
    const kind = `chip${isBeyond || !own ? " beyond" : ""}${marked ? " marked" : ""}`;
    const attributes = { type: "button", class: kind, title: name, "aria-label": name };
    return h(
      "li",
      {},
      h(
        "button",
        { ...attributes, click: () => actions.seek(index + 1) },
        film.pictureAt(index + 1),
        ARROWS[move],
      ),
    );
  }

  function showPosition() {
    const { position } = state;
    const list = byId("moves");
    const chips = [...list.querySelectorAll("button")];
    const stop = chips[Math.max(position - 1, 0)];
    chips.forEach((each, index) => {
      each.tabIndex = each === stop ? 0 : -1;
      each.classList.toggle("done", index < position);
      if (index === position - 1) each.setAttribute("aria-current", "step");
      else each.removeAttribute("aria-current");
    });
    if (!stop) return;
    if (list.contains(document.activeElement)) stop.focus({ preventScroll: true });
    reveal(list, stop);
  }

  function showHint() {
    // A fault in typed text is told beside the text, with its line.
    const error = !state.typed?.error && state.validity.error;
    const hint = hintFor(state, isTouch.value);
    byId("invalid").textContent = error ? say(error.message) : "";
    byId("hint").textContent = hint;
    byId("hint").hidden = Boolean(error) || (state.view !== "embed" && state.timelineLength > 0);
  }

  effect(() => {
    fill(
      byId("moves"),
      film.startItem(),
      ...Array.from({ length: state.timelineLength }, (_, index) => chip(index)),
    );
    untracked(showPosition);
  });
  effect(showPosition);
  effect(showHint);
  effect(() => {
    byId("strip").classList.toggle("film", hasFilm(state.puzzle));
  });
}
