/**
 * Tells the user when the browser has refused their work, or may clear it, and offers a file.
 * @import { NoticeButton } from "./notices.js"
 * @import { Store } from "./store.js"
 */
import { effect, untracked } from "@preact/signals-core";
import { exportAll } from "./backup.js";
import { dismiss, notify } from "./notices.js";

/** @type {(store: Store) => NoticeButton} */
const saveAsFile = (store) => ["sets.export-all", () => exportAll(store)];

/** @param {Store} store */
export function reportRefusals(store) {
  effect(() => {
    if (!store.state.refusals) return;
    untracked(() => notify(store, "storage", { key: "notice.storage" }, saveAsFile(store)));
  });
  effect(() => {
    if (!store.storage.isRefused()) untracked(() => dismiss(store, "storage"));
  });
}

/**
 * Safari clears a site's storage after seven days without a visit, and any browser may when its
 * disk is full. This asks for an exception once, since Firefox puts the question to the user.
 * @param {Store} store
 */
export async function askToPersist(store) {
  const { storage, window } = store;
  if (storage.load("askedToPersist") || storage.isRefused()) return;
  storage.saveIfRoom("askedToPersist", true);
  const isGranted = await window.navigator.storage?.persist?.().catch(() => false);
  if (!isGranted) notify(store, "persistence", { key: "notice.may-clear" }, saveAsFile(store));
}
