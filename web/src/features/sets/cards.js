/**
 * One stored board, set or program in My boards.
 * @import { App } from "../../state/app.js"
 * @import { Item, Program } from "../../state/library.js"
 * @typedef {(title: string, restore: () => boolean) => void} OnDelete
 */
import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { LONGEST_TITLE } from "../../lib/link/sets.js";
import { describe, picture } from "./entries.js";

/** @type {Intl.DateTimeFormatOptions} */
const MOMENT = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };

/** @type {(app: App, time: number) => string} What a file of version 1 brought has none. */
const when = ({ state }, time) =>
  time > 0 ? ` · ${new Date(time).toLocaleString(state.language, MOMENT)}` : "";

/** @type {(image: Node, title: string, about: string, click: () => void) => HTMLElement} */
const opener = (image, title, about, click) =>
  h(
    "button",
    { type: "button", class: "open", click },
    image,
    h("span", { class: "words" }, h("b", {}, title), " ", h("small", {}, about)),
  );

/** @param {string} text */
const firstLine = (text) => text.trim().split("\n", 1)[0].slice(0, LONGEST_TITLE);

/** @type {(app: App, item: Item, onDelete: OnDelete) => HTMLElement} */
export function itemCard(app, item, onDelete) {
  const { state, actions } = app;
  const { setup } = app.library.decode(item)?.link ?? state;
  const title = item.title || t(item.set ? "sets.untitled" : `${setup.puzzle}.name`);
  const about = item.set ? t("sets.boards", { count: item.set.boards.length }) : describe(setup);
  const text =
    item.text && !item.set && item.text !== state.puzzles[setup.puzzle].toText(setup.cells)
      ? ` · “${firstLine(item.text)}”`
      : "";
  const open = opener(
    picture(state, setup, 48),
    title,
    about + when(app, item.updated) + text,
    () => {
      actions.closeDialog();
      actions.openItem(item.id);
    },
  );
  open.classList.toggle("set", Boolean(item.set));

  function rename() {
    if (!open.isConnected) return;
    const name = h("input", {
      value: item.title,
      maxlength: LONGEST_TITLE,
      "data-label": "sets.name",
    });
    /** @param {string} text */
    const finish = (text) => {
      name.onblur = null;
      name.replaceWith(open);
      if (text !== item.title) actions.renameItem(item.id, text);
    };
    name.onblur = () => finish(name.value);
    name.onkeydown = (event) => {
      if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault(); // Escape would close the dialog too.
      finish(event.key === "Enter" ? name.value : item.title);
      document.querySelector(`[data-id="${item.id}"]`)?.querySelector("button")?.focus();
    };
    open.replaceWith(name);
    name.select();
    name.focus();
  }

  const remove = () => {
    actions.deleteItem(item.id);
    onDelete(title, () => actions.restoreItem(item));
  };
  return h(
    "li",
    { "data-id": item.id },
    open,
    iconButton("pencil", "sets.rename", rename),
    iconButton("trash", "sets.delete", remove),
  );
}

/** @type {(app: App, program: Program, onDelete: OnDelete) => HTMLElement} */
export function programCard(app, program, onDelete) {
  const { actions } = app;
  const { id, problem, part, text, updated } = program;
  const kind = part === "move" ? "sets.move-program-for" : "sets.program-for";
  const title = problem ? t(kind, { problem }) : t("sets.program");
  const about = `${t("sets.lines", { count: text.trimEnd().split("\n").length })}${when(app, updated)} · ${firstLine(text)}`;
  const open = opener(h("i", { "aria-hidden": true }, "{ }"), title, about, () => {
    actions.closeDialog();
    actions.openProgram(program);
    actions.showTab("check");
  });
  const remove = () => {
    actions.deleteProgram(id);
    onDelete(title, () => actions.restoreProgram(program));
  };
  return h("li", { "data-id": id }, open, iconButton("trash", "sets.delete", remove));
}
