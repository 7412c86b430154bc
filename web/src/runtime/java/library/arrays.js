/**
 * java.util.Arrays, and System.arraycopy.
 * @import { Comparator } from "./collections.js"
 * @import { JavaArray } from "./core.js"
 * @import { Lambda } from "./maps.js"
 */
import { hashOfAll, Sequence, sort } from "./collections.js";
import { array, boxedItems, equals, fail, hash, need, string, text, zeroIn } from "./core.js";
import { compareDoubles, compareNumbers } from "./numbers.js";
import { Stream } from "./streams.js";

const OUT_OF_BOUNDS = "ArrayIndexOutOfBoundsException";

/** @type {(items: JavaArray, from: number, to: number) => void} */
function checkRange(items, from, to) {
  if (from > to) fail("IllegalArgumentException", `fromIndex(${from}) > toIndex(${to})`);
  if (from < 0 || to > need(items).length) fail(OUT_OF_BOUNDS);
}

/** @type {(items: JavaArray, from: number, to: number) => JavaArray} */
function copyOfRange(items, from, to) {
  checkRange(items, from, Math.max(from, Math.min(to, need(items).length)));
  if (from > to) fail("IllegalArgumentException", `${from} > ${to}`);
  const part = items.slice(from, to);
  while (part.length < to - from) part.push(zeroIn(items.kind));
  return array(items.kind, part);
}

/** @type {(items: JavaArray | null, isDeep: boolean) => string} */
function listed(items, isDeep) {
  const show = (/** @type {any} */ each) =>
    isDeep && Array.isArray(each) ? listed(/** @type {JavaArray} */ (each), true) : text(each);
  return items ? `[${boxedItems(items).map(show).join(", ")}]` : "null";
}

/** @type {(one: any, other: any, isDeep: boolean) => boolean} */
function areEqual(one, other, isDeep) {
  if (!one || !other || one.length !== other.length) return one === other;
  return one.every((/** @type {any} */ each, /** @type {number} */ at) => {
    if (typeof each !== "object") return Object.is(each, other[at]);
    return isDeep && Array.isArray(each) && Array.isArray(other[at])
      ? areEqual(each, other[at], true)
      : equals(each, other[at]);
  });
}

/** @type {(items: any) => number} */
const deepHash = (items) =>
  Array.isArray(items)
    ? boxedItems(/** @type {JavaArray} */ (items)).reduce(
        (sum, each) => (Math.imul(31, sum) + deepHash(each)) | 0,
        1,
      )
    : hash(items);

/** @type {Record<string, (...values: any[]) => unknown>} */
export const ARRAYS = {
  fill: (items, value) => need(items).fill(value),
  fillRange: (items, from, to, value) => checkRange(items, from, to) ?? items.fill(value, from, to),
  setAll(/** @type {JavaArray} */ items, /** @type {Lambda} */ make) {
    for (const at of need(items).keys()) items[at] = make.call(at);
  },
  copyOf: (items, length) =>
    length < 0 ? fail("NegativeArraySizeException", String(length)) : copyOfRange(items, 0, length),
  copyOfRange,
  sortNumbers: (items) =>
    need(items).sort(
      items.kind === "double[]" || items.kind === "float[]" ? compareDoubles : compareNumbers,
    ),
  sort: (items, /** @type {Comparator} */ comparator = null) => sort(need(items), comparator),
  toString: (/** @type {JavaArray} */ items) => string(listed(items, false)),
  deepToString: (items) => string(listed(items, true)),
  equals: (one, other) => areEqual(one, other, false),
  deepEquals: (one, other) => areEqual(one, other, true),
  hashCode: (items) => (items ? hashOfAll(boxedItems(items)) : 0),
  deepHashCode: deepHash,
  asList: (items) => new Sequence("java.util.List", need(items), "fixed size"),
  stream: (items) => new Stream(items),
};

/** @type {(from: JavaArray, start: number, to: JavaArray, place: number, count: number) => void} */
export function arraycopy(from, start, to, place, count) {
  const kinds = [need(from), need(to)].map((each) =>
    Array.isArray(each) ? zeroIn(each.kind) !== null && each.kind : null,
  );
  if (kinds.includes(null) || kinds[0] !== kinds[1]) fail("ArrayStoreException");
  if (Math.min(start, place, count) < 0 || start + count > from.length || place + count > to.length)
    fail(OUT_OF_BOUNDS, "arraycopy");
  if (from === to) to.copyWithin(place, start, start + count);
  else for (let at = 0; at < count; at++) to[place + at] = from[start + at];
}
