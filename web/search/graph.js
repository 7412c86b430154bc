/**
 * Draws the states of a search as small boards, a row for each layer.
 * @import { SearchNode, Tilt } from "./walk.js"
 */
import { ARROWS, h, reveal } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { currentPuzzle, state } from "../core/store.js";
import { showMoves } from "../core/timeline.js";
import { thumbnail } from "../drawing/canvas.js";
import { foundBy, winningPath } from "./walk.js";

const [PICTURE, WIDTH, HEIGHT, ACROSS, DOWN, GUTTER] = [72, 92, 102, 100, 132, 34];
const SMALLEST_ZOOM = 0.3;
export const SIGNS = { new: "+", seen: "=", lost: "✕", won: "★" };

/** @param {Tilt} tilt */
export const describeTilt = ({ result, to }) =>
  t(`explore.tilt.${result}`, { number: (to ?? 0) + 1 });

/** @param {string} moves */
export const putOnBoard = (moves) => showMoves(moves, { position: moves.length });

/**
 * Queue order within a layer keeps the lines from crossing.
 * @param {SearchNode[]} graph
 */
function layOut(graph) {
  /** @type {number[]} */
  const sizes = [];
  const places = graph.map(({ moves: { length } }) => {
    sizes[length] = (sizes[length] ?? 0) + 1;
    return { depth: length, order: sizes[length] - 1 };
  });
  const widest = Math.max(...sizes);
  const points = places.map(({ depth, order }) => ({
    x: GUTTER + (order + (widest - sizes[depth]) / 2) * ACROSS,
    y: 14 + depth * DOWN,
  }));
  return { points, depths: sizes.length, width: GUTTER + widest * ACROSS };
}

/** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @type {(node: SearchNode, index: number) => HTMLButtonElement} */
function stateButton({ moves, tilts }, index) {
  const marks = tilts.map((tilt) =>
    h(
      "i",
      { class: tilt.result, title: describeTilt(tilt) },
      ARROWS[tilt.move] + SIGNS[tilt.result],
    ),
  );
  const way = [...moves].map((move) => t(`move.${move}`)).join(", ") || t("step.start");
  const name = t("explore.state", { number: index + 1, way });
  return h(
    "button",
    {
      type: "button",
      class: "state",
      tabindex: -1,
      "aria-label": name,
      click: () => putOnBoard(moves),
    },
    h("b", {}, index + 1),
    h("span", { class: "tilts" }, ...marks),
  );
}

/**
 * One tab stop for all the states; arrows go through them in the order of the queue.
 * @type {(buttons: HTMLElement[], event: KeyboardEvent) => void}
 */
function moveFocus(buttons, event) {
  const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const next = way && buttons[buttons.indexOf(/** @type {HTMLElement} */ (event.target)) + way];
  if (way) event.preventDefault();
  if (next) next.focus();
}

/** @param {SearchNode[]} graph */
export function drawGraph(graph) {
  const [puzzle, { cells }] = [currentPuzzle(), state.setup];
  const { points, depths, width } = layOut(graph);
  const buttons = graph.map(stateButton);
  const edges = graph.map(({ parent }, index) => {
    const [from, to] = [points[parent], points[index]];
    const [x0, y0, x1, y1] = [from.x + WIDTH / 2, from.y + HEIGHT, to.x + WIDTH / 2, to.y];
    const bend = (y0 + y1) / 2;
    return svg("path", { d: index ? `M${x0} ${y0}C${x0} ${bend} ${x1} ${bend} ${x1} ${y1}` : "" });
  });
  const lines = svg("svg", { "aria-hidden": "true" });
  lines.append(...edges);
  const bands = Array.from({ length: depths }, (_, depth) =>
    h(
      "div",
      { class: "band", style: `height:${DOWN}px`, "aria-hidden": true },
      h("span", {}, depth),
    ),
  );
  const sheet = h("div", { style: `width:${width}px` }, lines, ...buttons);
  const keydown = (/** @type {KeyboardEvent} */ event) => moveFocus(buttons, event);
  const element = h(
    "div",
    { class: "graph", role: "group", "data-label": "explore.graph", keydown },
    h("div", {}, sheet, ...bands),
  );

  // Hundreds of large mazes take a while to paint, so each waits until it is in sight.
  const painter = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        painter.unobserve(target);
        const { pieces } = graph[buttons.indexOf(/** @type {HTMLButtonElement} */ (target))];
        target.prepend(thumbnail(puzzle, cells, PICTURE, pieces));
      }
    },
    { root: element, rootMargin: "200px" },
  );
  buttons.forEach((each, index) => {
    each.style.cssText = `left:${points[index].x}px;top:${points[index].y}px;width:${WIDTH}px;height:${HEIGHT}px`;
    painter.observe(each);
  });
  buttons[0].tabIndex = 0;

  /** @type {(moment: number, follows: boolean) => void} */
  function show(moment, follows) {
    const [found, path] = [foundBy(graph, moment), winningPath(graph, moment)];
    buttons.forEach((each, index) => {
      each.hidden = index >= found;
      each.classList.toggle("queued", index >= moment);
      each.classList.toggle("current", index === moment - 1);
      each.classList.toggle("winning", path.has(index));
      edges[index].setAttribute(
        "class",
        each.hidden ? "unfound" : path.has(index) ? "winning" : "",
      );
    });
    requestAnimationFrame(() =>
      reveal(element, buttons[follows ? Math.max(moment - 1, 0) : 0], 140),
    );
  }

  /** @param {boolean} isWhole */
  function fit(isWhole) {
    const scale = Math.min(
      element.clientWidth / width,
      element.clientHeight / (depths * DOWN + 2),
      1,
    );
    element.style.setProperty("--zoom", String(isWhole ? Math.max(scale, SMALLEST_ZOOM) : 1));
  }
  return { element, show, fit };
}
