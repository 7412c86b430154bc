/** @import { Child } from "../core/dom.js" */
import { h, iconButton } from "../core/dom.js";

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
