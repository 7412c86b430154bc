/**
 * For a program that cannot be watched: the line that prints its positions, and a box for them.
 * @import { Setup } from "../../../lib/types.js"
 * @import { App } from "../../../state/app.js"
 */
import { button, field } from "../../../lib/controls.js";
import { fill, h } from "../../../lib/dom.js";
import { copy } from "../../../ui/clipboard.js";

/** @type {(app: App, line: string) => HTMLElement} */
export const lineToAdd = (app, line) =>
  h(
    "div",
    { class: "line-to-add" },
    h("p", { "data-text": "trace.add-line" }),
    h("code", {}, line),
    button("debug.copy-line", () => copy(app, line)),
  );

/**
 * @param {App} app
 * @param {(setup: Setup, text: string) => void} onText
 */
export function makePasteBox(app, onText) {
  const { state } = app;
  const box = h("textarea", { rows: 3, spellcheck: "false", wrap: "off" });
  box.oninput = () =>
    onText({ ...state.setup, problem: state.chosenProblem, limit: null }, box.value);
  const line = h("div");
  const element = h(
    "div",
    { class: "stack" },
    line,
    h(
      "div",
      { class: "row spread" },
      h("p", { "data-text": "debug.run-elsewhere" }),
      button("debug.copy-board", () => copy(app, state.puzzle.toText(state.cells))),
    ),
    field("debug.pasted", box),
  );
  return {
    element,
    /** @param {string} printLine */
    offer(printLine) {
      fill(line, lineToAdd(app, printLine));
      if (box.value) box.dispatchEvent(new Event("input"));
    },
  };
}
