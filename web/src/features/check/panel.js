/**
 * The Check tab: the code, and beneath it the result. A class's table or the gallery may take
 * their place.
 * @import { Result } from "./checker.js"
 * @import { Options } from "./session.js"
 */
import { action, computed, effect, untracked } from "@preact/signals-core";
import { button, setAvailable } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { slotOf } from "../../state/programs.js";
import { problemOption } from "../../ui/problem.js";
import { makeChecker } from "./checker.js";
import { makeClassView } from "./class/view.js";
import { makeCode } from "./code.js";
import { makeEditor } from "./editor.js";
import { makeExtras } from "./extras.js";
import { makeGallery } from "./gallery.js";
import { makeGuide } from "./guide/guide.js";
import { makeWelcome } from "./guide/welcome.js";
import { makeOffers } from "./offers.js";
import { showResult } from "./on-stage.js";
import { makeResultPane } from "./result.js";
import { makeRunners } from "./runners/index.js";
import { marksOf } from "./verdict.js";

/** @type {import("../../ui/tabs.js").MountTab} */
export function mount(app, panel) {
  const { state, actions } = app;
  const services = { ask: app.ask, runners: makeRunners() };
  const code = makeCode(app);
  const runner = computed(() => services.runners[code.language.value.name ?? ""]);
  const editor = makeEditor(app, code, runner, () => check());
  const checker = makeChecker(services, present);
  const gallery = makeGallery(app, () => showGallery(false));
  const extras = makeExtras(app, () => showGallery(true));
  const guide = makeGuide(app);
  const classView = makeClassView(app, services, code, checker);
  const pane = makeResultPane(app, { code, checker, editor, check, moveCodeTo });

  /** @param {Options} options */
  function check(options = {}) {
    if (checker.state.progress || classView.isShown.value) return;
    gallery.isOpen.value = false;
    guide.close();
    // What an earlier program did must not stay on the stage beside a new verdict.
    if (state.comparison?.source === "program") actions.showMoves("");
    const seed = extras.readSeed();
    if (seed === null) checker.adopt({ ...code.submission(), fault: { key: "check.bad-seed" } });
    else if (classView.isRunning.value) actions.toast("class.busy");
    else checker.start(code.submission(), { seed, ...options });
    pane.bringIntoSight();
  }

  /** @param {Result} result */
  function present(result) {
    const { report, name, problem, part } = result;
    if (report?.conclusion === "passed" && !name) actions.markAccepted(problem, part);
    // The user may have gone on to something else.
    if (state.view !== "check" || gallery.isOpen.value) return;
    showResult(app, result);
    queueMicrotask(() => {
      const [first] = marksOf(result);
      pane.bringIntoSight();
      // On a phone the stage may grow over the verdict, and its new height is known a frame later.
      requestAnimationFrame(() => requestAnimationFrame(pane.bringIntoSight));
      if (first && result.source === code.text.value) editor.scrollTo(first.line);
    });
  }

  /** @param {number} problem */
  function moveCodeTo(problem) {
    const text = code.text.value;
    code.classFile.value = null;
    // In two steps, so that the editor's undo brings back the code that was there.
    actions.chooseProblem(problem);
    const earlier = code.text.value.trim();
    if (earlier && earlier !== text.trim()) actions.toast("check.earlier-kept", { problem });
    code.write(text);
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
    const isEmpty = !state.programs[slotOf(problem, state.part)]?.text.trim();
    if (isEmpty && !state.classFiles) moveCodeTo(problem);
    else actions.chooseProblem(problem);
  });
  effect(() => {
    const options = BUILD.problems.map((problem) => {
      const option = problemOption(problem);
      if (app.isAccepted(problem.number, "whole")) option.append(" ✓");
      return option;
    });
    fill(problems, ...options);
    problems.value = String(state.chosenProblem);
  });

  const starters = [
    button("check.run", () => check({ own: [state.cells] })),
    button("check.check", () => check(), { class: "primary" }),
  ];
  const welcome = makeWelcome(app, code, extras.openFiles);
  const language = h("span", { class: "language" });
  const workplace = [
    makeOffers(app, code),
    classView.banner,
    h("div", { class: "code" }, editor.element, language, welcome),
    pane.element,
  ];
  const bench = h(
    "div",
    { class: "bench" },
    h("div", { class: "bar" }, problems, ...starters, extras.toggle),
    guide.bar,
    ...extras.elements,
    guide.element,
    classView.element,
    ...workplace,
  );
  fill(panel, bench, gallery.element);

  effect(() => {
    bench.hidden = gallery.isOpen.value;
    for (const each of [...workplace, ...starters]) each.hidden = classView.isShown.value;
    welcome.hidden = code.text.value !== "";
    language.textContent = welcome.hidden ? code.language.value.title : "";
  });
  effect(() => {
    for (const each of starters) setAvailable(each, !checker.state.progress);
  });
  effect(() => {
    code.slot.value;
    untracked(checker.clear);
  });
  const isIdle = computed(() => !checker.state.progress && !classView.isRunning.value);
  const hasCode = computed(() => state.view === "check" && code.text.value.trim() !== "");
  effect(() => {
    const { warmUp } = runner.value ?? {};
    if (isIdle.value && hasCode.value) checker.idle().then(warmUp);
  });
  effect(() => {
    if (!state.codeTaken) return;
    untracked(() => {
      gallery.isOpen.value = false;
      classView.leave();
    });
  });
  return {
    "Ctrl+Enter": () => check(),
    Escape() {
      checker.stop();
      classView.stop();
    },
  };
}
