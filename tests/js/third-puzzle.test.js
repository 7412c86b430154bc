/** The page's half of the recipe for a puzzle. tests/one_marble has Python's. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../../web/src/app/puzzles.js";
import { decodeLink, encodeLink } from "../../web/src/lib/link/index.js";
import { definePuzzle, firstSetup, hasTool } from "../../web/src/lib/puzzle.js";

// What the build writes for a puzzle in the registry.
BUILD.problems.push({ number: 1, puzzle: "single", limit: null, output: "score" });
BUILD.defaultProblems.single = 1;
BUILD.sides.single = { least: 3, most: 10 };
BUILD.tools.single = [];

const single = definePuzzle({
  name: "single",
  firstBoard: ["#####", "#G..#", "#.#O#", "#####"].map((row) => [...row]),
  commonCells: [".", "#"],
  piecesOf: (cells) =>
    cells.flatMap((row, y) => row.flatMap((mark, x) => (mark === "G" ? [[mark, [y, x]]] : []))),
  draw() {},
});

test("a puzzle with only a board and a drawing is edited and shared, and has no other tab", () => {
  const puzzles = { ...PUZZLES, single };
  const setup = firstSetup(single);
  setup.cells = single.type(setup.cells, [1, 3], "#");
  const link = decodeLink(puzzles, encodeLink(puzzles, { setup, moves: "RD" }));
  assert.deepEqual([link.setup, link.moves], [setup, "RD"]);
  assert.equal(single.toText(link.setup.cells), "4 5\n#####\n#G.##\n#.#O#\n#####\n");
  const tabs = ["solve", "play", "search", "check"].filter((tab) => hasTool(single, tab));
  assert.deepEqual(tabs, ["solve"]);
});
