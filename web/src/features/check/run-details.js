/**
 * What stands beneath a verdict: the run, and the classic mistake that it resembles.
 * @import { Case, Match } from "../../lib/bridge.js"
 * @import { Child } from "../../lib/dom.js"
 * @import { Setup } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 * @import { Result } from "./checker.js"
 */
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { encodeLink } from "../../lib/link/index.js";
import { setupFor } from "../../lib/problems.js";
import { copy } from "../../ui/clipboard.js";
import { commandSteps } from "./command.js";
import { listing, runConsole } from "./console.js";
import { bringBoardIntoSight, showDivergence, showRightMoves } from "./on-stage.js";

const PLAY = { "data-icon": "play" };

/** @type {(app: App, setup: Setup, match: Match) => HTMLElement} */
function explanation(app, setup, { name, boards, divergence }) {
  const key = `${setup.puzzle}.mistake.${name}`;
  return h(
    "div",
    { class: "explanation", "data-mistake": name },
    h("h3", {}, t("check.behaves-like", { count: boards, mistake: { key } })),
    h("p", {}, `${t(`${key}.why`)} ${t("check.divergence", { number: divergence.shared + 1 })}`),
    button("check.side-by-side", () => showDivergence(app, setup, divergence), PLAY),
  );
}

/** @type {(app: App, setup: Setup, shown: Case) => HTMLElement} */
function boardActions(app, setup, { moves, input }) {
  const fragment = encodeLink(app.state.puzzles, { setup, moves, wantsAnswer: true });
  const play = () => {
    showRightMoves(app, setup, moves, true);
    bringBoardIntoSight();
  };
  return h(
    "div",
    { class: "row" },
    button(moves ? "check.play-right" : "check.show-board", play, PLAY),
    button("check.copy-input", () => copy(app, input)),
    button("check.copy-link", () => copy(app, `${location.href.split("#")[0]}#${fragment}`)),
  );
}

/** @type {(app: App, result: Result) => Child[]} */
export function runDetails(app, result) {
  const { report, problem, obstacle } = result;
  if (!report) return [obstacle && commandSteps(app, result)];
  const { case: shown, match, conclusion, log } = report;
  const setup = shown && setupFor(problem, shown.cells);
  return [
    log && listing(conclusion === "compile-error" ? "compiler" : "errors", log),
    conclusion === "unsupported" && commandSteps(app, result),
    setup && match && explanation(app, setup, match),
    shown && runConsole(shown),
    setup && boardActions(app, setup, shown),
  ];
}
