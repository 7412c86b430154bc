/**
 * What is kept of games. Each entry is read again just before it is written, so that one tab adds
 * to what another stored.
 * @import { Puzzles } from "../lib/puzzle.js"
 * @import { Setup } from "../lib/types.js"
 * @import { VersionedStorage } from "./storage.js"
 * @typedef {v.InferOutput<typeof Help>} Help
 * @typedef {v.InferOutput<typeof Result>} Result
 * @typedef {v.InferOutput<typeof PlainPlayRecords>} PlainPlayRecords
 */
import * as v from "valibot";
import { isoDate, streak, today } from "../lib/days.js";
import { encodeBoard } from "../lib/link/board.js";
import { checksum } from "../lib/link/index.js";

const Help = v.object({ hints: v.number(), usedSolver: v.boolean() });
const Result = v.object({
  ...Help.entries,
  stars: v.pipe(v.number(), v.values([1, 2, 3])),
  moves: v.string(),
});

// One damaged board must not cost the others.
const ByBoard = v.fallback(v.record(v.string(), v.unknown()), {});
const Dates = v.fallback(v.array(v.fallback(v.string(), "")), []);
export const PlainPlayRecords = v.object({ results: ByBoard, help: ByBoard, days: Dates });

/** @type {Help} */
export const NO_HELP = { hints: 0, usedSolver: false };

/** @type {(a: Help, b: Help) => Help} Two counts of the same help. */
export const mostHelp = (a, b) => ({
  hints: Math.max(a.hints, b.hints),
  usedSolver: a.usedSolver || b.usedSolver,
});

/** @param {unknown} value */
const asHelp = (value) => v.parse(v.fallback(Help, NO_HELP), value);

/** @param {unknown} value */
const asResult = (value) => v.parse(v.fallback(v.nullable(Result), null), value);

/** @type {(result: Result, best: Result | null) => boolean} */
const isBetter = (result, best) =>
  !best || (result.stars - best.stars || best.moves.length - result.moves.length) > 0;

/**
 * Help is about the cells, under any problem. Every Solve adds a key, so it is kept short.
 * @param {string} board As a link holds it.
 */
export const helpKey = (board) => checksum(board.slice(board.indexOf("-s")));

export class PlayRecords {
  #storage;
  #puzzles;

  /**
   * @param {VersionedStorage} storage
   * @param {Puzzles} puzzles
   */
  constructor(storage, puzzles) {
    this.#storage = storage;
    this.#puzzles = puzzles;
  }

  /** @type {(setup: Setup) => Result | null} */
  best(setup) {
    return this.bestOfEach([{ setup }])[0];
  }

  /** @type {(entries: {setup: Setup}[]) => (Result | null)[]} */
  bestOfEach(entries) {
    const results = this.#results();
    return entries.map(({ setup }) => asResult(results[encodeBoard(this.#puzzles, setup)]));
  }

  /** @type {(setup: Setup) => Help} What was taken on this board since it was last won. */
  help(setup) {
    return asHelp(this.#help()[helpKey(encodeBoard(this.#puzzles, setup))]);
  }

  streak() {
    return streak(this.#days(), today());
  }

  hasAnyWin() {
    return Object.keys(this.#results()).length > 0;
  }

  /** @returns {PlainPlayRecords} */
  all() {
    return { results: this.#results(), help: this.#help(), days: this.#days() };
  }

  /** @type {(setup: Setup, help: Help) => void} */
  addHelp(setup, help) {
    this.merge({ help: { [helpKey(encodeBoard(this.#puzzles, setup))]: help } });
  }

  /** @type {(setup: Setup, result: Result, day?: number) => void} `day` is that of a daily board. */
  addWin(setup, result, day) {
    const board = encodeBoard(this.#puzzles, setup);
    this.merge({ results: { [board]: result }, days: day === undefined ? [] : [isoDate(day)] });
    const { [helpKey(board)]: spent, ...others } = this.#help();
    if (spent) this.#storage.save("play:helped", others);
  }

  /**
   * Keeps the better result, the greater help, and every day.
   * @param {Partial<PlainPlayRecords>} more
   * @returns {{count: number, isKept: boolean}} The count is of results.
   */
  merge({ results = {}, help = {}, days = [] }) {
    const old = this.all();
    const better = Object.entries(results).filter(([board, value]) => {
      const result = asResult(value);
      return result && isBetter(result, asResult(old.results[board]));
    });
    const helped = Object.entries(help).map(([key, value]) => [
      key,
      mostHelp(asHelp(value), asHelp(old.help[key])),
    ]);
    /** @type {(name: string, before: unknown, after: unknown) => boolean} */
    const update = (name, before, after) =>
      JSON.stringify(before) === JSON.stringify(after) || this.#storage.save(name, after);
    const outcomes = [
      update("play:results", old.results, { ...old.results, ...Object.fromEntries(better) }),
      update("play:helped", old.help, { ...old.help, ...Object.fromEntries(helped) }),
      update("play:days", old.days, [...new Set([...old.days, ...days])]),
    ];
    return { count: better.length, isKept: outcomes.every(Boolean) };
  }

  #days() {
    return v.parse(Dates, this.#storage.load("play:days"));
  }

  #results() {
    return v.parse(ByBoard, this.#storage.load("play:results"));
  }

  #help() {
    return v.parse(ByBoard, this.#storage.load("play:helped"));
  }
}
