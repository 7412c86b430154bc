/**
 * Sends a set: as one link, or as a file where it is too large for that.
 * @import { BoardSet } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 */
import { download } from "../../lib/dom.js";
import { grouped } from "../../lib/i18n.js";
import { encodeLink } from "../../lib/link/index.js";
import { FILE_EXTENSION } from "../../state/backup.js";
import { setFile } from "../../state/files.js";
import { copy } from "../../ui/clipboard.js";
import { setTitle } from "./entries.js";
import { fileName } from "./formats.js";

/** Discord's limit for a message. */
const LONGEST_LINK = 2000;

/** @type {(set: BoardSet) => BoardSet} Homework goes without the answers that its source states. */
const toSend = (set) =>
  set.hidesAnswers
    ? { ...set, entries: set.entries.map(({ title, setup }) => ({ title, setup })) }
    : set;

/** @param {App} app */
export function saveSetFile({ state: { puzzles, shownSet: set } }) {
  if (!set) return;
  const blob = new Blob([setFile(puzzles, toSend(set))], { type: "application/json" });
  download(blob, fileName(setTitle(set)) + FILE_EXTENSION);
}

/**
 * @param {App} app
 * @returns {Promise<boolean>} Whether the link is on the clipboard.
 */
export async function copySetLink(app) {
  const { puzzles, shownSet: set } = app.state;
  if (!set) return false;
  const isChallenge = Boolean(set.hidesAnswers);
  const view = isChallenge ? "play" : "solve";
  const fragment = encodeLink(puzzles, {
    setup: set.entries[0].setup,
    set: toSend(set),
    view,
    isChallenge,
  });
  const link = `${location.href.split("#")[0]}#${fragment}`;
  if (link.length <= LONGEST_LINK) return copy(app, link);
  const { actions } = app;
  const save = () => {
    actions.dismiss("set");
    saveSetFile(app);
  };
  actions.closeDialog();
  actions.notify(
    "set",
    {
      key: "sets.too-large",
      values: { length: grouped(link.length), most: grouped(LONGEST_LINK) },
    },
    ["sets.save-file", save],
  );
  return false;
}
