/**
 * The dialog of all that the user has made.
 * @import { App } from "../../state/app.js"
 * @import { Item, Program } from "../../state/library.js"
 * @import { OnDelete } from "./cards.js"
 */
import { effect, signal, untracked } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";
import { MOST_BOARDS } from "../../lib/link/sets.js";
import { isRecent, MOST_RECENT } from "../../state/library.js";
import { openDialog } from "../../ui/dialog.js";
import { makeCardList } from "./card-list.js";
import { itemCard, programCard } from "./cards.js";
import { makeKeeping } from "./keeping.js";

/** From this many on, there is a field to search them. */
const MANY = 20;

/** @type {(app: App, report: (words: string, isFailure?: boolean) => void) => HTMLElement} */
function transfer({ actions }, report) {
  const picker = h("input", { type: "file", accept: ".json", hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    const outcome = file && (await actions.importFile(file));
    picker.value = "";
    if (outcome?.key === "file.opened") actions.closeDialog();
    else if (outcome) report(say(outcome), outcome.key === "file.partly-imported");
  };
  return h(
    "div",
    { class: "row" },
    button("sets.export-all", actions.exportAll, { "data-icon": "download" }),
    button("sets.import", () => picker.click(), { "data-icon": "folder" }),
    picker,
  );
}

/** @param {App} app */
export function open(app) {
  const { library, actions } = app;
  const status = h("div", { role: "status", class: "report" });
  const lists = h("div", { class: "stack kept-lists" });
  /** @type {{title: string, restore: () => boolean}[]} The last one is offered first. */
  const deleted = [];

  /** @type {(words: string, isFailure?: boolean) => void} */
  function report(words, isFailure = false) {
    const undo = () => {
      const { title = "", restore } = deleted.pop() ?? {};
      const isStored = restore?.();
      report(t(isStored ? "sets.restored" : "sets.not-stored", { title }), !isStored);
      (status.querySelector("button") ?? lists.querySelector("button"))?.focus();
    };
    status.classList.toggle("failed", isFailure);
    fill(
      status,
      h("p", {}, words),
      isFailure && button("sets.save-file", actions.exportAll, { "data-icon": "download" }),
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
  /** @param {string} id */
  const isStored = (id) => library.isStored(id);
  /** @param {Item} item */
  const card = (item) => itemCard(app, item, onDelete);
  const saved = makeCardList("sets.saved-list", card, isStored);
  const recent = makeCardList("sets.recent", card, isStored);
  const code = makeCardList(
    "sets.programs",
    (/** @type {Program} */ program) => programCard(app, program, onDelete),
    isStored,
  );
  const empty = h("p", { class: "aside" });
  const query = signal("");
  const search = h("input", { type: "search", "data-label": "sets.search" });
  search.placeholder = t("sets.search");
  search.oninput = () => {
    query.value = search.value.trim().toLowerCase();
  };
  fill(lists, saved.element, recent.element, code.element, empty);
  const dispose = effect(() => {
    const [allItems, allPrograms, wanted] = [library.items(), library.programs(), query.value];
    /** @param {unknown[]} words */
    const matches = (...words) => !wanted || words.join(" ").toLowerCase().includes(wanted);
    const items = allItems.filter(({ title, text }) => matches(title, text));
    const programs = allPrograms.filter(({ problem, text }) => text && matches(problem, text));
    untracked(() => {
      keeping.offer(allItems);
      saved.show(items.filter((item) => !isRecent(item)));
      recent.show(items.filter(isRecent));
      code.show(programs);
      search.hidden = !wanted && allItems.length + allPrograms.length < MANY;
      empty.hidden = items.length + programs.length > 0;
      empty.textContent = t(wanted ? "sets.no-match" : "sets.empty");
    });
  });
  const limits = t("sets.limits", { recent: MOST_RECENT, boards: MOST_BOARDS });
  const dialog = openDialog(
    "sets.my-boards",
    keeping.element,
    search,
    lists,
    status,
    transfer(app, report),
    h("p", { class: "aside" }, limits),
  );
  dialog.addEventListener("close", dispose);
  return dialog;
}
