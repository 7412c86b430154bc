/**
 * Edits the grid by mouse and by touch. What a press means is up to the puzzle.
 * @import { Cell } from "../lib/types.js"
 * @import { App } from "../state/app.js"
 */
import { effect } from "@preact/signals-core";
import { byId } from "../lib/dom.js";
import { sameCell } from "../lib/grid.js";
import { mountGridKeys } from "./grid-keys.js";
import { cellAt } from "./stage.js";
import { beginStroke } from "./stroke.js";

const TAP_PIXELS = 10;

/** @param {App} app */
export function mountEditor(app) {
  const { state, actions } = app;
  const board = byId("board");
  const isEditing = () => state.tab.board === "edit";
  /** @type {Cell | null} Forgotten at a key or a blur, so that a click to come back only selects. */
  let lastPressed = null;

  /** @type {(cell: Cell, isSecondary: boolean) => import("../lib/puzzle.js").Stroke} */
  function press(cell, isSecondary) {
    const isAgain = sameCell(cell, lastPressed) && sameCell(cell, state.cursor) && !state.position;
    lastPressed = cell;
    return beginStroke(app, cell, { isAgain, isSecondary });
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    let at = cellAt(state, event);
    const stroke = press(at, event.button === 2);
    const gesture = new AbortController();
    const { signal } = gesture;
    const { length, 0: firstRow } = state.cells;
    /** @param {Cell} to */
    const reach = (to) => {
      const { cells } = state;
      if (cells.length !== length || cells[0].length !== firstRow.length) return gesture.abort();
      actions.edit(stroke(cells, at, to), gesture);
      at = to;
      actions.moveCursor(to);
    };
    board.setPointerCapture(event.pointerId);
    reach(at);
    board.addEventListener(
      "pointermove",
      (move) => {
        if (move.isPrimary && !sameCell(cellAt(state, move), at)) reach(cellAt(state, move));
      },
      { signal },
    );
    board.addEventListener("pointercancel", () => actions.cancelGesture(gesture), { signal });
    board.addEventListener("lostpointercapture", () => gesture.abort(), { signal });
  }

  /** @type {(down: PointerEvent, up: PointerEvent) => void} A finger with no brush paints nothing. */
  function lift(down, up) {
    if (state.puzzle.editing === "paint") return actions.toast("hint.brush-first");
    if (Math.hypot(up.x - down.x, up.y - down.y) > TAP_PIXELS) return;
    const cell = cellAt(state, down);
    actions.edit(press(cell, false)(state.cells, cell, cell));
    actions.moveCursor(cell);
  }

  board.addEventListener("pointerdown", (down) => {
    board.onpointerup = null;
    if (!isEditing() || !down.isPrimary || down.button === 1) return;
    if (down.pointerType !== "touch" || state.brush) drag(down);
    else board.onpointerup = (up) => lift(down, up);
  });
  board.addEventListener("contextmenu", (event) => isEditing() && event.preventDefault());
  const forget = () => {
    lastPressed = null;
  };
  for (const type of ["keydown", "input"]) addEventListener(type, forget);
  board.addEventListener("blur", forget);
  effect(() => {
    board.classList.toggle("painting", isEditing() && state.brush !== null);
  });
  mountGridKeys(app);
}
