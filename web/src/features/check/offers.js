/**
 * What the tab offers to do to the code, above the editor.
 * @import { App } from "../../state/app.js"
 * @import { Editor } from "./editor.js"
 */
import { effect, signal, untracked } from "@preact/signals-core";
import { button, iconButton } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { withPlainSpaces } from "./spaces.js";

/** @type {(words: string, ...buttons: HTMLElement[]) => HTMLElement} */
const offer = (words, ...buttons) => h("div", { class: "offer" }, h("p", {}, words), ...buttons);

/** @type {(app: App, editor: Editor) => HTMLElement} */
export function makeOffers({ state, actions }, { source }) {
  const element = h("div", { class: "stack" });
  /** The problem that the user has just left, whose code went out of the editor with it. */
  const left = signal(/** @type {number | null} */ (null));
  /** @param {string} text */
  const setCode = (text) => actions.setCode(state.chosenProblem, text);
  const dismiss = () => {
    left.value = null;
  };

  let last = { problem: state.chosenProblem, text: source.value };
  effect(() => {
    const now = { problem: state.chosenProblem, text: source.value };
    const isLeftBehind = last.problem !== now.problem && last.text.trim() && last.text !== now.text;
    left.value = isLeftBehind && untracked(() => state.view) === "check" ? last.problem : null;
    last = now;
  });

  effect(() => {
    const plain = withPlainSpaces(source.value);
    const problem = left.value;
    fill(
      element,
      problem !== null &&
        offer(
          t("check.left-behind", { problem }),
          button("check.bring-code", () => setCode(state.programs[problem].text)),
          iconButton("close", "check.dismiss", dismiss),
        ),
      plain !== source.value &&
        offer(
          t("check.odd-spaces"),
          button("check.mend-spaces", () =>
            actions.setCode(state.chosenProblem, plain, { isEdit: true }),
          ),
        ),
    );
  });
  return element;
}
