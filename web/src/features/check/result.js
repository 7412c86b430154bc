/**
 * The pane under the editor: the progress of a check, then its result.
 * @import { App } from "../../state/app.js"
 * @import { Checker, OnResult, Result } from "./checker.js"
 * @import { OutputLink } from "./console.js"
 * @import { Editor } from "./editor.js"
 */
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { sameCells } from "../../lib/grid.js";
import { say, t } from "../../lib/i18n.js";
import { setupFor } from "../../lib/problems.js";
import { makeBusy } from "../../ui/busy.js";
import { makeDebugView } from "./debug/view.js";
import { evidence } from "./evidence.js";
import { bringBoardIntoSight, showRightMoves } from "./exhibit.js";
import { headline, marksOf, toneOf } from "./verdict.js";

/**
 * @param {App} app
 * @param {{checker: Checker, editor: Editor, check: () => void,
 *   moveCodeTo: (problem: number) => void, openTestSet: () => void}} parts
 */
export function makeResultPane(app, { checker, editor, check, moveCodeTo, openTestSet }) {
  const { state } = app;
  const busy = makeBusy(app, checker.stop);
  const age = h("div", { class: "offer old", role: "status" });
  const verdict = h("div", { class: "verdict", role: "status", "data-label": "check.result" });
  const advice = h("div", { class: "row advice" });
  const details = h("div", { class: "stack" });
  const links = signal(/** @type {OutputLink[]} */ ([]));
  const debugView = makeDebugView(app, {
    markLine(line) {
      if (change.peek() === "code") return;
      editor.watch(line);
      if (line) editor.reveal(line);
    },
    linkOutput(found) {
      links.value = found;
    },
  });
  const element = h(
    "div",
    { class: "check-result" },
    busy.element,
    age,
    verdict,
    advice,
    debugView.element,
    details,
  );
  /** What has changed since the result was found. */
  const change = computed(() => {
    const { result } = checker.state;
    if (!result || result.fault) return null;
    if (result.source !== editor.source.value) return "code";
    return result.setup && !sameCells(result.setup.cells, state.cells) ? "board" : null;
  });

  /** @param {Result} result */
  function showItsBoard({ setup, report }) {
    if (setup) showRightMoves(app, setup, report?.solution?.moves ?? "", false);
    bringBoardIntoSight();
  }

  /** @param {Result} result */
  function nextSteps({ report, isHunt }) {
    const problem = report?.fits;
    if (problem) {
      const click = () => {
        moveCodeTo(problem);
        check();
      };
      return [h("button", { type: "button", click }, t("check.switch-to", { problem }))];
    }
    const foundNothing = isHunt && report?.verdict === "passed" && report.outcome !== "stopped";
    return foundNothing ? [button("check.test-set", openTestSet)] : [];
  }

  effect(() => {
    if (checker.state.result) return;
    untracked(() => {
      debugView.clear();
      editor.watch(null);
    });
  });
  effect(() => {
    const { progress } = checker.state;
    if (progress) busy.show(say(progress.what), progress.share);
    else busy.hide();
  });
  effect(() => {
    const { result } = checker.state;
    verdict.dataset.tone = result ? toneOf(result) : "";
    fill(verdict, ...(result ? headline(result, editor.reveal) : []));
    fill(advice, ...(result ? nextSteps(result) : []));
    // The lines may have moved since.
    const marks = result && untracked(() => change.value) !== "code" ? marksOf(result) : [];
    untracked(() => editor.mark(marks));
  });
  effect(() => {
    const { result } = checker.state;
    fill(details, ...(result ? evidence(app, result, links.value) : []));
  });
  effect(() => {
    const { result } = checker.state;
    verdict.classList.toggle("old", change.value !== null);
    if (!result || !change.value) return fill(age);
    const remedy =
      change.value === "code"
        ? button("check.again", check)
        : button("check.show-board", () => showItsBoard(result));
    fill(age, h("p", {}, t(`check.old-${change.value}`)), remedy);
  });

  return {
    element,
    /** @type {OnResult} Looks for the first error in the run that a result shows. */
    debug({ runner: { language }, report, setup, obstacle, problem }, program, signal) {
      if (obstacle) {
        // This only offers a box for pasted output, so the tab need not wait for it.
        debugView.show({
          language,
          setup: setupFor(problem, state.cells),
          report: null,
          run: null,
          signal,
        });
      } else if (program && report && setup && !signal.aborted) {
        return debugView.show({
          language,
          setup,
          report,
          run: (trial) => program.run(trial, signal),
          signal,
        });
      }
    },
    /** On a phone, the pane lies below the screen. */
    bringIntoSight() {
      element.scrollTop = 0;
      if (checker.state.result?.obstacle) details.scrollIntoView({ block: "nearest" });
      (checker.state.result ? verdict : busy.element).scrollIntoView({ block: "nearest" });
    },
  };
}
