/** Builds and finds elements. Text only ever becomes text nodes, never markup. */
import { untracked } from "@preact/signals-core";
import { translateElement } from "./i18n.js";

/**
 * @typedef {Node | string | number | null | undefined | false} Child
 * @typedef {Record<string, string | number | boolean | null | ((event: any) => unknown)>} Attributes
 */

/**
 * A function as an attribute is a listener: `{click: () => …}`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("aria-") && value !== null) element.setAttribute(name, String(value));
    else if (value !== false && value !== null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  untracked(() => translateElement(element)); // A change of language translates it in place.
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const shown = children.filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [_kind] The element's class, for the type checker.
 */
export const byId = (id, _kind) => /** @type {Kind} */ (document.getElementById(id));

/**
 * Scrolls one box so that an element in it shows. `scrollIntoView` would move the page too.
 * @param {Element} box
 * @param {Element} element
 */
export function reveal(box, element, margin = 40) {
  const outer = box.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  /** @type {(before: number, after: number) => number} */
  const shift = (before, after) => Math.min(before - margin, 0) || Math.max(after + margin, 0);
  const left = shift(inner.left - outer.left, inner.right - outer.right);
  box.scrollBy(left, shift(inner.top - outer.top, inner.bottom - outer.bottom));
}

/** @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element &&
  target.closest(
    "textarea, [contenteditable], input:not([type=radio], [type=range], [type=checkbox])",
  ) !== null;

/** @type {(blob: Blob, name: string) => void} */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
