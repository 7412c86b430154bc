/**
 * The top of My boards: saves the board on show by name, or adds it to a set.
 * @import { App } from "../../state/app.js"
 * @import { Item } from "../../state/library.js"
 */
import { button, field } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { grouped, say, t } from "../../lib/i18n.js";
import { LONGEST_TITLE, MOST_BOARDS } from "../../lib/link/sets.js";
import { describe, picture } from "./entries.js";

const NEW_SET = "new";

/**
 * @param {App} app
 * @param {(words: string, isFailure?: boolean) => void} report
 */
export function makeKeeping({ state, actions, library }, report) {
  const name = h("input", {
    maxlength: LONGEST_TITLE,
    value: say(state.shownSet?.entries[state.setIndex]?.title ?? ""),
    placeholder: describe(state.setup),
    keydown: ({ key, isComposing }) => key === "Enter" && !isComposing && save(),
  });
  const target = h("select", { "data-label": "sets.target" });
  /** @type {Item[]} */
  let sets = [];
  /** @type {Set<string>} A double click adds the board once. */
  const addedTo = new Set();

  function save() {
    const title = name.value.trim() || name.placeholder;
    const isStored = library.isStored(actions.saveBoard(title));
    report(t(isStored ? "sets.saved-as" : "sets.not-stored", { title }), !isStored);
  }

  function add() {
    if (addedTo.has(target.value)) return tell(sets.find(({ id }) => id === target.value));
    const title = t("sets.new-title", { number: sets.length + 1 });
    const item = actions.addToSet(
      target.value === NEW_SET ? { title } : { id: target.value },
      name.value,
    );
    if (!item?.set) return report(t("sets.full", { most: grouped(MOST_BOARDS) }));
    addedTo.add(item.id);
    target.value = item.id;
    tell(item);
  }

  /** @param {Item | undefined} item */
  function tell(item) {
    if (!item?.set) return;
    const isStored = library.isStored(item.id);
    const values = { title: item.title || t("sets.untitled"), count: item.set.boards.length };
    report(t(isStored ? "sets.added" : "sets.not-stored", values), !isStored);
  }

  return {
    element: h(
      "div",
      { class: "keeping" },
      picture(state, state.setup, 84),
      h(
        "div",
        { class: "row" },
        field("sets.this-board", name),
        button("sets.save", save, { class: "primary" }),
      ),
      h("div", { class: "row" }, target, button("sets.add", add, { "data-icon": "plus" })),
    ),
    /** @param {Item[]} items */
    offer(items) {
      const chosen = target.value;
      const before = sets;
      sets = items.filter((item) => item.set);
      if (chosen && sets.length === before.length && sets.every((set, at) => set === before[at])) {
        return;
      }
      const options = sets.map(({ id, title }) =>
        h("option", { value: id }, title || t("sets.untitled")),
      );
      fill(target, ...options, h("option", { value: NEW_SET }, t("sets.new")));
      target.value = chosen || (sets.find(({ title }) => title)?.id ?? NEW_SET);
      if (!target.value) target.value = NEW_SET;
    },
  };
}
