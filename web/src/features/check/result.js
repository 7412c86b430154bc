/**
 * The pane under the editor: the progress of a check, then its verdict, the first error, and the
 * run itself, in that order.
 * @import { Status } from "../../lib/bridge.js"
 * @import { App } from "../../state/app.js"
 * @import { Checker } from "./checker.js"
 * @import { Code } from "./code.js"
 * @import { Editor } from "./editor.js"
 * @import { Options } from "./session.js"
 * @typedef {{code: Code, checker: Checker, editor: Editor, check: (options?: Options) => void,
 *   moveCodeTo: (problem: number) => void}} Panel
 */
import { computed, effect, untracked } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { sameCells } from "../../lib/grid.js";
import { say, t } from "../../lib/i18n.js";
import { makeBusy } from "../../ui/busy.js";
import { makeDebugger } from "./debug/debugger.js";
import { firstErrorCard } from "./debug/first-error.js";
import { nextSteps } from "./next-steps.js";
import { bringBoardIntoSight, showResult } from "./on-stage.js";
import { runDetails } from "./run-details.js";
import { headline, marksOf, toneOf } from "./verdict.js";

/**
 * A dot for each fixed test. The words beside it say the same to a screen reader.
 * @type {(row: HTMLElement, status?: Pick<Status, "passed" | "tests">) => void}
 */
function showTests(row, { passed, tests } = { passed: 0, tests: 0 }) {
  const count = tests > 1 ? tests : 0;
  if (row.children.length !== count) fill(row, ...Array.from({ length: count }, () => h("i")));
  for (const [at, dot] of [...row.children].entries()) dot.classList.toggle("passed", at < passed);
}

/**
 * @param {App} app
 * @param {Panel} panel
 */
export function makeResultPane(app, panel) {
  const { code, checker, editor, check } = panel;
  const busy = makeBusy(app, checker.stop);
  const tests = h("div", { class: "tests", "aria-hidden": true });
  const age = h("div", { class: "offer old", role: "status" });
  const verdict = h("div", { class: "verdict", role: "status", "data-label": "check.result" });
  const diagnosis = h("div", { class: "stack" });
  const advice = h("div", { class: "row advice" });
  const details = h("div", { class: "stack" });
  const result = computed(() => checker.state.result);
  const debug = makeDebugger(app, result, editor);
  const lead = h("div", { class: "stack lead" }, age, verdict, diagnosis);
  const element = h(
    "div",
    { class: "check-result" },
    busy.element,
    lead,
    tests,
    advice,
    debug,
    details,
  );

  /** What has changed since the result was found. Only a run on one board is about that board. */
  const change = computed(() => {
    if (!result.value || result.value.fault) return null;
    const { source, ownBoard, report } = result.value;
    if (source !== code.text.value) return "code";
    const boards = [ownBoard, report?.firstError?.playback?.start];
    const isShown = boards.some((cells) => cells && sameCells(cells, app.state.cells));
    return ownBoard && !isShown ? "board" : null;
  });

  effect(() => {
    const { progress } = checker.state;
    const report = result.value?.report;
    if (!progress) busy.hide();
    else if (app.state.python.status === "loading") busy.showSearch(null);
    else busy.show(say(progress.what), progress.share);
    const isTesting = ["testing", "timing", "hunting"].includes(progress?.tests?.phase ?? "");
    const ended = report?.verdict === "passed" && report.passed ? report : undefined;
    showTests(tests, isTesting ? progress?.tests : ended);
  });
  effect(() => {
    const now = result.value;
    // The lines may have moved since.
    const isCurrent = now && untracked(() => change.value) !== "code";
    const dots = now?.report?.debugger?.lines.map(({ line }) => line) ?? [];
    verdict.dataset.tone = now ? toneOf(now) : "";
    fill(verdict, ...(now ? headline(now, editor.reveal) : []));
    fill(diagnosis, now && firstErrorCard(app, now, editor.reveal));
    fill(details, ...(now ? runDetails(app, now) : []));
    const marks = isCurrent ? marksOf(now) : [];
    untracked(() => editor.mark(marks, isCurrent ? dots : []));
  });
  effect(() => {
    fill(advice, ...(result.value && !change.value ? nextSteps(app, result.value, panel) : []));
  });
  effect(() => {
    const now = result.value;
    lead.classList.toggle("old", change.value !== null);
    if (!now || !change.value) return fill(age);
    const showBoard = () => {
      showResult(app, now);
      bringBoardIntoSight();
    };
    const refresh =
      change.value === "code"
        ? button("check.again", () => check())
        : button("check.show-board", showBoard);
    fill(age, h("p", {}, t(`check.old-${change.value}`)), refresh);
  });

  return {
    element,
    /** On a phone, the pane lies below the screen. */
    bringIntoSight() {
      element.scrollTop = 0;
      if (result.value?.obstacle) details.scrollIntoView({ block: "nearest" });
      if (result.value) diagnosis.scrollIntoView({ block: "nearest" });
      (result.value ? verdict : busy.element).scrollIntoView({ block: "nearest" });
    },
  };
}
