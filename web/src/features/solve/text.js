/**
 * "Board text", with its faults and notes.
 * @import { App } from "../../state/app.js"
 */
import { effect } from "@preact/signals-core";
import { byId, fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";
import { fragmentIn } from "../../lib/link/index.js";

const box = () => byId("text", HTMLTextAreaElement);

// A text area lays out every line, which for a million of them freezes the page for a minute.
const MOST_LINES_SHOWN = 5000;
const MOST_CHARACTERS_SHOWN = 200_000;

/** @param {string} text */
const shownPart = (text) =>
  text.slice(0, MOST_CHARACTERS_SHOWN).split("\n", MOST_LINES_SHOWN).join("\n");

/** @param {string} text */
const isCut = (text) => shownPart(text).length < text.length;

/** @param {App["state"]} state */
function showText({ typed, puzzle, cells }) {
  const text = shownPart(typed?.text ?? puzzle.toText(cells));
  if (box().value !== text) box().value = text;
}

/** @param {App["state"]} state */
function showRemarks({ typed, answer, validity, python }) {
  const fault = answer.status === "refused" ? answer.message : typed?.error?.message;
  const words = fault ? say(fault) : "";
  if (byId("fault").textContent !== words) byId("fault").textContent = words;
  box().setAttribute("aria-invalid", String(Boolean(typed?.error)));
  box().setAttribute("aria-busy", String(typed?.isRead === false));
  const notes = new Set(
    [...(typed?.notes ?? []), ...(typed?.error ? [] : validity.notes)].map(say),
  );
  if (typed?.isRead === false && python.status !== "ready") notes.add(t("text.waiting"));
  if (typed && isCut(typed.text)) notes.add(t("text.cut"));
  if (byId("notes").textContent === [...notes].join("")) return;
  fill(byId("notes"), ...[...notes].map((note) => h("li", {}, note)));
}

/**
 * Tints the lines of the board on show, or the line of its fault, and scrolls to them.
 * @param {App["state"]} state
 */
function markLines({ typed, setIndex, view }) {
  const passage = typed?.passages?.[setIndex];
  const faulty = typed?.error?.line;
  const first = faulty ?? passage?.line ?? 1;
  const count = faulty ? 1 : passage ? passage.endLine - passage.line + 1 : 0;
  box().style.setProperty("--first-line", String(first - 1));
  box().style.setProperty("--lines", String(count));
  if (!count || view !== "solve" || document.activeElement === box()) return;
  box().scrollTop =
    (first - (faulty ? 3 : 2)) * Number.parseFloat(getComputedStyle(box()).lineHeight);
}

/**
 * Whether the change that is about to happen works on the text, and does not start another. A paste
 * over a selection is taken for another, since to keep one text too many is the smaller harm.
 * @param {boolean} isPasted
 */
function amends(isPasted) {
  const { value, selectionStart, selectionEnd } = box();
  const rest = value.slice(0, selectionStart) + value.slice(selectionEnd);
  return rest.trim() !== "" && !(isPasted && selectionStart < selectionEnd);
}

/** @param {Event} event */
const isPaste = (event) => event instanceof InputEvent && event.inputType.startsWith("insertFrom");

/** @param {App} app */
export function mountText({ state, actions }) {
  let gesture = {};
  let isAmended = false;
  box().onfocus = () => {
    gesture = {};
  };
  box().addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const link = fragmentIn(pasted);
    if (!link && !isCut(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box();
    const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    if (link) actions.openLink(link);
    else actions.takeText(text, { isAmended: amends(true) });
  });
  box().addEventListener("beforeinput", (event) => {
    // The box's own undo may bring back any earlier text, and the box may show only part of this one.
    const isWhole = !event.inputType.startsWith("history") && !isCut(state.typed?.text ?? "");
    isAmended = isWhole && amends(isPaste(event));
  });
  box().addEventListener("input", (event) => {
    const link = fragmentIn(box().value);
    if (link) {
      actions.openLink(link);
      return showText(state);
    }
    const isPasted = isPaste(event);
    if (isPasted || !isAmended) gesture = {};
    actions.takeText(box().value, { gesture, isPasted, isAmended });
    // Dictated or inserted lines come as several input events, after one `beforeinput`.
    isAmended = true;
  });
  effect(() => showText(state));
  effect(() => showRemarks(state));
  effect(() => markLines(state));
}
