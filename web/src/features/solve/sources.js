/**
 * Where boards come from: examples, the generator, chance, a paste, a file or a drop.
 * @import { App } from "../../state/app.js"
 */
import { button } from "../../lib/controls.js";
import { byId, fill, h, isTyping } from "../../lib/dom.js";
import { withCell } from "../../lib/grid.js";
import { fragmentIn } from "../../lib/link/index.js";
import { isOwnFile } from "../../state/files.js";

/** @type {(app: App, text: string) => boolean} Whether it was one value, for the selected cell. */
function fillCell({ state, actions }, text) {
  const { cursor, puzzle, cells, tab } = state;
  const value = text.trim();
  const isForCell = tab.board === "edit" && puzzle.editing === "type" && /^\d{1,10}$/.test(value);
  if (isForCell && cursor) actions.edit(withCell(cells, cursor, String(Number(value))));
  return isForCell && cursor !== null;
}

/** @type {(app: App, data: DataTransfer | null) => void} */
function take(app, data) {
  const text = data?.getData("text/plain") ?? "";
  const link = fragmentIn(text);
  if (link) return app.actions.openLink(link);
  if ((!text && !data?.files.length) || fillCell(app, text)) return;
  app.actions.showTab("solve"); // The text, and what is said of it, show there.
  if (text) app.actions.takeText(text);
  else openFiles(app, [...(data?.files ?? [])]);
}

/** @type {(app: App, files: File[]) => void} */
function openFiles({ actions }, [file, ...others]) {
  if (!file) return;
  const values = { name: file.name };
  if (others.length) actions.notify("files", { key: "notice.one-file", values });
  const opening = isOwnFile(file).then(async (isOwn) =>
    isOwn ? actions.importFile(file) : actions.takeFile(file),
  );
  opening.then(
    (outcome) => outcome && outcome.key !== "file.opened" && actions.notify("files", outcome),
    () => actions.notify("files", { key: "notice.unreadable", values }),
  );
}

/** @param {App} app */
export function mountSources(app) {
  const { state, actions } = app;
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    openFiles(app, [...(picker.files ?? [])]);
    picker.value = "";
  };
  fill(
    byId("sources"),
    button("boards.examples", () => actions.openDialog("examples")),
    button("boards.generate", () => actions.openDialog("generate")),
    button("boards.clear", () => actions.replaceBoard(state.puzzle.clear(state.cells))),
    button("boards.open", () => picker.click()),
    picker,
  );
  /** @param {Event} event */
  const isForThePage = (event) =>
    !event.defaultPrevented && state.view !== "embed" && !document.querySelector("dialog");
  addEventListener("paste", (event) => {
    if (isForThePage(event) && !isTyping(event)) take(app, event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isTyping(event) && !event.dataTransfer?.files.length) return;
    if (isForThePage(event)) take(app, event.dataTransfer);
    event.preventDefault(); // The browser would leave the page to show the file.
  });
}
