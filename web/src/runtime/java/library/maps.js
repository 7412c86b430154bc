/**
 * Maps and sets. A HashMap is gone through in the order of Java's own buckets.
 * @import { Comparator } from "./collections.js"
 * @typedef {{call: (...values: any[]) => any}} Lambda
 */
import { Collection, checkRoom, orderOf } from "./collections.js";
import { beyondUs, equals, fail, hash, JavaObject, need, string, text } from "./core.js";

const LOAD_FACTOR = 0.75;
/** Java turns a longer bucket into a tree, or doubles a table that is smaller than this. */
const LONGEST_BUCKET = 8;
const SMALLEST_WITH_TREES = 64;

class Entry extends JavaObject {
  kind = "java.util.Map.Entry";
  spread = 0;
  /** Its place within its bucket. */
  rank = 0;

  /**
   * @param {any} key
   * @param {any} value
   */
  constructor(key, value) {
    super();
    this.key = key;
    this.value = value;
  }

  getKey() {
    return this.key;
  }

  getValue() {
    return this.value;
  }

  toString() {
    return string(`${text(this.key)}=${text(this.value)}`);
  }
}

/** Shows a map's keys, values or entries. */
class View extends Collection {
  /**
   * @param {AnyMap} map
   * @param {(entry: Entry) => unknown} part
   */
  constructor(map, part, kind = "java.util.Collection") {
    super();
    this.map = map;
    this.part = part;
    this.kind = kind;
    Object.defineProperty(this, "changes", { get: () => map.changes });
  }

  values() {
    return this.map.entries().map(this.part);
  }

  size() {
    return this.map.size();
  }
}

export class JavaSet extends View {
  /** @type {(map: AnyMap, kind: string, canAdd?: boolean) => JavaSet} */
  static of(map, kind, canAdd = true) {
    return Object.assign(new JavaSet(map, ({ key }) => key, kind), { canAdd });
  }

  canAdd = true;

  /** @param {unknown} value */
  add(value) {
    return this.canAdd ? this.map.put(value, true) === null : super.add(value);
  }

  /** @param {unknown} value */
  contains(value) {
    return this.map.containsKey(value);
  }

  /** @param {unknown} value */
  remove(value) {
    const isThere = this.contains(value);
    this.map.remove(value);
    return isThere;
  }

  clear() {
    this.map.clear();
  }

  /** @param {any} other */
  equals(other) {
    return (
      other instanceof JavaSet &&
      other.size() === this.size() &&
      other.values().every((each) => this.contains(each))
    );
  }

  hashCode() {
    return this.values().reduce((/** @type {number} */ sum, each) => (sum + hash(each)) | 0, 0);
  }

  first() {
    return this.size() ? this.values()[0] : fail("java.util.NoSuchElementException");
  }

  last() {
    return this.size() ? this.values().at(-1) : this.first();
  }
}

/** @typedef {HashMap | TreeMap} AnyMap */
class BaseMap extends JavaObject {
  changes = 0;
  count = 0;

  size() {
    return this.count;
  }

  isEmpty() {
    return this.count === 0;
  }

  /** @type {(this: AnyMap, key: any, otherwise?: any) => any} */
  get(key, otherwise = null) {
    const entry = this.find(key);
    return entry ? entry.value : otherwise;
  }

  /** @type {(this: AnyMap, key: any) => boolean} */
  containsKey(key) {
    return this.find(key) !== undefined;
  }

  /** @type {(this: AnyMap, key: any, value: any, isComputed?: boolean) => any} */
  put(key, value, isComputed = false) {
    const entry = this.find(key);
    const old = entry ? entry.value : null;
    if (entry) entry.value = value;
    else {
      this.insert(new Entry(key, value), isComputed);
      this.changes++;
      checkRoom(++this.count, [key, value, this.kind]);
    }
    return old;
  }

  /** @type {(this: AnyMap, key: any, value: any) => any} */
  putIfAbsent(key, value) {
    return this.get(key) ?? this.put(key, value);
  }

  /** @type {(this: AnyMap, key: any, make: Lambda) => any} */
  computeIfAbsent(key, make) {
    const value = this.get(key) ?? make.call(key);
    if (value !== null) this.put(key, value, true);
    return value;
  }

  /** @type {(this: AnyMap, key: any) => any} */
  remove(key) {
    const entry = this.find(key);
    if (!entry) return null;
    this.delete(entry);
    this.changes++;
    this.count--;
    return entry.value;
  }

