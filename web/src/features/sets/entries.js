/**
 * How a set and its entries are named and pictured.
 * @import { BoardSet, Fault, SetEntry, Setup } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 */
import { thumbnail } from "../../lib/drawing/canvas.js";
import { say, t } from "../../lib/i18n.js";

/** @param {BoardSet} set */
export const setTitle = (set) => say(set.title) || t("sets.untitled");

/** @type {(entry: SetEntry, index: number) => string} */
export const entryTitle = ({ title }, index) =>
  say(title) || t("sets.board", { number: index + 1 });

/** @param {Setup} setup */
export const problemOf = ({ problem, limit }) =>
  limit === null ? String(problem) : t("sets.own-limit", { limit });

/** @param {Setup} setup */
export const describe = (setup) =>
  `${setup.cells.length}×${setup.cells[0].length} · ${problemOf(setup)}`;

/** @type {(state: App["state"], setup: Setup, size: number) => HTMLElement} */
export const picture = ({ puzzles }, { puzzle, cells }, size) =>
  thumbnail(puzzles[puzzle], cells, size);

/** @param {App["state"]} state Levels and homework that someone was sent are there to be played. */
export const isToBePlayed = ({ visitedSet }) => Boolean(visitedSet?.id || visitedSet?.hidesAnswers);

/** @type {(stated: string | null | undefined, answer: number) => boolean} */
export const disagrees = (stated, answer) => Boolean(stated) && Number(stated) !== answer;

/** @type {(state: App["state"], index: number) => Fault | null} It names a line of the post. */
export const faultInPost = ({ typed }, index) => typed?.passages?.[index]?.error ?? null;
