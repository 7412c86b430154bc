/** The dialog of example boards. */
import { h } from "../core/dom.js";
import { open } from "../core/editing.js";
import { t } from "../core/i18n.js";
import { currentPuzzle, state } from "../core/store.js";
import { thumbnail } from "../drawing/canvas.js";
import { openDialog } from "../ui/dialog.js";
import examples from "./examples.json";

/** @type {Record<string, {name: string, problem: number, rows: string[]}[]>} */
const EXAMPLES = examples;

export function openGallery() {
  const { puzzle } = state.setup;
  const cards = EXAMPLES[puzzle].map(({ name, problem, rows }) => {
    const cells = rows.map((row) => row.split(row.includes(" ") ? " " : ""));
    const click = () => {
      dialog.close();
      open({ puzzle, cells, problem, limit: null });
    };
    const words = h(
      "span",
      {},
      h("b", {}, t(`example.${name}`)),
      ` ${t(`example.${name}.lesson`)}`,
    );
    return h(
      "li",
      {},
      h("button", { type: "button", click }, thumbnail(currentPuzzle(), cells, 76), words),
    );
  });
  const dialog = openDialog("boards.examples", h("ul", { class: "cards" }, ...cards));
}
