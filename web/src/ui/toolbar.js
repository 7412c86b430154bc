/**
 * The editor's tools: brushes or a value stepper, the size, undo and redo.
 * @import { Cells } from "../lib/types.js"
 * @import { App } from "../state/app.js"
 */
import { effect, untracked } from "@preact/signals-core";
import { iconButton, numberOptions, setAvailable } from "../lib/controls.js";
import { byId, fill, h } from "../lib/dom.js";
import { makeStepper } from "./stepper.js";
import { watchTouch } from "./touch.js";

/**
 * A mouse always holds a brush. A finger holds none until it takes one, and can put it back.
 * @param {App} app
 */
function brushes({ state, actions }) {
  const isTouch = watchTouch();
  const element = h("fieldset", { class: "segments brushes", "data-label": "edit.brush" });

  /** @param {string} mark */
  function brush(mark) {
    const { key } = state.puzzle.nameOf(mark);
    const click = () => actions.chooseBrush(isTouch.value && state.brush === mark ? null : mark);
    const radio = h("input", {
      type: "radio",
      name: "brush",
      value: mark,
      "data-label": key,
      click,
    });
    const swatch = h("i", { class: "swatch", "data-mark": mark, "aria-hidden": true });
    return h("label", {}, radio, h("span", {}, swatch, h("span", { "data-text": key })));
  }

  function showChoice() {
    const held = state.brush ?? (isTouch.value ? null : state.puzzle.brushes[0]);
    for (const radio of element.querySelectorAll("input")) radio.checked = radio.value === held;
  }

  effect(() => {
    fill(element, ...state.puzzle.brushes.map(brush));
    untracked(showChoice);
  });
  effect(showChoice);
  return element;
}

/** @param {App} app */
function sizes({ state, actions }) {
  const rows = h("select", { "data-label": "edit.rows" });
  const columns = h("select", { "data-label": "edit.columns" });
  // Sizes picked in a row all start from the same board, so shrinking on the way loses nothing.
  /** @type {{from: Cells, to: Cells} | null} */
  let run = null;
  /** @param {Event} event */
  function resize({ target }) {
    const { cells } = state.setup;
    const { sides, resize } = state.puzzle;
    if (sides.isSquare) rows.value = columns.value = (target === rows ? rows : columns).value;
    if (run?.to !== cells) run = { from: cells, to: cells };
    run.to = resize(run.from, Number(rows.value), Number(columns.value));
    actions.edit(run.to, run);
  }
  rows.onchange = columns.onchange = resize;
  effect(() => {
    const { least, most } = state.puzzle.sides;
    for (const select of [rows, columns]) {
      if (select.length !== most - least + 1) fill(select, ...numberOptions(least, most));
    }
    rows.value = String(state.setup.cells.length);
    columns.value = String(state.setup.cells[0].length);
  });
  return h("div", { class: "sizes" }, rows, "×", columns);
}

/** @param {App} app */
export function mountToolbar(app) {
  const { state, actions } = app;
  const tools = h("div", { class: "tools" });
  const marks = brushes(app);
  const values = makeStepper(app);
  const undo = iconButton("undo", "edit.undo", actions.undo);
  const redo = iconButton("redo", "edit.redo", actions.redo);
  effect(() => {
    setAvailable(undo, state.canUndo);
    setAvailable(redo, state.canRedo);
  });
  effect(() => fill(tools, state.puzzle.editing === "paint" ? marks : values));
  fill(byId("toolbar"), tools, sizes(app), undo, redo);
}
