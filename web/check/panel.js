/**
 * The Check tab.
 * @import { Child } from "../core/dom.js"
 * @import { Report } from "./report.js"
 */
import { button, field, fill, h, setAvailable } from "../core/dom.js";
import { choose, switchPuzzle } from "../core/editing.js";
import { say, t } from "../core/i18n.js";
import { findProblem, PROBLEMS } from "../core/puzzles.js";
import { state, watch } from "../core/store.js";
import { Refusal } from "../runtime/solver.js";
import { makeBusy } from "../ui/busy.js";
import { isTyping, viewKeys } from "../ui/keys.js";
import { problemOption } from "../ui/problem.js";
import { makeEditor } from "./editor.js";
import example from "./example.py.txt";
import { setupFor, showRightMoves } from "./exhibit.js";
import { makeGallery } from "./gallery.js";
import { looksLikeCode, otherLanguage } from "./languages.js";
import { commandListing, details, headline } from "./report.js";
import { startSession } from "./session.js";

const EXAMPLE_PROBLEM = 13460;

/** @type {ReturnType<typeof startSession> | null} */
let session = null;
/** @type {() => [headline: Child[], details: Child[]]} A function, so that it can change language. */
let outcome = () => [[], []];

const check = () => run("check");
const stop = () => session?.stop();
const [editor, busy] = [makeEditor(check), makeBusy(stop)];
const seed = h("input", { type: "number", min: 0, step: 1, value: 1, inputmode: "numeric" });
const status = h("div", { class: "finding", role: "status", "data-label": "code.result" });
const evidence = h("div", { class: "stack" });
const starters = [
  button("code.check", check, { class: "primary" }),
  button("code.run", () => run("run_once")),
];

function show(next = outcome) {
  outcome = next;
  const [head, body] = outcome();
  fill(status, ...head);
  fill(evidence, ...body);
}

/** @param {() => string} words */
const showFault = (words) => show(() => [[h("p", { class: "fault" }, words())], []]);

/** @param {"check" | "run_once"} op */
async function run(op) {
  if (session) return;
  const source = editor.text();
  const setup = { ...state.setup, limit: null };
  const other = otherLanguage(source);
  if (!source.trim()) return showFault(() => t("code.empty"));
  if (!seed.validity.valid) return showFault(() => t("code.bad-seed"));
  if (other) {
    const command = `pysolver check --problem ${setup.problem} -- ${other.command}`;
    return show(() => [
      [h("p", {}, t("code.other-language", { language: other.name }))],
      [commandListing(command)],
    ]);
  }
  show(() => [[], []]);
  editor.markLine(null);
  const values = op === "check" ? { problem: setup.problem, seed: Number(seed.value) } : { setup };
  session = startSession(op, values, source, busy.show);
  for (const each of starters) setAvailable(each, false);
  try {
    const report = await session.report;
    if (report) showReport(report, setupFor(setup.problem, report.cells ?? setup.cells), source);
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    showFault(() =>
      error instanceof Refusal ? say(error.fault.message) : t("code.not-loaded", { detail }),
    );
  }
  session = null;
  for (const each of starters) setAvailable(each, true);
  busy.hide();
}

/** @type {(report: Report, setup: import("../core/types.js").Setup, source: string) => void} */
function showReport(report, setup, source) {
  show(() => [headline(report), details(report, setup)]);
  if (source === editor.text()) editor.markLine(report.run?.line);
  if (state.view !== "check") return; // The user has gone on to something else.
  if (report.solution) showRightMoves(setup, report.solution.moves, false);
  evidence.scrollIntoView({ block: "nearest" });
  status.scrollIntoView({ block: "nearest" });
}

/** @param {number} number */
function chooseProblem(number) {
  switchPuzzle(findProblem(number)?.puzzle ?? state.setup.puzzle);
  choose(number, null);
}

function problemField() {
  const select = h("select");
  select.onchange = () => chooseProblem(Number(select.value));
  watch(
    () => [state.language],
    () => fill(select, ...PROBLEMS.map(problemOption)),
  );
  watch(
    () => [state.setup.problem, state.language],
    () => {
      select.value = String(state.setup.problem);
    },
  );
  return field("solve.problem", select);
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  const seedField = field("code.seed", seed);
  seedField.classList.add("narrow");
  const tryExample = button("code.example", () => {
    chooseProblem(EXAMPLE_PROBLEM);
    editor.replace(example);
  });
  // Offered only while there is nothing in the editor for it to replace.
  tryExample.classList.add("example");
  fill(
    panel,
    h("div", { class: "row" }, problemField(), seedField),
    h("div", { class: "code" }, editor.element, tryExample),
    h("p", { id: "code-help", class: "aside", "data-text": "code.help" }),
    h("div", { class: "row" }, ...starters),
    busy.element,
    status,
    evidence,
    makeGallery(),
  );
  viewKeys.check = { "Ctrl+Enter": check, Escape: stop };
  watch(
    () => [state.language],
    () => show(),
  );
  // Before the page would read it as a board.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (state.view !== "check" || isTyping(event) || event.defaultPrevented || !looksLikeCode(text))
      return;
    event.preventDefault();
    editor.replace(text);
  });
}
