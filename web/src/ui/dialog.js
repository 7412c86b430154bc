/**
 * Modal dialogs. The state names the one that is open, so there is never a second, and Back closes it.
 * @import { Child } from "../lib/dom.js"
 * @import { App } from "../state/app.js"
 * @typedef {(app: App) => HTMLDialogElement | Promise<HTMLDialogElement>} OpenDialog
 */
import { effect } from "@preact/signals-core";
import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { loaded } from "./notices.js";

const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 8;

/**
 * Opens a modal dialog. The browser keeps the focus inside, and gives it back afterwards.
 * @param {string} titleKey
 * @param {Child[]} content
 */
export function openDialog(titleKey, ...content) {
  const id = `title-${titleKey}`;
  const close = iconButton("close", "common.close", () => dialog.close());
  const title = h("div", { class: "title" }, h("h2", { id, "data-text": titleKey }), close);
  const dialog = h(
    "dialog",
    { "aria-labelledby": id },
    h("div", { class: "sheet" }, title, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {App} app
 * @param {Record<string, () => Promise<{open: OpenDialog}>>} dialogs
 */
export function mountDialogs(app, dialogs) {
  const { state, actions } = app;
  effect(() => {
    const name = state.dialog;
    if (!name) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    loaded(app, dialogs[name]()).then(async (feature) => {
      if (signal.aborted) return;
      const dialog = await feature?.open(app);
      if (!dialog) return actions.closeDialog();
      if (signal.aborted) return dialog.close();
      dialog.addEventListener("close", () => actions.closeDialog(), { signal });
      signal.onabort = () => dialog.close();
    });
    return () => wanted.abort();
  });
  dropStraySecondClicks();
}

/** A dialog that opens or closes within a double click must not hand its second half to another. */
function dropStraySecondClicks() {
  const shown = () => document.querySelector("dialog[open]");
  /** @type {{press: PointerEvent, dialog: Element | null} | null} */
  let first = null;
  let isDropping = false;
  /** @param {PointerEvent} press */
  function judge(press) {
    isDropping =
      first !== null &&
      first.dialog !== shown() &&
      press.timeStamp - first.press.timeStamp < DOUBLE_CLICK_MILLISECONDS &&
      Math.hypot(press.x - first.press.x, press.y - first.press.y) < DOUBLE_CLICK_PIXELS;
    first = isDropping ? null : { press, dialog: shown() };
  }
  /** @param {MouseEvent} event */
  function drop(event) {
    const isByKeyboard = event.type === "click" && !event.detail;
    if (!isDropping || isByKeyboard) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("pointerdown", judge, true);
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    addEventListener(type, drop, true);
  }
}
