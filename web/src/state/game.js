/**
 * What the player is credited with. Help is recorded here as it is given, whichever tabs are loaded.
 * @import { Step } from "../lib/types.js"
 * @import { Help } from "./play-records.js"
 * @import { Store } from "./store.js"
 *
 * @typedef {Help & {given: number, isClaimed: boolean}} GameDetail What Play's timeline holds beside
 * its moves: the help that the game took, how many of its first moves came with someone's link,
 * and whether it ended with the true claim that the board cannot be won.
 */
import { effect, untracked } from "@preact/signals-core";
import { mostHelp, NO_HELP } from "./play-records.js";
import { playStep, showMoves } from "./timeline.js";
import { routeOf } from "./work.js";

/** @type {(text: string) => GameDetail} From the tab's detail in a link. */
export function decodeGame(text) {
  const [, solver, hints = 0, given = 0, claim] =
    text.match(/^(s)?(?:h(\d{1,6}))?(?:g(\d{1,6}))?(c)?$/) ?? [];
  return { usedSolver: !!solver, hints: +hints, given: +given, isClaimed: !!claim };
}

/** @type {(game: GameDetail) => string} */
export const encodeGame = ({ usedSolver, hints, given, isClaimed }) =>
  [usedSolver && "s", hints && `h${hints}`, given && `g${given}`, isClaimed && "c"]
    .filter(Boolean)
    .join("");

/**
 * A win clears the help stored for the board, so the game keeps a copy. Otherwise Undo and the same
 * last move would count as a win without help.
 * @type {(store: Pick<Store, "state" | "playRecords">) => Help}
 */
export function helpSoFar({ state, playRecords }) {
  const inGame = state.tab.board === "play" ? decodeGame(state.tabDetail) : NO_HELP;
  return mostHelp(inGame, playRecords.help(state.setup));
}

/** @type {(store: Store, changes: Partial<GameDetail>) => void} */
function changeGame({ state, set }, changes) {
  set({ tabDetail: encodeGame({ ...decodeGame(state.tabDetail), ...changes }) });
}

/** @type {(store: Store, step: Step) => void} A move by the player's own hand. */
export function makeMove(store, step) {
  const { position, tabDetail } = store.state;
  const given = Math.min(decodeGame(tabDetail).given, position);
  // A game that starts anew from someone's link has not had their help.
  if (decodeGame(tabDetail).given && !given) store.set({ tabDetail: "" });
  changeGame(store, { ...helpSoFar(store), given, isClaimed: false });
  playStep(store, step);
}

/** @type {(store: Store, help: Help) => void} The player rightly says that it cannot be won. */
export function makeClaim(store, help) {
  showMoves(store, "");
  changeGame(store, { ...help, given: 0, isClaimed: true });
}

/** @param {Store} store */
export function restartGame(store) {
  showMoves(store, "");
  store.set({ tabDetail: "" });
}

/** @type {(store: Store, stars: number, moves: string, day?: number) => void} */
export function winGame({ state, playRecords }, stars, moves, day) {
  const { hints, usedSolver, given } = decodeGame(state.tabDetail);
  if (!given) playRecords.addWin(state.setup, { hints, usedSolver, stars, moves }, day);
}

/** @param {Store} store */
export function countHint(store) {
  const help = helpSoFar(store);
  store.playRecords.addHelp(store.state.setup, { ...help, hints: help.hints + 1 });
}

/** @param {Store} store */
export function countSolver({ state, playRecords }) {
  if (state.view !== "embed") playRecords.addHelp(state.setup, { hints: 0, usedSolver: true });
}

/** @param {Store} store */
export function revealChallenge(store) {
  if (!store.state.isChallenge) return;
  countHint(store);
  store.set({ isChallenge: false });
}

/** @param {Store} store Whatever way an answer or a search comes into view, that is help. */
export function countAnswersShown(store) {
  effect(() => {
    const { setup, tab, answer, isChallenge, moves } = store.state;
    const hasRoute = answer.status === "done" || routeOf(answer) !== "" || moves !== "";
    const isShown = tab.board !== "play" && !isChallenge && (hasRoute || tab.name === "search");
    if (setup && isShown) untracked(() => countSolver(store));
  });
}
