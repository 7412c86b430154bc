/** "Board text", with its faults and notes. */
import { byId, fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { takeText } from "../core/reading.js";
import { currentPuzzle, state, watch } from "../core/store.js";

const box = () => byId("text", HTMLTextAreaElement);

function showText() {
  const text = state.typed?.text ?? currentPuzzle().toText(state.setup.cells);
  if (box().value !== text) box().value = text;
}

function showRemarks() {
  const { typed, answer, validity, runtime } = state;
  const fault = answer.status === "refused" ? answer.message : typed?.error?.message;
  const words = fault ? say(fault) : "";
  if (byId("fault").textContent !== words) byId("fault").textContent = words;
  box().setAttribute("aria-invalid", String(Boolean(typed?.error)));
  box().setAttribute("aria-busy", String(typed?.isRead === false));
  const notes = new Set(
    [...(typed?.notes ?? []), ...(typed?.error ? [] : validity.notes)].map(say),
  );
  if (typed?.isRead === false && runtime.status !== "ready") notes.add(t("text.waiting"));
  if (byId("notes").textContent === [...notes].join("")) return;
  fill(byId("notes"), ...[...notes].map((note) => h("li", {}, note)));
}

/** @param {number} line Counted from 1. */
export function scrollToLine(line) {
  box().scrollTop = (line - 1) * Number.parseFloat(getComputedStyle(box()).lineHeight);
}

export function mountText() {
  let gesture = {};
  box().onfocus = () => {
    gesture = {};
  };
  box().addEventListener("input", (event) => {
    const isPasted = event instanceof InputEvent && event.inputType.startsWith("insertFrom");
    if (isPasted) gesture = {};
    takeText(box().value, { gesture, isPasted });
  });
  watch(() => [state.typed?.text, state.setup.cells], showText);
  watch(
    () => [state.typed, state.answer.status, state.validity, state.runtime.status, state.language],
    showRemarks,
  );
}
