/**
 * The keys of the grid: the cursor in every tab, and editing where the tab allows it.
 * @import { Cell } from "../lib/types.js"
 * @import { App } from "../state/app.js"
 */
import { byId } from "../lib/dom.js";
import { clamp } from "../lib/grid.js";
import { beginStroke } from "./stroke.js";
import { createTyping } from "./typing.js";

const FAR = 99;
/** @type {Record<string, Cell>} */
const CURSOR_KEYS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -FAR],
  End: [0, FAR],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
};

/** @param {App} app */
export function mountGridKeys(app) {
  const { state, actions } = app;
  const board = byId("board");
  const typing = createTyping(app);
  const isEditing = () => state.tab.board === "edit";
  /** Tab goes from cell to cell, but not for someone who is only tabbing through the page. */
  let holdsTab = false;

  /** @type {(cursor: Cell, way: Cell) => void} */
  function moveCursor([y, x], [down, right]) {
    const { cells } = state;
    if (isEditing()) actions.seek(0);
    typing.end();
    actions.moveCursor([
      clamp(y + down, 0, cells.length - 1),
      clamp(x + right, 0, cells[0].length - 1),
    ]);
  }

  /** @param {KeyboardEvent} event */
  function typeValue({ key, shiftKey }) {
    if (key === "Tab" && !holdsTab) return false;
    const isTaken = typing.press(key, shiftKey);
    holdsTab = key !== "Escape" && (holdsTab || isTaken);
    return isTaken;
  }

  /** @type {(cursor: Cell, event: KeyboardEvent) => boolean} Whether the key meant something. */
  function edit(cursor, event) {
    const { puzzle, cells } = state;
    if (puzzle.editing === "type" && typeValue(event)) return true;
    if (event.key === "Enter") {
      const stroke = beginStroke(app, cursor, { isAgain: true, isSecondary: event.shiftKey });
      actions.edit(stroke(cells, cursor, cursor));
      return true;
    }
    // On a Korean layout the letter keys type Hangul, so their places count.
    const isLatin = /^[ -~]$/.test(event.key);
    const key = (!isLatin && event.code.match(/^Key(.)$/)?.[1]) || event.key;
    const typed = puzzle.type(cells, cursor, key);
    if (typed) actions.edit(typed);
    return typed !== null;
  }

  board.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return typing.end();
    const cursor = state.cursor ?? [0, 0];
    const way = CURSOR_KEYS[event.key];
    // Plain arrows tilt or step in the other tabs, where Shift looks around the grid.
    if (way && (isEditing() || event.shiftKey)) moveCursor(cursor, way);
    else if (!isEditing() || !edit(cursor, event)) return;
    event.preventDefault();
  });
  board.addEventListener("pointerdown", () => {
    typing.end();
    holdsTab = true;
  });
  board.addEventListener("blur", () => {
    typing.end();
    holdsTab = false;
  });
  board.addEventListener("focus", () => {
    if (isEditing() && !state.cursor && board.matches(":focus-visible")) actions.moveCursor([0, 0]);
  });
}
