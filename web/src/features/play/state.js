/**
 * The game, which is the timeline up to its position, and what Python has said of it.
 * @import { Hint, Option, Standing } from "../../lib/bridge.js"
 * @import { Message, Setup } from "../../lib/types.js"
 * @import { Ask } from "../../runtime/client.js"
 * @import { App } from "../../state/app.js"
 * @typedef {ReturnType<typeof createGame>} Game
 */
import { computed, effect, untracked } from "@preact/signals-core";
import { createState, withDerived } from "../../lib/signals.js";
import { faultOf } from "../../runtime/client.js";
import { decodeGame } from "../../state/game.js";
import { makeTask } from "../../ui/task.js";

/**
 * @type {{standing: Standing | null, options: Option[], hint: Hint | null, remark: Message | null}}
 * What is true of one position only.
 */
const UNKNOWN = { standing: null, options: [], hint: null, remark: null };

/**
 * @param {App} app
 * @param {(stars: number, moves: string) => void} onWin Hears of a win that the player has just
 * made, and of no other.
 */
export function createGame(app, onWin) {
  const { state, actions } = app;
  const { state: fields, set } = createState({
    ...UNKNOWN,
    /** @type {Pick<Standing, "goal" | "par" | "is_hopeless"> | null} It outlasts a move, so that it never blinks. */
    target: null,
    showsOutlook: false,
  });
  const moves = computed(() => state.moves.slice(0, state.position));
  const detail = computed(() => decodeGame(state.view === "play" ? state.tabDetail : ""));
  const isClaimed = computed(() => detail.value.isClaimed);
  const task = makeTask(app, (remark) => set({ remark }));
  const asPlayed = () => ({ setup: state.setup, moves: moves.value });
  /** @type {{setup: Setup, moves: string} | null} The game after the player's latest move. */
  let played = null;
  let turn = Promise.resolve();

  const isJustPlayed = () => played?.setup === state.setup && played.moves === moves.value;

  /**
   * Inputs take turns, so that quick keys are neither lost nor played out of order.
   * @param {() => unknown} input
   */
  function inTurn(input) {
    const { setup } = state;
    const isStillWanted = () => setup === state.setup && state.view === "play";
    turn = turn.then(async () => void (isStillWanted() && (await input()))).catch(reportError);
  }

  /** @param {string} move */
  async function makeMove(move) {
    const before = asPlayed();
    const canGoOn = () =>
      state.view === "play" &&
      before.setup === state.setup &&
      before.moves === moves.value &&
      !fields.standing?.outcome;
    try {
      const { step } = await app.ask("play.move", { ...before, move });
      if (!canGoOn()) return;
      played = { setup: before.setup, moves: before.moves + move };
      actions.makeMove(step);
    } catch (error) {
      const { message } = faultOf(error);
      if (canGoOn()) set({ remark: message });
    }
  }

  /** @param {Ask} ask A game keeps its verdict, whatever was looked up after it. */
  async function judge(ask) {
    const { hints, usedSolver, given } = detail.value;
    const help = { setup: state.setup, hints, used_solver: usedSolver };
    const standing = isClaimed.value
      ? await ask("play.claim", help)
      : await ask("play.standing", { ...help, ...asPlayed(), given, is_secret: state.isChallenge });
    set({ standing, target: standing, ...(standing.outcome && { remark: null }) });
    actions.markGameEnd(standing.outcome);
    if (standing.outcome === "won" && isJustPlayed()) {
      played = null;
      if (!given) onWin(standing.stars, moves.value.slice(0, standing.made));
    }
    // The mark stays while the player steps back to look at that move.
    if (standing.slip) actions.markMove({ move: standing.slip, key: "play.slip-here" });
    // Moves do not wait for par, so some may have been made after a win.
    const { made } = standing;
    if (made < state.position) actions.showMoves(state.moves.slice(0, made), { position: made });
    else if (fields.showsOutlook && !standing.outcome) {
      actions.countSolver();
      set(await ask("play.options", asPlayed()));
    }
  }

  /** @param {Ask} ask */
  async function takeHint(ask) {
    if (!fields.standing) await judge(ask);
    if (fields.standing?.outcome) return;
    const hint = await ask("play.hint", asPlayed());
    // In the open, a hint with no move on an untouched board only repeats the goal.
    const isNews = !fields.hint && (hint.move || hint.slip || state.isChallenge);
    if (isNews) actions.countHint();
    set({ hint, remark: null });
  }

  /** @param {Ask} ask */
  async function claim(ask) {
    const { setup, isChallenge } = state;
    const soFar = app.helpSoFar();
    // Outside a challenge, the goal has already said that it cannot be done.
    const help = { ...soFar, hints: Math.max(soFar.hints, isChallenge ? 0 : 1) };
    const args = { setup, hints: help.hints, used_solver: help.usedSolver };
    const { stars } = await ask("play.claim", args).catch((error) => {
      // To be told that it can be done is to be told something.
      if (faultOf(error).message.key === "play.claim-wrong") actions.countHint();
      throw error;
    });
    actions.makeClaim(help);
    onWin(stars, "");
  }

  effect(() => {
    state.setup;
    state.isChallenge;
    set({ target: null, showsOutlook: false });
  });
  effect(() => {
    state.setup;
    state.isChallenge;
    moves.value;
    isClaimed.value;
    fields.showsOutlook;
    const isPlaying = state.view === "play";
    untracked(() => {
      set(UNKNOWN);
      if (isPlaying) task.run(judge);
      else task.cancel();
    });
  });

  return Object.assign(
    withDerived(fields, { moves: () => moves.value, detail: () => detail.value }),
    {
      busy: task.element,
      stop: task.stop,
      /** @param {string} move */
      tilt: (move) => inTurn(() => makeMove(move)),
      undo: () => inTurn(() => actions.seek(state.position - 1)),
      redo: () => inTurn(() => actions.seek(state.position + 1)),
      restart: () => inTurn(actions.restartGame),
      askHint: () => inTurn(() => void task.run(takeHint)),
      claim: () => inTurn(() => void task.run(claim)),
      reveal: actions.revealChallenge,
      /** @param {boolean} showsOutlook */
      showOutlook(showsOutlook) {
        set({ showsOutlook });
      },
    },
  );
}
