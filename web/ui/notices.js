/**
 * What the page has to say apart from any tab: lasting notices, and passing toasts.
 * @import { Message } from "../core/types.js"
 */
import { button, byId, fill, h, iconButton } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { state, watch } from "../core/store.js";
import { startRuntime } from "../runtime/solver.js";

const TOAST_MILLISECONDS = 2500;

/** @typedef {[key: string, act: () => unknown]} Remedy */
/** @type {Map<string, {message: Message, remedy?: Remedy}>} */
const notices = new Map();
let toastTimer = 0;

/** @type {(id: string, message: Message, remedy?: Remedy) => void} */
export function notify(id, message, remedy) {
  notices.set(id, { message, remedy });
  render();
}

/** @param {string} id */
export function dismiss(id) {
  if (notices.delete(id)) render();
}

function render() {
  const shown = [...notices].map(([id, { message, remedy }]) =>
    h(
      "div",
      { class: `notice ${id}` },
      h("p", {}, say(message)),
      remedy && button(...remedy),
      // Without Python nothing works, so that notice stays.
      id !== "runtime" && iconButton("close", "common.close", () => dismiss(id)),
    ),
  );
  fill(byId("notices"), ...shown);
}

/** @type {(key: string, values?: Message["values"]) => void} */
export function toast(key, values) {
  byId("toast").textContent = t(key, values);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => fill(byId("toast")), TOAST_MILLISECONDS);
}

/**
 * Waits for a part of the page that loads on demand.
 * @template Part
 * @param {Promise<Part>} loading
 */
export const loaded = (loading) =>
  loading.catch(() => {
    // Browsers remember a failed import, so only a reload can try again.
    notify("part", { key: "notice.part" }, ["common.reload", () => location.reload()]);
  });

export function mountNotices() {
  watch(() => [state.language], render);
  watch(
    () => [state.runtime.cause],
    () => {
      const { cause } = state.runtime;
      if (cause) notify("runtime", cause, ["common.retry", startRuntime]);
      else dismiss("runtime");
    },
  );
}
