/** The game is the timeline up to its position. What lies beyond that is what redo brings back. */
import { state, update } from "../core/store.js";
import { ask, Refusal } from "../runtime/solver.js";

export const movesMade = () => state.moves.slice(0, state.position);
export const game = () => ({ setup: state.setup, moves: movesMade() });

let turn = Promise.resolve();

/**
 * Inputs take turns, so that quick keys are neither lost nor played out of order.
 * @param {() => unknown} input
 */
export function inTurn(input) {
  const { setup } = state;
  const done = turn.then(() => (setup === state.setup && state.view === "play" ? input() : null));
  turn = done.then(
    () => {},
    () => {},
  );
  return done;
}

/**
 * @param {string} move
 * @returns {Promise<import("../core/types.js").Message | null>} Why it does not count, if so.
 */
export async function makeMove(move) {
  const before = game();
  try {
    const { step } = await ask("move", { ...before, move });
    if (before.setup !== state.setup || before.moves !== movesMade()) return null;
    const { moves, steps, position } = state;
    // A link's steps may still be on their way; then they are asked for again.
    const changed = {
      moves: before.moves + move,
      steps: steps && [...steps.slice(0, position), step],
    };
    update({ ...(moves[position] !== move && changed), position: position + 1, playing: false });
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.fault.message;
  }
}
