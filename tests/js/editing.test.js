import assert from "node:assert/strict";
import { test } from "node:test";
import { padRows } from "../../web/src/lib/grid.js";
import { draw, hashOf, MAZE, marked, TILES, textOf } from "./boards.js";
import { Storage, Tab } from "./browser.js";
import { ROUTE } from "./python.js";

test("a gesture undoes as one, and a new edit ends redo", () => {
  const { state, actions } = new Tab();
  const first = state.cells;
  const gesture = {};
  for (const number of [1, 2]) actions.edit(marked(state.setup, number).cells, gesture);
  const last = state.cells;
  actions.undo();
  assert.deepEqual([state.cells, state.canUndo], [first, false]);
  actions.redo();
  assert.equal(state.cells, last);
  actions.undo();
  draw({ state, actions }, 3);
  assert.equal(state.canRedo, false);
});

test("undoing an edit brings back the solution, at its position", async () => {
  const tab = new Tab();
  tab.actions.solve();
  await tab.wait();
  tab.actions.seek(1);
  draw(tab, 1);
  assert.deepEqual([tab.state.answer.status, tab.state.moves], ["none", ""]);
  tab.actions.undo();
  assert.deepEqual(
    [tab.state.answer.status, tab.state.moves, tab.state.position],
    ["done", ROUTE, 1],
  );
});

test("text of the other puzzle leaves this one's board as it was", async () => {
  const tab = new Tab();
  const drawn = draw(tab, 1);
  tab.actions.takeText(textOf(TILES));
  await tab.wait();
  assert.deepEqual(tab.state.setup, TILES);
  tab.actions.switchPuzzle("marbles");
  assert.deepEqual([tab.state.cells, tab.state.typed], [drawn, null]);
});

test("a look at the other puzzle keeps a challenge and its moves", () => {
  const tab = new Tab(
    new Storage(),
    hashOf({ setup: MAZE, moves: "L", position: 1, isChallenge: true }),
  );
  tab.actions.switchPuzzle("tiles");
  tab.actions.switchPuzzle("marbles");
  assert.deepEqual([tab.state.isChallenge, tab.state.moves], [true, "L"]);
});

test("an embedded player stores nothing, and has no undo", () => {
  const tab = new Tab(new Storage(), hashOf({ setup: MAZE, view: "embed" }));
  tab.actions.undo();
  tab.actions.setSpeed(2);
  assert.deepEqual([tab.state.setup, Object.keys(tab.storage)], [MAZE, []]);
});

test("damaged rows never make a draft that looks whole", () => {
  const sides = { least: 1, most: 2, isSquare: true };
  assert.equal(padRows([["2", "4"], ["8"]], sides).join(" "), "2,4 8,?");
  assert.equal(padRows(TILES.cells, sides).join(" "), "2,0 4,?");
  const larger = { ...sides, most: 9 };
  assert.equal(padRows([["2"]], larger, [2, 2]).join(" "), "2,? ?,?");
  assert.equal(padRows(TILES.cells, larger, [2, 2]).at(-1).join(), "?,?,?,?");
});
