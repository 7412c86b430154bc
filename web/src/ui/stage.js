/**
 * Draws the board, and a second one beside it in a comparison.
 * @import { Cell, Frame } from "../lib/types.js"
 * @import { Pen } from "../lib/drawing/pen.js"
 * @import { App } from "../state/app.js"
 */
import { effect } from "@preact/signals-core";
import { byId } from "../lib/dom.js";
import { underLimit } from "../lib/drawing/board.js";
import { boardCanvas, paint } from "../lib/drawing/canvas.js";
import { currentTheme, darkScheme, extent } from "../lib/drawing/pen.js";
import { frameAt, markDifferences } from "../lib/frames.js";
import { t } from "../lib/i18n.js";
import { limitOf } from "../lib/problems.js";
import { animate } from "./animator.js";

const LARGEST_CELL = 128; // Pixels, or a share of the room where that is more.
const LARGEST_SHARE = 1 / 4;
const MOST_PIXELS = 2400;
const MANY_ROWS = 10; // With more, a phone gives the board its whole width.
const LEAN_DEGREES = 7;
/** @type {Record<string, string>} */
const LEAN_AXES = { L: "0, -1, 0", R: "0, 1, 0", U: "1, 0, 0", D: "-1, 0, 0" };
const CURSOR = { light: "#0f766e", dark: "#5eead4" };

/**
 * @param {App["state"]} state
 * @param {HTMLCanvasElement} canvas
 * @param {DOMRectReadOnly | undefined} room
 * @param {Frame} frame
 */
function show({ puzzle, cells }, canvas, room, frame) {
  if (!room?.width || !room.height) return null;
  const { width, height } = extent(puzzle, cells);
  const largest = Math.max(LARGEST_CELL, room.height * LARGEST_SHARE);
  const cell = Math.min(room.width / width, room.height / height, largest);
  const density = devicePixelRatio * (visualViewport?.scale ?? 1);
  boardCanvas(
    puzzle,
    cells,
    Math.min(Math.max(width, height) * cell * density, MOST_PIXELS),
    canvas,
  );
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

/** @type {(state: App["state"], pen: Pen) => void} */
function markCells(state, pen) {
  const faulty = state.validity.error?.cell;
  if (faulty) {
    const [y, x] = faulty;
    pen.outline(x + 0.03, y + 0.03, 0.94, 0.14, 0.08, "#e11d2e");
    pen.disc(x + 0.85, y + 0.15, 0.19, "#c81022");
    pen.label("!", x + 0.85, y + 0.15, 0.28, "#ffffff");
  }
  // A brush needs no cursor, unless the keyboard moves it.
  const isWanted = state.puzzle.editing === "type" || byId("board").matches(":focus-visible");
  if (state.cursor && isWanted && (!state.position || state.tab.board === "play")) {
    const [y, x] = state.cursor;
    pen.outline(x + 0.02, y + 0.02, 0.96, 0.13, 0.11, currentTheme() === "dark" ? "#000" : "#fff");
    pen.outline(x + 0.02, y + 0.02, 0.96, 0.13, 0.06, CURSOR[currentTheme()]);
  }
}

/**
 * The cell at a point of the window, or the nearest one.
 * @param {App["state"]} state
 * @param {{clientX: number, clientY: number}} point
 * @returns {Cell}
 */
export function cellAt({ puzzle, cells }, { clientX, clientY }) {
  const box = byId("board").getBoundingClientRect();
  const side = box.width / extent(puzzle, cells).width;
  /** @type {(offset: number, count: number) => number} */
  const index = (offset, count) =>
    Math.max(0, Math.min(Math.floor(offset / side - puzzle.margin), count - 1));
  return [index(clientY - box.top, cells.length), index(clientX - box.left, cells[0].length)];
}

/** @param {App} app */
export function mountStage(app) {
  const { state } = app;
  /** @type {Map<Element | null, DOMRectReadOnly>} */
  const rooms = new Map();
  const [board, other] = byId("boards").querySelectorAll("canvas");
  /** @type {(canvas: HTMLCanvasElement, frame: Frame) => Pen | null} */
  const draw = (canvas, frame) => show(state, canvas, rooms.get(canvas.closest(".fit")), frame);
  const redraw = animate(app, (moment) => {
    const { puzzle, cells, steps, comparison, preview } = state;
    const frame = preview
      ? { pieces: preview, step: null, time: 0 }
      : underLimit(frameAt(puzzle, cells, steps ?? [], moment), limitOf(state.setup));
    const frames = comparison
      ? markDifferences(frame, frameAt(puzzle, cells, comparison.steps, moment))
      : [frame];
    const [own, second] = frames.map((each) => ({
      ...each,
      outcome: each.outcome ?? (each.step ? null : state.gameOutcome),
      isNumbered: state.view === "check",
      // Every path of a search ends the timeline, which does not make its tile the best.
      isLast: each.isLast && state.view !== "search",
    }));
    const pen = draw(board, own);
    if (pen) markCells(state, pen);
    if (second) draw(other, second);
  });
  const observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) rooms.set(target, contentRect);
    redraw();
  });
  for (const room of byId("boards").querySelectorAll(".fit")) observer.observe(room);
  // On a phone the stage stays on top, and what scrolls into view must stop short of it.
  new ResizeObserver(([{ contentRect }]) =>
    document.body.style.setProperty("--stage-height", `${contentRect.height}px`),
  ).observe(byId("stage"));
  darkScheme().addEventListener("change", redraw);
  visualViewport?.addEventListener("resize", redraw);
  byId("board").onfocus = byId("board").onblur = redraw;
  effect(() => {
    // These are drawn too, in the next frame.
    [state.cursor, state.validity, state.view, state.preview, state.comparison];
    redraw();
  });
  effect(() => {
    const { comparison, cells } = state;
    byId("boards").classList.toggle("pair", comparison !== null);
    byId("boards").classList.toggle("large", cells.length > MANY_ROWS);
    const caption = t(`stage.${comparison?.source ?? "mistake"}`);
    byId("other-caption").textContent = caption;
    other.setAttribute("aria-label", caption);
  });
}
