/**
 * The student's route: the two parts of a problem, its statement, and hints one at a time.
 * @import { Sample } from "../../../lib/bridge.js"
 * @import { App } from "../../../state/app.js"
 * @import { Part } from "../../../state/programs.js"
 */
import { effect, signal, untracked } from "@preact/signals-core";
import { button } from "../../../lib/controls.js";
import { fill, h } from "../../../lib/dom.js";
import { say, t } from "../../../lib/i18n.js";
import { hasTool } from "../../../lib/puzzle.js";
import { makeTask } from "../../../ui/task.js";
import { statement } from "./statement.js";

/** For each part of a puzzle. The last is pseudocode. */
const HINTS = 4;

/** @type {(app: App, part: Part) => HTMLElement} */
function partSwitch(app, part) {
  const { state, actions } = app;
  const input = h("input", { type: "radio", name: "part", change: () => actions.choosePart(part) });
  const words = h("span");
  effect(() => {
    input.checked = state.part === part;
    const isAccepted = app.isAccepted(state.chosenProblem, part);
    const mark = h("b", { role: "img", "aria-label": t("check.short-passed") }, " ✓");
    fill(words, t(`guide.part-${part}`), isAccepted && mark);
  });
  return h("label", {}, input, words);
}

/** @param {App} app */
export function makeGuide(app) {
  const { state, actions } = app;
  const shown = signal(/** @type {"statement" | "hints" | null} */ (null));
  const samples = signal(/** @type {Sample[]} */ ([]));
  const hintsAsked = signal(/** @type {Record<string, number>} */ ({}));
  const body = h("div", { class: "stack" });
  const task = makeTask(app, (why) => body.append(h("p", { class: "fault" }, say(why))));
  const element = h(
    "section",
    { class: "guide", id: "check-guide", tabindex: 0 },
    body,
    task.element,
  );

  function hints() {
    const key = `${state.puzzle.name}.hint.${state.part}`;
    const count = hintsAsked.value[key] ?? 1;
    const items = Array.from({ length: count }, (_, at) =>
      h("li", { tabindex: -1 }, h(at + 1 < HINTS ? "p" : "pre", {}, t(`${key}.${at + 1}`))),
    );
    const next = () => {
      hintsAsked.value = { ...hintsAsked.value, [key]: count + 1 };
      body.querySelector("ol")?.querySelectorAll("li")[count].focus();
    };
    const toLesson = () => {
      actions.showTab("search");
      scrollTo(0, 0);
    };
    const hasLesson = state.part === "whole" && hasTool(state.puzzle, "search");
    return [
      h("ol", { class: "hints" }, ...items),
      h(
        "div",
        { class: "row" },
        count < HINTS && button("guide.next-hint", next, { "data-icon": "bulb" }),
        hasLesson && button("guide.to-lesson", toLesson, { "data-icon": "tree" }),
      ),
    ];
  }

  const toggles = /** @type {const} */ (["statement", "hints"]).map((name) => {
    const toggle = button(
      `guide.${name}`,
      () => {
        shown.value = shown.value === name ? null : name;
      },
      { class: "quiet", "aria-controls": element.id },
    );
    effect(() => toggle.setAttribute("aria-expanded", String(shown.value === name)));
    return toggle;
  });
  const parts = h(
    "fieldset",
    { class: "segments", "data-label": "guide.part" },
    partSwitch(app, "move"),
    partSwitch(app, "whole"),
  );

  effect(() => {
    const args = { problem: state.chosenProblem, part: state.part };
    samples.value = [];
    if (shown.value !== "statement") return untracked(task.cancel);
    untracked(() =>
      task.run(async (ask) => {
        samples.value = (await ask("check.samples", args)).boards;
      }),
    );
  });
  effect(() => {
    element.hidden = !shown.value;
    if (!shown.value) return;
    element.setAttribute("aria-label", t(`guide.${shown.value}`));
    fill(body, ...(shown.value === "hints" ? hints() : statement(app, samples.value)));
  });
  return {
    bar: h("div", { class: "route" }, parts, ...toggles),
    element,
    close() {
      shown.value = null;
    },
  };
}
