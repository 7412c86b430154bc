/**
 * Asks Python for boards and opens them. If it falls short or is stopped, it offers what it has.
 * @import { Batch } from "../../lib/bridge.js"
 * @import { Cells, Message } from "../../lib/types.js"
 * @typedef {{moves: number, size: number[], seed: number | null}} BoardSpec
 */
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { grouped, say, t } from "../../lib/i18n.js";
import { Latest } from "../../lib/latest.js";
import { findProblem, problemsOf } from "../../lib/problems.js";
import { faultOf } from "../../runtime/client.js";
import { makeBusy } from "../../ui/busy.js";

const SEEDS = 2 ** 32;

/** @type {(progress: Batch, count: number) => string} */
function progressInWords({ boards, nearest: { tried, moves } }, count) {
  // The singular goes by the number 1, which a grouped count is not.
  const values = { tried: tried === 1 ? tried : grouped(tried), nearest: moves };
  const progress = t("generate.progress", values);
  if (count === 1) return progress;
  return t("generate.batch-progress", { number: boards.length + 1, count, progress });
}

/**
 * @param {import("../../state/app.js").App} app
 * @param {() => void} onDone Called just before the boards open.
 */
export function makeJob(app, onDone) {
  const { state, actions } = app;
  const puzzle = state.puzzle.name;
  const { problem: chosen, limit } = state.choices[puzzle];
  const latest = new Latest();
  const shortfall = h("div", { class: "stack", role: "alert" });
  let stop = () => {};
  const busy = makeBusy(app, () => stop());

  /**
   * A limit of the user's own always stands. A problem's gives way to one that allows the moves.
   * @param {number} moves
   */
  function problemFor(moves) {
    if (limit !== null) return chosen;
    const own = problemsOf(puzzle);
    const fitting = [findProblem(chosen), ...own].find((each) => moves <= (each?.limit ?? moves));
    return (fitting ?? own[own.length - 1]).number;
  }

  /** @param {Cells[]} boards */
  function use(boards, problem = chosen) {
    onDone();
    const entries = boards.map((cells) => ({
      title: "",
      setup: { puzzle, cells, problem, limit },
    }));
    if (entries.length === 1) actions.create(entries[0].setup);
    else actions.createSet({ title: "", entries });
    if (problem !== chosen) actions.toast("generate.other-problem", { before: chosen, problem });
  }

  /** @type {(why: Message, made: Batch | null, problem: number) => void} */
  function fallShort(why, made, problem) {
    latest.cancel();
    busy.hide();
    const { boards = [], nearest } = made ?? {};
    const board = nearest?.board;
    const found = h(
      "button",
      { type: "button", click: () => use(boards, problem) },
      t("generate.use-found", { count: boards.length }),
    );
    const offer = boards.length
      ? found
      : board && button("generate.use-nearest", () => use([board], problem));
    fill(shortfall, h("p", { class: "fault" }, say(why)), offer);
    shortfall.scrollIntoView({ block: "nearest" });
  }

  /** @type {(spec: BoardSpec, count: number) => void} */
  function generate({ moves, size, seed }, count) {
    const problem = problemFor(moves);
    /** @type {Batch | null} */
    let made = null;
    /** @param {Batch} progress */
    function onProgress(progress) {
      made = progress;
      busy.show(progressInWords(progress, count));
    }
    stop = () => {
      const nearest = made?.nearest.board && !made.boards.length ? made.nearest.moves : null;
      const why =
        nearest === null
          ? { key: "search.stopped" }
          : { key: "generate.stopped", values: { nearest } };
      fallShort(why, made, problem);
    };
    fill(shortfall);
    busy.showSearch(null);
    busy.element.scrollIntoView({ block: "nearest" });
    latest.run(async (signal) => {
      try {
        seed ??= Math.floor(Math.random() * SEEDS);
        const args = { problem, limit, moves, size, seed, count };
        const batch = await app.ask("generate.boards", args, { signal, onProgress });
        if (batch.shortfall) fallShort(batch.shortfall, batch, problem);
        else use(batch.boards, problem);
      } catch (error) {
        fallShort(faultOf(error).message, null, problem);
      }
    });
  }

  const element = h("div", { class: "stack" }, busy.element, shortfall);
  return { element, generate, use, cancel: () => latest.cancel() };
}
