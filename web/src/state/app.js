/**
 * What every view is handed: the state to read, the actions that change it, and the solver.
 * @import { Link } from "../lib/types.js"
 * @import { Ask } from "../runtime/client.js"
 * @import { Environment, Store } from "./store.js"
 * @typedef {ReturnType<typeof createApp>} App
 */
import { action } from "@preact/signals-core";
import { linkTo, openLink, syncAddress } from "./address.js";
import { exportAll } from "./backup.js";
import * as editing from "./editing.js";
import { importFile } from "./files.js";
import * as game from "./game.js";
import { migrate } from "./migration.js";
import * as myBoards from "./my-boards.js";
import * as navigation from "./navigation.js";
import * as notices from "./notices.js";
import { reportRefusals } from "./persistence.js";
import {
  acceptedSlots,
  choosePart,
  markAccepted,
  restorePrograms,
  setCode,
  slotOf,
} from "./programs.js";
import { readWhenNeeded, takeFile, takeText } from "./reading.js";
import { autosavePlace, restoreWork } from "./saving.js";
import * as sets from "./sets.js";
import { changeSpeed, restoreSettings, setLanguage, setLetterKeys, setSpeed } from "./settings.js";
import { solve, solveWhenNeeded, startPython, stop } from "./solving.js";
import { closeClass, takeCode, takeSources } from "./sources.js";
import { followOwnSet } from "./stage.js";
import { createStore } from "./store.js";
import * as timeline from "./timeline.js";
import { cancelGesture, redo, undo } from "./undo.js";

const { countHint, countSolver, makeClaim, makeMove, restartGame, revealChallenge, winGame } = game;

const ACTIONS = {
  ...editing,
  ...myBoards,
  ...navigation,
  ...notices,
  ...sets,
  ...timeline,
  ...{ countHint, countSolver, makeClaim, makeMove, restartGame, revealChallenge, winGame },
  ...{ changeSpeed, setLanguage, setLetterKeys, setSpeed },
  ...{ exportAll, importFile, openLink, takeFile, takeText },
  ...{ choosePart, closeClass, markAccepted, setCode, takeCode, takeSources },
  ...{ solve, startPython, stop },
  ...{ redo, cancelGesture, undo },
};

/**
 * @typedef {{[Name in keyof typeof ACTIONS]: (typeof ACTIONS)[Name] extends
 *   (store: Store, ...rest: infer Rest) => infer Result ? (...rest: Rest) => Result : never}} Actions
 */

/** @type {(store: Store) => Actions} Views hear of an action's changes once, when it is done. */
function bindActions(store) {
  /** @type {[string, (store: Store, ...rest: any[]) => unknown][]} */
  const all = Object.entries(ACTIONS);
  const bound = all.map(([name, each]) => [name, action(each.bind(null, store))]);
  return Object.fromEntries(bound);
}

/** @param {Environment} environment */
export function createApp(environment) {
  const store = createStore(environment);
  const { state, solver, library, playRecords, storage, window } = store;
  restoreSettings(store);
  // An embedded player writes nothing, and has no use for the user's boards.
  if (!/-tembed-/.test(window.location.hash)) migrate(store);
  const lastTab = environment.tabs.find(({ name }) => name === storage.load("tab"));
  if (lastTab) store.set({ view: lastTab.name });
  restoreWork(store);
  restorePrograms(store, window.history.state?.programs);
  syncAddress(store);
  followOwnSet(store);
  autosavePlace(store);
  readWhenNeeded(store);
  solveWhenNeeded(store);
  game.countAnswersShown(store);
  reportRefusals(store);

  return {
    state,
    actions: bindActions(store),
    /** @type {Ask} */
    ask: (op, args, listeners) => solver.ask(op, args, listeners),
    /** @param {Partial<Link>} [changes] */
    linkTo: (changes) => linkTo(store, changes),
    /**
     * What is kept, to read. An effect that reads it follows it, in other tabs too.
     * @type {Pick<Store["library"], "items" | "programs" | "decode" | "isStored">}
     */
    library,
    /** @type {Pick<Store["playRecords"], "best" | "bestOfEach" | "streak" | "hasAnyWin">} */
    playRecords,
    /** @type {(problem: number, part: import("./programs.js").Part) => boolean} */
    isAccepted: (problem, part) => acceptedSlots(store).includes(slotOf(problem, part)),
    helpSoFar: () => game.helpSoFar(store),
  };
}
