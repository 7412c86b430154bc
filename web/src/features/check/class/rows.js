/**
 * What the table of a class says of each file, how it groups them, and its CSV.
 * @import { Signal } from "@preact/signals-core"
 * @import { Result } from "../checker.js"
 * @typedef {{id: number, name: string, text: Signal<string>, result: Signal<Result | null>}} Row
 */
import { say, t } from "../../../lib/i18n.js";

const COLUMNS = ["file", "verdict", "cause", "board", "line", "error"];

/** @param {Result} result */
export const verdictOf = ({ report }) => t(`check.short-${report?.conclusion ?? "unsupported"}`);

/** @param {Result} result The same for programs that fail in the same way. */
const causeOf = (result) => (result.report ? say(result.report.cause) : verdictOf(result));

/** @param {Result} result */
export function explanationOf({ report, obstacle, fault }) {
  if (report?.conclusion === "passed") return "";
  const message = report?.firstError?.message ?? report?.summary ?? obstacle ?? fault;
  return message ? say(message).replaceAll("`", "") : "";
}

/**
 * The largest group of failures first, then those that passed, then those still to come.
 * @type {(rows: Row[]) => [cause: string, rows: Row[]][]}
 */
export function groupsOf(rows) {
  const last = [t("check.short-passed"), t("class.waiting")];
  /** @type {Map<string, Row[]>} */
  const groups = new Map();
  for (const row of rows) {
    const cause = row.result.value ? causeOf(row.result.value) : last[1];
    groups.set(cause, [...(groups.get(cause) ?? []), row]);
  }
  return [...groups].sort(
    ([one, some], [other, others]) =>
      last.indexOf(one) - last.indexOf(other) || others.length - some.length,
  );
}

/** @param {unknown} cell A spreadsheet would run one that looks like a formula. */
const asText = (cell) =>
  `"${String(cell ?? "")
    .replace(/^[=+\-@\t\r]/, "'$&")
    .replaceAll('"', '""')}"`;

/** @param {Row[]} rows It starts with a byte order mark, without which Excel garbles Korean. */
export function csvOf(rows) {
  const lines = rows.map(({ name, result: { value: result } }) => {
    if (!result) return [name, t("class.waiting")];
    const { case: shown, firstError, line } = result.report ?? {};
    const place = firstError?.lines[0] ?? line;
    const board = shown?.input.trimEnd();
    return [name, verdictOf(result), causeOf(result), board, place, explanationOf(result)];
  });
  const all = [COLUMNS.map((name) => t(`check.column-${name}`)), ...lines];
  return `\ufeff${all.map((cells) => `${cells.map(asText).join(",")}\r\n`).join("")}`;
}
