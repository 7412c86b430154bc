/**
 * Typing values into a grid, as in a spreadsheet. Each key shows on the board at once.
 * @import { Cell } from "../lib/types.js"
 * @import { App } from "../state/app.js"
 */
import { sameCell, withCell } from "../lib/grid.js";

const LONGEST_VALUE = 10;
/** A phone's number pad may have only a comma or a point with which to end a value. */
const SEPARATORS = /[\s,.]+/;

/** @param {Pick<App, "state" | "actions">} app */
export function createTyping({ state, actions }) {
  /** @type {{cell: Cell, text: string} | null} The value being typed. It undoes as one. */
  let entry = null;
  /** @type {Cell | null} Where typing began in this row. Enter goes to the cell below it. */
  let rowStart = null;

  /** @type {() => Cell} */
  const cursor = () => state.cursor ?? [0, 0];
  /** @param {string} text */
  const markOf = (text) => text.replace(/^0+(?=\d)/, "") || state.puzzle.commonCells[0];

  /** An entry is over once something else, such as Undo, has moved the cursor or changed its cell. */
  function openEntry() {
    const [y, x] = cursor();
    const isOpen =
      entry && sameCell(entry.cell, [y, x]) && state.cells[y][x] === markOf(entry.text);
    return isOpen ? entry : null;
  }

  /** @param {string} text */
  function write(text) {
    const cell = cursor();
    entry = openEntry() ?? { cell, text };
    entry.text = text.slice(0, LONGEST_VALUE);
    if (rowStart?.[0] !== cell[0]) rowStart = cell;
    actions.seek(0);
    actions.edit(withCell(state.cells, cell, markOf(entry.text)), entry);
    actions.moveCursor(cell);
  }

  /** @type {(cell: Cell) => boolean} Whether the grid has that cell. */
  function goTo([y, x]) {
    entry = null;
    if (state.cells[y]?.[x] === undefined) return false;
    actions.moveCursor([y, x]);
    return true;
  }

  /** @param {1 | -1} way In reading order. */
  function advance(way) {
    const [y, x] = cursor();
    const width = state.cells[0].length;
    const index = y * width + x + way;
    return goTo([Math.floor(index / width), index % width]);
  }

  /** @param {1 | -1} way */
  function changeRow(way) {
    const [y, x] = rowStart ?? cursor();
    rowStart = null;
    goTo([y + way, x]);
  }

  return {
    /**
     * @param {string} key As in `KeyboardEvent.key`.
     * @returns {boolean} Whether the key meant something. Tab past either end does not.
     */
    press(key, isShifted = false) {
      const open = openEntry();
      const way = isShifted ? -1 : 1;
      if (key === "Tab") return advance(way);
      if (key === "Enter") changeRow(way);
      else if (/^\d$/.test(key)) write((open?.text ?? "") + key);
      else if (key === "Backspace") write(open?.text.slice(0, -1) ?? "");
      else if (open && SEPARATORS.test(key)) advance(1);
      else if (key === ".") write("");
      else if (open && key === "Escape") actions.cancelGesture(open);
      else return false;
      return true;
    },

    /**
     * Takes all that a text field holds, since a phone's keyboard does not say which key it was.
     * @param {string} text
     */
    takeField(text) {
      const [first, ...others] = text.split(SEPARATORS);
      // A separator typed over a selected value steps past that value, and does not erase it.
      if (first || !others.length) write(first);
      for (const value of others) {
        if (!advance(1)) return;
        if (value) write(value);
      }
    },

    /** What has been typed into this cell so far, or null. */
    text: () => openEntry()?.text ?? null,

    /** The next digit starts a new value. */
    end() {
      entry = null;
      rowStart = null;
    },
  };
}
