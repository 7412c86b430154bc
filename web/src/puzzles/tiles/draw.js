/**
 * The look of the tiles, and how they slide and pop.
 * @import { Cell, Cells, Frame, Piece, Step } from "../../lib/types.js"
 * @import { Pen, Theme } from "../../lib/drawing/pen.js"
 */

export const MARGIN = 0.08;
const COLOURS = {
  light: { board: "#d8cdbb", well: "#e9e1d3", best: "#1f2430" },
  dark: { board: "#232b3d", well: "#2f384e", best: "#ffffff" },
};
// From 2 upwards, and round again. Each carries dark or white digits at a contrast of 4.5 or more.
const FILLS = [
  ..."#fffaf0 #fdebc0 #fbcf7d #f7ac5c #f58b6b #cf3f4b".split(" "),
  ..."#b53a7c #8746b5 #5457cf #1f6fbf #0d7f8a #217f47".split(" "),
];
const PALE_FILLS = 5;
const TILE = 0.89;
const GAP = (1 - TILE) / 2;
const CORNER = 0.11;
// The share of a step in which tiles slide. In the rest, merged ones pop.
const SLIDING = 0.6;

/** @type {(pen: Pen, theme: Theme, cells: Cells, frame: Frame) => void} */
export function draw(pen, theme, cells, { pieces, step, time, isLast, outcome }) {
  const { board, well } = COLOURS[theme];
  const size = cells.length;
  pen.box(-MARGIN, -MARGIN, size + 2 * MARGIN, size + 2 * MARGIN, CORNER + MARGIN, board);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) pen.box(x + GAP, y + GAP, TILE, TILE, CORNER, well);
  }
  if (!step) {
    for (const [mark, cell] of pieces) drawTile(pen, mark, cell, 1);
    if (isLast && outcome !== "lost") starLargest(pen, theme, pieces);
  } else if (time < SLIDING) drawSliding(pen, theme, step, time / SLIDING);
  else drawPopping(pen, step, (time - SLIDING) / (1 - SLIDING));
}

/** @type {(pen: Pen, theme: Theme, step: Step, time: number) => void} */
function drawSliding(pen, theme, { slides }, time) {
  const share = (1 - Math.cos(time * Math.PI)) / 2;
  for (const [mark, [y0, x0], [y1, x1], fate] of slides) {
    const y = y0 + (y1 - y0) * share;
    const x = x0 + (x1 - x0) * share;
    // A rim in the board's colour keeps two equal tiles apart while one slides over the other.
    if (fate === "merges") pen.box(x, y, 1, 1, CORNER + GAP, COLOURS[theme].board);
    drawTile(pen, mark, [y, x], 1);
  }
}

/** @type {(pen: Pen, step: Step, time: number) => void} */
function drawPopping(pen, { slides, pieces }, time) {
  const merged = new Set(slides.flatMap(([, , end, fate]) => (fate === "merges" ? `${end}` : [])));
  // Never so large that it touches an equal neighbour.
  const pop = 1 + 0.09 * Math.sin(time * Math.PI);
  for (const [mark, cell] of pieces) drawTile(pen, mark, cell, merged.has(`${cell}`) ? pop : 1);
}

/** @type {(pen: Pen, theme: Theme, pieces: Piece[]) => void} */
function starLargest(pen, theme, pieces) {
  const { best, well } = COLOURS[theme];
  const largest = Math.max(...pieces.map(([mark]) => Number(mark)));
  for (const [mark, [y, x]] of pieces) {
    if (Number(mark) !== largest) continue;
    pen.outline(x + GAP, y + GAP, TILE, CORNER, 0.055, best);
    pen.disc(x + 0.86, y + 0.14, 0.14, best);
    pen.label("★", x + 0.86, y + 0.135, 0.2, well);
  }
}

/** @type {(pen: Pen, theme: Theme, cells: Cells) => void} Bare, so that none looks like a tile. */
export function drawNumbers(pen, theme, { length: size }) {
  const height = size > 5 ? 0.19 : 0.15;
  const edge = ((1 - TILE) / 2 - MARGIN) / 2;
  for (let index = 0; index < size; index++) {
    pen.text(String(index), edge, index + 0.5, height, COLOURS[theme].best);
    pen.text(String(index), index + 0.5, edge, height, COLOURS[theme].best);
  }
}

/** @type {(pen: Pen, mark: string, cell: Cell, scale: number) => void} */
function drawTile(pen, mark, [y, x], scale) {
  const exponent = Math.log2(Number(mark));
  const shade = Number.isInteger(exponent) ? Math.max(exponent - 1, 0) % FILLS.length : 0;
  const side = TILE * scale;
  pen.box(x + 0.5 - side / 2, y + 0.5 - side / 2, side, side, CORNER * scale, FILLS[shade]);
  const text = mark.length > 13 ? `${mark.slice(0, 12)}…` : mark;
  const height = Math.min(0.42, 1.02 / text.length) * scale;
  pen.label(text, x + 0.5, y + 0.5, height, shade < PALE_FILLS ? "#3a2c1c" : "#ffffff");
}
