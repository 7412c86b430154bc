/**
 * java.util.stream, as lazy as Java's. An IntStream is a Stream of unboxed values.
 * @import { Comparator } from "./collections.js"
 * @import { Lambda } from "./maps.js"
 */
import { orderOf, Sequence, sort } from "./collections.js";
import { array, box, fail, JavaObject, need } from "./core.js";
import { compareNumbers } from "./numbers.js";

class Optional extends JavaObject {
  /** @param {unknown} value */
  constructor(value) {
    super();
    this.value = value;
  }

  get() {
    return this.value ?? fail("java.util.NoSuchElementException", "No value present");
  }

  /** @param {unknown} other */
  orElse(other) {
    return this.value ?? other;
  }

  isPresent() {
    return this.value !== undefined;
  }
}

/** @type {(items: Iterable<any>, expand: (item: any) => Iterable<any>) => Generator<any>} */
function* flatten(items, expand) {
  for (const item of items) yield* expand(item);
}

export class Stream extends JavaObject {
  /** @param {Iterable<any>} items */
  constructor(items) {
    super();
    /** @type {Iterable<any> | null} */
    this.items = need(items);
  }

  take() {
    const items =
      this.items ??
      fail("IllegalStateException", "stream has already been operated upon or closed");
    this.items = null;
    return items;
  }

  /** @param {(item: any) => Iterable<any>} expand */
  expand(expand) {
    return new Stream(flatten(this.take(), expand));
  }

  /** @param {Lambda} change */
  map(change) {
    return this.expand((item) => [change.call(item)]);
  }

  /** @param {Lambda} change */
  flatMap(change) {
    return this.expand((item) => change.call(item)?.take() ?? []);
  }

  /** @param {Lambda} test */
  filter(test) {
    return this.expand((item) => (test.call(item) ? [item] : []));
  }

  boxed() {
    return this.expand((item) => [box(item, "int")]);
  }

  /** @param {Comparator} comparator */
  sorted(comparator = null) {
    return new Stream(flatten([this.take()], ([...items]) => sort(items, comparator) ?? items));
  }

  /** @param {Lambda} action */
  forEach(action) {
    for (const item of this.take()) action.call(item);
  }

  /** @type {(test: Lambda, wanted?: boolean) => boolean} */
  anyMatch(test, wanted = true) {
    for (const item of this.take()) if (test.call(item) === wanted) return true;
    return false;
  }

  /** @param {Lambda} test */
  allMatch(test) {
    return !this.anyMatch(test, false);
  }

  sum() {
    return [...this.take()].reduce((sum, each) => (sum + each) | 0, 0);
  }

  sumLongs() {
    return BigInt.asIntN(
      64,
      [...this.take()].reduce((sum, each) => sum + each, 0n),
    );
  }

  count() {
    return BigInt([...this.take()].length);
  }

  /** @type {(comparator?: Comparator, sign?: number) => Optional} */
  max(comparator, sign = 1) {
    const order = comparator ? orderOf(comparator) : compareNumbers;
    const [first, ...rest] = this.take();
    return new Optional(
      rest.reduce((best, each) => (sign * order(best, each) >= 0 ? best : each), first),
    );
  }

  /** @param {Comparator} [comparator] */
  min(comparator) {
    return this.max(comparator, -1);
  }

  toInts() {
    return array("int[]", [...this.take()]);
  }

  toLongs() {
    return array("long[]", [...this.take()]);
  }

  /** @param {Lambda} [make] */
  toArray(make) {
    const items = [...this.take()];
    return array(make?.call(items.length).kind ?? "java.lang.Object[]", items);
  }

  /** The one collector that we have is `toList`. */
  collect() {
    return new Sequence("java.util.ArrayList", [...this.take()]);
  }
}
