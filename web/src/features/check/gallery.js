/**
 * The classic mistakes, to browse without any code. A card is a visit, and changes no problem.
 * @import { Exhibit } from "../../lib/bridge.js"
 * @import { App } from "../../state/app.js"
 */
import { effect, signal, untracked } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { thumbnail } from "../../lib/drawing/canvas.js";
import { say, t } from "../../lib/i18n.js";
import { setupFor } from "../../lib/problems.js";
import { makeTask } from "../../ui/task.js";
import { showDivergence } from "./on-stage.js";

/** @type {(app: App, exhibit: Exhibit) => HTMLElement} */
function card(app, { name, problem, cells, divergence }) {
  const { expected, got } = divergence;
  const key = `${app.state.puzzle.name}.mistake.${name}`;
  const click = () => showDivergence(app, setupFor(problem, cells), divergence);
  const words = h(
    "span",
    {},
    h("b", {}, t(key)),
    ` ${t(`${key}.why`)} ${t("check.gives", { expected, got })}`,
  );
  const picture = thumbnail(app.state.puzzle, cells, 64);
  return h("li", {}, h("button", { type: "button", click }, picture, words));
}

/**
 * @param {App} app
 * @param {() => void} onClose
 */
export function makeGallery(app, onClose) {
  const { state } = app;
  const isOpen = signal(false);
  const list = h("ul", { class: "cards" });
  const task = makeTask(app, (message) => fill(list, h("li", {}, say(message))));
  const back = button("check.back-to-code", onClose, { "data-icon": "back" });
  const element = h(
    "section",
    { class: "gallery stack" },
    h("div", { class: "row spread" }, h("h2", { "data-text": "check.gallery" }), back),
    h("p", { class: "aside", "data-text": "check.gallery-help" }),
    task.element,
    list,
  );

  /** @param {string} puzzle */
  const load = (puzzle) =>
    task.run(async (ask) => {
      const { exhibits } = await ask("check.gallery", { puzzle });
      fill(list, ...exhibits.map((each) => card(app, each)));
    });

  effect(() => {
    const { puzzle } = state;
    state.language;
    element.hidden = !isOpen.value;
    fill(list);
    untracked(() => (element.hidden ? task.cancel() : load(puzzle.name)));
  });
  return { element, isOpen, focus: () => back.focus() };
}
