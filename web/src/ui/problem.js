/**
 * The choice of problem, or of a move limit of one's own.
 * @import { App } from "../state/app.js"
 */
import { effect, untracked } from "@preact/signals-core";
import { field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { clamp } from "../lib/grid.js";
import { t } from "../lib/i18n.js";
import { limitOf, problemsOf } from "../lib/problems.js";

const OWN = "own";
const FIRST_OWN_LIMIT = 10;
const LONGEST_LIMIT = 999_999_999;

/** @param {import("../lib/problems.js").Problem} problem */
export const problemOption = ({ number, puzzle }) =>
  h("option", { value: number }, `${t(`${puzzle}.problem.${number}`)} · ${number}`);

/** @param {App} app */
export function problemFields({ state, actions }) {
  const select = h("select");
  const limit = h("input", { type: "number", min: 0, step: 1, inputmode: "numeric" });
  const limitField = field("solve.limit", limit);
  const most = () => BUILD.maxLimits[state.setup.puzzle] ?? LONGEST_LIMIT;
  limitField.classList.add("narrow");

  select.onchange = () => {
    if (select.value !== OWN) actions.chooseProblem(Number(select.value), null);
    else
      actions.chooseProblem(state.puzzle.defaultProblem, limitOf(state.setup) ?? FIRST_OWN_LIMIT);
  };
  limit.oninput = () => {
    if (limit.value && limit.validity.valid)
      actions.chooseProblem(state.setup.problem, limit.valueAsNumber);
  };
  limit.onchange = () => {
    if (limit.value && limit.validity.valid) return;
    const nearest = clamp(Math.round(limit.valueAsNumber || 0), 0, most());
    actions.toast("solve.limit-range", { most: most() });
    limit.valueAsNumber = nearest;
    actions.chooseProblem(state.setup.problem, nearest);
  };

  effect(() => {
    const problems = problemsOf(state.puzzle.name);
    fill(select, ...problems.map(problemOption), h("option", { value: OWN }, t("problem.own")));
    limit.max = String(most());
    untracked(showChoice);
  });
  effect(showChoice);

  function showChoice() {
    const { setup } = state;
    select.value = setup.limit === null ? String(setup.problem) : OWN;
    limitField.hidden = setup.limit === null;
    if (limit.valueAsNumber !== setup.limit) limit.value = String(setup.limit ?? "");
  }

  return [field("solve.problem", select), limitField];
}
