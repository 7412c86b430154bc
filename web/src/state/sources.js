/**
 * Source code that is pasted, opened or dropped anywhere goes to Check.
 * @import { Store } from "./store.js"
 * @typedef {{name: string, text: string}} SourceFile
 */
import { action } from "@preact/signals-core";
import { showTab } from "./navigation.js";
import { notify } from "./notices.js";
import { setCode } from "./programs.js";

/** @type {(store: Store, text: string) => void} The code that it replaces stays in My boards. */
export function takeCode(store, text) {
  const { state, set } = store;
  setCode(store, state.chosenProblem, text, { part: state.part });
  showTab(store, "check");
  set({ codeTaken: state.codeTaken + 1 });
}

/** @type {(store: Store, files: File[]) => Promise<void>} Several are a class, for a table. */
export async function takeSources(store, files) {
  /** @type {(key: string, values: Record<string, string | number>) => void} */
  const refuse = (key, values) => notify(store, "files", { key, values });
  const [most, megabytes] = [BUILD.maxFiles, BUILD.maxSourceMegabytes];
  const large = files.find(({ size }) => size > megabytes * 2 ** 20);
  if (files.length > most) return refuse("check.too-many-files", { count: files.length, most });
  if (large) return refuse("file.too-large", { name: large.name, most: megabytes });
  const texts = await Promise.all(files.map(readText));
  const unreadable = files[texts.indexOf(null)];
  if (unreadable) return refuse("notice.unreadable", { name: unreadable.name });
  const classFiles = files.map(({ name }, at) => ({ name, text: texts[at] ?? "" }));
  action(() => {
    if (files.length === 1) return takeCode(store, classFiles[0].text);
    store.set({ classFiles });
    showTab(store, "check");
  })();
}

/** @param {Store} store */
export function closeClass({ set }) {
  set({ classFiles: null });
}

/** @type {(file: File) => Promise<string | null>} Unlike `File.text`, this reads UTF-16 too. */
const readText = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
    reader.readAsText(file);
  });
