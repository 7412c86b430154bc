/**
 * The user's preferences. Each is stored when it is changed, so an idle tab undoes none.
 * @import { Store } from "./store.js"
 */
import { languages, speak } from "../lib/i18n.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** The names that a backup holds. */
export const SETTINGS = ["language", "speed", "letterKeys"];

/** @param {Store} store */
export function restoreSettings({ state, set, storage, window }) {
  /** @type {<Value>(name: string, allowed: Value[]) => Value | undefined} */
  const stored = (name, allowed) => allowed.find((value) => value === storage.load(name));
  const preferred = window.navigator.languages
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((language) => languages().includes(language));
  speak(stored("language", languages()) ?? preferred ?? "en");
  set({
    speed: stored("speed", SPEEDS) ?? state.speed,
    letterKeys: stored("letterKeys", [true, false]) ?? state.letterKeys,
  });
}

/** @type {(store: Store, name: string, value: unknown) => void} */
export function saveSetting({ state, storage }, name, value) {
  if (state.view !== "embed") storage.saveIfRoom(name, value);
}

/** @type {(store: Store, language: string) => void} */
export function setLanguage(store, language) {
  speak(language);
  saveSetting(store, "language", language);
}

/** @type {(store: Store, speed: number) => void} */
export function setSpeed(store, speed) {
  store.set({ speed });
  saveSetting(store, "speed", speed);
}

/** @type {(store: Store, way: 1 | -1) => void} */
export function changeSpeed(store, way) {
  const { speed } = store.state;
  setSpeed(store, SPEEDS[SPEEDS.indexOf(speed) + way] ?? speed);
}

/** @type {(store: Store, letterKeys: boolean) => void} */
export function setLetterKeys(store, letterKeys) {
  store.set({ letterKeys });
  saveSetting(store, "letterKeys", letterKeys);
}
