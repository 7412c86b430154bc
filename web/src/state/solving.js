/**
 * Asks Python for whatever the state lacks: validity, the answer, and the steps of the moves.
 * @import { Fault, Setup } from "../lib/types.js"
 * @import { Store } from "./store.js"
 */
import { batch, computed, effect, untracked } from "@preact/signals-core";
import { Latest } from "../lib/latest.js";
import { firstSetup } from "../lib/puzzle.js";
import { faultOf } from "../runtime/client.js";
import { stopReading } from "./reading.js";
import { showMoves, showRoute } from "./timeline.js";
import { stoppedAnswer } from "./work.js";

// Enough to reach every part of a search.
const WARM_UP_SIDE = 20;
const WARM_UP_MOVES = 7;

/** @param {Store} store */
export function startPython({ state, solver }) {
  if (state.python.status === "idle" || state.python.status === "failed") solver.start();
}

/** @param {Store} store */
export function solve(store) {
  const { answer } = store.state;
  startPython(store);
  store.set({ wantsAnswer: true, isChallenge: false });
  if (answer.status !== "done") store.set({ answer: { status: "none" } });
  showMoves(store, answer.status === "done" ? answer.solution.moves : "", { playing: true });
}

/** @param {Store} store */
export function stop(store) {
  const { state, set, search } = store;
  const hasBegun = state.python.status === "ready" && state.typed?.isRead !== false;
  stopReading(store);
  if (!state.isSolving) return;
  search.cancel(); // First, or the worker would play the best moves before it heard of this.
  set({ wantsAnswer: false });
  if (!hasBegun) return;
  set({ answer: stoppedAnswer(state.progress?.best) });
  showRoute(store);
}

/** @param {Store} store */
export function solveWhenNeeded(store) {
  const { state, search } = store;
  const inspection = new Latest();
  const replay = new Latest();
  const unsolved = computed(() => state.isSolving && state.typed?.isRead !== false && state.setup);
  const isReady = computed(() => state.python.status === "ready");
  effect(() => {
    const { setup } = state;
    inspection.run((signal) => inspect(store, setup, signal));
  });
  effect(() => {
    if (state.steps) return replay.cancel();
    const { setup, moves } = state;
    replay.run((signal) => playMoves(store, setup, moves, signal));
  });
  effect(() => {
    const setup = unsolved.value;
    if (setup) untracked(() => search.run((signal) => findAnswer(store, setup, signal)));
    else search.cancel();
  });
  effect(() => {
    if (isReady.value) warmUp(store);
  });
}

/** @type {(store: Store, setup: Setup, signal: AbortSignal) => Promise<void>} */
async function inspect({ solver, set }, setup, signal) {
  try {
    const { notes } = await solver.ask("boards.inspect", { setup }, { signal });
    set({ validity: { error: null, notes } });
  } catch (error) {
    set({ validity: { error: faultOf(error), notes: [] } });
  }
}

/** @type {(store: Store, setup: Setup, moves: string, signal: AbortSignal) => Promise<void>} */
async function playMoves({ solver, state, set }, setup, moves, signal) {
  const { steps } = await solver
    .ask("boards.replay", { setup, moves }, { signal })
    .catch((error) => faultOf(error) && { steps: [] });
  // Moves after the end of a game are dropped.
  batch(() => {
    set({ steps, moves: moves.slice(0, steps.length) });
    set({ position: Math.min(state.position, state.timelineLength) });
  });
}

/** @type {(store: Store, setup: Setup, signal: AbortSignal) => Promise<void>} */
async function findAnswer(store, setup, signal) {
  const { solver, state, set } = store;
  if (state.typed?.error) return giveUp(store, state.typed.error);
  set({ progress: null });
  try {
    const { solution, seconds } = await solver.ask(
      "boards.solve",
      { setup },
      { signal, onProgress: (progress) => set({ progress }) },
    );
    batch(() => {
      set({ answer: { status: "done", solution, seconds } });
      showRoute(store, true);
    });
  } catch (error) {
    giveUp(store, faultOf(error));
  }
}

/** @type {(store: Store, fault: Fault) => void} */
function giveUp(store, { message, moves }) {
  batch(() => {
    const status = moves === undefined ? "refused" : "unproven";
    store.set({ wantsAnswer: false, answer: { status, message } });
    showRoute(store);
  });
}

/**
 * The browser compiles each part of Python on its first use, which a click should not wait for.
 * @param {Store} store
 */
function warmUp({ puzzles, solver }) {
  for (const puzzle of Object.values(puzzles)) {
    const cells = puzzle.randomise(puzzle.resize(puzzle.firstBoard, WARM_UP_SIDE, WARM_UP_SIDE));
    const setup = { ...firstSetup(puzzle), cells, limit: WARM_UP_MOVES };
    solver.ask("boards.solve", { setup }).catch(faultOf);
  }
}
