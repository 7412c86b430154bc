/**
 * A problem's statement. Python answers its samples, so that they cannot be wrong.
 * @import { Sample } from "../../../lib/bridge.js"
 * @import { Child } from "../../../lib/dom.js"
 * @import { App } from "../../../state/app.js"
 */
import { button } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { setupFor } from "../../../lib/problems.js";
import { listing } from "../console.js";
import { bringBoardIntoSight, showRightMoves } from "../on-stage.js";

/** @type {(app: App, samples: Sample[]) => Child[]} */
export function statement(app, samples) {
  const { chosenProblem: problem, part, puzzle } = app.state;
  const key = `${puzzle.name}.statement`;
  const isOneMove = part === "move";
  const sections = {
    input: `${t(`${key}.input`)} ${isOneMove ? t("guide.move-input") : ""}`,
    output: t(isOneMove ? `${key}.move-output` : `${key}.output.${problem}`),
    limits: isOneMove ? "" : t("guide.limits", BUILD.judgesLimits[puzzle.name]),
  };

  /** @param {Sample} sample */
  function sampleRow({ cells, input, output, moves }) {
    const open = () => {
      showRightMoves(app, setupFor(problem, cells), moves, true);
      bringBoardIntoSight();
    };
    return h(
      "div",
      { class: "sample" },
      listing("input", input),
      listing("output", output),
      button("guide.open-sample", open, { "data-icon": "play" }),
    );
  }

  const terms = Object.entries(sections).flatMap(([name, text]) =>
    text ? [h("dt", {}, t(`guide.heading-${name}`)), h("dd", {}, text)] : [],
  );
  return [
    h("p", {}, t(`${key}.rules`)),
    h("dl", {}, ...terms),
    h("div", { class: "samples" }, ...samples.map(sampleRow)),
  ];
}
