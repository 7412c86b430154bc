/**
 * Where boards come from: examples, the generator, chance, a paste, a file or a drop. Source code
 * that comes in these ways goes on to Check.
 * @import { App } from "../../state/app.js"
 */
import { button } from "../../lib/controls.js";
import { byId, fill, h, isTyping } from "../../lib/dom.js";
import { withCell } from "../../lib/grid.js";
import { fragmentIn } from "../../lib/link/index.js";
import { hasTool } from "../../lib/puzzle.js";
import { isSourceCode, isSourceFile } from "../../lib/source.js";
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
  if (!text) return void openFiles(app, [...(data?.files ?? [])]);
  if (isCode(app, text)) return app.actions.takeCode(text);
  app.actions.showTab("solve"); // The text, and what is said of it, show there.
  app.actions.takeText(text);
}

/** @type {(app: App, text: string) => boolean} */
const isCode = ({ state }, text) => hasTool(state.puzzle, "check") && isSourceCode(text);

/** @type {(app: App, files: File[]) => Promise<void>} */
async function openFiles({ state, actions }, files) {
  const areSources = await Promise.all(files.map((each) => isSourceFile(each).catch(() => false)));
  const sources = files.filter((_, at) => areSources[at]);
  if (sources.length && hasTool(state.puzzle, "check")) return actions.takeSources(sources);
  const [file, ...others] = files;
  if (!file) return;
  actions.showTab("solve");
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
  const picker = h("input", { type: "file", multiple: true, hidden: true });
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
    if (!isForThePage(event)) return;
    if (!isTyping(event)) return take(app, event.clipboardData);
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (state.view !== "solve" || !isCode(app, text)) return;
    event.preventDefault();
    actions.takeCode(text);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isTyping(event) && !event.dataTransfer?.files.length) return;
    if (isForThePage(event)) take(app, event.dataTransfer);
    event.preventDefault(); // The browser would leave the page to show the file.
  });
}
