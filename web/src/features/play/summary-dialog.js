/** How the player did on the set on show, to be copied as one line. */
import { button } from "../../lib/controls.js";
import { byId, h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { copy } from "../../ui/clipboard.js";
import { openDialog } from "../../ui/dialog.js";
import { makeMap } from "./map.js";
import { summaryLine, tally } from "./share.js";

/** @type {import("../../ui/dialog.js").OpenDialog} */
export function open(app) {
  const { state, actions } = app;
  const set = state.shownSet ?? { title: "", entries: [{ title: "", setup: state.setup }] };
  const results = app.playRecords.bestOfEach(set.entries);
  function copySummary() {
    dialog.close(); // The toast that confirms it would lie behind the dialog.
    copy(app, summaryLine(app, set, results));
  }
  const dialog = openDialog(
    "play.summary",
    h(
      "div",
      { class: "row spread" },
      h("p", {}, h("b", {}, say(set.title)), say(set.title) && " · ", tally(results)),
      button("play.copy-summary", copySummary, { class: "primary" }),
    ),
    makeMap(app, set, results, (index) => {
      dialog.close();
      actions.openEntry(index);
      byId("board").focus({ preventScroll: true });
    }),
  );
  return dialog;
}
