/**
 * The boards that Play offers, and which of them shows. A level or a daily board is known by its
 * cells, so it is one however it was opened: from the menu, a friend's link or a reload.
 * @import { Message, Setup } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 * @import { Levels } from "./levels.js"
 * @typedef {{day: number, setup: Setup}} Daily
 * @typedef {ReturnType<typeof createCourse>} Course
 */
import { effect, untracked } from "@preact/signals-core";
import { isoDate, today } from "../../lib/days.js";
import { encodeBoard } from "../../lib/link/board.js";
import { setupFor } from "../../lib/problems.js";
import { createState, withDerived } from "../../lib/signals.js";
import { faultOf } from "../../runtime/client.js";
import { loaded } from "../../ui/notices.js";
import { loadLevels } from "./levels.js";

/** @param {App} app */
export function createCourse(app) {
  const { state, actions } = app;
  const { state: known, set } = createState({
    /** @type {Record<string, Levels>} */
    levelSets: {},
    /** @type {Daily[]} */
    dailies: [],
  });

  /** @param {{setup: Setup}} each */
  const isOnShow = ({ setup }) =>
    encodeBoard(state.puzzles, setup) === encodeBoard(state.puzzles, state.setup);
  /** @type {(puzzle: string, day: number) => Daily | undefined} */
  const knownDaily = (puzzle, day) =>
    known.dailies.find((each) => each.day === day && each.setup.puzzle === puzzle);

  const levels = () => known.levelSets[state.puzzle.name] ?? null;
  const course = withDerived(
    {},
    {
      levels,
      /** -1 if the board is no level. */
      levelIndex: () => levels()?.entries.findIndex(isOnShow) ?? -1,
      /** The board on show, if it is a daily one. */
      daily: () => known.dailies.find(isOnShow) ?? null,
    },
  );

  /** @param {string} puzzle */
  async function fetchDaily(puzzle) {
    const day = today();
    if (!knownDaily(puzzle, day)) {
      const { problem, cells } = await app.ask("generate.daily", { puzzle, day });
      set({ dailies: [...known.dailies, { day, setup: setupFor(problem, cells) }] });
    }
    return knownDaily(puzzle, day);
  }

  /** Someone who has not chosen a board, drawn one or played yet. The first board is a hard one. */
  const isNewcomer = () =>
    state.view === "play" &&
    state.cells === state.puzzle.firstBoard &&
    !(state.moves || state.wantsAnswer || state.canRedo || app.playRecords.hasAnyWin());

  effect(() => {
    const { puzzle } = state;
    if (state.view !== "play") return;
    untracked(async () => {
      fetchDaily(puzzle.name).catch(faultOf);
      const found = await loaded(app, loadLevels(puzzle));
      if (!found) return;
      set({ levelSets: { ...known.levelSets, [puzzle.name]: found } });
      if (isNewcomer() && found.entries.length) actions.visitSet(found, 0);
    });
  });

  /** @returns {Message | string | null} What the board on show is called. */
  function title() {
    const level = course.levels?.entries[course.levelIndex];
    if (level) {
      return { key: "play.level", values: { number: course.levelIndex + 1, name: level.title } };
    }
    if (course.daily) return { key: "play.daily-of", values: { date: isoDate(course.daily.day) } };
    return state.shownSet?.entries[state.setIndex].title || null;
  }

  async function openDaily() {
    const { opened } = state;
    try {
      const daily = await fetchDaily(state.puzzle.name);
      if (daily && opened === state.opened && !isOnShow(daily)) actions.visit(daily.setup);
    } catch (error) {
      const { key, values } = faultOf(error).message;
      actions.toast(key, values);
    }
  }

  /** @returns {[key: string, go: () => void]} Where a win leads. */
  function next() {
    const { shownSet: boards, setIndex } = state;
    const { levels, levelIndex } = course;
    if (boards?.entries[setIndex + 1]) return ["play.next", () => actions.openEntry(setIndex + 1)];
    if (boards && !boards.id) return ["play.summary", () => actions.openDialog("summary")];
    if (levelIndex >= 0 && levels.entries[levelIndex + 1]) {
      return ["play.next", () => actions.visitSet(levels, levelIndex + 1)];
    }
    if (levelIndex >= 0 || course.daily) return ["play.levels", () => actions.openDialog("levels")];
    return ["play.new", () => actions.openDialog("generate")];
  }

  const todaysDaily = () => knownDaily(state.puzzle.name, today());
  return Object.assign(course, { title, next, openDaily, todaysDaily });
}
