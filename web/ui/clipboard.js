import { h } from "../core/dom.js";
import { openDialog } from "./dialog.js";
import { toast } from "./notices.js";

/**
 * Where the clipboard is refused, as on plain http, the text is offered to be copied by hand.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it is on the clipboard.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("share.copied");
    return true;
  } catch {
    const box = h("textarea", { readonly: true, rows: 6, "data-label": "share.by-hand" }, text);
    openDialog("share.by-hand", box);
    box.focus();
    box.select();
    return false;
  }
}
