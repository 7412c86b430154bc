/**
 * The editor's tools: brushes or a value stepper, the size, undo and redo.
 * @import { Cells } from "../core/types.js"
 */
import { byId, fill, h, iconButton, numberOptions, setAvailable } from "../core/dom.js";
import { canGo, edit, go } from "../core/editing.js";
import { withCell } from "../core/grid.js";
import { t } from "../core/i18n.js";
import { currentPuzzle, state, update, watch } from "../core/store.js";

/** @param {string} mark */
function brush(mark) {
  const { key } = currentPuzzle().nameOf(mark);
  const change = () => update({ brush: mark });
  const radio = h("input", {
    type: "radio",
    name: "brush",
    checked: mark === state.brush,
    "data-label": key,
    change,
  });
  const swatch = h("i", { class: "swatch", "data-mark": mark, "aria-hidden": true });
  return h("label", {}, radio, h("span", {}, swatch, h("span", { "data-text": key })));
}

/** Changes the selected cell without a keyboard. */
function stepper() {
  /** @param {string} key */
  const press = (key) => {
    const cursor = state.cursor ?? [0, 0];
    update({ cursor });
    edit(currentPuzzle().type(state.setup.cells, cursor, key, "") ?? state.setup.cells);
  };
  const value = h("input", {
    inputmode: "numeric",
    maxlength: 10,
    autocomplete: "off",
    "data-label": "edit.value",
  });
  let gesture = {};
  value.onfocus = () => {
    gesture = {};
    update({ cursor: state.cursor ?? [0, 0] });
    value.select();
  };
  value.oninput = () => {
    const mark = value.value.trim().replace(/^0+(?=\d)/, "") || currentPuzzle().commonCells[0];
    edit(withCell(state.setup.cells, state.cursor ?? [0, 0], mark), gesture);
  };
  watch(
    () => [state.cursor, state.setup.cells, state.language],
    () => {
      const { cursor, setup } = state;
      if (document.activeElement === value && !value.value) return;
      value.placeholder = t("edit.tile");
      value.value = cursor ? setup.cells[cursor[0]][cursor[1]] : "";
    },
  );
  const [less, more] = [
    iconButton("minus", "edit.halve", () => press("-")),
    iconButton("plus", "edit.double", () => press("+")),
  ];
  return h("div", { class: "stepper" }, less, value, more);
}

function sizes() {
  const [rows, columns] = ["edit.rows", "edit.columns"].map((key) =>
    h("select", { "data-label": key }),
  );
  // Sizes picked in a row all start from the same board, so shrinking on the way loses nothing.
  /** @type {{from: Cells, to: Cells} | null} */
  let run = null;
  /** @param {Event} event */
  function resize({ target }) {
    const { cells } = state.setup;
    const { sides, resize } = currentPuzzle();
    if (sides.isSquare) rows.value = columns.value = (target === rows ? rows : columns).value;
    if (run?.to !== cells) run = { from: cells, to: cells };
    run.to = resize(run.from, Number(rows.value), Number(columns.value));
    edit(run.to, run);
  }
  rows.onchange = columns.onchange = resize;
  watch(
    () => [state.setup.puzzle, state.setup.cells.length, state.setup.cells[0].length],
    () => {
      const { least, most } = currentPuzzle().sides;
      for (const select of [rows, columns]) {
        if (select.length !== most - least + 1) fill(select, ...numberOptions(least, most));
      }
      rows.value = String(state.setup.cells.length);
      columns.value = String(state.setup.cells[0].length);
    },
  );
  return h("div", { class: "sizes" }, rows, "×", columns);
}

/** @param {"undo" | "redo"} way */
function historyButton(way) {
  const element = iconButton(way, `edit.${way}`, () => go(way));
  watch(
    () => [canGo(way)],
    () => setAvailable(element, canGo(way)),
  );
  return element;
}

export function mountToolbar() {
  const [tools, values] = [h("div", { class: "tools" }), stepper()];
  watch(
    () => [state.setup.puzzle],
    () => {
      const brushes = currentPuzzle().brushes.map(brush);
      const choice = h(
        "fieldset",
        { class: "segments brushes", "data-label": "edit.brush" },
        ...brushes,
      );
      fill(tools, brushes.length ? choice : values);
    },
  );
  fill(byId("toolbar"), tools, sizes(), historyButton("undo"), historyButton("redo"));
}
