/**
 * Lists, queues and stacks.
 * @import { JavaArray } from "./core.js"
 * @typedef {{compare: (a: any, b: any) => number} | null} Comparator
 */
import {
  array,
  beyondUs,
  equals,
  fail,
  hash,
  JavaObject,
  naturalOrder,
  need,
  string,
  text,
} from "./core.js";

const NO_ELEMENT = "java.util.NoSuchElementException";
/** TimSort sorts fewer items by binary insertion. */
const SHORTEST_MERGED = 32;
/** A browser ends the whole tab when its memory runs out, so a collection must stay well below. */
const MOST_WORDS = 2 ** 27;
const WEIGHED_EVERY = 2 ** 14;

/** @param {Comparator} comparator */
export const orderOf = (comparator) =>
  comparator
    ? (/** @type {any} */ a, /** @type {any} */ b) => comparator.compare(a, b)
    : naturalOrder;

/**
 * Exactly as Java, even for a comparator that never says "equal".
 * @type {(items: any[], comparator: Comparator) => void}
 */
export function sort(items, comparator) {
  const order = orderOf(comparator);
  if (items.length >= SHORTEST_MERGED) {
    if (order(items[0], items[0]))
      beyondUs("sorting many items by a comparator that is not consistent");
    return void items.sort(order);
  }
  if (items.length < 2) return;
  let sorted = 2;
  const isFalling = order(items[1], items[0]) < 0;
  while (sorted < items.length && order(items[sorted], items[sorted - 1]) < 0 === isFalling)
    sorted++;
  if (isFalling) items.splice(0, sorted, ...items.slice(0, sorted).reverse());
  for (; sorted < items.length; sorted++) {
    let [low, high] = [0, sorted];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (order(items[sorted], items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    items.splice(low, 0, ...items.splice(sorted, 1));
  }
}

/** @type {(value: any, depth?: number) => number} Roughly how many words of memory it holds. */
function weightOf(value, depth = 4) {
  if (typeof value !== "object" || value === null || !depth) return 1;
  const parts = Object.values(value);
  return parts.reduce((sum, part) => sum + weightOf(part, depth - 1), 6);
}

/** @type {(count: number, sample: unknown) => void} */
export function checkRoom(count, sample) {
  if (count % WEIGHED_EVERY === 0 && count * weightOf(sample) > MOST_WORDS)
    beyondUs(`a collection of ${count} items`);
}

/** A subclass gives `values`, `size`, `add`, `remove` and `clear`, and counts its `changes`. */
export class Collection extends JavaObject {
  changes = 0;

  /** @returns {any[]} A copy, in order. */
  values() {
    return [];
  }

  /** @type {(value: any) => boolean} */
  add(_value) {
    return fail("UnsupportedOperationException");
  }

  /** @type {(value: any) => boolean} */
  remove(_value) {
    return beyondUs("removing from this view");
  }

  size() {
    return this.values().length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  /** @param {unknown} value */
  contains(value) {
    return this.values().some((each) => equals(value, each));
  }

  /** @param {Collection} other */
  addAll(other) {
    return need(other)
      .values()
      .map((each) => this.add(each))
      .includes(true);
  }

  /** @param {{call: (value: any) => void}} action */
  forEach(action) {
    for (const each of this) action.call(each);
  }

  /** @param {JavaArray} [into] */
  toArray(into) {
    const values = this.values();
    if (!into || into.length < values.length)
      return array(into?.kind ?? "java.lang.Object[]", values);
    return Object.assign(into, into.length > values.length ? [...values, null] : values);
  }

  iterator() {
    const values = this.values();
    let [at, changes] = [0, this.changes];
    return Object.assign(new JavaObject(), {
      kind: "java.util.Iterator",
      hasNext: () => at < values.length,
      next: () => {
        if (changes !== this.changes) fail("java.util.ConcurrentModificationException");
        return at < values.length ? values[at++] : fail(NO_ELEMENT);
      },
      remove: () => {
        this.remove(at ? values[at - 1] : fail("IllegalStateException"));
        changes = this.changes;
      },
    });
  }

  *[Symbol.iterator]() {
    for (const items = this.iterator(); items.hasNext(); ) yield items.next();
  }

  toString() {
    return string(`[${this.values().map(text).join(", ")}]`);
  }
}

/** Every list and deque. What was taken from the front stays in `items`, before `head`. */
export class Sequence extends Collection {
  head = 0;

  /**
   * @param {string} kind
   * @param {any[]} items
   * @param {"fixed size" | "immutable" | null} limit
   */
  constructor(kind, items = [], limit = null) {
    super();
    this.kind = kind;
    this.items = items;
    this.limit = limit;
    this.isList = kind !== "java.util.ArrayDeque";
  }

  values() {
    return this.items.slice(this.head);
  }

  size() {
    return this.items.length - this.head;
  }

  change() {
    if (this.limit) fail("UnsupportedOperationException");
    this.changes++;
  }

  /** @type {(index: number, size?: number) => number} Its place in `items`. */
  placeOf(index, size = this.size()) {
    if (index >= 0 && index < size) return this.head + index;
    const isArray =
      this.limit || this.kind === "java.util.Stack" || this.kind === "java.util.Vector";
    return fail(
      `${isArray ? "Array" : ""}IndexOutOfBoundsException`,
      `Index ${index} out of bounds for length ${this.size()}`,
    );
  }

  /** @param {any} value */
  add(value) {
    this.change();
    checkRoom(this.items.push(this.isList ? value : need(value)) - this.head, value);
    return true;
  }

  /** @type {(index: number, value: any) => boolean} */
  insert(index, value) {
    this.change();
    if (!this.isList) need(value);
    if (index === 0 && this.head) this.items[--this.head] = value;
    else this.items.splice(this.placeOf(index, this.size() + 1), 0, value);
    return true;
  }

  /** @param {any} value */
  addFirst(value) {
    return this.insert(0, value);
  }

  /** @param {number} index */
  get(index) {
    return this.items[this.placeOf(index)];
  }

  /** @type {(index: number, value: any) => any} */
  set(index, value) {
    if (this.limit === "immutable") this.change();
    const old = this.get(index);
    this.items[this.head + index] = value;
    return old;
  }

  /** @param {number} index */
  removeAt(index) {
    this.change();
    const place = this.placeOf(index);
    if (index) return this.items.splice(place, 1)[0];
    const first = this.items[place];
    this.items[this.head++] = null;
    if (this.head > WEIGHED_EVERY && this.head > this.size())
      [this.items, this.head] = [this.values(), 0];
    return first;
  }

  /** @param {unknown} value */
  indexOf(value) {
    return this.values().findIndex((each) => equals(value, each));
  }

  /** @param {unknown} value */
  remove(value) {
    const index = this.indexOf(value);
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  }

  clear() {
    this.change();
    [this.items, this.head] = [[], 0];
  }

  peekFirst() {
    return this.size() ? this.get(0) : null;
  }

  peekLast() {
    return this.size() ? this.items.at(-1) : null;
  }

  pollFirst() {
    return this.size() ? this.removeAt(0) : null;
  }

  pollLast() {
    return this.size() ? this.removeAt(this.size() - 1) : null;
  }

  /** Itself, if it has an item to give. */
  filled() {
    return this.size()
      ? this
      : fail(this.kind === "java.util.Stack" ? "java.util.EmptyStackException" : NO_ELEMENT);
  }

  /** @param {(values: any[]) => unknown} change */
  rearrange(change) {
    const values = this.values();
    change(values);
    for (const [index, value] of values.entries()) this.set(index, value);
  }

  /** @param {Comparator} comparator */
  sort(comparator) {
    this.rearrange((values) => sort(values, comparator));
  }

  iterator() {
    let [at, changes] = [0, this.changes];
    const check = () => {
      if (changes === this.changes) return;
      if (this.isList) fail("java.util.ConcurrentModificationException");
      beyondUs("changing an ArrayDeque while going through it");
    };
    const isLinked = this.kind === "java.util.LinkedList";
    return Object.assign(super.iterator.call(new Collection()), {
      hasNext: () => {
        if (!this.isList) check();
        return isLinked ? at < this.size() : at !== this.size();
      },
      next: () => check() ?? (at < this.size() ? this.get(at++) : fail(NO_ELEMENT)),
      remove: () => {
        this.removeAt(at ? --at : fail("IllegalStateException"));
        changes = this.changes;
      },
    });
  }

  /** @param {any} other */
  equals(other) {
    if (!this.isList || !other?.isList) return this === other;
    return (
      this.size() === other.size() &&
      this.values().every((each, index) => equals(each, other.get(index)))
    );
  }

  hashCode() {
    return this.isList ? hashOfAll(this.values()) : super.hashCode();
  }

  clone() {
    return new Sequence(this.kind, this.values());
  }
}

/** @param {unknown[]} values */
export const hashOfAll = (values) =>
  values.reduce((/** @type {number} */ sum, each) => (Math.imul(31, sum) + hash(each)) | 0, 1);

/** The same binary heap as Java's, so that equal items come out in the same order. */
export class PriorityQueue extends Collection {
  kind = "java.util.PriorityQueue";
  /** @type {any[]} */
  heap = [];

  /** @param {Comparator} comparator */
  constructor(comparator) {
    super();
    this.order = orderOf(comparator);
  }

  values() {
    return this.heap.slice();
  }

  size() {
    return this.heap.length;
  }

  /** @param {any} value */
  add(value) {
    const { heap, order } = this;
    let at = heap.length;
    if (order === naturalOrder && !need(value).compareTo) order(value, value);
    for (need(value); at && order(value, heap[(at - 1) >> 1]) < 0; at = (at - 1) >> 1)
      heap[at] = heap[(at - 1) >> 1];
    heap[at] = value;
    checkRoom(heap.length, value);
    this.changes++;
    return true;
  }

  pollFirst() {
    const { heap, order } = this;
    const [first = null, last] = [heap[0], heap.pop()];
    let at = 0;
    for (let child = 1; child < heap.length; [at, child] = [child, 2 * child + 1]) {
      if (child + 1 < heap.length && order(heap[child], heap[child + 1]) > 0) child++;
      if (order(last, heap[child]) <= 0) break;
      heap[at] = heap[child];
    }
    if (heap.length) heap[at] = last;
    this.changes++;
    return first;
  }

  peekFirst() {
    return this.heap[0] ?? null;
  }

  filled() {
    return this.size() ? this : fail(NO_ELEMENT);
  }

  clear() {
    this.heap = [];
    this.changes++;
  }
}
