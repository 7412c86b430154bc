/** The texts of a run: its input, the right answer, and what the program printed. */
import { h } from "../../lib/dom.js";
import { grouped, t } from "../../lib/i18n.js";

const FIRST_LINES = 1000;
const LAST_LINES = 100;
const LONGEST_LINE = 2000;
const BRIEF_LINES = 10;
const BRIEF_WIDTH = 12;

/** @param {string[]} lines */
const joined = (lines) =>
  lines
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line))
    .join("\n");

/** @param {string} text */
function contentOf(text) {
  const lines = text.trimEnd().split("\n");
  const skipped = lines.length - FIRST_LINES - LAST_LINES;
  if (skipped <= 0) return [joined(lines)];
  const gap = h("i", {}, `\n${t("check.skipped-lines", { count: grouped(skipped) })}\n`);
  return [joined(lines.slice(0, FIRST_LINES)), gap, joined(lines.slice(-LAST_LINES))];
}

/**
 * @param {"input" | "output" | "expected" | "got" | "errors" | "compiler"} name
 * @param {string} text
 */
export function listing(name, text) {
  const title = t(`check.${name}`);
  const content = text.trim() ? contentOf(text) : [h("i", {}, t("check.nothing"))];
  const body = h(
    "pre",
    { class: "scrolls", tabindex: 0, role: "group", "aria-label": title },
    ...content,
  );
  return h("div", { class: `listing ${name}` }, h("h3", {}, title), body);
}

/** @param {import("../../lib/bridge.js").Case} shown */
export function runConsole({ input, expected, output, errors }) {
  // A bare answer or a small board fits beside the expected one. Anything longer gets the width.
  const lines = output.trim().split("\n", BRIEF_LINES + 1);
  const isBrief = lines.length <= BRIEF_LINES && lines.every((line) => line.length <= BRIEF_WIDTH);
  return h(
    "div",
    { class: isBrief ? "console brief" : "console" },
    listing("input", input),
    listing("expected", expected),
    listing("got", output),
    errors && listing("errors", errors),
  );
}
