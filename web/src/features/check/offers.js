/**
 * What the tab offers to do to the code, above the editor.
 * @import { App } from "../../state/app.js"
 * @import { Code } from "./code.js"
 */
import { effect, signal, untracked } from "@preact/signals-core";
import { button, iconButton } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { slotOf } from "../../state/programs.js";

/** @param {string} source Blogs indent with no-break spaces, and scatter invisible ones. */
const withPlainSpaces = (source) =>
  source.replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ").replace(/[\u200b-\u200d\ufeff]/g, "");

/** @type {(words: string, ...buttons: HTMLElement[]) => HTMLElement} */
const offer = (words, ...buttons) => h("div", { class: "offer" }, h("p", {}, words), ...buttons);

/** @type {(app: App, code: Code) => HTMLElement} */
export function makeOffers({ state }, code) {
  const element = h("div", { class: "stack" });
  /** The problem that the user has just left, whose code went out of the editor with it. */
  const left = signal(/** @type {number | null} */ (null));
  const dismiss = () => {
    left.value = null;
  };
  const own = () => ({
    problem: state.chosenProblem,
    text: state.programs[code.slot.value]?.text ?? "",
  });

  let last = own();
  effect(() => {
    const now = own();
    const isLeftBehind = last.problem !== now.problem && last.text.trim() && last.text !== now.text;
    left.value = isLeftBehind && untracked(() => state.view) === "check" ? last.problem : null;
    last = now;
  });

  effect(() => {
    const plain = withPlainSpaces(code.text.value);
    const problem = code.classFile.value ? null : left.value;
    const bring = () => code.write(state.programs[slotOf(problem, state.part)].text);
    fill(
      element,
      problem !== null &&
        offer(
          t("check.left-behind", { problem }),
          button("check.bring-code", bring),
          iconButton("close", "check.dismiss", dismiss),
        ),
      plain !== code.text.value &&
        offer(
          t("check.odd-spaces"),
          button("check.mend-spaces", () => code.write(plain, true)),
        ),
    );
  });
  return element;
}
