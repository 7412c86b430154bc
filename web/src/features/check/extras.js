/**
 * What few people need, folded away: files, the gallery, the test set and the seed.
 * @import { App } from "../../state/app.js"
 */
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { setupFor } from "../../lib/problems.js";
import { makeTask } from "../../ui/task.js";

/**
 * @param {App} app
 * @param {() => void} openGallery
 */
export function makeExtras(app, openGallery) {
  const { state, actions } = app;
  const fault = h("p", { class: "fault", role: "alert" });
  const task = makeTask(app, (message) => fault.replaceChildren(say(message)));
  const seed = h("input", {
    type: "number",
    min: 0,
    max: 2 ** 32,
    step: 1,
    value: 1,
    inputmode: "numeric",
  });

  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => {
    if (picker.files?.length) actions.takeSources([...picker.files]);
    picker.value = "";
  };

  function openTestSet() {
    const problem = state.chosenProblem;
    fault.replaceChildren();
    return task.run(async (ask) => {
      const { boards } = await ask("check.test_set", { problem });
      const entries = boards.map(({ cells }, index) => ({
        title: { key: "check.test-number", values: { number: index + 1 } },
        setup: setupFor(problem, cells),
      }));
      actions.visitSet({ title: { key: "check.test-set-title", values: { problem } }, entries });
      actions.showTab("solve"); // The list of a set's boards is there.
      scrollTo(0, 0);
    });
  }

  const row = h(
    "div",
    { class: "row extras", id: "check-extras", hidden: true },
    button("check.open-files", () => picker.click(), { "data-icon": "folder" }),
    picker,
    button("check.gallery", openGallery),
    button("check.test-set", openTestSet),
    h("label", {}, h("span", { "data-text": "check.seed" }), seed),
  );
  /** @param {boolean} isOpen */
  function unfold(isOpen) {
    row.hidden = !isOpen;
    toggle.setAttribute("aria-expanded", String(isOpen));
  }
  const toggle = h("button", {
    type: "button",
    class: "quiet",
    "data-icon": "ellipsis",
    "data-label": "check.more",
    "aria-expanded": false,
    "aria-controls": row.id,
    click: () => unfold(Boolean(row.hidden)),
  });
  return {
    toggle,
    elements: [row, task.element, fault],
    openFiles: () => picker.click(),
    /** Null, with the field on show, if what is typed there is no seed. */
    readSeed() {
      if (seed.validity.valid) return Number(seed.value);
      unfold(true);
      seed.focus();
      return null;
    },
  };
}
