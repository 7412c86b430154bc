/**
 * The buttons that solve a whole set and save it.
 * @import { BoardSet } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 * @import { SolvedEntry } from "./formats.js"
 */
import { strToU8, zipSync } from "fflate";
import { button } from "../../lib/controls.js";
import { download, fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";
import { Latest } from "../../lib/latest.js";
import { encodeLink } from "../../lib/link/index.js";
import { faultOf } from "../../runtime/client.js";
import { makeBusy } from "../../ui/busy.js";
import { describe, entryTitle, faultInPost, setTitle } from "./entries.js";
import { fileName, toMarkdown, toTestFiles } from "./formats.js";

/** @type {Record<string, (title: string, entries: SolvedEntry[]) => Blob>} By file extension. */
const FORMATS = {
  md: (title, entries) => new Blob([toMarkdown(title, entries)], { type: "text/markdown" }),
  zip(_, entries) {
    const files = Object.entries(toTestFiles(entries)).map(([name, text]) => [name, strToU8(text)]);
    return new Blob([new Uint8Array(zipSync(Object.fromEntries(files)))], {
      type: "application/zip",
    });
  },
};

/** @type {(app: App, set: BoardSet, index: number, signal: AbortSignal) => Promise<SolvedEntry>} */
async function solveEntry({ state, ask }, set, index, signal) {
  const { setup } = set.entries[index];
  const { puzzles } = state;
  const fault = faultInPost(state, index);
  const known = {
    title: entryTitle(set.entries[index], index),
    input: puzzles[setup.puzzle].toText(setup.cells),
    link: `${location.href.split("#")[0]}#${encodeLink(puzzles, { setup, wantsAnswer: true })}`,
  };
  if (fault) return { ...known, output: null, remark: say(fault.message) };
  try {
    const { solution } = await ask("boards.solve", { setup }, { signal });
    return { ...known, output: solution.output, remark: describe(setup) };
  } catch (error) {
    return { ...known, output: null, remark: say(faultOf(error).message) };
  }
}

/**
 * @param {App} app
 * @param {HTMLElement} status
 */
export function makeExports(app, status) {
  const job = new Latest();
  const busy = makeBusy(app, cancel);

  function cancel() {
    job.cancel();
    busy.hide();
  }

  /** @type {(extension: string, signal: AbortSignal) => Promise<void>} */
  async function save(extension, signal) {
    const { shownSet: set } = app.state;
    if (!set) return;
    const { length } = set.entries;
    const solved = [];
    fill(status);
    for (let index = 0; index < length; index++) {
      busy.show(t("sets.solving", { number: index + 1, length }), index / length);
      solved.push(await solveEntry(app, set, index, signal));
    }
    busy.hide();
    download(FORMATS[extension](setTitle(set), solved), `${fileName(setTitle(set))}.${extension}`);
    const count = solved.filter(({ output }) => output === null).length;
    fill(status, t(count ? "sets.saved-without" : "sets.saved", { count }));
  }

  const buttons = Object.keys(FORMATS).map((extension) => {
    let isSaving = false; // A double click saves one file.
    return button(
      `sets.save-${extension}`,
      async () => {
        if (isSaving) return;
        isSaving = true;
        await job.run((signal) => save(extension, signal));
        isSaving = false;
      },
      { "data-icon": "download" },
    );
  });
  return { buttons, progress: h("div", { class: "stack" }, busy.element), cancel };
}
