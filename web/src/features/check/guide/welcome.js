/**
 * What an empty editor offers: starter code, an example, and files to open.
 * @import { App } from "../../../state/app.js"
 * @import { Code } from "../code.js"
 */
import { action } from "@preact/signals-core";
import { button } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import example from "./example.py.txt";

const EXAMPLE_PROBLEM = 13460;
/** Marks the lines of a starter that only a program for one move has. */
const FOR_ONE_MOVE = "+";

/** @type {(template: string, isOneMove: boolean) => string} */
const starterOf = (template, isOneMove) =>
  template
    .split("\n")
    .filter((line) => isOneMove || !line.startsWith(FOR_ONE_MOVE))
    .map((line) => (line.startsWith(FOR_ONE_MOVE) ? line.slice(1) : line))
    .join("\n");

/** @type {(app: App, code: Code, openFiles: () => void) => HTMLElement} */
export function makeWelcome({ state, actions }, code, openFiles) {
  /** @param {string} language */
  async function startIn(language) {
    const slot = code.slot.value;
    const starters = await state.puzzle.starters();
    // The user may have typed, or gone elsewhere, while these loaded.
    if (code.text.value || slot !== code.slot.value) return;
    code.write(starterOf(starters[language] ?? "", state.part === "move"));
  }
  const tryExample = action(() => {
    actions.chooseProblem(EXAMPLE_PROBLEM);
    actions.choosePart("whole");
    code.write(example);
  });
  const starters = BUILD.languages
    .flatMap(({ name, title }) =>
      name ? h("button", { type: "button", click: () => startIn(name) }, title) : [],
    )
    .reverse();
  return h(
    "div",
    { class: "welcome" },
    h("div", { class: "row" }, h("span", { "data-text": "guide.start-in" }), ...starters),
    h(
      "div",
      { class: "row" },
      button("check.example", tryExample, { class: "quiet" }),
      button("check.open-files", openFiles, { class: "quiet" }),
    ),
    h(
      "p",
      { id: "code-help", class: "aside" },
      h("span", { "data-text": "check.help" }),
      " ",
      h("span", { class: "for-keys", "data-text": "check.help-keys" }),
    ),
  );
}
