/** The look of a wait: what is going on, a bar, and Stop. */
import { button, h } from "../core/dom.js";
import { grouped, t } from "../core/i18n.js";
import { state } from "../core/store.js";

/** @param {() => unknown} stop */
export function makeBusy(stop) {
  const [words, bar] = [h("span"), h("progress", { "data-label": "common.progress" })];
  const element = h(
    "div",
    { class: "busy", hidden: true },
    words,
    bar,
    button("common.stop", stop),
  );
  return {
    element,
    /** @type {(text: string, share?: number) => void} */
    show(text, share) {
      element.hidden = false;
      words.textContent = text;
      if (share === undefined) bar.removeAttribute("value");
      else bar.value = share;
    },
    /** @param {import("../core/types.js").Progress | null} progress */
    showSearch(progress) {
      const { status, share } = state.runtime;
      if (status !== "ready") this.show(t(`runtime.${status}`), share);
      else if (!progress) this.show(t("common.working"));
      else
        this.show(
          t("search.progress", { depth: progress.depth, states: grouped(progress.states) }),
        );
    },
    hide() {
      // Stop may have the focus, which would be lost with it.
      if (element.contains(document.activeElement)) {
        element.closest(".panel, dialog")?.querySelector("button")?.focus();
      }
      element.hidden = true;
    },
  };
}
