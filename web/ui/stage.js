/**
 * Draws the board, and a mistaken rule's board beside it when there is one.
 * @import { Cell, Step } from "../core/types.js"
 * @import { Pen } from "../drawing/pen.js"
 */
import { byId } from "../core/dom.js";
import { currentPuzzle, state, watch } from "../core/store.js";
import { frameAt } from "../core/timeline.js";
import { boardCanvas, paint } from "../drawing/canvas.js";
import { currentTheme, DARK_SCHEME, extent } from "../drawing/pen.js";
import { animate } from "./animator.js";

const [LARGEST_CELL, MOST_PIXELS] = [128, 2400];
const MANY_ROWS = 10; // With more, a phone gives the board its whole width.
const LEAN_DEGREES = 7;
/** @type {Record<string, string>} */
const LEAN_AXES = { L: "0, -1, 0", R: "0, 1, 0", U: "1, 0, 0", D: "-1, 0, 0" };
const CURSOR = { light: "#0f766e", dark: "#5eead4" };

/** @type {Map<Element, DOMRectReadOnly>} */
const rooms = new Map();
const canvases = () => [...byId("boards").querySelectorAll("canvas")];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Step[]} steps
 * @param {number} moment
 */
function show(canvas, steps, moment) {
  const [puzzle, { cells }] = [currentPuzzle(), state.setup];
  const room = rooms.get(canvas.closest(".fit") ?? canvas);
  if (!room?.width || !room.height) return null;
  const { width, height } = extent(puzzle, cells);
  const cell = Math.min(room.width / width, room.height / height, LARGEST_CELL);
  const density = devicePixelRatio * (visualViewport?.scale ?? 1);
  boardCanvas(
    puzzle,
    cells,
    Math.min(Math.max(width, height) * cell * density, MOST_PIXELS),
    canvas,
  );
  const frame = frameAt(puzzle, cells, steps, moment);
  const lean = puzzle.lean(frame) * LEAN_DEGREES;
  Object.assign(canvas.style, {
    width: `${Math.round(width * cell)}px`,
    height: `${Math.round(height * cell)}px`,
    transform:
      lean && frame.step
        ? `perspective(900px) rotate3d(${LEAN_AXES[frame.step.move]}, ${lean}deg)`
        : "",
  });
  return paint(canvas, puzzle, cells, frame);
}

/** @param {Pen} pen */
function markCells(pen) {
  const faulty = state.validity.error?.cell;
  if (faulty) {
    const [y, x] = faulty;
    pen.outline(x + 0.03, y + 0.03, 0.94, 0.14, 0.08, "#e11d2e");
    pen.disc(x + 0.85, y + 0.15, 0.19, "#c81022");
    pen.label("!", x + 0.85, y + 0.15, 0.28, "#ffffff");
  }
  // A brush needs no cursor, unless the keyboard moves it.
  const isWanted = !currentPuzzle().brushes.length || byId("board").matches(":focus-visible");
  if (state.cursor && isWanted && (!state.position || state.view === "play")) {
    const [y, x] = state.cursor;
    pen.outline(x + 0.02, y + 0.02, 0.96, 0.13, 0.11, currentTheme() === "dark" ? "#000" : "#fff");
    pen.outline(x + 0.02, y + 0.02, 0.96, 0.13, 0.06, CURSOR[currentTheme()]);
  }
}

/**
 * The cell at a point of the window, or the nearest one.
 * @param {{clientX: number, clientY: number}} point
 * @returns {Cell}
 */
export function cellAt({ clientX, clientY }) {
  const [puzzle, { cells }] = [currentPuzzle(), state.setup];
  const box = byId("board").getBoundingClientRect();
  const side = box.width / extent(puzzle, cells).width;
  /** @type {(offset: number, count: number) => number} */
  const index = (offset, count) =>
    Math.max(0, Math.min(Math.floor(offset / side - puzzle.margin), count - 1));
  return [index(clientY - box.top, cells.length), index(clientX - box.left, cells[0].length)];
}

export function mountStage() {
  const [board, rival] = canvases();
  const redraw = animate((moment) => {
    const pen = show(board, state.steps ?? [], moment);
    if (pen) markCells(pen);
    if (state.rival) show(rival, state.rival, moment);
  });
  const observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) rooms.set(target, contentRect);
    redraw();
  });
  for (const room of byId("boards").querySelectorAll(".fit")) observer.observe(room);
  DARK_SCHEME.addEventListener("change", redraw);
  visualViewport?.addEventListener("resize", redraw);
  byId("board").onfocus = byId("board").onblur = redraw;
  watch(() => [state.cursor, state.validity, state.view], redraw);
  watch(
    () => [state.rival, state.setup.cells.length],
    () => {
      byId("boards").classList.toggle("pair", state.rival !== null);
      byId("boards").classList.toggle("large", state.setup.cells.length > MANY_ROWS);
    },
  );
}
