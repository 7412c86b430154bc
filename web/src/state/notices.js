/**
 * What the page has to say apart from any tab: lasting notices, and passing toasts.
 * @import { Message } from "../lib/types.js"
 * @import { Store } from "./store.js"
 * @typedef {[key: string, act: () => unknown]} NoticeButton The words and the effect of a button.
 * @typedef {{id: string, message: Message, remedy?: NoticeButton}} Notice
 */

/** @type {(store: Store, id: string, message: Message, remedy?: NoticeButton) => void} */
export function notify({ state, set }, id, message, remedy) {
  set({ notices: [...state.notices.filter((each) => each.id !== id), { id, message, remedy }] });
}

/** @type {(store: Store, id: string) => void} */
export function dismiss({ state, set }, id) {
  const notices = state.notices.filter((each) => each.id !== id);
  if (notices.length < state.notices.length) set({ notices });
}

/** @type {(store: Store, key: string, values?: Message["values"]) => void} */
export function toast({ set }, key, values) {
  set({ toast: { key, values } });
}
