/**
 * The Check tab.
 * @import { Entry, Result } from "./checker.js"
 */
import { action, effect, untracked } from "@preact/signals-core";
import { button, setAvailable } from "../../lib/controls.js";
import { fill, h, isTyping } from "../../lib/dom.js";
import { sameCells } from "../../lib/grid.js";
import { problemOption } from "../../ui/problem.js";
import { makeChecker } from "./checker.js";
import { makeEditor } from "./editor.js";
import example from "./example.py.txt";
import { showRightMoves } from "./exhibit.js";
import { makeExtras } from "./extras.js";
import { makeGallery } from "./gallery.js";
import { makeOffers } from "./offers.js";
import { makeResultPane } from "./result.js";
import { makeRunners } from "./runners/index.js";
import { marksOf } from "./verdict.js";

const EXAMPLE_PROBLEM = 13460;

/** @type {import("../../ui/tabs.js").MountTab} */
export function mount(app, panel) {
  const { state, actions } = app;
  const { isCode, runnerFor } = makeRunners();
  const editor = makeEditor(app, runnerFor, check);
  const checker = makeChecker(app, (result, program, signal) => {
    present(result);
    return pane.debug(result, program, signal);
  });
  const gallery = makeGallery(app, () => showGallery(false));
  const extras = makeExtras(app, () => showGallery(true));
  const { openTestSet } = extras;

  const pane = makeResultPane(app, { checker, editor, check, moveCodeTo, openTestSet });
  const boardOnShow = () => ({ ...state.setup, problem: state.chosenProblem, limit: null });

  /** @param {(entry: Entry) => unknown} begin */
  function start(begin) {
    const { source, runner } = editor;
    const entry = { source: source.value, problem: state.chosenProblem, runner: runner.value };
    gallery.isOpen.value = false;
    // What an earlier program did must not stay on the stage beside a new verdict.
    if (state.comparison?.source === "program") actions.showMoves("");
    if (entry.source.trim()) begin(entry);
    else checker.refuse(entry, { key: "check.empty" });
    pane.bringIntoSight();
  }

  function check() {
    start((entry) => {
      const seed = extras.readSeed();
      if (seed === null) checker.refuse(entry, { key: "check.bad-seed" });
      else checker.hunt(entry, seed);
    });
  }

  /** @param {Result} result */
  function present(result) {
    const { report, setup, isHunt } = result;
    // The user may have gone on to something else.
    if (state.view !== "check" || gallery.isOpen.value) return;
    const moves = report?.solution?.moves;
    if (setup && moves !== undefined) {
      if (isHunt) showRightMoves(app, setup, moves, false);
      else if (sameCells(setup.cells, state.cells)) actions.showMoves(moves);
    }
    queueMicrotask(() => {
      const [first] = marksOf(result);
      if (first && result.source === editor.source.value) editor.reveal(first.line);
      pane.bringIntoSight();
    });
  }

  /** @param {number} problem */
  function moveCodeTo(problem) {
    const text = editor.source.value;
    // In two steps, so that the editor's undo brings back the code that was there.
    actions.chooseProblem(problem);
    const earlier = state.programs[problem]?.text.trim();
    if (earlier && earlier !== text.trim()) actions.toast("check.earlier-kept", { problem });
    actions.setCode(problem, text);
  }

  /** @param {boolean} isOpen */
  function showGallery(isOpen) {
    gallery.isOpen.value = isOpen;
    if (isOpen) gallery.focus();
    else problems.focus();
  }

  const problems = h("select", { "data-label": "solve.problem" });
  // People paste first and choose the problem second, so their code comes along to an empty editor.
  problems.onchange = action(() => {
    const problem = Number(problems.value);
    if (state.programs[problem]?.text.trim()) actions.chooseProblem(problem);
    else moveCodeTo(problem);
  });
  effect(() => {
    fill(problems, ...BUILD.problems.map(problemOption));
    problems.value = String(state.chosenProblem);
  });

  const starters = [
    button("check.run", () => start((entry) => checker.runOn(entry, boardOnShow()))),
    button("check.check", check, { class: "primary" }),
  ];
  const tryExample = () => {
    actions.chooseProblem(EXAMPLE_PROBLEM);
    actions.setCode(EXAMPLE_PROBLEM, example);
  };
  const welcome = h(
    "div",
    { class: "welcome" },
    h("p", { "data-text": "check.no-code" }),
    h(
      "div",
      { class: "row" },
      button("check.example", tryExample),
      button("check.gallery", () => showGallery(true)),
    ),
    h("p", { id: "code-help", class: "aside", "data-text": "check.help" }),
  );
  const language = h("span", { class: "language" });
  const bench = h(
    "div",
    { class: "bench" },
    h("div", { class: "bar" }, problems, ...starters, extras.toggle),
    ...extras.elements,
    makeOffers(app, editor),
    h("div", { class: "code" }, editor.element, language, welcome),
    pane.element,
  );
  fill(panel, bench, gallery.element);

  effect(() => {
    bench.hidden = gallery.isOpen.value;
    welcome.hidden = editor.source.value !== "";
    language.textContent = welcome.hidden ? editor.runner.value.name : "";
  });
  effect(() => {
    for (const each of starters) setAvailable(each, !checker.state.progress);
  });
  effect(() => {
    state.chosenProblem;
    untracked(checker.clear);
  });
  // Before the page would read it as a board.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (state.view !== "check" || isTyping(event) || event.defaultPrevented || !isCode(text))
      return;
    event.preventDefault();
    gallery.isOpen.value = false;
    actions.setCode(state.chosenProblem, text);
  });
  return { "Ctrl+Enter": check, Escape: checker.stop };
}
