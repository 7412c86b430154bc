/**
 * Shows the state's notices and toasts.
 * @import { App } from "../state/app.js"
 * @import { Notice } from "../state/notices.js"
 */
import { computed, effect, untracked } from "@preact/signals-core";
import { button, iconButton } from "../lib/controls.js";
import { byId, fill, h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";

const TOAST_MILLISECONDS = 2500;

/** @type {(notice: Notice, dismiss?: () => void) => HTMLElement} */
const noticeElement = ({ id, message, remedy }, dismiss) =>
  h(
    "div",
    { class: `notice ${id}` },
    h("p", {}, say(message)),
    remedy && button(...remedy),
    dismiss && iconButton("close", "common.close", dismiss),
  );

/**
 * Waits for a part of the page that loads on demand.
 * @template Part
 * @param {App} app
 * @param {Promise<Part>} loading
 */
export const loaded = ({ actions }, loading) =>
  loading.catch(() => {
    // Browsers remember a failed import, so only a reload can try again.
    actions.notify("part", { key: "notice.part" }, ["common.reload", () => location.reload()]);
  });

/** @param {App} app */
export function mountNotices({ state, actions }) {
  const pythonFailure = computed(() => state.python.cause);
  effect(() => {
    const cause = pythonFailure.value;
    // Without Python nothing works, so that notice cannot be closed.
    const failure =
      cause &&
      noticeElement({
        id: "runtime",
        message: cause,
        remedy: ["common.retry", actions.startPython],
      });
    const others = state.notices.map((each) => noticeElement(each, () => actions.dismiss(each.id)));
    fill(byId("notices"), failure, ...others);
  });
  effect(() => {
    const { toast } = state;
    fill(byId("toast"), toast && untracked(() => say(toast)));
    const timer = setTimeout(() => fill(byId("toast")), TOAST_MILLISECONDS);
    return () => clearTimeout(timer);
  });
}