  /** @this {AnyMap} */
  clear() {
    this.empty();
    this.changes++;
    this.count = 0;
  }

  /** @this {AnyMap} */
  keySet() {
    return JavaSet.of(this, "java.util.Set", false);
  }

  /** @this {AnyMap} */
  values() {
    return new View(this, ({ value }) => value);
  }

  /** @this {AnyMap} */
  entrySet() {
    return new View(this, (entry) => entry, "java.util.Set");
  }

  equals() {
    return beyondUs("comparing maps");
  }

  hashCode() {
    return beyondUs("the hash code of a map");
  }

  /** @this {AnyMap} */
  toString() {
    return string(`{${this.entries().map(text).join(", ")}}`);
  }
}

export class HashMap extends BaseMap {
  /** @type {Map<number, Entry[]>} By the whole hash code. */
  byHash = new Map();

  constructor(kind = "java.util.HashMap", capacity = 16) {
    super();
    if (capacity < 0) fail("IllegalArgumentException");
    this.kind = kind;
    this.capacity = 2 ** Math.ceil(Math.log2(Math.max(capacity, 1)));
  }

  /** @param {unknown} key */
  find(key) {
    return this.byHash.get(spreadOf(key))?.find((entry) => equals(key, entry.key));
  }

  /** @type {(entry: Entry, isComputed: boolean) => void} A computed one goes in front. */
  insert(entry, isComputed) {
    const isFirst = isComputed && !this.kind.includes("Linked");
    Object.assign(entry, {
      spread: spreadOf(entry.key),
      rank: isFirst ? -this.changes - 1 : this.changes,
    });
    if (!this.byHash.get(entry.spread)?.push(entry)) this.byHash.set(entry.spread, [entry]);
    const isCrowded =
      this.capacity < SMALLEST_WITH_TREES &&
      this.count >= LONGEST_BUCKET &&
      this.all().filter((each) => this.bucketOf(each) === this.bucketOf(entry)).length >
        LONGEST_BUCKET;
    if (isCrowded) this.capacity *= 2;
    if (this.count + Number(!isComputed) > this.capacity * LOAD_FACTOR) this.capacity *= 2;
  }

  /** @param {Entry} entry */
  delete(entry) {
    const others = this.byHash.get(entry.spread)?.filter((each) => each !== entry);
    if (others?.length) this.byHash.set(entry.spread, others);
    else this.byHash.delete(entry.spread);
  }

  empty() {
    this.byHash.clear();
  }

  all() {
    return [...this.byHash.values()].flat();
  }

  /** @param {Entry} entry */
  bucketOf({ spread }) {
    return this.kind.includes("Linked") ? 0 : spread & (this.capacity - 1);
  }

  entries() {
    const entries = this.all().sort(
      (a, b) => this.bucketOf(a) - this.bucketOf(b) || a.rank - b.rank,
    );
    const hasTree = entries.some(
      (entry, at) =>
        at >= LONGEST_BUCKET &&
        this.bucketOf(entry) === this.bucketOf(entries[at - LONGEST_BUCKET]),
    );
    return hasTree && !this.kind.includes("Linked")
      ? beyondUs("the order of a hash table with many collisions")
      : entries;
  }
}

/** @param {unknown} key */
function spreadOf(key) {
  const code = hash(key);
  return code ^ (code >>> 16);
}

export class TreeMap extends BaseMap {
  kind = "java.util.TreeMap";
  /** @type {Entry[]} */
  sorted = [];

  /** @param {Comparator} comparator */
  constructor(comparator = null) {
    super();
    this.order = orderOf(comparator);
  }

  /** @param {unknown} key That of the first entry which is not before it. */
  placeOf(key) {
    let [low, high] = [0, this.sorted.length];
    if (this.order(key, key)) beyondUs("a tree whose comparator is not consistent");
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.order(key, this.sorted[middle].key) > 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** @param {unknown} key */
  find(key) {
    const entry = this.sorted[this.placeOf(need(key))];
    return entry && this.order(key, entry.key) === 0 ? entry : undefined;
  }

  /** @param {Entry} entry */
  insert(entry) {
    this.sorted.splice(this.placeOf(entry.key), 0, entry);
  }

  /** @param {Entry} entry */
  delete(entry) {
    this.sorted.splice(this.placeOf(entry.key), 1);
  }

  empty() {
    this.sorted = [];
  }

  entries() {
    return this.sorted;
  }
}
