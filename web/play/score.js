/**
 * The goal, and the moves made beside par.
 * @import { Message } from "../core/types.js"
 * @typedef {{par: number | null, goal: Message, outcome: string | null, verdict: Message | null,
 *   par_lost_at: number | null}} Standing
 */
import { button, byId, fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { limitOf } from "../core/puzzles.js";
import { state, update } from "../core/store.js";

/** @param {HTMLElement} status Takes the place of the goal while it has something to say. */
export function makeScore(status) {
  const [goal, made, par] = [
    h("h2", { id: "goal" }),
    h("dd", { id: "made" }),
    h("dd", { id: "par" }),
  ];
  const revealPar = button("play.reveal", () => {
    update({ challenge: false });
    byId("board").focus({ preventScroll: true });
  });
  const figures = h(
    "dl",
    { class: "score" },
    h("div", {}, h("dt", { "data-text": "play.moves" }), made),
    h("div", {}, h("dt", { "data-text": "play.par" }), par),
  );
  return {
    element: h("div", { class: "standing" }, h("div", {}, status, goal), figures),
    /** @param {Standing | null} standing */
    show(standing) {
      // Both par and the tile to make would give the answer away.
      const isSecret = state.challenge && !standing?.outcome;
      const open = t(`${state.setup.puzzle}.challenge`, { limit: limitOf(state.setup) ?? 0 });
      goal.textContent = standing && !isSecret ? say(standing.goal) : open;
      made.textContent = String(state.position);
      if (!isSecret) fill(par, standing ? (standing.par ?? "–") : "…");
      else if (!par.contains(revealPar)) fill(par, revealPar);
    },
  };
}
