/**
 * Shows what a check found.
 * @import { Cells, Message, Parting, Setup, Solution } from "../core/types.js"
 * @import { Run } from "./sandbox.js"
 * @typedef {{name: string, boards: number, parting: Parting}} Match
 * @typedef {{verdict: string, summary: Message, notes: Message[], halted: string | null,
 *   run: Run | null, cells: Cells | null, solution: Solution | null, match: Match | null}} Report
 */
import { linkTo } from "../core/address.js";
import { button, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { PUZZLES } from "../core/puzzles.js";
import { copy } from "../ui/clipboard.js";
import { bringBoardIntoSight, showParting, showRightMoves } from "./exhibit.js";

const SHOWN_CHARACTERS = 2000;

/** @type {(name: string, text: string) => HTMLElement} */
function listing(name, text) {
  const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  const title = t(`check.${name}`);
  const body = h(
    "pre",
    { class: "scrolls", tabindex: 0, role: "group", "aria-label": title },
    shown.trimEnd() || t("check.nothing"),
  );
  return h("div", { class: `listing ${name}` }, h("h3", {}, title), body);
}

/** @param {string} command */
export const commandListing = (command) =>
  h(
    "div",
    { class: "listing command" },
    h("pre", {}, command),
    button("code.copy-command", () => copy(command)),
  );

/** @type {(setup: Setup, match: Match) => HTMLElement} */
function explanation(setup, { name, boards, parting }) {
  return h(
    "div",
    { class: "explanation", "data-mistake": name },
    h("h3", {}, t("check.behaves-like", { count: boards, mistake: { key: `mistake.${name}` } })),
    h("p", {}, `${t(`mistake.${name}.why`)} ${t("check.parting", { number: parting.shared + 1 })}`),
    button("code.side-by-side", () => showParting(setup, parting), { "data-icon": "play" }),
  );
}

/** @type {(setup: Setup, solution: Solution, run: Run | null) => HTMLElement[]} */
function evidence(setup, { output, moves }, run) {
  const input = PUZZLES[setup.puzzle].toText(setup.cells);
  const link = linkTo({ setup, moves, position: 0, view: "solve", solved: true, challenge: false });
  const play = () => {
    showRightMoves(setup, moves, true);
    bringBoardIntoSight();
  };
  const actions = [
    moves && button("code.play-right", play, { "data-icon": "play" }),
    button("code.copy-input", () => copy(input)),
    button("code.copy-link", () => copy(link)),
  ];
  return [
    h(
      "div",
      { class: "listings" },
      listing("input", input),
      listing("expected", output),
      listing("got", run?.output ?? ""),
    ),
    h("div", { class: "row" }, ...actions),
  ];
}

/** @param {Report} report */
export function headline({ verdict, halted, summary, notes, run }) {
  const kind = halted ?? verdict;
  const line = run?.line && t("code.at-line", { line: run.line });
  return [
    h("h2", { class: halted ? "halted" : verdict }, t(`verdict.${kind}`)),
    h("p", {}, [say(summary), line, ...notes.map(say)].filter(Boolean).join(" ")),
  ];
}

/** @type {(report: Report, setup: Setup) => (HTMLElement | false)[]} */
export const details = ({ solution, run, match, halted }, setup) => [
  ...(solution ? evidence(setup, solution, run) : []),
  Boolean(run?.errors) && listing("errors", run?.errors?.slice(-SHOWN_CHARACTERS) ?? ""),
  match !== null && explanation(setup, match),
  halted === "unsupported" && h("p", {}, t("code.use-command")),
  halted === "unsupported" &&
    commandListing(`pysolver check --problem ${setup.problem} -- python3 solution.py`),
];
