/** The look of a wait: what is going on, a bar, and Stop. */
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { grouped, t } from "../lib/i18n.js";

/**
 * @param {import("../state/app.js").App} app
 * @param {() => unknown} stop
 */
export function makeBusy({ state }, stop) {
  const words = h("span");
  const bar = h("progress", { "data-label": "common.progress" });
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
    /** @param {import("../lib/types.js").Progress | null} progress */
    showSearch(progress) {
      const { status, share } = state.python;
      if (status !== "ready")
        this.show(t(status === "failed" ? "runtime.failed" : "runtime.loading"), share);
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
