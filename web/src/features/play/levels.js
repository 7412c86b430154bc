/**
 * A puzzle's own levels, as a set.
 * @import { PuzzleView } from "../../lib/puzzle.js"
 * @import { BoardSet, Message, SetEntry } from "../../lib/types.js"
 * @typedef {Omit<BoardSet, "entries"> & {entries: (SetEntry & {idea: Message})[]}} Levels
 */
import { setupFor } from "../../lib/problems.js";

/** @type {(puzzle: PuzzleView) => Promise<Levels>} */
export const loadLevels = async (puzzle) => ({
  id: `levels:${puzzle.name}`,
  title: { key: "play.levels" },
  entries: (await puzzle.levels()).map(({ name, problem, cells }) => ({
    title: { key: `${puzzle.name}.level.${name}` },
    idea: { key: `${puzzle.name}.level.${name}.idea` },
    setup: setupFor(problem, cells),
  })),
});
