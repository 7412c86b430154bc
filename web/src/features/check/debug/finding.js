/**
 * The first error: in words, and played on the board.
 * @import { FirstError } from "../../../lib/bridge.js"
 * @import { Setup } from "../../../lib/types.js"
 * @import { App } from "../../../state/app.js"
 * @import { Host } from "./view.js"
 */
import { batch } from "@preact/signals-core";
import { button } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { say, t } from "../../../lib/i18n.js";
import { bringBoardIntoSight } from "../exhibit.js";
import { ensureBoard } from "./board.js";
import { reachMap } from "./reach.js";

/**
 * Leaves the board where the words can be checked against it: after a wrong move, and else at
 * the position that they call "here".
 * @type {(app: App, host: Host, setup: Setup, finding: FirstError) => void}
 */
export function showFinding(app, host, setup, { line, playback }) {
  host.markLine(line);
  if (!playback) return;
  const { start, right, mistaken, here } = playback;
  batch(() => {
    ensureBoard(app, { ...setup, cells: start });
    if (mistaken) app.actions.compare(right, { steps: mistaken, source: "program", shared: here });
    else app.actions.showSteps(right);
    if (!mistaken && right.length > here)
      app.actions.markMove({ move: here + 1, key: "debug.this-move" });
    app.actions.seek(mistaken ? here + 1 : here);
  });
}

/** @type {(app: App, host: Host, setup: Setup, finding: FirstError) => HTMLElement} */
export function findingCard(app, host, setup, finding) {
  const { kind, line, message, playback, reach, isElsewhere } = finding;
  const play = () => {
    batch(() => {
      showFinding(app, host, setup, finding);
      app.actions.seek(0);
      app.actions.togglePlaying();
    });
    bringBoardIntoSight();
  };
  const playKey = playback?.mistaken ? "debug.play-both" : "debug.play-route";
  const goToLine = () => host.markLine(line);
  return h(
    "section",
    { class: "first-error", "data-kind": kind, "aria-label": t("debug.first-error") },
    h("h3", {}, t(`trace.kind.${kind}`)),
    h("p", { role: "status" }, say(message)),
    isElsewhere && h("p", { class: "aside" }, t("trace.elsewhere")),
    reach.length > 0 && reachMap(app, setup, reach),
    h(
      "div",
      { class: "row" },
      Boolean(playback?.right.length) && button(playKey, play, { "data-icon": "play" }),
      line !== null &&
        h("button", { type: "button", click: goToLine }, t("debug.go-to-line", { line })),
    ),
  );
}
