/**
 * Work is a board on the stage with all that belongs to it there. Undo, Back and the puzzle switch
 * bring it back whole. It refers to the user's own set by id, and holds no copy of it.
 * @import { BoardSet, Comparison, Fault, Link, Message, Setup, Solution, Step } from "../lib/types.js"
 * @import { Store } from "./store.js"
 *
 * @typedef {{status: "none"}
 *   | {status: "done", solution: Solution, seconds: number}
 *   | {status: "unproven" | "refused", message: Message}} Answer
 *
 * @typedef {object} Passage Where a board stands in a text, and what the reader said of it.
 * @property {number} line
 * @property {number} endLine
 * @property {Fault | null} error
 * @property {Message[]} notes
 *
 * @typedef {object} BoardText The user's own text, which stands in the box until the grid is edited.
 * @property {string} text
 * @property {string} [file] The bytes that it came from, in base64.
 * @property {"typed" | "pasted" | "restored"} origin
 * @property {boolean} [isAmended] Whether it is a change to a text that has been read before.
 * @property {boolean} isRead
 * @property {Fault | null} error
 * @property {Message[]} notes
 * @property {Passage[]} [passages] Of a post, one for each board. Empty until it has been read.
 *
 * @typedef {object} Timeline The moves on the board in one tab.
 * @property {string} moves
 * @property {Step[] | null} steps What `moves` do; null until Python has played them.
 * @property {number} position
 * @property {Comparison | null} comparison
 * @property {{move: number, key: string} | null} marked A move to point out, and why.
 * @property {string} tabDetail What the tab keeps in the link, such as the step of a search.
 *
 * @typedef {object} BoardWork
 * @property {Setup} setup
 * @property {string | null} itemId The user's own board or set. Null on a visit.
 * @property {BoardSet | null} visitedSet A set that is not the user's.
 * @property {number} setIndex
 * @property {BoardText | null} typed
 * @property {boolean} wantsAnswer
 * @property {Answer} answer
 * @property {boolean} isChallenge Whether the answer is kept back until the player asks.
 * @property {string | null} timelineOf The tab that owns this timeline. Null for the open one.
 * @property {Record<string, Timeline>} otherTimelines By tab.
 *
 * @typedef {BoardWork & Timeline} Work
 */

/** @type {(more?: Partial<Timeline>) => Timeline} */
export const timeline = ({
  moves = "",
  steps = moves ? null : [],
  position = 0,
  comparison = null,
  marked = null,
  tabDetail = "",
} = {}) => ({ moves, steps, position, comparison, marked, tabDetail });

/**
 * A board with no moves and no answer, on a visit unless `more` gives an item.
 * @param {Setup} setup
 * @param {Partial<Work>} more
 * @returns {Work}
 */
export const workOn = (setup, more = {}) => ({
  setup,
  itemId: null,
  visitedSet: null,
  setIndex: 0,
  typed: null,
  wantsAnswer: false,
  answer: { status: "none" },
  isChallenge: false,
  timelineOf: null,
  otherTimelines: {},
  ...more,
  ...timeline(more),
});

/** @type {(store: Store) => Work} */
export function currentWork({ state }) {
  const names = /** @type {(keyof Work)[]} */ (Object.keys(workOn(state.setup)));
  return /** @type {Work} */ (Object.fromEntries(names.map((name) => [name, state[name]])));
}

/** @type {(work: Work, tab: string) => Work} The same work, with that tab's timeline as the current one. */
export function inTab(work, tab) {
  if (work.timelineOf === tab || !work.timelineOf) return { ...work, timelineOf: tab };
  const { [tab]: own, ...others } = work.otherTimelines;
  const otherTimelines = { ...others, [work.timelineOf]: timeline(work) };
  return { ...work, ...timeline(own), timelineOf: tab, otherTimelines };
}

/** @type {(text: string, more?: Partial<BoardText>) => BoardText} */
export const unread = (text, more) => ({
  text,
  origin: "restored",
  isRead: false,
  error: null,
  notes: [],
  ...more,
});

/** @type {(link: Required<Link>) => Work} */
export function workFromLink({ view, unproven, set, ...fields }) {
  const work = workOn(fields.setup, { ...fields, visitedSet: set, timelineOf: view });
  if (fields.comparison)
    work.marked = { move: fields.comparison.shared + 1, key: "stage.part-here" };
  if (unproven !== null) work.answer = stoppedAnswer([fields.moves, unproven]);
  return work;
}

/** @type {(work: Work) => Link} The board and the place in it, without its set. */
export function linkFromWork(work) {
  const { setup, moves, position, wantsAnswer, isChallenge, tabDetail, comparison, answer } = work;
  const best = answer.status === "unproven" && answer.message.values?.best;
  const unproven = typeof best === "number" && moves === routeOf(answer) ? best : null;
  const place = { moves, position, tabDetail, comparison, view: work.timelineOf ?? undefined };
  return { setup, ...place, wantsAnswer, isChallenge, unproven };
}

/** @param {Answer} answer Its moves, proven or not. */
export function routeOf(answer) {
  if (answer.status === "done") return answer.solution.moves;
  const moves = answer.status === "unproven" && answer.message.values?.moves;
  return typeof moves === "string" ? moves : "";
}

/** @type {(best: [moves: string, score: number] | null | undefined) => Answer} */
export function stoppedAnswer(best) {
  const cause = { key: "search.stopped" };
  if (!best)
    return { status: "unproven", message: { key: "search.nothing-yet", values: { cause } } };
  const values = { cause, best: best[1], moves: best[0] || { key: "search.no-moves" } };
  return { status: "unproven", message: { key: "search.unproven", values } };
}
