/**
 * The page's one state. Views read `state`; only the modules of this folder are handed `set`.
 * @import { Puzzles } from "../lib/puzzle.js"
 * @import { Cell, Fault, Message, Piece, Progress, Setup, Step } from "../lib/types.js"
 * @import { PythonStatus } from "../runtime/client.js"
 * @import { Notice } from "./notices.js"
 * @import { Code, Part } from "./programs.js"
 * @import { UndoHistory } from "./undo.js"
 * @import { Work } from "./work.js"
 *
 * @typedef {object} Tab
 * @property {string} name
 * @property {"edit" | "play" | "watch"} board What input on the board does in this tab.
 *
 * @typedef {object} Environment All that the state needs from outside, so that tests can stand in.
 * @property {Puzzles} puzzles The first one shows first.
 * @property {Tab[]} tabs
 * @property {Pick<Window, "location" | "history" | "navigator" | "localStorage" |
 *   "addEventListener" | "setTimeout" | "clearTimeout">} window
 * @property {(onStatus: (status: PythonStatus) => void) =>
 *   Pick<import("../runtime/client.js").Solver, "ask" | "start">} createSolver
 *
 * @typedef {object} PageState What stays when another board opens.
 * @property {string} view A tab's name, or "embed".
 * @property {string | null} dialog
 * @property {Record<string, Work>} parked What each puzzle showed when the other one took over.
 * @property {Record<string, {problem: number, limit: number | null}>} choices The problem that
 * the user chose for each puzzle. An example or a counterexample does not change it.
 * @property {UndoHistory} history
 * @property {number} opened How many boards were opened. Each adds an entry to the browser's history.
 * @property {{error: Fault | null, notes: Message[]}} validity Whether Python accepts the grid.
 * @property {Progress | null} progress Of the search for the answer.
 * @property {number | null} shareRead How much of a long text has been read.
 * @property {boolean} playing
 * @property {Piece[] | null} preview Pieces to draw in place of the board's own.
 * @property {{moves: string, setup: Setup, outcome: Step["outcome"]} | null} gameEnd How a game with
 * these moves ended, where its last step does not say.
 * @property {Cell | null} cursor
 * @property {string | null} brush Null until one is chosen.
 * @property {number} speed
 * @property {boolean} letterKeys
 * @property {PythonStatus} python
 * @property {Notice[]} notices
 * @property {Message | null} toast
 * @property {Record<string, Code>} programs This tab's code, by slot.
 * @property {Part} part Which part of the problem the Check tab is on.
 * @property {number} codeTaken How many programs were pasted or opened outside the editor.
 * @property {import("./sources.js").SourceFile[] | null} classFiles Those to check together.
 * @property {number} refusals How many writes the browser has refused.
 *
 * @typedef {ReturnType<typeof createStore>} Store
 */
import { computed, untracked } from "@preact/signals-core";
import { currentLanguage } from "../lib/i18n.js";
import { Latest } from "../lib/latest.js";
import { firstSetup } from "../lib/puzzle.js";
import { createState, withDerived } from "../lib/signals.js";
import { Library } from "./library.js";
import { PlayRecords } from "./play-records.js";
import { VersionedStorage } from "./storage.js";
import { workOn } from "./work.js";

/** @type {Tab} */
const EMBEDDED = { name: "embed", board: "watch" };

/** @param {Environment} environment */
export function createStore({ puzzles, tabs, window, createSolver }) {
  const setups = Object.values(puzzles).map(firstSetup);
  /** @type {Work & PageState} */
  const initial = {
    ...workOn(setups[0]),
    view: tabs[0].name,
    dialog: null,
    parked: {},
    choices: Object.fromEntries(
      setups.map(({ puzzle, problem }) => [puzzle, { problem, limit: null }]),
    ),
    history: { undo: [], redo: [], gesture: null },
    opened: 0,
    validity: { error: null, notes: [] },
    progress: null,
    shareRead: null,
    playing: false,
    preview: null,
    gameEnd: null,
    cursor: null,
    brush: null,
    speed: 1,
    letterKeys: true,
    python: { status: "idle" },
    notices: [],
    toast: null,
    programs: {},
    part: "whole",
    codeTaken: 0,
    classFiles: null,
    refusals: 0,
  };
  const { state: fields, set } = createState(initial);
  const storage = new VersionedStorage(window, () =>
    untracked(() => set({ refusals: fields.refusals + 1 })),
  );
  const library = new Library(storage, puzzles);
  const ownSet = computed(() => {
    const item = library.get(fields.itemId);
    return (item && library.decode(item)?.set) ?? null;
  });
  const state = withDerived(fields, {
    /** The user's set that is on show, as it is stored. */
    ownSet: () => ownSet.value,
    shownSet: () => ownSet.value ?? fields.visitedSet,
    puzzles: () => puzzles,
    puzzle: () => puzzles[fields.setup.puzzle],
    cells: () => fields.setup.cells,
    chosenProblem: () => fields.choices[fields.setup.puzzle].problem,
    tab: () => tabs.find(({ name }) => name === fields.view) ?? EMBEDDED,
    language: currentLanguage,
    timelineLength: () => Math.max(fields.moves.length, fields.comparison?.steps.length ?? 0),
    gameOutcome() {
      const { gameEnd, setup, moves, position, view } = fields;
      const isShowing = gameEnd?.setup === setup && gameEnd.moves === moves.slice(0, position);
      return isShowing && view === "play" ? gameEnd.outcome : null;
    },
    isSolving: () => fields.wantsAnswer && fields.answer.status === "none",
    canUndo: () => fields.history.undo.length > 0,
    canRedo: () => fields.history.redo.length > 0,
  });
  return {
    state,
    set,
    puzzles,
    tabs,
    window,
    storage,
    library,
    playRecords: new PlayRecords(storage, puzzles),
    solver: createSolver((python) => set({ python })),
    search: new Latest(),
  };
}
