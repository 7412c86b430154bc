/**
 * The dialog that makes a board which needs exactly K moves.
 * @import { Cells, Message } from "../core/types.js"
 * @typedef {{board: Cells | null, moves: number, tried: number}} Nearest
 */
import { button, field, fill, h, numberOptions } from "../core/dom.js";
import { open } from "../core/editing.js";
import { grouped, say, t } from "../core/i18n.js";
import { findProblem, PROBLEMS } from "../core/puzzles.js";
import { currentPuzzle, state } from "../core/store.js";
import { ask, Latest, Refusal } from "../runtime/solver.js";
import { makeBusy } from "../ui/busy.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import levels from "./levels.json";

/** @type {Record<string, Record<string, {side: number, moves: number}>>} */
const LEVELS = levels;
const SEEDS = 1_000_000;

/**
 * The chosen problem if its limit allows so many moves, or else the one that allows most.
 * @param {number} moves
 */
function problemFor(moves) {
  const { puzzle, problem } = state.setup;
  const own = PROBLEMS.filter((each) => each.puzzle === puzzle);
  const fitting = [findProblem(problem), ...own].find((each) => moves <= (each?.limit ?? moves));
  return (fitting ?? own[own.length - 1]).number;
}

/** @param {(moves: number, size: number[], seed: number | null) => void} onSubmit */
function customForm(onSubmit) {
  const { sides } = currentPuzzle();
  const [rows, columns] = [state.setup.cells.length, state.setup.cells[0].length].map((side) => {
    const select = h("select", {}, ...numberOptions(sides.least, sides.most));
    select.value = String(side);
    return select;
  });
  const moves = h("input", { type: "number", min: 0, max: 9999, value: 5, required: true });
  const seed = h("input", { type: "number", min: 0, max: 2 ** 53, placeholder: t("make.any") });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const size = [rows, sides.isSquare ? rows : columns].map((select) => Number(select.value));
    onSubmit(moves.valueAsNumber, size, seed.value ? seed.valueAsNumber : null);
  }
  return h(
    "form",
    { class: "row", submit },
    field(sides.isSquare ? "make.size" : "edit.rows", rows),
    !sides.isSquare && field("edit.columns", columns),
    field("make.moves", moves),
    field("code.seed", seed),
    h("button", { "data-text": "boards.generate" }),
  );
}

export function openGenerator() {
  const { puzzle } = state.setup;
  const [job, shortfall] = [new Latest(), h("div", { class: "stack", role: "alert" })];
  let stop = () => {};
  const busy = makeBusy(() => stop());

  /** @type {(moves: number, size: number[], chosenSeed: number | null) => void} */
  function generate(moves, size, chosenSeed) {
    const [problem, seed] = [problemFor(moves), chosenSeed ?? Math.floor(Math.random() * SEEDS)];
    /** @type {Nearest | null} */
    let nearest = null;
    /** @param {Cells} cells */
    const use = (cells) => {
      dialog.close();
      open({ puzzle, cells, problem, limit: null });
      toast("make.made", { seed });
    };
    /** @type {(message: Message, cells?: Cells | null) => void} */
    const fallShort = (message, cells) => {
      job.cancel();
      busy.hide();
      fill(
        shortfall,
        h("p", { class: "fault" }, say(message)),
        cells && button("make.use-nearest", () => use(cells)),
      );
    };
    /** @param {Nearest} progress */
    const onProgress = (progress) => {
      nearest = progress;
      busy.show(
        t("generate.progress", { tried: grouped(progress.tried), nearest: progress.moves }),
      );
    };
    stop = () =>
      fallShort(
        nearest?.board
          ? { key: "make.stopped", values: { nearest: nearest.moves } }
          : { key: "search.stopped" },
        nearest?.board,
      );
    fill(shortfall);
    busy.showSearch(null);
    job.run(async (signal) => {
      try {
        const made = await ask("generate", { problem, moves, size, seed }, { signal, onProgress });
        if (made.shortfall) fallShort(made.shortfall, made.cells);
        else use(made.cells);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fallShort(error.fault.message);
      }
    });
  }

  const presets = Object.entries(LEVELS[puzzle]).map(([name, { side, moves }]) =>
    h(
      "button",
      { type: "button", click: () => generate(moves, [side, side], null) },
      h("b", {}, t(`make.${name}`)),
      h("small", {}, ` ${t("make.level", { side, moves })}`),
    ),
  );
  const dialog = openDialog(
    "make.title",
    h("p", { class: "aside", "data-text": `${puzzle}.generator` }),
    h("div", { class: "choices" }, ...presets),
    h("h3", { "data-text": "make.own" }),
    customForm(generate),
    busy.element,
    shortfall,
  );
  dialog.addEventListener("close", () => job.cancel());
}
