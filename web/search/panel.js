/**
 * The Search tab: what the solver's own search did on this board.
 * @import { Message, Solution } from "../core/types.js"
 * @import { Layer } from "./chart.js"
 * @import { SearchNode } from "./walk.js"
 * @typedef {{solution: Solution, layers: Layer[], graph: SearchNode[] | null}} Exploration
 */
import { button, fill, h } from "../core/dom.js";
import { grouped, say, t } from "../core/i18n.js";
import { currentPuzzle, state, watch } from "../core/store.js";
import { DARK_SCHEME } from "../drawing/pen.js";
import { makeThinker } from "../ui/thinker.js";
import { layerChart, pruningChart } from "./chart.js";
import { makeStepper } from "./stepper.js";
import { moveTree } from "./tree.js";

const content = h("div", { class: "stack" });
const thinker = makeThinker(showFailure);
/** @type {{setup: unknown, exploration: Exploration} | null} */
let shown = null;

/** @param {Message} message */
function showFailure(message) {
  fill(
    content,
    h("p", { class: "fault", role: "alert" }, say(message)),
    button("common.retry", explore),
  );
}

function render() {
  if (!shown) return;
  const { solution, layers, graph } = shown.exploration;
  const searched = t("explore.searched", {
    count: solution.states,
    states: grouped(solution.states),
  });
  const summary = h(
    "p",
    { id: "search-summary" },
    h("b", {}, say(solution.summary)),
    ` ${searched}`,
  );
  if (currentPuzzle().searchView === "tree") {
    fill(content, summary, ...pruningChart(layers, solution.states), ...moveTree());
  } else if (graph) fill(content, summary, ...makeStepper(graph));
  else fill(content, summary, ...layerChart(layers));
}

function explore() {
  if (shown?.setup === state.setup) return;
  shown = null;
  fill(content);
  if (state.view !== "search") return thinker.cancel();
  const { setup } = state;
  thinker.run(async (ask) => {
    shown = { setup, exploration: await ask("explore", { setup }) };
    render();
  });
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  fill(panel, thinker.element, content);
  watch(() => [state.setup, state.view], explore);
  watch(() => [state.language], render);
  DARK_SCHEME.addEventListener("change", render);
}
