/**
 * Goes over a finished breadth-first search again. A moment in it is a number of states tilted.
 * @import { Piece } from "../core/types.js"
 * @typedef {{move: string, result: "new" | "seen" | "lost" | "won", to: number | null}} Tilt
 * @typedef {{pieces: Piece[], moves: string, parent: number, tilts: Tilt[]}} SearchNode
 * In the order of the queue. Those that were still in it at the end have no tilts.
 */

/** @param {SearchNode[]} graph */
export const lastMoment = (graph) => graph.filter((node) => node.tilts.length).length;

/** @type {(graph: SearchNode[], moment: number) => number} */
export const foundBy = (graph, moment) =>
  graph.filter((node, index) => index === 0 || node.parent < moment).length;

/** @type {(graph: SearchNode[], moment: number) => number} When the layer in hand is done. */
export function endOfLayer(graph, moment) {
  const depth = graph[moment]?.moves.length;
  const end = graph.findLastIndex((node) => node.moves.length === depth) + 1;
  return Math.max(moment, Math.min(end, lastMoment(graph)));
}

/** @type {(graph: SearchNode[], moment: number) => Set<number>} Empty until the search has won. */
export function winningPath(graph, moment) {
  const path = new Set();
  const isWon = graph[moment - 1]?.tilts.some((tilt) => tilt.result === "won");
  for (let index = moment - 1; isWon && !path.has(index); index = graph[index].parent)
    path.add(index);
  return path;
}
