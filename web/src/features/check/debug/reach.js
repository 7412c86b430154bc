/**
 * The right search as a tree, a column for each move, with the program's reach laid over it.
 * @import { ReachNode } from "../../../lib/bridge.js"
 * @import { Setup } from "../../../lib/types.js"
 * @import { App } from "../../../state/app.js"
 */
import { batch } from "@preact/signals-core";
import { ARROWS } from "../../../lib/directions.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { bringBoardIntoSight } from "../exhibit.js";
import { ensureBoard } from "./board.js";

// In pixels. A node is a button, and so needs 24 of them.
const COLUMN = 52;
const ROW = 27;
const STATES = ["reached", "late", "missed", "unreached"];

/** @type {(app: App, setup: Setup, nodes: ReachNode[]) => HTMLElement} */
export function reachMap(app, setup, nodes) {
  /** @type {number[]} */
  const counts = [];
  const centres = new Map(
    nodes.map(({ moves }) => {
      const row = counts[moves.length] ?? 0;
      counts[moves.length] = row + 1;
      return [moves, { x: moves.length * COLUMN + ROW / 2, y: (row + 0.5) * ROW }];
    }),
  );
  const width = (counts.length - 1) * COLUMN + ROW;
  const height = Math.max(...counts) * ROW;
  const edges = svg("svg", { width, height, "aria-hidden": "true" });
  const tree = h("div", { class: "nodes" }, edges);
  for (const { moves, state, is_on_route: isOnRoute } of nodes) {
    const centre = centres.get(moves);
    if (!centre) continue;
    const parent = moves && centres.get(moves.slice(0, -1));
    if (parent) {
      const bend = parent.x + COLUMN / 2;
      const d = `M${parent.x} ${parent.y}C${bend} ${parent.y} ${bend} ${centre.y} ${centre.x} ${centre.y}`;
      edges.prepend(svg("path", { d, class: `${state}${isOnRoute ? " route" : ""}` }));
    }
    const node = nodeButton(app, setup, moves, state);
    // The keyboard follows the right route, without a stop at every other node.
    if (!isOnRoute) node.tabIndex = -1;
    Object.assign(node.style, { left: `${centre.x}px`, top: `${centre.y}px` });
    tree.append(node);
  }
  const legend = STATES.filter((state) => nodes.some((node) => node.state === state)).map((state) =>
    h("li", {}, h("i", { class: state }), t(`debug.${state}`)),
  );
  return h(
    "figure",
    { class: "reach" },
    h("div", { class: "scrolls" }, tree),
    h("figcaption", { class: "aside" }, t("debug.reach"), h("ul", {}, ...legend)),
  );
}

/** @type {(app: App, setup: Setup, moves: string, state: string) => HTMLButtonElement} */
function nodeButton(app, setup, moves, state) {
  const arrows = [...moves].map((move) => ARROWS[move]);
  const title = `${arrows.join(" ") || t("debug.start")}: ${t(`debug.${state}`)}`;
  const click = () => {
    batch(() => {
      ensureBoard(app, setup);
      app.actions.showMoves(moves, { position: moves.length });
    });
    bringBoardIntoSight();
  };
  return h(
    "button",
    { type: "button", class: state, title, "aria-label": title, click },
    arrows.at(-1),
  );
}

/** @type {(tag: string, attributes: Record<string, string | number>) => Element} */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
