/**
 * Fills message templates in the page's language. pysolver/messages.py describes their form.
 * @import { Message, Values } from "./types.js"
 */
import check from "../../pysolver/catalogue/check.json";
import core from "../../pysolver/catalogue/core.json";
import play from "../../pysolver/catalogue/play.json";
import reading from "../../pysolver/catalogue/reading.json";
import page from "../locales/en/page.json";
import koCheck from "../locales/ko/check.json";
import koCore from "../locales/ko/core.json";
import koPage from "../locales/ko/page.json";
import koPlay from "../locales/ko/play.json";
import koReading from "../locales/ko/reading.json";
import { state } from "./store.js";

/** @type {Record<string, Record<string, string>>} */
export const CATALOGUES = {
  en: { ...core, ...reading, ...play, ...check, ...page },
  ko: { ...koCore, ...koReading, ...koPlay, ...koCheck, ...koPage },
};

/**
 * @param {string} key
 * @param {Values} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const template = CATALOGUES[state.language][key];
  if (template === undefined) throw new Error(`No message ${key} in ${state.language}`);
  return template.replace(/\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g, (_, name, singular, plural) => {
    const value = values[name];
    if (singular !== undefined) return value === 1 ? singular : plural;
    return typeof value === "object" ? say(value) : String(value);
  });
}

/** @param {Message} message */
export const say = ({ key, values }) => t(key, values);

/**
 * Not `toLocaleString`, whose first call would hold up the first answer by 30 ms.
 * @param {number} count
 */
export const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export function browserLanguage() {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((language) => Object.hasOwn(CATALOGUES, language)) ?? "en";
}

/**
 * Writes the words of elements that name theirs: `data-text` for the content, `data-label` for
 * the name and tooltip of a control that shows no words.
 * @param {ParentNode} root
 */
export function translate(root) {
  for (const element of root.querySelectorAll("[data-text], [data-label]")) {
    translateElement(element);
  }
}

/** @param {Element} element */
export function translateElement(element) {
  const [text, label] = [element.getAttribute("data-text"), element.getAttribute("data-label")];
  if (text) element.textContent = t(text);
  if (label) {
    element.setAttribute("aria-label", t(label));
    if (element.matches("button, input")) element.setAttribute("title", t(label));
  }
}
