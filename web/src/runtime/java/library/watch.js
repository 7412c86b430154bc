/** The page's tiltlab.Watch: keeps a watched program's log, as pysolver/model/snapshots.py says. */
import { Sequence } from "./collections.js";
import { Box, boxedItems, Enum, fieldsOf, letters } from "./core.js";
import { exit } from "./io.js";
import { JavaString } from "./strings.js";

const MOST_ITEMS = 700;
const MOST_LISTS = 3;
const MOST_OBJECTS = 3;
const MOST_GRIDS = 12;
const QUEUES = ["java.util.ArrayDeque", "java.util.LinkedList", "java.util.Stack"];

/** @type {(value: any) => any[] | null} */
const itemsOf = (value) =>
  Array.isArray(value)
    ? value
    : value?.isList
      ? value.items.slice(value.head, value.head + MOST_ITEMS)
      : null;

class Watcher {
  steps = 0;
  lastSnapshot = 0;
  site = 0;
  items = 0;
  isCut = false;
  log = "";
  /** The last site in each function that has been entered. */
  stack = [-1];
  /** @type {Map<string, number>} */
  numbers = new Map();

  /** @param {string} plan */
  constructor(plan) {
    const words = plan.split(" ");
    const head = words.slice(0, 8).map(Number);
    this.mostSteps = head[0];
    this.mostCharacters = head[1];
    this.side = head[2];
    this.windowStart = head[3];
    this.windowEnd = head[4];
    this.skippedSite = head[5];
    this.skippedRounds = head[6];
    this.quotas = words
      .slice(8)
      .filter((_, at) => at % 2 === 0)
      .map(Number);
    this.masks = words.slice(8).filter((_, at) => at % 2);
    this.counts = this.quotas.map(() => 0);
    this.lasts = this.quotas.map(() => 0);
  }

  get isInWindow() {
    return this.steps >= this.windowStart && this.steps < this.windowEnd;
  }

  /** @param {number} site */
  pass(site) {
    if (this.steps >= this.mostSteps || this.log.length > this.mostCharacters) {
      this.isCut = true;
      exit(0);
    }
    this.lasts[site] = ++this.steps;
    this.counts[site]++;
    this.site = this.stack[this.stack.length - 1] = site;
    return this.isInWindow || this.quotas[site]-- > 0;
  }

  /** @param {unknown[]} values */
  write(values) {
    const ran = this.lasts.flatMap((step, site) => (step > this.lastSnapshot ? site : []));
    const numbers = values.map((value, at) => {
      if (!this.isInWindow && this.masks[this.site][at + 1] !== "1") return -1;
      this.items = 0;
      const plain = this.plain(value, 0, 0);
      return this.number(this.items > MOST_ITEMS ? null : plain);
    });
    const record = [
      this.steps,
      this.site,
      this.stack.length - 1,
      this.stack.at(-2) ?? -1,
      this.number(ran),
      ...numbers,
    ];
    this.log += `${record.join(" ")}\n`;
    this.lastSnapshot = this.steps;
  }

  finish() {
    const ending = [
      this.isCut ? "cut" : "end",
      this.steps,
      this.number(this.counts),
      this.number(this.lasts),
    ];
    return `${this.log}${ending.join(" ")}\n`;
  }

  /** @param {unknown} value */
  number(value) {
    const text = JSON.stringify(value);
    if (!this.numbers.has(text)) {
      this.numbers.set(text, this.numbers.size);
      this.log += `=${text}\n`;
    }
    return this.numbers.get(text);
  }

  /** @type {(value: any, lists: number, objects: number) => unknown} */
  plain(value, lists, objects) {
    if (value === null || ++this.items > MOST_ITEMS) return null;
    const text =
      value instanceof JavaString
        ? value.text
        : value.kind === "char[]"
          ? letters(value)
          : value.type === "char"
            ? letters([value.value])
            : null;
    if (text !== null)
      return text.slice(0, lists ? this.side : this.side ** 2).replace(/[^ !#-[\]-~]/g, " ");
    if (value instanceof Box) return Math.trunc(Number(value.value));
    if (value instanceof Enum) return value.position;
    if (value instanceof Sequence && QUEUES.includes(value.kind)) {
      if (value.isEmpty()) return { size: 0 };
      const ends = [value.kind === "java.util.Stack" ? null : value.peekFirst(), value.peekLast()];
      const [front, back] = ends.map((each) => this.plain(each, lists, objects));
      return { size: value.size(), front, back };
    }
    if (itemsOf(value)) return this.list(value, lists, objects);
    if (!value.fields || objects >= MOST_OBJECTS) return null;
    // A link to another object of its class leads to a parent, and on through the search.
    const fields = fieldsOf(value).filter((_, at) => value.fields[at][2] !== value.kind);
    return Object.fromEntries(
      fields.map(([name, each]) => [name, this.plain(each, lists, objects + 1)]),
    );
  }

  /** @type {(value: any, lists: number, objects: number) => unknown} */
  list(value, lists, objects) {
    let nesting = 0;
    for (let inner = itemsOf(value); inner && nesting <= MOST_LISTS; inner = itemsOf(inner[0]))
      nesting++;
    if (lists + nesting > MOST_LISTS) return null;
    const most =
      nesting === MOST_LISTS ? MOST_GRIDS : nesting + lists === 1 ? this.side ** 2 : this.side;
    const kept = Object.assign(itemsOf(value)?.slice(0, most) ?? [], { kind: value.kind });
    return boxedItems(kept).map((each) => this.plain(each, lists + 1, objects));
  }
}

let watcher = new Watcher("");
let isWatching = false;

/** @param {string} plan */
export function startWatching(plan) {
  [watcher, isWatching] = [new Watcher(plan), plan !== ""];
}

export const finishWatching = () => (isWatching ? watcher.finish() : "");

export const WATCH = {
  pass: (/** @type {number} */ site) => watcher.pass(site),
  write: (/** @type {unknown[]} */ values) => watcher.write(values),
  skip: (/** @type {number} */ site) =>
    site === watcher.skippedSite && watcher.counts[site] <= watcher.skippedRounds,
  enter: () => watcher.stack.push(-1),
  leave: () => watcher.stack.pop(),
};
