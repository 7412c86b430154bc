/**
 * A set's boards as small pictures, each with the stars won on it.
 * @import { BoardSet } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 * @import { Result } from "../../state/play-records.js"
 */
import { h } from "../../lib/dom.js";
import { thumbnail } from "../../lib/drawing/canvas.js";
import { say } from "../../lib/i18n.js";
import { resultInWords } from "./share.js";
import { makeStars } from "./stars.js";

const PICTURE_PIXELS = 96;

/** @type {(app: App, set: BoardSet, results: (Result | null)[], choose: (index: number) => void) => HTMLElement} */
export function makeMap({ state }, set, results, choose) {
  const firstUnwon = results.indexOf(null);
  const cards = set.entries.map(({ title, setup }, index) => {
    const result = results[index];
    const card = h(
      "button",
      {
        type: "button",
        class: index === firstUnwon && "up-next",
        autofocus: index === firstUnwon,
        click: () => choose(index),
      },
      thumbnail(state.puzzles[setup.puzzle], setup.cells, PICTURE_PIXELS),
      h("span", {}, h("b", {}, index + 1), ` ${say(title)}`),
      makeStars(result?.stars ?? 0),
      result && h("small", {}, resultInWords(result)),
    );
    return h("li", {}, card);
  });
  return h("ol", { class: "level-map" }, ...cards);
}
