/** 2048 without new tiles, as the page knows it. */
import { findMarks } from "../../lib/grid.js";
import { definePuzzle } from "../../lib/puzzle.js";
import * as draft from "./draft.js";
import { draw, drawNumbers, MARGIN } from "./draw.js";
import presets from "./presets.json" with { type: "json" };

const { EMPTY } = draft;

export const tiles = definePuzzle({
  name: "tiles",
  firstBoard: draft.square("4 32 0 2 / 4 16 8 0 / 16 16 8 2 / 16 2 2 16"),
  sides: { ...BUILD.sides.tiles, isSquare: true },
  commonCells: [EMPTY, ...draft.TILES],
  editing: "type",
  brushes: [],
  toText: (cells) => `${cells.length}\n${cells.map((row) => `${row.join(" ")}\n`).join("")}`,
  resize: draft.resize,
  clear: draft.clear,
  randomise: draft.randomise,
  press: draft.press,
  type: draft.type,
  piecesOf: (cells) => findMarks(cells, (mark) => mark !== EMPTY),
  nameOf: (mark) => ({ key: mark === EMPTY ? "tiles.cell.empty" : "cell.other", values: { mark } }),
  narrate(step) {
    const count = step.slides.filter((slide) => slide[3] === "merges").length / 2;
    const tile = Math.max(0, ...step.pieces.map(([mark]) => Number(mark)));
    return [{ key: "tiles.narrate.merges", values: { count, tile } }];
  },
  margin: MARGIN,
  draw,
  drawNumbers,
  examples: async () => (await import("./examples/index.js")).EXAMPLES,
  levels: async () => (await import("./levels/index.js")).LEVELS,
  scenes: async () =>
    /** @type {any} */ ((await import("./scenes.json", { with: { type: "json" } })).default),
  starters: async () => (await import("./guide/index.js")).STARTERS,
  presets,
});
