/**
 * The move tree. A branch is solved when it is opened.
 * @import { Option } from "../../../lib/bridge.js"
 * @import { Step } from "../../../lib/types.js"
 */
import { iconButton } from "../../../lib/controls.js";
import { ARROWS } from "../../../lib/directions.js";
import { fill, h } from "../../../lib/dom.js";
import { thumbnail } from "../../../lib/drawing/canvas.js";
import { say, t } from "../../../lib/i18n.js";
import { makeTask } from "../../../ui/task.js";

const PICTURE = 56;

/** @param {import("../../../state/app.js").App} app */
export function makeMoveTree(app) {
  const { state, actions } = app;
  const failure = h("p", { class: "fault", role: "alert" });
  const task = makeTask(app, (message) => fill(failure, say(message)));
  const tree = h("ul", { class: "tree", "data-label": "search.tree" });
  /** @type {WeakMap<Element, Step | undefined>} What each picture shows, for a change of theme. */
  const pictured = new WeakMap();

  /** @param {Step} [step] */
  function picture(step) {
    const canvas = thumbnail(state.puzzle, state.cells, PICTURE, step?.pieces);
    pictured.set(canvas, step);
    return canvas;
  }

  /** @type {(steps: Step[], label: HTMLElement) => HTMLLIElement} */
  function branch(steps, label) {
    const children = h("ul");
    const opener = iconButton("next", "search.open", () => {
      const isOpen = opener.getAttribute("aria-expanded") === "true";
      // One open branch a level caps what is drawn at four boards for each move of the limit.
      for (const other of item.parentElement?.children ?? []) {
        other.querySelector("[aria-expanded]")?.setAttribute("aria-expanded", "false");
        other.querySelector("ul")?.replaceChildren();
      }
      if (isOpen) return task.cancel();
      fill(failure);
      task.run(async (ask) => {
        const moves = steps.map(({ move }) => move).join("");
        const { options } = await ask("play.options", { setup: state.setup, moves });
        fill(children, ...options.map((option) => optionItem(steps, option)));
        opener.setAttribute("aria-expanded", "true");
      });
    });
    opener.setAttribute("aria-expanded", "false");
    const item = h("li", {}, h("div", {}, opener, label), children);
    return item;
  }

  /** @type {(before: Step[], option: Option) => HTMLLIElement} */
  function optionItem(before, { step, outlook, is_best, can_go_on }) {
    const steps = [...before, step];
    const name = [t(`play.tilt.${step.move}`), say(outlook), is_best && t("play.best")];
    const label = h(
      "button",
      {
        type: "button",
        class: is_best ? "best" : "",
        "aria-label": name.filter(Boolean).join(", "),
        click: () => actions.showSteps(steps),
      },
      h("b", {}, ARROWS[step.move]),
      picture(step),
      say(outlook),
    );
    return can_go_on ? branch(steps, label) : h("li", { class: "leaf" }, h("div", {}, label));
  }

  return {
    element: h(
      "section",
      { class: "stack" },
      h("h2", { "data-text": "search.tree" }),
      h("p", { class: "aside", "data-text": "search.tree-help" }),
      task.element,
      failure,
      tree,
    ),
    cancel: task.cancel,
    stop: task.stop,
    /** Starts again from the board on show, with its four moves open. */
    plant() {
      const attributes = { type: "button", click: () => actions.showSteps([]) };
      fill(tree, branch([], h("button", attributes, picture(), t("step.start"))));
      tree.querySelector("button")?.click();
    },
    repaint() {
      for (const each of tree.querySelectorAll("canvas"))
        each.replaceWith(picture(pictured.get(each)));
    },
  };
}
