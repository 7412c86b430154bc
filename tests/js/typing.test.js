import assert from "node:assert/strict";
import { test } from "node:test";
import { square } from "../../web/src/puzzles/tiles/draft.js";
import { createTyping } from "../../web/src/ui/typing.js";

const FULL = "2 2 2 / 2 2 2 / 2 2 2";

function sheet(cursor = [0, 0]) {
  const state = { cells: square(FULL), cursor, puzzle: { commonCells: ["0"] } };
  const before = new Map();
  const actions = {
    seek() {},
    moveCursor: (cell) => Object.assign(state, { cursor: cell }),
    edit(cells, gesture) {
      if (!before.has(gesture)) before.set(gesture, state.cells);
      state.cells = cells;
    },
    cancelGesture: (gesture) => Object.assign(state, { cells: before.get(gesture) }),
  };
  const rows = () => state.cells.map((row) => row.join(" ")).join(" / ");
  return { state, rows, undoSteps: () => before.size, typing: createTyping({ state, actions }) };
}

const NAMED = { "⏎": "Enter", "⇥": "Tab", "⌫": "Backspace", "⎋": "Escape" };

for (const [keys, expected, cursor] of [
  ["16⏎", "16 2 2 / 2 2 2 / 2 2 2", [1, 0]],
  ["4 8 16 32", "4 8 16 / 32 2 2 / 2 2 2", [1, 0]],
  ["4  8, 16", "4 8 16 / 2 2 2 / 2 2 2", [0, 2]],
  ["4 8 16 ⏎32", "4 8 16 / 32 2 2 / 2 2 2", [1, 0]],
  ["⇥4⇥8⏎16", "2 4 8 / 2 16 2 / 2 2 2", [1, 1]],
  ["129⌫8", "128 2 2 / 2 2 2 / 2 2 2", [0, 0]],
  ["⌫", "0 2 2 / 2 2 2 / 2 2 2", [0, 0]],
  ["4 . 008", "4 0 8 / 2 2 2 / 2 2 2", [0, 2]],
  ["64⎋", FULL, [0, 0]],
  ["⏎⏎4⏎8", "2 2 2 / 2 2 2 / 8 2 2", [2, 0]],
]) {
  test(`typing ${keys}`, () => {
    const { state, rows, typing } = sheet();
    for (const key of keys) typing.press(NAMED[key] ?? key);
    assert.equal(rows(), expected);
    assert.deepEqual(state.cursor, cursor);
  });
}

test("Tab leaves the grid at either end, and Space with no value is left to the player", () => {
  assert.equal(sheet([2, 2]).typing.press("Tab"), false);
  assert.equal(sheet().typing.press("Tab", true), false);
  assert.equal(sheet().typing.press(" "), false);
});

test("each value undoes as one, and a digit after Undo starts afresh", () => {
  const { state, rows, undoSteps, typing } = sheet();
  for (const key of "128 64") typing.press(key);
  assert.equal(undoSteps(), 2);
  state.cells = square(FULL);
  typing.press("8");
  assert.equal(rows(), "2 8 2 / 2 2 2 / 2 2 2");
});

test("a phone's field takes a value at a time, or a whole row", () => {
  const { rows, typing } = sheet();
  for (const text of ["1", "16", "16,", ",", "4 8 32"]) typing.takeField(text);
  assert.equal(rows(), "16 2 4 / 8 32 2 / 2 2 2");
  typing.takeField("");
  assert.equal(typing.text(), "");
  assert.equal(rows(), "16 2 4 / 8 0 2 / 2 2 2");
});
