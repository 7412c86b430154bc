/**
 * A strip of the positions that a program held or printed, to step through on the board.
 * @import { Trail } from "../../../lib/bridge.js"
 * @import { Setup } from "../../../lib/types.js"
 * @import { App } from "../../../state/app.js"
 * @import { Host } from "./view.js"
 */
import { batch, computed, effect, signal } from "@preact/signals-core";
import { iconButton, setAvailable } from "../../../lib/controls.js";
import { fill, h, reveal } from "../../../lib/dom.js";
import { thumbnail } from "../../../lib/drawing/canvas.js";
import { clamp } from "../../../lib/grid.js";
import { grouped, say, t } from "../../../lib/i18n.js";
import { bringBoardIntoSight } from "../exhibit.js";
import { ensureBoard } from "./board.js";

/** There may be thousands, so only one page of them is drawn. */
const PAGE = 24;
const PICTURE_PIXELS = 64;

/**
 * @param {App} app
 * @param {Host} host
 * @param {Setup} setup
 * @param {Trail} trail
 */
export function makeStepper(app, host, setup, { kind, source, sightings, isCut }) {
  const wrong = sightings.findIndex((each) => each.isWrong);
  const chosen = signal(Math.max(wrong, 0));
  const firstOnPage = computed(() => chosen.value - (chosen.value % PAGE));
  const last = sightings.length - 1;

  /** @param {number} index */
  function select(index) {
    chosen.value = clamp(index, 0, last);
    const { pieces, line } = sightings[chosen.value];
    batch(() => {
      ensureBoard(app, setup);
      app.actions.previewPieces(pieces);
    });
    if (line !== null) host.markLine(line);
  }

  /** @param {number} index */
  function pick(index) {
    select(index);
    bringBoardIntoSight();
  }

  /** @param {number} index */
  function picture(index) {
    const { pieces, isWrong } = sightings[index];
    const canvas = thumbnail(app.state.puzzles[setup.puzzle], setup.cells, PICTURE_PIXELS, pieces);
    return h("li", { class: isWrong && "wrong", click: () => pick(index) }, canvas, index + 1);
  }

  const title = h("h3");
  const count = h("output");
  const back = iconButton("back", "debug.previous", () => select(chosen.value - 1));
  const next = iconButton("next", "debug.next", () => select(chosen.value + 1));
  const slider = h("input", { type: "range", min: 0, max: last, "data-label": "debug.position" });
  slider.oninput = () => select(slider.valueAsNumber);
  // The slider and the buttons do the same for a keyboard or a screen reader.
  const strip = h("ol", { class: "film", "aria-hidden": true, tabindex: -1 });
  const caption = h("p", { class: "aside" });
  const controls = h("div", { class: "stepping" }, title, h("div", {}, back, slider, next, count));
  const element = h("section", { class: "positions", "data-kind": kind }, controls, strip, caption);

  const disposers = [
    effect(() => {
      title.textContent = t(`debug.${kind}`);
      const words = say(source).split("`");
      const parts = words.map((part, index) => (index % 2 ? h("code", {}, part) : part));
      fill(caption, ...parts, isCut && ` ${t("debug.cut")}`);
    }),
    effect(() => {
      const first = firstOnPage.value;
      fill(strip, ...sightings.slice(first, first + PAGE).map((_, at) => picture(first + at)));
    }),
    effect(() => {
      const index = chosen.value;
      count.textContent = t("debug.count", {
        number: grouped(index + 1),
        count: grouped(last + 1),
      });
      slider.value = String(index);
      slider.setAttribute("aria-valuetext", count.textContent);
      setAvailable(back, index > 0);
      setAvailable(next, index < last);
      requestAnimationFrame(() => {
        const current = strip.children[chosen.value % PAGE];
        for (const each of strip.children) each.classList.toggle("chosen", each === current);
        reveal(strip, current, 0);
      });
    }),
  ];

  return {
    element,
    links: sightings.flatMap(({ printed }, index) =>
      printed ? [{ ...printed, count: printed.lines, select: () => pick(index) }] : [],
    ),
    dispose() {
      for (const dispose of disposers) dispose();
    },
  };
}
