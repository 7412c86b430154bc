/**
 * Asks Python for whatever the state lacks: validity, the answer, and the steps of the moves.
 * @import { Fault, Message, Progress } from "./types.js"
 */
import { ask, Latest, Refusal, startRuntime } from "../runtime/solver.js";
import { defaultSetup, PUZZLES } from "./puzzles.js";
import { stopReading } from "./reading.js";
import { state, update, watch } from "./store.js";
import { showMoves } from "./timeline.js";

const [WARM_UP_SIDE, WARM_UP_MOVES] = [20, 7]; // Enough to reach every part of a search.

const [inspection, search, replay] = [new Latest(), new Latest(), new Latest()];
/** Whether the answer, when it comes, takes over the timeline. That of a link does not. */
let showsMoves = false;

export function solve() {
  if (state.runtime.status === "failed") startRuntime();
  showsMoves = true;
  update({ solved: true, challenge: false, answer: { status: "none" } });
}

/** Solve was clicked, but Python has yet to read what was typed. */
export const isWaitingForText = () => state.solved && state.answer.status === "none";

export function stop() {
  if (isWaitingForText()) update({ solved: false });
  stopReading();
  if (state.answer.status !== "searching") return;
  search.cancel(); // First, or the worker would play the best moves before it heard of this.
  const cause = { key: "search.stopped" };
  const [moves, best] = state.answer.progress?.best ?? [];
  /** @type {Message} */
  const message =
    best === undefined
      ? { key: "search.nothing-yet", values: { cause } }
      : {
          key: "search.unproven",
          values: { cause, best, moves: moves || { key: "search.no-moves" } },
        };
  giveUp({ message, moves: moves ?? "" });
}

/** @param {Fault} fault */
function giveUp({ message, moves }) {
  if (moves && showsMoves) showMoves(moves);
  const status = moves === undefined ? "refused" : "unproven";
  update({ solved: false, answer: { status, message } });
}

export function keepSolved() {
  watch(() => [state.setup.cells], inspect);
  watch(() => [state.setup, state.steps], playMoves);
  watch(() => [state.solved, state.answer.status, state.typed?.isRead], startOrEndSearch);
  watch(() => [state.runtime.status], warmUp);
}

/** The browser compiles each part of Python on its first use, which a click should not wait for. */
function warmUp() {
  if (state.runtime.status !== "ready") return;
  for (const [name, { randomise, resize }] of Object.entries(PUZZLES)) {
    const setup = defaultSetup(name);
    const cells = randomise(resize(setup.cells, WARM_UP_SIDE, WARM_UP_SIDE));
    ask("solve", { setup: { ...setup, cells, limit: WARM_UP_MOVES } });
  }
}

function inspect() {
  inspection.run(async (signal) => {
    try {
      const { notes } = await ask("inspect", { setup: state.setup }, { signal });
      update({ validity: { error: null, notes } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      update({ validity: { error: error.fault, notes: [] } });
    }
  });
}

function playMoves() {
  if (state.steps) return replay.cancel();
  replay.run(async (signal) => {
    while (!state.steps) {
      const { setup, moves } = state;
      const { steps } = await ask("replay", { setup, moves }, { signal }).catch((error) => {
        if (error instanceof Refusal) return { steps: [] };
        throw error;
      });
      if (moves !== state.moves) continue;
      // Moves after the end of a game are dropped.
      const position = Math.min(state.position, steps.length);
      update({ steps, moves: moves.slice(0, steps.length), position });
    }
  });
}

function startOrEndSearch() {
  if (state.answer.status === "searching") return;
  search.cancel();
  showsMoves &&= state.solved;
  if (!state.solved || state.answer.status !== "none" || state.typed?.isRead === false) return;
  if (state.typed?.error) return giveUp(state.typed.error);
  update({ answer: { status: "searching", progress: null } });
  search.run(async (signal) => {
    const onProgress = (/** @type {Progress} */ progress) =>
      update({ answer: { status: "searching", progress } });
    try {
      const { solution, seconds } = await ask(
        "solve",
        { setup: state.setup },
        { signal, onProgress },
      );
      if (showsMoves && state.view === "solve") showMoves(solution.moves, { playing: true });
      showsMoves = false;
      update({ answer: { status: "done", solution, seconds } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      giveUp(error.fault);
    }
  });
}
