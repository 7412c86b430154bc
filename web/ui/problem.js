/** The choice of problem, or of a move limit of one's own. */
import { field, fill, h } from "../core/dom.js";
import { choose } from "../core/editing.js";
import { clamp } from "../core/grid.js";
import { t } from "../core/i18n.js";
import { limitOf, MAX_LIMITS, PROBLEMS } from "../core/puzzles.js";
import { currentPuzzle, state, watch } from "../core/store.js";
import { toast } from "./notices.js";

const OWN = "own";
const FIRST_OWN_LIMIT = 10;
const LONGEST_LIMIT = 999_999_999;

/** @param {import("../core/puzzles.js").Problem} problem */
export const problemOption = ({ number }) =>
  h("option", { value: number }, `${number} · ${t(`problem.${number}`)}`);

export function problemFields() {
  const select = h("select");
  const limit = h("input", { type: "number", min: 0, step: 1, inputmode: "numeric" });
  const limitField = field("solve.limit", limit);
  const most = () => MAX_LIMITS[state.setup.puzzle] ?? LONGEST_LIMIT;
  limitField.classList.add("narrow");

  select.onchange = () => {
    if (select.value !== OWN) choose(Number(select.value), null);
    else choose(currentPuzzle().defaultProblem, limitOf(state.setup) ?? FIRST_OWN_LIMIT);
  };
  limit.oninput = () => {
    if (limit.value && limit.validity.valid) choose(state.setup.problem, limit.valueAsNumber);
  };
  limit.onchange = () => {
    if (limit.value && limit.validity.valid) return;
    const nearest = clamp(Math.round(limit.valueAsNumber || 0), 0, most());
    toast("solve.limit-range", { most: most() });
    limit.valueAsNumber = nearest;
    choose(state.setup.problem, nearest);
  };

  watch(
    () => [state.setup.puzzle, state.language],
    () => {
      const own = PROBLEMS.filter(({ puzzle }) => puzzle === state.setup.puzzle);
      fill(select, ...own.map(problemOption), h("option", { value: OWN }, t("problem.own")));
      limit.max = String(most());
    },
  );
  watch(
    () => [state.setup.problem, state.setup.limit, state.language],
    () => {
      const { setup } = state;
      select.value = setup.limit === null ? String(setup.problem) : OWN;
      limitField.hidden = setup.limit === null;
      if (limit.valueAsNumber !== setup.limit) limit.value = String(setup.limit ?? "");
    },
  );
  return [field("solve.problem", select), limitField];
}
