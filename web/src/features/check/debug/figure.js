/**
 * A small picture of a position, with words beneath it.
 * @import { Cells, Piece } from "../../../lib/types.js"
 * @import { App } from "../../../state/app.js"
 */
import { h } from "../../../lib/dom.js";
import { thumbnail } from "../../../lib/drawing/canvas.js";
import { findProblem } from "../../../lib/problems.js";

const PIXELS = 84;

/** @type {(app: App, problem: number, cells: Cells) => (words: string, pieces?: Piece[]) => HTMLElement[]} */
export const figuresOf =
  ({ state }, problem, cells) =>
  (words, pieces) => [
    thumbnail(state.puzzles[findProblem(problem)?.puzzle ?? ""], cells, PIXELS, pieces),
    h("span", {}, words),
  ];
