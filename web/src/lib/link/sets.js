/**
 * A set as plain data: the one form that links, storage and files hold.
 * @import { BoardSet, Setup } from "../types.js"
 * @import { Puzzles } from "../puzzle.js"
 * @typedef {v.InferOutput<typeof PlainSet>} PlainSet
 * @typedef {PlainSet["boards"][number]} PlainEntry
 */
import * as v from "valibot";
import { say } from "../i18n.js";
import { decodeBoard, encodeBoard } from "./board.js";

export const MOST_BOARDS = 1000;
export const LONGEST_TITLE = 80;

/** Each board is its link's fields, its title, and the answer that its author states. */
export const PlainSet = v.object({
  title: v.string(),
  boards: v.pipe(
    v.array(v.tuple([v.string(), v.string(), v.nullable(v.string())])),
    v.minLength(1),
    v.maxLength(MOST_BOARDS),
  ),
  hidesAnswers: v.optional(v.boolean()),
});

/** @param {string} text */
export const cleanTitle = (text) =>
  [...text.replace(/[\s\p{Cc}]+/gu, " ").trim()].slice(0, LONGEST_TITLE).join("");

/** @type {(puzzles: Puzzles, entry: PlainEntry, setup: Setup) => PlainEntry} */
export const withBoard = (puzzles, [, ...about], setup) => [encodeBoard(puzzles, setup), ...about];

/** @type {(puzzles: Puzzles, set: BoardSet) => PlainSet} */
export const encodeSet = (puzzles, { title, entries, hidesAnswers }) => ({
  title: say(title),
  boards: entries.map((each) => [
    encodeBoard(puzzles, each.setup),
    say(each.title),
    each.stated ?? null,
  ]),
  ...(hidesAnswers && { hidesAnswers }),
});

/** @type {(puzzles: Puzzles, plain: PlainSet) => BoardSet} Throws a `LinkError`. */
export const decodeSet = (puzzles, { title, boards, hidesAnswers = false }) => ({
  title: cleanTitle(title),
  entries: boards.map(([board, title, stated]) => ({
    title: cleanTitle(title),
    setup: decodeBoard(puzzles, board),
    stated,
  })),
  hidesAnswers,
});
