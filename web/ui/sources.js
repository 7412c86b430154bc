/** Where boards come from: examples, the generator, chance, a paste, a file or a drop. */
import { button, byId, fill, h } from "../core/dom.js";
import { edit } from "../core/editing.js";
import { takeFile, takeText } from "../core/reading.js";
import { currentPuzzle, state, update } from "../core/store.js";
import { isTyping } from "./keys.js";
import { loaded, notify } from "./notices.js";

export const openGenerator = async () =>
  (await loaded(import("../boards/generator.js")))?.openGenerator();

/** @param {DataTransfer | null} data */
function take(data) {
  const text = data?.getData("text/plain");
  const link = text?.trim().match(/^\S*(#v\d+-p\S*)$/)?.[1];
  if (link) location.hash = link;
  else if (text || data?.files.length) {
    update({ view: "solve" }); // The text, and what is said of it, show there.
    if (text) takeText(text);
    else openFiles([...(data?.files ?? [])]);
  }
}

/** @param {File[]} files */
function openFiles([file, ...others]) {
  if (!file) return;
  if (others.length) notify("files", { key: "notice.one-file", values: { name: file.name } });
  takeFile(file).catch(() =>
    notify("files", { key: "notice.unreadable", values: { name: file.name } }),
  );
}

/** @param {Event} event */
const isForThePage = (event) =>
  !event.defaultPrevented && state.view !== "embed" && !document.querySelector("dialog");

export function mountSources() {
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    openFiles([...(picker.files ?? [])]);
    picker.value = "";
  };
  fill(
    byId("sources"),
    button("boards.examples", async () =>
      (await loaded(import("../boards/gallery.js")))?.openGallery(),
    ),
    button("boards.generate", openGenerator),
    button("boards.random", () => edit(currentPuzzle().randomise(state.setup.cells))),
    button("boards.clear", () => edit(currentPuzzle().clear(state.setup.cells))),
    button("boards.open", () => picker.click()),
    picker,
  );
  addEventListener("paste", (event) => {
    if (isForThePage(event) && !isTyping(event)) take(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isTyping(event) && !event.dataTransfer?.files.length) return;
    if (isForThePage(event)) take(event.dataTransfer);
    event.preventDefault(); // The browser would leave the page to show the file.
  });
}
