/**
 * Strings are objects, so that a student's `==` on two of them goes wrong here as it does there.
 * @import { JavaArray } from "./core.js"
 */
import { array, Box, beyondUs, cast, fail, letters, need, text } from "./core.js";

/** What means the same in Java's regular expressions and in JavaScript's. */
const PLAIN_PATTERN = /^(?:[\w ,#:;/|+*.-]|\\[sdw.|[\]]|\[\^?(?:[\w ,#.-]|\\[sd[\]])+\])*$/;

/** @type {Map<string, JavaString>} */
const literals = new Map();

/** @param {string} value */
export const string = (value) => new JavaString(value);

/** @param {string} value */
export function literal(value) {
  if (!literals.has(value)) literals.set(value, string(value));
  return /** @type {JavaString} */ (literals.get(value));
}

/** @type {(value: JavaString | number) => string} A string or a char. */
const sought = (value) =>
  typeof value === "number" ? String.fromCharCode(value) : need(value).text;

/** @param {JavaString} pattern */
function regexOf(pattern) {
  const source = need(pattern).text;
  const isPlain = PLAIN_PATTERN.test(source) && !/^[+*]|[+*|][+*]/.test(source);
  return isPlain ? new RegExp(source, "g") : beyondUs(`the regular expression ${source}`);
}

/** What a String and a StringBuilder share. It extends no class, as core.js needs this file. */
class Text {
  /** @param {string} value */
  constructor(value) {
    this.text = value;
  }

  /** @type {(from: number, to: number) => void} */
  checkRange(from, to) {
    const { length } = this.text;
    if (from < 0 || from > to || to > length)
      fail("StringIndexOutOfBoundsException", `begin ${from}, end ${to}, length ${length}`);
  }

  length() {
    return this.text.length;
  }

  /** @param {number} index */
  charAt(index) {
    const code = this.text.charCodeAt(index);
    return code >= 0
      ? code
      : fail("StringIndexOutOfBoundsException", `String index out of range: ${index}`);
  }

  /** @type {(from: number, to?: number) => JavaString} */
  substring(from, to = this.text.length) {
    this.checkRange(from, to);
    return from === to ? literal("") : this.changedTo(this.text.slice(from, to));
  }

  /** @type {(value: JavaString | number, from?: number) => number} */
  indexOf(value, from = 0) {
    return this.text.indexOf(sought(value), from);
  }

  /** @param {JavaString | number} value */
  lastIndexOf(value) {
    return this.text.lastIndexOf(sought(value));
  }

  /** @type {(value: string) => JavaString} */
  changedTo(value) {
    return string(value);
  }
}

export class JavaString extends Text {
  get kind() {
    return "java.lang.String";
  }

  /** @type {(value: string) => JavaString} Java gives back the same string if nothing changed. */
  changedTo(value) {
    return value === this.text ? this : string(value);
  }

  /** @param {unknown} other */
  equals(other) {
    return other instanceof JavaString && other.text === this.text;
  }

  hashCode() {
    let sum = 0;
    for (let at = 0; at < this.text.length; at++)
      sum = (Math.imul(31, sum) + this.text.charCodeAt(at)) | 0;
    return sum;
  }

  toString() {
    return this;
  }

  /** @param {JavaString} other */
  compareTo(other) {
    const [a, b] = [this.text, cast(need(other), this.kind, 0).text];
    let at = 0;
    while (at < a.length && a[at] === b[at]) at++;
    return at < Math.min(a.length, b.length)
      ? a.charCodeAt(at) - b.charCodeAt(at)
      : a.length - b.length;
  }

  isEmpty() {
    return !this.text;
  }

  /** @param {Text} part */
  contains(part) {
    return this.text.includes(need(part).text);
  }

  /** @param {JavaString} part */
  startsWith(part) {
    return this.text.startsWith(sought(part));
  }

  /** @param {JavaString} part */
  endsWith(part) {
    return this.text.endsWith(sought(part));
  }

  /** @param {JavaString} more */
  concat(more) {
    return this.changedTo(this.text + sought(more));
  }

  /** @param {number} count */
  repeat(count) {
    return count < 0 ? fail("IllegalArgumentException") : this.changedTo(this.text.repeat(count));
  }

  trim() {
    return this.substring(this.text.search(/[^\0- ]|$/)).withoutEnd();
  }

  withoutEnd() {
    return this.changedTo(this.text.replace(/[\0- ]+$/, ""));
  }

  toUpperCase() {
    return this.changedTo(this.text.toUpperCase());
  }

  toLowerCase() {
    return this.changedTo(this.text.toLowerCase());
  }

  /** @type {(old: JavaString | number, fresh: JavaString | number) => JavaString} */
  replace(old, fresh) {
    return this.changedTo(this.text.replaceAll(sought(old), () => sought(fresh)));
  }

  /** @type {(pattern: JavaString, fresh: JavaString) => JavaString} */
  replaceAll(pattern, fresh) {
    if (/[$\\]/.test(sought(fresh))) beyondUs("a replacement with $ or \\");
    return this.changedTo(this.text.replace(regexOf(pattern), fresh.text));
  }

  /** @param {JavaString} pattern */
  split(pattern) {
    const parts = this.text ? this.text.split(regexOf(pattern)) : [""];
    while (this.text && parts.at(-1) === "") parts.pop();
    return array(
      "java.lang.String[]",
      parts.map((part) => this.changedTo(part)),
    );
  }

  toCharArray() {
    return array(
      "char[]",
      Array.from(this.text.split(""), (letter) => letter.charCodeAt(0)),
    );
  }
}

export class StringBuilder extends Text {
  kind = "java.lang.StringBuilder";

  /** @type {(from: number, to: number, value: string) => this} */
  splice(from, to, value) {
    this.checkRange(from, to);
    this.text = this.text.slice(0, from) + value + this.text.slice(to);
    return this;
  }

  /** @param {string} value */
  append(value) {
    this.text += value;
    return this;
  }

  /** @type {(at: number, value: string) => this} */
  insert(at, value) {
    return this.splice(at, at, value);
  }

  /** @type {(from: number, to: number) => this} */
  delete(from, to) {
    return this.splice(from, Math.min(to, this.text.length), "");
  }

  /** @param {number} at */
  deleteCharAt(at) {
    return this.splice(at, at + 1, "");
  }

  /** @type {(at: number, code: number) => void} */
  setCharAt(at, code) {
    this.splice(at, at + 1, sought(code));
  }

  /** @param {number} length */
  setLength(length) {
    this.checkRange(0, Math.min(length, 0));
    this.text = this.text.slice(0, length).padEnd(length, "\0");
  }

  reverse() {
    this.text = [...this.text].reverse().join("");
    return this;
  }

  /** @param {unknown} other */
  equals(other) {
    return this === other;
  }

  hashCode() {
    return beyondUs("the hash code of a StringBuilder");
  }

  toString() {
    return string(this.text);
  }
}

/** @type {(template: JavaString, values: JavaArray) => string} */
export function format(template, values) {
  let next = 0;
  return need(template).text.replace(/%([-0]?)(\d*)(.?)/g, (whole, flag, width, letter) => {
    if (letter === "n" || letter === "%") return letter === "n" ? "\n" : "%";
    const value = values[next++];
    const types = { d: ["byte", "short", "int", "long"], c: ["char"], b: ["boolean"] }[
      /** @type {string} */ (letter)
    ];
    const isKnown =
      letter === "s" ? value !== undefined : value instanceof Box && types?.includes(value.type);
    if (!isKnown || (flag && !width) || (flag === "0" && letter !== "d"))
      beyondUs(`the format ${whole} with this value`);
    if (flag === "0")
      return text(value).replace(/\d+/, (digits) =>
        digits.padStart(width - Number(value.value < 0), "0"),
      );
    return flag ? text(value).padEnd(width) : text(value).padStart(width);
  });
}

export const STRING_STATICS = {
  create: (value = literal("")) => string(need(value).text),
  fromLetters: (/** @type {number[]} */ codes) => string(letters(need(codes))),
  valueOf: (/** @type {string} */ value) =>
    ["true", "false", "null"].includes(value) ? literal(value) : string(value),
  ofObject: (/** @type {unknown} */ value) =>
    value instanceof JavaString ? value : STRING_STATICS.valueOf(text(value)),
  format: (/** @type {JavaString} */ template, /** @type {JavaArray} */ values) =>
    string(format(template, values)),
  join: (/** @type {Text} */ between, /** @type {Iterable<unknown>} */ parts) =>
    string(Array.from(need(parts), text).join(need(between).text)),
};
