/** The marble escape, as the page knows it. */
import { findMarks } from "../../lib/grid.js";
import { definePuzzle } from "../../lib/puzzle.js";
import * as draft from "./draft.js";
import { draw, duration, lean, panels } from "./draw/index.js";
import { drawNumbers } from "./draw/maze.js";
import presets from "./presets.json" with { type: "json" };

const { WALL, FLOOR, RED, BLUE, HOLE } = draft;
const NAMES = { [WALL]: "wall", [FLOOR]: "floor", [RED]: "red", [BLUE]: "blue", [HOLE]: "hole" };

/** @param {string} mark */
const nameOf = (mark) => ({
  key: mark in NAMES ? `marbles.cell.${NAMES[mark]}` : "cell.other",
  values: { mark },
});

export const marbles = definePuzzle({
  name: "marbles",
  firstBoard: draft.maze("######## #..##..# #R.....# ####O#.# #..B.#.# #......# #.....## ########"),
  commonCells: [FLOOR, WALL],
  brushes: [WALL, RED, BLUE, HOLE],
  resize: draft.resize,
  clear: draft.clear,
  randomise: draft.randomise,
  press: draft.press,
  type: draft.type,
  piecesOf: (cells) => findMarks(cells, (mark) => mark === RED || mark === BLUE),
  nameOf,
  narrate: (step) =>
    step.slides.map(([mark, , [y, x], fate]) => ({
      key: fate === "falls" ? "marbles.narrate.falls" : "marbles.narrate.rests",
      values: { piece: nameOf(mark), row: y + 1, column: x + 1 },
    })),
  duration,
  lean,
  panels,
  margin: 0.06,
  draw,
  drawNumbers,
  examples: async () => (await import("./examples/index.js")).EXAMPLES,
  levels: async () => (await import("./levels/index.js")).LEVELS,
  scenes: async () =>
    /** @type {any} */ ((await import("./scenes.json", { with: { type: "json" } })).default),
  starters: async () => (await import("./guide/index.js")).STARTERS,
  presets,
});
