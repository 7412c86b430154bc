/**
 * The classic mistakes, to browse without any code.
 * @import { Cells, Parting } from "../core/types.js"
 * @typedef {{name: string, problem: number, cells: Cells, parting: Parting}} Exhibit
 */
import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { currentPuzzle, state, watch } from "../core/store.js";
import { thumbnail } from "../drawing/canvas.js";
import { makeThinker } from "../ui/thinker.js";
import { setupFor, showParting } from "./exhibit.js";

/** @param {Exhibit} exhibit */
function card({ name, problem, cells, parting }) {
  const { expected, got } = parting;
  const click = () => showParting(setupFor(problem, cells), parting);
  const words = h(
    "span",
    {},
    h("b", {}, t(`mistake.${name}`)),
    ` ${t(`mistake.${name}.why`)} ${t("code.gives", { expected, got })}`,
  );
  return h(
    "li",
    {},
    h("button", { type: "button", click }, thumbnail(currentPuzzle(), cells, 64), words),
  );
}

export function makeGallery() {
  const list = h("ul", { class: "cards" });
  const thinker = makeThinker((message) => fill(list, h("li", {}, say(message))));
  const gallery = h(
    "details",
    {},
    h("summary", { "data-text": "code.gallery" }),
    thinker.element,
    list,
  );
  function show() {
    fill(list);
    if (!gallery.open) return thinker.cancel();
    thinker.run(async (ask) => {
      const { exhibits } = await ask("gallery", { puzzle: state.setup.puzzle });
      fill(list, ...exhibits.map(card));
    });
  }
  gallery.ontoggle = show;
  watch(() => [state.setup.puzzle, state.language], show);
  return gallery;
}
