/**
 * The library's constructors and static members, by class. signatures.js gives their types.
 * @import { Collection, Comparator } from "./collections.js"
 * @typedef {Record<string, (...values: any[]) => unknown>} Statics
 */
import { ARRAYS, arraycopy } from "./arrays.js";
import { hashOfAll, orderOf, PriorityQueue, Sequence } from "./collections.js";
import {
  Box,
  beyondUs,
  box,
  classOf,
  convert,
  equals,
  fail,
  hash,
  JavaObject,
  lambda,
  naturalOrder,
  need,
  newThrowable,
  show,
  string,
} from "./core.js";
import {
  BOARD_FILE,
  exit,
  openFile,
  printStackTrace,
  Scanner,
  Source,
  StringTokenizer,
  SYSTEM,
  Writer,
  wholeNumber,
} from "./io.js";
import { HashMap, JavaSet, TreeMap } from "./maps.js";
import { compareDoubles, compareNumbers } from "./numbers.js";
import { EXCEPTIONS } from "./signatures.js";
import { Stream } from "./streams.js";
import { STRING_STATICS, StringBuilder } from "./strings.js";
import { WATCH } from "./watch.js";

/** @type {(order: (a: any, b: any) => number) => Comparator} */
const comparatorOf = (order) => lambda("java.util.Comparator", ["compare"], order);

/** @type {(word: any, bits: number) => bigint} */
const parse = (word, bits) =>
  wholeNumber(word?.text ?? "", bits) ??
  fail(
    "NumberFormatException",
    word ? `For input string: "${word.text}"` : "Cannot parse null string",
  );

/** @type {(type: string) => Statics} */
const boxStatics = (type) => ({
  create: (value) => new Box(value, type),
  valueOf: (/** @type {unknown} */ value) => box(value, type),
  toString: (/** @type {unknown} */ value) => STRING_STATICS.valueOf(show(value, type)),
  compare: type === "double" ? compareDoubles : type === "char" ? (a, b) => a - b : compareNumbers,
});

/** @type {(name: string) => Statics} */
const sequence = (name) => ({
  create: (capacity = 0) =>
    capacity < 0 && name !== "ArrayDeque"
      ? fail("IllegalArgumentException")
      : new Sequence(`java.util.${name}`),
  copy: (other) => new Sequence(`java.util.${name}`, need(other).values()),
});

/** @type {(name: string) => Statics} */
const hashSet = (name) => {
  const create = (capacity = 16) => JavaSet.of(new HashMap(name, capacity), `java.util.${name}`);
  return {
    create,
    copy: (other) =>
      filledFrom(create(Math.max(Math.floor(need(other).size() / 0.75) + 1, 16)), other),
  };
};

/** @type {(collection: Collection, other: Collection) => Collection} */
function filledFrom(collection, other) {
  collection.addAll(other);
  return collection;
}

/** @type {(sign: number) => (all: Collection, comparator?: Comparator) => unknown} */
const extreme = (sign) => (all, comparator) =>
  new Stream(need(all).values()).max(comparator ?? comparatorOf(naturalOrder), sign).get();

/** @param {number} code Java's own tables of other letters are not here. */
const letterOf = (code) =>
  code < 128 ? String.fromCharCode(code) : beyondUs("a character beyond ASCII");

class Point extends JavaObject {
  kind = "java.awt.Point";

  constructor(x = 0, y = 0) {
    super();
    this.x = x;
    this.y = y;
  }

  get fields() {
    return ["x", "y"].map((name) => [name, name, "int"]);
  }

  /** @param {any} other */
  equals(other) {
    return other instanceof Point && other.x === this.x && other.y === this.y;
  }

  hashCode() {
    const [x, y] = new BigInt64Array(Float64Array.of(this.x, this.y).buffer);
    return box(BigInt.asIntN(64, x ^ (y * 31n)), "long").hashCode();
  }

