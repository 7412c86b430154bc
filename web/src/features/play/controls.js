/**
 * The buttons under the pad.
 * @import { App } from "../../state/app.js"
 * @import { Game } from "./state.js"
 */
import { effect } from "@preact/signals-core";
import { button, iconButton, setAvailable } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @type {(app: App, game: Game) => HTMLElement} */
export function makeControls({ state }, game) {
  const undo = button("edit.undo", game.undo, { "data-icon": "undo" });
  const redo = iconButton("redo", "edit.redo", game.redo);
  const restart = button("play.restart", game.restart);
  const hint = button("play.hint", game.askHint);
  effect(() => {
    const hasEnded = Boolean(game.standing?.outcome);
    setAvailable(undo, state.position > 0);
    setAvailable(redo, state.position < state.moves.length);
    setAvailable(restart, state.position > 0 || hasEnded);
    setAvailable(hint, !hasEnded);
  });
  return h("div", { class: "row even" }, undo, redo, restart, hint);
}

/**
 * Goes back to just before the move that lost par, once a hint or a verdict has named it.
 * @type {(app: App, game: Game) => HTMLElement}
 */
export function makeRewind({ actions }, game) {
  const slip = () => game.hint?.slip ?? game.standing?.slip;
  const element = h("button", { type: "button", click: () => actions.seek((slip() ?? 1) - 1) });
  effect(() => {
    element.hidden = !slip();
    element.textContent = t("play.rewind", { number: slip() ?? 0 });
  });
  return element;
}

/**
 * The outlook would give a challenge away. The claim of no solution is the one way to finish a board
 * that cannot be won, so it stays when the secret is out.
 * @type {(app: App, game: Game) => HTMLElement[]}
 */
export function makeExtras({ state }, game) {
  const box = h("input", { type: "checkbox" });
  box.onchange = () => game.showOutlook(box.checked);
  const outlook = h("label", { class: "toggle" }, box, h("span", { "data-text": "play.options" }));
  const claim = h("button", { type: "button", click: game.claim });
  effect(() => {
    box.checked = game.showsOutlook;
    const isWon = game.standing?.outcome === "won";
    outlook.hidden = isWon || state.isChallenge || Boolean(game.target?.is_hopeless);
    claim.hidden = isWon || !(state.isChallenge || game.target?.is_hopeless);
    claim.textContent = t(`${state.setup.puzzle}.claim`);
  });
  return [outlook, claim];
}
