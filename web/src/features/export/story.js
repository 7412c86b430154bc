/**
 * What an export shows and says: the moves on the timeline, or else the solution.
 * @import { Cells, Comparison, Message, Piece, Progress, Step } from "../../lib/types.js"
 * @import { PuzzleView } from "../../lib/puzzle.js"
 * @import { App } from "../../state/app.js"
 * @import { Answer } from "../../state/work.js"
 *
 * @typedef {object} Story
 * @property {PuzzleView} puzzle
 * @property {Cells} cells
 * @property {number | null} problem Null under a limit of one's own, where no problem has this answer.
 * @property {number | null} limit
 * @property {Step[]} steps
 * @property {Piece[] | null} preview A position that shows in place of the steps.
 * @property {Comparison | null} comparison
 * @property {Message | null} summary What the steps are.
 * @property {Message | null} warning That they are beyond the limit, or that there is no escape.
 */
import { limitOf } from "../../lib/problems.js";

/**
 * Solves the board first if that is wanted, there are no moves to show, and it is no challenge.
 * @param {Pick<App, "state" | "ask" | "actions">} app
 * @param {boolean} wantsRoute
 * @param {{signal: AbortSignal, onProgress: (progress: Progress) => void}} listeners
 * @returns {Promise<Story>}
 */
export async function gatherStory({ state, ask, actions }, wantsRoute, listeners) {
  const { puzzle, setup, comparison, isChallenge, validity } = state;
  /** @type {Answer} */
  let answer = isChallenge || comparison ? { status: "none" } : state.answer;
  const preview = wantsRoute ? null : state.preview;
  let { moves, steps } = preview ? { moves: "", steps: [] } : state;
  // The Search tab's moves are a path in its graph, and no route.
  const isSearchPath = state.view === "search" && !isChallenge;
  if (wantsRoute && (isSearchPath || !moves) && !isChallenge && !comparison && !validity.error) {
    if (answer.status === "none") {
      answer = { status: "done", ...(await ask("boards.solve", { setup }, listeners)) };
    }
    if (answer.status === "done") {
      actions.countSolver();
      moves = answer.solution.moves;
      steps = null;
    }
  }
  steps ??= (await ask("boards.replay", { setup, moves }, { signal: listeners.signal })).steps;
  const limit = limitOf(setup);
  const words = comparison
    ? { summary: null, warning: null }
    : wordsFor(puzzle, steps, limit, answer);
  return {
    puzzle,
    cells: setup.cells,
    problem: setup.limit === null ? setup.problem : null,
    limit,
    steps,
    preview,
    comparison,
    ...words,
  };
}

/**
 * @type {(puzzle: PuzzleView, steps: Step[], limit: number | null, answer: Answer) =>
 *   Pick<Story, "summary" | "warning">}
 */
function wordsFor(puzzle, steps, limit, answer) {
  const moves = steps.map(({ move }) => move).join("");
  const solution = answer.status === "done" ? answer.solution : null;
  // With no moves, the answer is that there is no escape, or nothing to gain.
  const isFailure = solution && (solution.beyondLimit || !solution.moves);
  if (solution?.moves === moves) {
    if (isFailure) return { summary: null, warning: solution.summary };
    return { summary: solution.summary, warning: null };
  }
  const outcome = steps.at(-1)?.outcome;
  const values = {
    count: steps.length,
    outcome: outcome ? { key: `${puzzle.name}.${outcome}` } : "",
  };
  const summary = steps.length ? { key: "export.played", values } : null;
  if (isFailure) return { summary, warning: solution.summary };
  if (limit !== null && steps.length > limit) {
    return { summary, warning: { key: "export.beyond", values: { limit } } };
  }
  return { summary, warning: answer.status === "unproven" ? answer.message : null };
}