  toString() {
    return string(`${this.kind}[x=${this.x},y=${this.y}]`);
  }
}

/** @type {Record<string, Statics | typeof SYSTEM | typeof WATCH>} */
export const LIBRARY = {
  ...Object.fromEntries(
    Object.keys(EXCEPTIONS).map((name) => [
      name.replace(/.*\./, ""),
      {
        create: (/** @type {any} */ first, /** @type {any} */ cause) =>
          newThrowable(name).describe(first, cause),
        print: printStackTrace,
      },
    ]),
  ),
  Object: { create: () => new JavaObject(), classOf },
  Objects: {
    equals,
    hash: hashOfAll,
    hashCode: hash,
    requireNonNull: need,
    isNull: (value) => value === null,
    nonNull: (value) => value !== null,
  },
  System: Object.assign(SYSTEM, {
    arraycopy,
    exit,
    currentTimeMillis: () => BigInt(Date.now()),
    nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
    lineSeparator: () => string("\n"),
  }),
  Host: { exit, board: () => BOARD_FILE },
  Watch: WATCH,
  Math: {
    max: (a, b) => (typeof a === "bigint" ? [a, b][Number(a < b)] : Math.max(a, b)),
    min: (a, b) => (typeof a === "bigint" ? [a, b][Number(a > b)] : Math.min(a, b)),
    absInt: (a) => Math.abs(a) | 0,
    abs: (a) => (typeof a === "bigint" ? BigInt.asIntN(64, a < 0 ? -a : a) : Math.abs(a)),
    floorMod: (a, b) => (b ? (((a % b) + b) % b) | 0 : fail("ArithmeticException", "/ by zero")),
    round: (a) => convert(Math.round(a), "double", "long"),
    // Only a whole power is sure to be the same in every engine.
    pow: (a, b) =>
      Number.isInteger(a) && Number.isInteger(b) && b >= 0 && b < 2048
        ? Number(BigInt(a) ** BigInt(b))
        : beyondUs("a power that is not whole"),
    ...{ sqrt: Math.sqrt, floor: Math.floor, ceil: Math.ceil, signum: Math.sign },
  },
  Number: {
    toInt: (self) => convert(self.value, self.type, "int"),
    toLong: (self) => convert(self.value, self.type, "long"),
    toDouble: (self) => Number(self.value),
    value: (self) => self.value,
  },
  Integer: {
    ...boxStatics("int"),
    parseInt: (word) => Number(parse(word, 32)),
    parse: (word) => box(Number(parse(word, 32)), "int"),
    sum: (a, b) => (a + b) | 0,
    signum: Math.sign,
    bitCount: (value) => (value >>> 0).toString(2).replaceAll("0", "").length,
    toBinaryString: (value) => string((value >>> 0).toString(2)),
    inRadix: (value, radix) => string(value.toString(radix < 2 || radix > 36 ? 10 : radix)),
  },
  Long: { ...boxStatics("long"), parseLong: (word) => parse(word, 64) },
  Double: boxStatics("double"),
  Boolean: boxStatics("boolean"),
  Character: {
    ...boxStatics("char"),
    isDigit: (code) => /\d/.test(letterOf(code)),
    isLetter: (code) => /[a-z]/i.test(letterOf(code)),
    isUpperCase: (code) => /[A-Z]/.test(letterOf(code)),
    getNumericValue: (code) =>
      /[\da-z]/i.test(letterOf(code)) ? Number.parseInt(letterOf(code), 36) : -1,
  },
  String: { ...STRING_STATICS, chars: (self) => new Stream(self.toCharArray()) },
  StringBuilder: {
    create: (start) => new StringBuilder(typeof start === "object" ? need(start).text : ""),
  },
  StringBuffer: {
    create: (start) => new StringBuilder(typeof start === "object" ? need(start).text : ""),
  },
  Arrays: ARRAYS,
  ...Object.fromEntries(
    ["ArrayList", "LinkedList", "ArrayDeque", "Vector"].map((name) => [name, sequence(name)]),
  ),
  Stack: {
    ...sequence("Stack"),
    push: (self, value) => self.add(value) && value,
    pop: (self) => self.filled().pollLast(),
    peek: (self) => self.filled().peekLast(),
  },
  Deque: {
    removeFirst: (self) => self.filled().pollFirst(),
    removeLast: (self) => self.filled().pollLast(),
    getFirst: (self) => self.filled().peekFirst(),
    getLast: (self) => self.filled().peekLast(),
  },
  Collection: { stream: (self) => new Stream(self) },
  List: { of: (items) => new Sequence("java.util.List", items.map(need), "immutable") },
  PriorityQueue: {
    create: (...given) => new PriorityQueue(given.find((each) => typeof each === "object") ?? null),
  },
  HashSet: hashSet("HashSet"),
  LinkedHashSet: hashSet("LinkedHashSet"),
  TreeSet: { create: (comparator) => JavaSet.of(new TreeMap(comparator), "java.util.TreeSet") },
  HashMap: { create: (capacity) => new HashMap("java.util.HashMap", capacity) },
  LinkedHashMap: { create: () => new HashMap("java.util.LinkedHashMap") },
  TreeMap: { create: (comparator) => new TreeMap(comparator) },
  Collections: {
    sort: (list, comparator = null) => need(list).sort(comparator),
    reverse: (list) => need(list).rearrange((/** @type {unknown[]} */ values) => values.reverse()),
    swap: (list, a, b) => need(list).set(a, list.set(b, list.get(a))),
    nCopies: (count, value) =>
      new Sequence("java.util.List", new Array(count).fill(value), "immutable"),
    max: extreme(1),
    min: extreme(-1),
  },
  Comparator: {
    naturalOrder: () => comparatorOf(naturalOrder),
    reversed: (self = null) => comparatorOf((a, b) => orderOf(self)(b, a)),
    comparing: (key) => comparatorOf((a, b) => naturalOrder(key.call(a), key.call(b))),
    comparingInt: (key) => comparatorOf((a, b) => compareNumbers(key.call(a), key.call(b))),
    thenInt: (self, key) =>
      comparatorOf((a, b) => self.compare(a, b) || compareNumbers(key.call(a), key.call(b))),
  },
  IntStream: {
    range: (from, to) =>
      new Stream(Array.from({ length: Math.max(to - from, 0) }, (_, at) => from + at)),
    rangeClosed: (from, to) =>
      new Stream(Array.from({ length: Math.max(to - from + 1, 0) }, (_, at) => from + at)),
  },
  Collectors: { toList: () => new JavaObject() },
  Point: { create: (x, y) => new Point(x, y), copy: (other) => new Point(need(other).x, other.y) },
  StringTokenizer: { create: (line, between) => new StringTokenizer(line, between) },
  Scanner: {
    create: (source) => new Scanner(source),
    ofText: (value) => new Scanner(need(value).text),
    ofFile: (file) => new Scanner(openFile(file)),
  },
  ...Object.fromEntries(
    ["BufferedReader", "InputStreamReader", "BufferedInputStream"].map((name) => [
      name,
      { create: (/** @type {Source} */ source) => new Source(source) },
    ]),
  ),
  StringReader: { create: (value) => new Source(need(value).text) },
  File: { create: need },
  FileInputStream: { create: openFile },
  FileReader: { create: openFile },
  ...Object.fromEntries(
    ["BufferedWriter", "OutputStreamWriter", "BufferedOutputStream"].map((name) => [
      name,
      { create: (/** @type {Writer} */ sink) => new Writer(sink) },
    ]),
  ),
  PrintWriter: {
    create: (sink, flushesLines) => new Writer(sink, { size: 0, isQuiet: true, flushesLines }),
    ofStream: (sink, flushesLines) => new Writer(new Writer(sink), { isQuiet: true, flushesLines }),
  },
};
