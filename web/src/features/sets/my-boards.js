/**
 * The dialog of all that the user has made.
 * @import { App } from "../../state/app.js"
 * @import { OnDelete } from "./cards.js"
 */
import { effect, untracked } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { download, fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";
import { MOST_BOARDS } from "../../lib/link/sets.js";
import { backupFile, FILE_ENDING } from "../../state/files.js";
import { MOST_PROGRAMS, MOST_RECENT } from "../../state/library.js";
import { openDialog } from "../../ui/dialog.js";
import { itemCard, programCard } from "./cards.js";
import { makeKeeping } from "./keeping.js";

/** @type {(name: string, cards: HTMLElement[]) => HTMLElement | false} */
const section = (name, cards) =>
  cards.length > 0 &&
  h(
    "section",
    {},
    h("h3", { "data-text": `sets.${name}` }),
    h("ul", { class: "kept", "data-label": `sets.${name}` }, ...cards),
  );

/** @type {(app: App, report: (words: string) => void) => HTMLElement} */
function transfer(app, report) {
  const picker = h("input", { type: "file", accept: ".json", hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    const outcome = file && (await app.actions.importFile(file));
    picker.value = "";
    if (outcome?.key === "file.opened") app.actions.closeDialog();
    else if (outcome) report(say(outcome));
  };
  function save() {
    const text = backupFile(app.storedItems(), app.storedPrograms());
    download(new Blob([text], { type: "application/json" }), `my-boards${FILE_ENDING}`);
  }
  return h(
    "div",
    { class: "row" },
    button("sets.export-all", save, { "data-icon": "download" }),
    button("sets.import", () => picker.click(), { "data-icon": "folder" }),
    picker,
  );
}

/** @param {App} app */
export function open(app) {
  const status = h("div", { role: "status", class: "report" });
  const lists = h("div", { class: "stack kept-lists" });
  /** @type {{title: string, restore: () => void}[]} The last one is offered first. */
  const deleted = [];

  /** @param {string} words */
  function report(words) {
    const undo = () => {
      const { title = "", restore } = deleted.pop() ?? {};
      restore?.();
      report(t("sets.restored", { title }));
      (status.querySelector("button") ?? lists.querySelector("button"))?.focus();
    };
    fill(
      status,
      h("p", {}, words),
      deleted.length > 0 && button("sets.undo-delete", undo, { "data-icon": "undo" }),
    );
  }

  /** @type {OnDelete} */
  function onDelete(title, restore) {
    deleted.push({ title, restore });
    report(t("sets.deleted", { title }));
    status.querySelector("button")?.focus();
  }

  // The next card slides under the pointer, where a double click would delete it too.
  lists.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);

  const keeping = makeKeeping(app, report);
  const dispose = effect(() => {
    const items = app.storedItems();
    const programs = app.storedPrograms().filter(({ text }) => text.trim());
    untracked(() => {
      keeping.offer(items);
      /** @param {boolean} isNamed */
      const cards = (isNamed) =>
        items
          .filter(({ title }) => Boolean(title) === isNamed)
          .map((item) => itemCard(app, item, onDelete));
      fill(
        lists,
        section("saved-list", cards(true)),
        section("recent", cards(false)),
        section(
          "programs",
          programs.map((program) => programCard(app, program, onDelete)),
        ),
        !items.length && !programs.length && h("p", { class: "aside", "data-text": "sets.empty" }),
      );
    });
  });
  const limits = t("sets.limits", {
    recent: MOST_RECENT,
    programs: MOST_PROGRAMS,
    boards: MOST_BOARDS,
  });
  const dialog = openDialog(
    "sets.my-boards",
    keeping.element,
    lists,
    status,
    transfer(app, report),
    h("p", { class: "aside" }, limits),
  );
  dialog.addEventListener("close", dispose);
  return dialog;
}
