/**
 * The selected cell's value, between − and +. Its field is what brings up a phone's keyboard.
 * @import { App } from "../state/app.js"
 */
import { effect } from "@preact/signals-core";
import { iconButton } from "../lib/controls.js";
import { byId, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { createTyping } from "./typing.js";

/** @param {App} app */
export function makeStepper(app) {
  const { state, actions } = app;
  const typing = createTyping(app);
  const field = h("input", {
    inputmode: "decimal",
    enterkeyhint: "enter",
    autocomplete: "off",
    "data-label": "edit.value",
  });
  const hasFocus = () => document.activeElement === field;

  /** A value that is not being typed is selected, so that the next digit replaces it. */
  function showValue() {
    const { cursor, cells } = state;
    const typed = typing.text();
    const text = typed ?? (cursor ? cells[cursor[0]][cursor[1]] : "");
    if (field.value !== text) field.value = text;
    if (typed === null && hasFocus()) field.select();
  }

  /** @param {string} key */
  function step(key) {
    const cursor = state.cursor ?? [0, 0];
    actions.moveCursor(cursor);
    actions.edit(state.puzzle.type(state.cells, cursor, key) ?? state.cells);
  }

  field.onfocus = () => {
    actions.moveCursor(state.cursor ?? [0, 0]);
    showValue();
  };
  field.onblur = () => {
    typing.end();
    showValue();
  };
  field.oninput = () => {
    typing.takeField(field.value);
    showValue();
  };
  field.onkeydown = (event) => {
    // Tab leaves the field, unless it ends a value.
    const keys = typing.text() === null ? ["Enter"] : ["Enter", "Tab", "Escape"];
    if (event.ctrlKey || event.metaKey || !keys.includes(event.key)) return;
    if (typing.press(event.key, event.shiftKey)) event.preventDefault();
    showValue();
  };
  // The keyboard stays up while another cell is tapped.
  byId("board").addEventListener("mousedown", (event) => {
    if (!hasFocus()) return;
    event.preventDefault();
    typing.end();
    showValue();
  });
  effect(() => {
    field.placeholder = t("edit.tile");
    showValue();
  });
  const less = iconButton("minus", "edit.halve", () => step("-"));
  const more = iconButton("plus", "edit.double", () => step("+"));
  return h("div", { class: "stepper" }, less, field, more);
}
