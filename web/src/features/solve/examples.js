/**
 * The dialog of example boards.
 * @import { App } from "../../state/app.js"
 */
import { h } from "../../lib/dom.js";
import { thumbnail } from "../../lib/drawing/canvas.js";
import { t } from "../../lib/i18n.js";
import { setupFor } from "../../lib/problems.js";
import { openDialog } from "../../ui/dialog.js";

/** @param {App} app */
export async function open({ state: { puzzle }, actions }) {
  const cards = (await puzzle.examples()).map(({ name, problem, cells }) => {
    const click = () => {
      dialog.close();
      actions.visit(setupFor(problem, cells));
    };
    const words = h(
      "span",
      {},
      h("b", {}, t(`${puzzle.name}.example.${name}`)),
      ` ${t(`${puzzle.name}.example.${name}.lesson`)}`,
    );
    return h("li", {}, h("button", { type: "button", click }, thumbnail(puzzle, cells, 76), words));
  });
  const dialog = openDialog("boards.examples", h("ul", { class: "cards" }, ...cards));
  return dialog;
}
