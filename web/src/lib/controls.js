/**
 * Buttons and form fields. A `key` names the word that labels one, in the page's language.
 * @import { Attributes } from "./dom.js"
 */
import { h } from "./dom.js";

/** @type {(attributes: Attributes, click: () => unknown) => HTMLButtonElement} */
function anyButton(attributes, click) {
  const element = h("button", { type: "button", ...attributes });
  element.addEventListener(
    "click",
    () => element.getAttribute("aria-disabled") === "true" || click(),
  );
  return element;
}

/** @type {(key: string, click: () => unknown, more?: Attributes) => HTMLButtonElement} */
export const button = (key, click, more = {}) => anyButton({ "data-text": key, ...more }, click);

/** @type {(icon: string, key: string, click: () => unknown) => HTMLButtonElement} */
export const iconButton = (icon, key, click) =>
  anyButton({ "data-icon": icon, "data-label": key }, click);

/**
 * @param {number} least
 * @param {number} most
 */
export const numberOptions = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, index) => h("option", {}, least + index));

/**
 * @param {string} key
 * @param {Node} control
 */
export const field = (key, control) =>
  h("label", { class: "field" }, h("span", { "data-text": key }), control);

/**
 * Unlike `disabled`, this keeps the focus on a button that has just run out of things to do.
 * @param {Element} control
 * @param {boolean} isAvailable
 */
export const setAvailable = (control, isAvailable) =>
  control.setAttribute("aria-disabled", String(!isAvailable));
