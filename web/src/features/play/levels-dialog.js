/** The dialog of a puzzle's levels. */
import { byId, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialog.js";
import { loadLevels } from "./levels.js";
import { makeMap } from "./map.js";
import { tally } from "./share.js";

/** @type {import("../../ui/dialog.js").OpenDialog} */
export async function open(app) {
  const levels = await loadLevels(app.state.puzzle);
  const results = app.playRecords.bestOfEach(levels.entries);
  const dialog = openDialog(
    "play.levels",
    h("p", { class: "aside" }, `${tally(results)}. ${t("play.star-rule")}`),
    makeMap(app, levels, results, (index) => {
      dialog.close();
      app.actions.visitSet(levels, index);
      byId("board").focus({ preventScroll: true });
    }),
  );
  dialog.classList.add("wide-map");
  return dialog;
}
