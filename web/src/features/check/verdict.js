/**
 * The headline of a result, and the lines of the code that it points to.
 * @import { Report } from "../../lib/bridge.js"
 * @import { Child } from "../../lib/dom.js"
 * @import { Message } from "../../lib/types.js"
 * @import { Result } from "./checker.js"
 * @import { Mark } from "./marks.js"
 * @import { Outcome } from "./session.js"
 */
import { h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";

/** @type {Partial<Record<Report["conclusion"], string>>} A run on one board must not look accepted. */
const TONES = { passed: "good", "right-here": "plain", "other-puzzle": "unsure" };

/** @param {Outcome} outcome What is neither passed nor failed is amber. */
export function toneOf({ report, obstacle }) {
  if (!report) return obstacle ? "plain" : "unsure";
  return TONES[report.conclusion] ?? (report.verdict === "passed" ? "unsure" : "bad");
}

/** @param {Message} message Names of variables stand between backquotes. */
export const withCode = (message) =>
  say(message)
    .split("`")
    .map((part, index) => (index % 2 ? h("code", {}, part) : part));

/** @type {(result: Result, reveal: (line: number) => void) => Child[]} */
export function headline({ report, problem, language, obstacle, fault }, reveal) {
  /** @type {(words: string, line: number | null) => Child} */
  const pointing = (words, line) =>
    line
      ? h("button", { type: "button", class: "to-line", click: () => reveal(line) }, words)
      : words;
  if (obstacle) {
    const title = t("check.elsewhere", { problem, language: language.title });
    return [h("h2", {}, title), h("p", {}, say(obstacle))];
  }
  if (!report) return [fault && h("p", {}, say(fault))];
  const { line } = report;
  const asides = [
    ...report.warnings.map(({ message, line }) =>
      h("li", { class: "warning" }, pointing(say(message), line)),
    ),
    ...report.notes.map((note) => h("li", {}, say(note))),
  ];
  const seeLine = line ? [" ", pointing(t("check.at-line", { line }), line)] : [];
  return [
    h("h2", {}, say(report.headline)),
    h("p", {}, say(report.summary), ...seeLine),
    asides.length > 0 && h("ul", {}, ...asides),
  ];
}

/**
 * On its own line, a warning needs neither the line's number nor the advice around it.
 * @type {(message: Message) => string}
 */
function remarkOf(message) {
  const { warning, detail } = message.values ?? {};
  if (typeof warning === "object") return remarkOf(warning);
  return message.key === "warning.out-of-bounds" ? `${say(message)} (${detail})` : say(message);
}

/**
 * The gravest first.
 * @type {(outcome: Outcome) => Mark[]}
 */
export function marksOf({ report }) {
  if (!report) return [];
  const { diagnostics, firstError, warnings, line, verdict } = report;
  /** @type {(Omit<Mark, "line"> & {line: number | null})[]} */
  const all = [
    ...diagnostics.filter(({ severity }) => severity === "error"),
    ...(firstError?.lines ?? []).map((line, rank) => ({
      severity: /** @type {Mark["severity"]} */ (rank ? "warning" : "error"),
      line,
      text: rank ? undefined : t(`trace.kind.${firstError?.kind}`),
    })),
    { severity: verdict === "passed" ? "warning" : "error", line, text: say(report.summary) },
    ...warnings.map(({ line, message }) => ({
      severity: /** @type {const} */ ("warning"),
      line,
      text: remarkOf(message),
    })),
    ...diagnostics.filter(({ severity }) => severity === "warning"),
  ];
  return all.flatMap(({ line, ...mark }, index) =>
    line && all.findIndex((each) => each.line === line) === index ? { line, ...mark } : [],
  );
}
