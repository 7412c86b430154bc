/**
 * The set's boards in the Solve tab, each with its answer or its fault.
 * @import { SetEntry } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 * @typedef {{answer: number} | {fault: import("../../lib/types.js").Fault}} Result
 */
import { computed, effect, untracked } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { byId, fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";
import { Latest } from "../../lib/latest.js";
import { encodeBoard } from "../../lib/link/board.js";
import { faultOf } from "../../runtime/client.js";
import {
  describe,
  disagrees,
  entryTitle,
  faultInPost,
  isToBePlayed,
  picture,
  problemOf,
  setTitle,
} from "./entries.js";
import { makeLongList } from "./long-list.js";
import { copySetLink } from "./sharing.js";

// These run unasked, beside the user's own search. A board that needs more is solved when opened.
const MEMORY_MB = 16;

/** @type {(row: HTMLElement, entry: SetEntry, result: Result) => void} */
function showResult(row, { stated }, result) {
  const place = row.querySelector(".result");
  if (!place) return;
  if ("answer" in result) {
    const isOff = disagrees(stated, result.answer);
    const words = stated && t(isOff ? "sets.disagrees" : "sets.agrees", { stated });
    fill(
      place,
      words && h("small", { class: isOff ? "off" : "" }, words),
      " ",
      h("samp", {}, result.answer),
    );
  } else if (result.fault.moves !== undefined) fill(place, h("small", {}, t("sets.open-to-see")));
  else {
    row.querySelector("button")?.classList.add("damaged");
    row.querySelector("small")?.replaceChildren(say(result.fault.message));
    fill(place);
  }
}

/** @param {App} app */
export function mountList(app) {
  const { state, actions } = app;
  const entries = computed(() => state.shownSet?.entries ?? []);
  const passages = computed(() => state.typed?.passages);
  const hidesAnswers = computed(() => isToBePlayed(state));
  /** @type {Map<string, Result>} By board, so that a change to the set solves no other again. */
  const results = new Map();
  const answering = new Latest();
  const rows = makeLongList(makeRow, () => {
    markChosen();
    answering.run(answerRows);
  });

  /** @param {number} index */
  function makeRow(index) {
    const entry = entries.value[index];
    const error = faultInPost(state, index);
    const click = () => {
      actions.openEntry(index);
      if (!error && !hidesAnswers.value) actions.solve();
      byId("boards").scrollIntoView({ block: "nearest" });
    };
    const about = h("small", {}, error ? say(error.message) : describe(entry.setup));
    return [
      h(
        "button",
        { type: "button", class: error ? "damaged" : "", click },
        picture(state, entry.setup, 36),
        h("span", { class: "words" }, h("b", {}, entryTitle(entry, index)), " ", about),
        " ",
        !error && !hidesAnswers.value && h("span", { class: "result" }, "…"),
      ),
    ];
  }

  /** @param {AbortSignal} signal */
  async function answerRows(signal) {
    const waiting = [...rows.rows].filter(
      ([, row]) => row.querySelector(".result")?.textContent === "…",
    );
    for (const [index, row] of waiting) {
      const entry = entries.value[index];
      const { setup } = entry;
      const board = encodeBoard(state.puzzles, setup);
      const result =
        results.get(board) ??
        (await app.ask("boards.solve", { setup, memory: MEMORY_MB }, { signal }).then(
          ({ solution }) => ({ answer: solution.answer }),
          (error) => ({ fault: faultOf(error) }),
        ));
      results.set(board, result);
      showResult(row, entry, result);
    }
  }

  function markChosen() {
    for (const [index, row] of rows.rows) {
      row.firstElementChild?.setAttribute("aria-current", String(index === state.setIndex));
    }
  }

  const title = h("h2");
  const tools = h(
    "div",
    { class: "row even" },
    button("sets.copy-link", () => copySetLink(app), { "data-icon": "link" }),
    button("sets.edit", () => actions.openDialog("set"), { "data-icon": "pencil" }),
  );
  const keepProblem = h("button", { type: "button", class: "quiet", click: actions.keepProblem });
  fill(byId("set-list"), title, rows.element, keepProblem, tools);

  effect(() => {
    const { ownSet, setIndex, setup } = state;
    const kept = ownSet?.entries[setIndex]?.setup ?? setup;
    keepProblem.hidden = kept.problem === setup.problem && kept.limit === setup.limit;
    keepProblem.textContent = t("sets.keep-problem", { problem: problemOf(setup) });
  });

  effect(() => {
    const { shownSet: set } = state;
    byId("set-list").hidden = !set;
    tools.hidden = hidesAnswers.value;
    if (!set) return;
    const damaged = set.entries.filter((_, index) => faultInPost(state, index)).length;
    const count = t(damaged ? "sets.with-damaged" : "sets.boards", {
      count: set.entries.length,
      damaged,
    });
    fill(title, setTitle(set), " ", h("small", {}, count));
    rows.list.setAttribute(
      "aria-label",
      t(set.post !== undefined ? "sets.in-text" : "sets.in-set"),
    );
  });
  effect(() => {
    const { length } = entries.value;
    [hidesAnswers.value, state.language, passages.value];
    answering.cancel();
    untracked(() => rows.reset(length));
  });
  effect(() => {
    const { setIndex, view } = state;
    if (entries.value.length && view === "solve") untracked(() => rows.reveal(setIndex));
  });
}
