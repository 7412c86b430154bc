/**
 * What stands beneath a verdict: the run, the mistake that it resembles, and what to do next.
 * @import { Match } from "../../lib/bridge.js"
 * @import { Child } from "../../lib/dom.js"
 * @import { Setup } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 * @import { Result } from "./checker.js"
 * @import { OutputLink } from "./console.js"
 */
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { encodeLink } from "../../lib/link/index.js";
import { copy } from "../../ui/clipboard.js";
import { commandSteps } from "./command.js";
import { listing, runConsole } from "./console.js";
import { bringBoardIntoSight, showParting, showRightMoves } from "./exhibit.js";

/** @type {(app: App, setup: Setup, match: Match) => HTMLElement} */
function explanation(app, setup, { name, boards, parting }) {
  const key = `${setup.puzzle}.mistake.${name}`;
  return h(
    "div",
    { class: "explanation", "data-mistake": name },
    h("h3", {}, t("check.behaves-like", { count: boards, mistake: { key } })),
    h("p", {}, `${t(`${key}.why`)} ${t("check.parting", { number: parting.shared + 1 })}`),
    button("check.side-by-side", () => showParting(app, setup, parting), { "data-icon": "play" }),
  );
}

/** @type {(app: App, setup: Setup, moves: string, input: string) => HTMLElement} */
function boardActions(app, setup, moves, input) {
  const fragment = encodeLink(app.state.puzzles, { setup, moves, wantsAnswer: true });
  const play = () => {
    showRightMoves(app, setup, moves, true);
    bringBoardIntoSight();
  };
  return h(
    "div",
    { class: "row" },
    moves && button("check.play-right", play, { "data-icon": "play" }),
    button("check.copy-input", () => copy(app, input)),
    button("check.copy-link", () => copy(app, `${location.href.split("#")[0]}#${fragment}`)),
  );
}

/** @type {(app: App, result: Result, links: OutputLink[]) => Child[]} */
export function evidence(app, result, links) {
  const { report, setup, compilerErrors, obstacle } = result;
  if (obstacle) return [commandSteps(app, result)];
  if (!report) return [compilerErrors && listing("compiler", compilerErrors)];
  const { solution, match, outcome } = report;
  const { output = "", errors = "" } = report.run ?? {};
  if (!solution || !setup) {
    const isBeyondUs = outcome === "unsupported" || outcome === "timed-out";
    return [
      output && listing("got", output),
      errors && listing("errors", errors),
      isBeyondUs && commandSteps(app, result),
    ];
  }
  const input = app.state.puzzles[setup.puzzle].toText(setup.cells);
  return [
    match && explanation(app, setup, match),
    runConsole({ input, expected: solution.output, output, errors }, links),
    boardActions(app, setup, solution.moves, input),
  ];
}
