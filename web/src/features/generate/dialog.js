/**
 * The dialog that makes boards: by a preset, by chance, or to the user's own measure.
 * @import { App } from "../../state/app.js"
 * @import { BoardSpec } from "./job.js"
 */
import { field, numberOptions } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialog.js";
import { makeJob } from "./job.js";

const MOST_BOARDS = 30;
const USUAL_MOVES = 5;

/** @type {(name: string, detail: string, click: () => void) => HTMLButtonElement} */
const makeChoice = (name, detail, click) =>
  h("button", { type: "button", click }, h("b", {}, t(name)), h("small", {}, ` ${detail}`));

/** @type {(app: App, generate: (spec: BoardSpec) => void) => HTMLElement[]} */
function makePresets({ state }, generate) {
  const { limit } = state.choices[state.puzzle.name];
  return Object.entries(state.puzzle.presets).map(([name, { side, moves }]) => {
    const isPastLimit = limit !== null && moves > limit;
    const detail = isPastLimit
      ? t("generate.over-limit", { moves, limit })
      : t("generate.level", { side, moves });
    const choice = makeChoice(`generate.${name}`, detail, () =>
      generate({ moves, size: [side, side], seed: null }),
    );
    choice.disabled = isPastLimit;
    return choice;
  });
}

/** @type {(app: App, generate: (spec: BoardSpec) => void) => HTMLElement} */
function makeForm({ state }, generate) {
  const { sides, name } = state.puzzle;
  const [rows, columns] = [state.cells.length, state.cells[0].length].map((side) => {
    const select = h("select", {}, ...numberOptions(sides.least, sides.most));
    select.value = String(side);
    return select;
  });
  const value = Math.min(USUAL_MOVES, state.choices[name].limit ?? USUAL_MOVES);
  const moves = h("input", { type: "number", min: 0, max: 9999, value, required: true });
  const seed = h("input", { type: "number", min: 0, max: 2 ** 53, placeholder: t("generate.any") });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const size = [rows, sides.isSquare ? rows : columns].map((select) => Number(select.value));
    generate({ moves: moves.valueAsNumber, size, seed: seed.value ? seed.valueAsNumber : null });
  }
  return h(
    "form",
    { class: "row", submit },
    field(sides.isSquare ? "generate.size" : "edit.rows", rows),
    !sides.isSquare && field("edit.columns", columns),
    field("generate.moves", moves),
    field("generate.seed", seed),
    h("button", { class: "primary", "data-text": "generate.submit" }),
  );
}

/** @type {import("../../ui/dialog.js").OpenDialog} */
export function open(app) {
  const { puzzle, cells } = app.state;
  const count = h("select", { id: "board-count" }, ...numberOptions(1, MOST_BOARDS));
  const job = makeJob(app, () => dialog.close());
  /** @param {BoardSpec} spec */
  const generate = (spec) => job.generate(spec, Number(count.value));
  const random = makeChoice(
    "generate.random",
    t("generate.random-detail", { rows: cells.length, columns: cells[0].length }),
    () => job.use(Array.from({ length: Number(count.value) }, () => puzzle.randomise(cells))),
  );
  const dialog = openDialog(
    "generate.title",
    h(
      "div",
      { class: "board-count" },
      h("label", { for: "board-count", "data-text": "generate.count" }),
      count,
      h("span", { class: "aside", "data-text": "generate.count-detail" }),
    ),
    h("div", { class: "choices" }, ...makePresets(app, generate), random),
    h(
      "details",
      {},
      h("summary", { "data-text": "generate.own" }),
      h("p", { class: "aside", "data-text": `${puzzle.name}.generator` }),
      makeForm(app, generate),
    ),
    job.element,
  );
  dialog.classList.add("generator");
  dialog.addEventListener("close", job.cancel);
  return dialog;
}
