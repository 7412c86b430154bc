/**
 * The dialog that names, orders, sends and exports the set on show.
 * @import { App } from "../../state/app.js"
 */
import { computed, effect, untracked } from "@preact/signals-core";
import { button, field, iconButton, setAvailable } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";
import { encodeBoard } from "../../lib/link/board.js";
import { LONGEST_TITLE } from "../../lib/link/sets.js";
import { openDialog } from "../../ui/dialog.js";
import { picture } from "./entries.js";
import { makeExports } from "./exporting.js";
import { makeLongList } from "./long-list.js";
import { copySetLink, saveSetFile } from "./sharing.js";

/** @param {App} app */
function makeEntryList({ state, actions }) {
  const entries = () => state.shownSet?.entries ?? [];
  const boards = computed(() =>
    entries()
      .map(({ setup }) => encodeBoard(state.puzzles, setup))
      .join(),
  );

  /** @type {(index: number, icon: string) => void} The rows are built anew, and the focus follows. */
  function follow(index, icon) {
    rows.reveal(index);
    const control = rows.rows.get(index)?.querySelector(`[data-icon=${icon}]`);
    if (control instanceof HTMLElement) control.focus();
  }

  /** @param {number} index */
  function makeRow(index) {
    const { title, setup } = entries()[index];
    const { length } = entries();
    const number = index + 1;
    const name = h("input", {
      value: say(title),
      maxlength: LONGEST_TITLE,
      placeholder: t("sets.board", { number }),
      "aria-label": t("sets.entry-title", { number }),
    });
    name.onchange = () => actions.renameEntry(index, name.value);
    const movers = Object.entries({ up: index - 1, down: index + 1 }).map(([icon, to]) => {
      const mover = iconButton(icon, `sets.move-${icon}`, () => {
        actions.moveEntry(index, to);
        follow(to, icon);
      });
      setAvailable(mover, to >= 0 && to < length);
      return mover;
    });
    const remove = iconButton("trash", "sets.remove", () => {
      actions.removeEntry(index);
      follow(Math.min(index, length - 2), "trash");
    });
    setAvailable(remove, length > 1);
    return [picture(state, setup, 36), name, ...movers, remove];
  }

  const rows = makeLongList(makeRow);
  rows.element.classList.add("editable");
  rows.list.setAttribute("aria-label", t("sets.in-set"));
  const dispose = effect(() => {
    boards.value;
    untracked(() => rows.reset(entries().length));
  });
  // A new title must not rebuild the row that it is typed in.
  const disposeTitles = effect(() => {
    const now = entries();
    for (const [index, row] of rows.rows) {
      const name = row.querySelector("input");
      if (name && name !== document.activeElement) name.value = say(now[index]?.title ?? "");
    }
  });
  return { element: rows.element, disposers: [dispose, disposeTitles] };
}

/** @param {App} app */
export function open(app) {
  const { state, actions } = app;
  const status = h("p", { role: "status", class: "aside" });
  const title = h("input", {
    maxlength: LONGEST_TITLE,
    placeholder: t("sets.name-to-keep"),
  });
  title.onchange = () => actions.renameSet(title.value);
  const hides = h("input", { type: "checkbox" });
  hides.onchange = () => actions.hideAnswers(hides.checked);
  const opened = state.history.undo.at(-1);
  const undo = button("edit.undo", actions.undo, { "data-icon": "undo" });
  const refusal = h("p", { class: "fault", role: "alert", "data-text": "sets.set-not-stored" });
  const list = makeEntryList(app);
  const exports = makeExports(app, status);
  const copyLink = async () => fill(status, (await copySetLink(app)) && t("share.copied"));
  const dialog = openDialog(
    "sets.dialog",
    h("div", { class: "row" }, field("sets.title", title), undo),
    refusal,
    list.element,
    h("label", { class: "toggle" }, hides, h("span", { "data-text": "sets.hide-answers" })),
    h(
      "div",
      { class: "row even" },
      button("sets.copy-link", copyLink, { class: "primary", "data-icon": "link" }),
      button("sets.save-file", () => saveSetFile(app), { "data-icon": "download" }),
      ...exports.buttons,
    ),
    exports.progress,
    status,
  );
  const dispose = effect(() => {
    const { shownSet: set, history } = state;
    if (!set) return dialog.close();
    if (document.activeElement !== title) title.value = say(set.title);
    hides.checked = Boolean(set.hidesAnswers);
    // Here, undo goes back no further than to when the dialog opened.
    setAvailable(undo, history.undo.at(-1) !== opened);
    refusal.hidden = !state.itemId || app.library.isStored(state.itemId);
  });
  dialog.addEventListener("close", () => {
    for (const end of [dispose, ...list.disposers, exports.cancel]) end();
  });
  return dialog;
}
