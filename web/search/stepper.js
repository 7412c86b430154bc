/**
 * Steps through a breadth-first search, with its queue and what each tilt led to.
 * @import { SearchNode } from "./walk.js"
 */
import { ARROWS, button, fill, h, iconButton, setAvailable } from "../core/dom.js";
import { clamp } from "../core/grid.js";
import { t } from "../core/i18n.js";
import { describeTilt, drawGraph, putOnBoard, SIGNS } from "./graph.js";
import { endOfLayer, foundBy, lastMoment } from "./walk.js";

const QUEUE_SHOWN = 14;

/** @type {(node: SearchNode | undefined, number: number) => (Node | string)[]} */
function account(node, number) {
  if (!node) return [t("explore.begin")];
  const tilts = node.tilts.map((tilt) =>
    h(
      "span",
      { class: `tilt ${tilt.result}` },
      `${ARROWS[tilt.move]} ${describeTilt(tilt)}`,
      h("span", { class: "unseen" }, ", "),
    ),
  );
  return [t("explore.taken", { number }), " ", ...tilts];
}

/** @type {(first: number, end: number) => (Node | string)[]} */
function queueOf(first, end) {
  const count = Math.min(end - first, QUEUE_SHOWN);
  const numbers = Array.from({ length: count }, (_, offset) =>
    h("i", {}, `${first + offset + 1} `),
  );
  const rest = end - first - count;
  return [t("explore.queue"), " ", ...numbers, rest ? `+${rest}` : count ? "" : t("explore.empty")];
}

/** @param {SearchNode[]} graph */
export function makeStepper(graph) {
  const [drawing, last] = [drawGraph(graph), lastMoment(graph)];
  let moment = last;
  const backwards = [
    button("explore.restart", () => goTo(0), { "data-icon": "first" }),
    iconButton("back", "explore.back", () => goTo(moment - 1)),
  ];
  const forwards = [
    button("explore.next-state", () => goTo(moment + 1)),
    button("explore.next-layer", () => goTo(endOfLayer(graph, moment))),
    iconButton("last", "explore.finish", () => goTo(last)),
  ];
  const [latest, queue] = [h("p", { class: "account" }), h("p", { class: "queue" })];
  const counts = h("span", { id: "search-counts" });
  const legend = Object.entries(SIGNS).map(([result, sign]) =>
    h("span", {}, h("i", { class: result }, sign), ` ${t(`explore.legend.${result}`)}`),
  );

  /** @param {number} wanted */
  function goTo(wanted, follows = true) {
    moment = clamp(wanted, 0, last);
    const found = foundBy(graph, moment);
    for (const each of backwards) setAvailable(each, moment > 0);
    for (const each of forwards) setAvailable(each, moment < last);
    fill(latest, ...account(graph[moment - 1], moment));
    fill(queue, ...queueOf(moment, found));
    counts.textContent = t("explore.counts", { found, tilted: moment });
    drawing.show(moment, follows);
    if (follows) putOnBoard(graph[moment - 1]?.moves ?? "");
  }

  const whole = h("input", { type: "checkbox" });
  whole.onchange = () => drawing.fit(whole.checked);
  const zoom = h("label", { class: "toggle" }, whole, t("explore.zoom-out"));

  goTo(last, false);
  return [
    h("div", { class: "row" }, ...backwards, ...forwards, zoom),
    h("div", { role: "status", "data-label": "explore.step" }, latest, queue),
    drawing.element,
    h("p", { class: "legend" }, ...legend, counts),
  ];
}
