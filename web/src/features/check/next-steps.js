/**
 * What the user can do next, after each kind of verdict.
 * @import { Child } from "../../lib/dom.js"
 * @import { App } from "../../state/app.js"
 * @import { Result } from "./checker.js"
 * @import { Panel } from "./result.js"
 */
import { action } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { hasTool } from "../../lib/puzzle.js";
import { slotOf } from "../../state/programs.js";
import { ensureBoard } from "./on-stage.js";

const PRIMARY = { class: "primary" };

/** @type {(app: App, result: Result, panel: Panel) => Child[]} */
export function nextSteps(app, { report, problem, part, name, ownBoard }, panel) {
  if (!report) return [];
  const { state, actions } = app;
  const { checker, check, moveCodeTo } = panel;
  const { conclusion, fits, firstError, passed } = report;

  const switchProblem = () => {
    if (fits) moveCodeTo(fits);
    check();
  };
  // The failing move stays on the board, and is the first that the new code has to make.
  const toOneMove = action(() => {
    if (firstError?.before) checker.tryFirst(slotOf(problem, "move"), firstError.before);
    actions.choosePart("move");
  });
  const toSearch = action(() => {
    if (report.case) ensureBoard(app, problem, report.case.cells);
    actions.showTab("search");
    actions.setTabDetail("unchecked");
    scrollTo(0, 0);
  });
  const isUnfinished = !ownBoard && ["incomplete", "stopped"].includes(conclusion);
  const isSlow = report.repeatsPositions || (conclusion === "slow" && part === "whole");
  return [
    fits &&
      h(
        "button",
        { type: "button", click: switchProblem },
        t("check.switch-to", { problem: fits }),
      ),
    isUnfinished && button("check.keep-going", () => check({ passed }), PRIMARY),
    conclusion === "right-here" && button("check.all-tests", () => check()),
    !name &&
      part === "whole" &&
      firstError?.kind === "wrong-move" &&
      button("check.to-one-move", toOneMove),
    !name &&
      part === "move" &&
      conclusion === "passed" &&
      button("check.to-whole", () => actions.choosePart("whole"), PRIMARY),
    isSlow &&
      hasTool(state.puzzle, "search") &&
      button("check.see-unchecked", toSearch, { "data-icon": "tree" }),
  ];
}
