/**
 * The first error: in words, in pictures, and as the lines to look at.
 * @import { Child } from "../../../lib/dom.js"
 * @import { App } from "../../../state/app.js"
 * @import { Result } from "../checker.js"
 */
import { button } from "../../../lib/controls.js";
import { ARROWS } from "../../../lib/directions.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { play } from "../on-stage.js";
import { withCode } from "../verdict.js";
import { figuresOf } from "./figure.js";

/** @type {(app: App, result: Result, reveal: (line: number) => void) => Child} */
export function firstErrorCard(app, { report, problem, source }, reveal) {
  if (!report?.firstError) return null;
  const { kind, lines, message, before, playback } = report.firstError;
  const texts = source.split(/\r\n?|\n/);
  const quoted = lines.map((line) =>
    h(
      "li",
      {},
      h(
        "button",
        { type: "button", title: t("debug.go-to-line", { line }), click: () => reveal(line) },
        h("b", {}, line),
        h("code", {}, texts[line - 1].trim()),
      ),
    ),
  );

  /** The stage shows the same, but on a phone it is out of sight. */
  function pictures() {
    const [right, own] = [playback?.right[playback.here], playback?.mistaken?.at(-1)];
    if (!before) return null;
    const figure = figuresOf(app, problem, before);
    return h(
      "div",
      { class: "figures" },
      h("div", {}, ...figure(t("trace.here"))),
      right &&
        h("div", {}, ...figure(`${ARROWS[right.move]} ${t("trace.by-the-rules")}`, right.pieces)),
      own &&
        h(
          "div",
          { class: "wrong" },
          ...figure(`${ARROWS[own.move]} ${t("trace.yours")}`, own.pieces),
        ),
    );
  }

  const playKey = playback?.mistaken ? "debug.play-both" : "debug.play-route";
  return h(
    "section",
    { class: "first-error", "data-kind": kind, "aria-label": t("debug.first-error") },
    h("h3", {}, t(`trace.kind.${kind}`)),
    h("p", { role: "status" }, ...withCode(message)),
    lines.length > 0 && h("ol", { class: "suspects", "aria-label": t("trace.lines") }, ...quoted),
    pictures(),
    (playback?.right.length &&
      button(playKey, () => play(app, problem, playback), { "data-icon": "play" })) ||
      null,
  );
}
