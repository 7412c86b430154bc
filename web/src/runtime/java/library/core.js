/**
 * What every translated program calls: objects, exceptions, boxes and arrays.
 * An array is a JavaScript array. It and every object have the name of their type as `kind`.
 * @import { JavaString } from "./strings.js"
 * @typedef {any[] & {kind: string}} JavaArray
 */
import { refuse } from "../errors.js";
import { libraryClass } from "../types/library.js";
import { BOXES, instanceOf, runtimeName, supertypes } from "../types/types.js";
import { compareDoubles, compareNumbers, convert, hashOfPrimitive, show } from "./numbers.js";
import { string } from "./strings.js";

export { literal } from "./strings.js";
export { convert, show, string };

/** A browser's arrays are slow beyond this, and it may end the whole tab. */
const MOST_ITEMS = 2 ** 25;

/** The line of the program that has called the library. */
let line = 0;

/** @type {<Value>(value: Value, noted: number) => Value} */
export function at(value, noted) {
  line = noted;
  return value;
}

/** @type {(what: string) => never} */
export const beyondUs = (what) => refuse({ line }, what);

/** @type {WeakMap<object, number>} */
const identities = new WeakMap();
let lastIdentity = 0;

export class JavaObject {
  /** @type {(other: any) => boolean} */
  equals(other) {
    return this === other;
  }

  hashCode() {
    return identityOf(this);
  }

  /** @returns {JavaString} */
  toString() {
    return string(`${kindOf(this)}@${(this.hashCode() >>> 0).toString(16)}`);
  }

  clone() {
    if (!isInstance(this, "java.lang.Cloneable")) fail("CloneNotSupportedException");
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this);
  }
}

/** @param {object} object */
function identityOf(object) {
  if (!identities.has(object)) identities.set(object, Math.imul(++lastIdentity, 0x9e3779b1) >>> 1);
  return identities.get(object) ?? 0;
}

/** @type {(value: any) => string} */
export const kindOf = (value) => value.kind ?? "java.lang.Object";

/** @type {(value: any) => any} An array has none of Object's methods, so this stands in for it. */
export const asObject = (value) =>
  Array.isArray(value)
    ? {
        equals: (/** @type {unknown} */ other) => other === value,
        hashCode: () => identityOf(value),
        toString: () => string(`${descriptorOf(kindOf(value))}@${identityOf(value).toString(16)}`),
      }
    : value;

/** @type {WeakMap<object, JavaObject>} */
const classes = new WeakMap();

/** @param {any} value Only for the test in a generated `equals`, so a class can only be compared. */
export function classOf(value) {
  const { constructor: own } = need(value);
  const isLibrary = Array.isArray(value) || own === JavaObject || kindOf(value).startsWith("java.");
  if (isLibrary) beyondUs("getClass of the library's objects");
  const refused = () => beyondUs("the name of a class");
  if (!classes.has(own)) classes.set(own, Object.assign(new JavaObject(), { toString: refused }));
  return classes.get(own);
}

/** @type {(kind: string) => string} */
function descriptorOf(kind) {
  if (kind.endsWith("[]")) return `[${descriptorOf(kind.slice(0, -2))}`;
  return kind in BOXES ? ({ boolean: "Z", long: "J" }[kind] ?? kind[0].toUpperCase()) : `L${kind};`;
}

/** @type {(value: any) => string} */
export const text = (value) =>
  value === null ? "null" : (asObject(value).toString()?.text ?? "null");

/** @type {(one: any, other: any) => boolean} */
export const equals = (one, other) =>
  one === other || (one !== null && asObject(one).equals(other));

/** @type {(value: any) => number} */
export const hash = (value) => (value === null ? 0 : asObject(value).hashCode());

/** @type {(a: any, b: any) => number} */
export const naturalOrder = (a, b) =>
  cast(need(a), "java.lang.Comparable", line).compareTo(need(b));

export class Throwable extends JavaObject {
  line = line;
  /** @type {JavaString | null} */
  message = null;
  /** @type {Throwable | null} */
  cause = null;

  /** @type {(first: any, cause?: Throwable) => this} Takes a message, a cause, or both. */
  describe(first = null, cause = undefined) {
    const isCause = first instanceof Throwable;
    return Object.assign(this, {
      message: isCause ? first.toString() : first,
      cause: isCause ? first : (cause ?? null),
    });
  }

  getMessage() {
    return this.message;
  }

  toString() {
    const message = this.getMessage();
    return string(message ? `${kindOf(this)}: ${message.text}` : kindOf(this));
  }
}

/** @type {(kind: string) => Throwable} */
export const newThrowable = (kind) => Object.assign(new Throwable(), { kind });

/** @type {(name: string, message?: string) => never} The name is in java.lang, unless it has a dot. */
export function fail(name, message) {
  throw newThrowable(name.includes(".") ? name : `java.lang.${name}`).describe(
    message ? string(message) : null,
  );
}

/** @type {(noted: number) => never} */
export const noObject = (noted) => fail(at("NullPointerException", noted));

/** @type {(noted: number) => never} */
export const byZero = (noted) => fail(at("ArithmeticException", noted), "/ by zero");

/** @type {<Value>(value: Value | null) => Value} */
export const need = (value) => value ?? noObject(line);

/** Stands in for a null receiver, since Java evaluates the arguments before it notices. */
export const NULL = new Proxy({}, { get: () => () => noObject(line) });

/** @param {unknown} error Out of a static initialiser it is an Error, which programs do not catch. */
export const uncatchable = (error) =>
  error instanceof Throwable ? Object.assign(error, { isFatal: true }) : error;

/** @type {(error: any, kinds: string[]) => boolean} */
export const catches = (error, kinds) =>
  error instanceof Throwable &&
  !("isFatal" in error) &&
  kinds.some((kind) => isInstance(error, kind));

/** @type {Map<string, string[]>} */
const supers = new Map();

/** @type {(kind: string, wanted: string) => boolean} */
function isKindOf(kind, wanted) {
  if (kind === wanted || (wanted === "java.lang.Object" && !(kind in BOXES))) return true;
  if (kind.endsWith("[]"))
    return wanted.endsWith("[]")
      ? isKindOf(kind.slice(0, -2), wanted.slice(0, -2))
      : wanted === "java.lang.Cloneable";
  const cls = supers.has(kind) ? undefined : libraryClass(kind);
  if (cls) supers.set(kind, supertypes(instanceOf(cls)).map(runtimeName));
  return supers.get(kind)?.includes(wanted) ?? false;
}

/** @type {(value: any, kind: string) => boolean} */
export const isInstance = (value, kind) => value !== null && isKindOf(kindOf(value), kind);

/** @type {(value: any, kind: string, noted: number) => any} */
export const cast = (value, kind, noted) =>
  value === null || isInstance(value, kind)
    ? value
    : fail(
        at("ClassCastException", noted),
        `class ${kindOf(value)} cannot be cast to class ${kind}`,
      );

/**
 * Finishes one of the program's classes.
 * @param {any} cls
 * @param {{name: string, supers: string[], fields: string[][], aliases: string[][]}} facts
 * @param {any[]} interfaces Their default methods fill any gaps.
 */
export function define(cls, { name, supers: above, fields, aliases }, interfaces) {
  const { prototype } = cls;
  supers.set(name, above);
  for (const [alias, script] of aliases)
    if (prototype[script]) prototype[alias] = prototype[script];
  for (const { prototype: other } of interfaces) {
    for (const key of Object.getOwnPropertyNames(other)) prototype[key] ??= other[key];
  }
  Object.assign(prototype, { kind: name, fields });
  return cls;
}

/** @type {(type: any, names: string[], code: Function) => any} The type is a class or a kind. */
export function lambda(type, names, code) {
  const object =
    typeof type === "string" ? Object.assign(new JavaObject(), { kind: type }) : new type();
  for (const name of names) object[name] = code;
  return object;
}

export class Enum extends JavaObject {
  /**
   * @param {JavaString} label
   * @param {number} position
   */
  constructor(label, position) {
    super();
    this.label = label;
    this.position = position;
  }

  name() {
    return this.label;
  }

  toString() {
    return this.label;
  }

  ordinal() {
    return this.position;
  }

  /** @param {Enum} other */
  compareTo(other) {
    return this.position - need(other).position;
  }
}

/** @type {(object: any) => [name: string, value: any][]} Primitive values come boxed. */
export const fieldsOf = (object) =>
  object.fields.map((/** @type {string[]} */ [name, script, type]) => [
    name,
    type in BOXES ? box(object[script], type) : object[script],
  ]);

export class Record extends JavaObject {
  /** @param {any} other */
  equals(other) {
    const theirs = other !== null && kindOf(other) === kindOf(this) && fieldsOf(other);
    return theirs && fieldsOf(this).every(([, value], index) => equals(value, theirs[index][1]));
  }

  hashCode() {
    return fieldsOf(this).reduce((sum, [, value]) => (Math.imul(31, sum) + hash(value)) | 0, 0);
  }

  toString() {
    const parts = fieldsOf(this).map(([name, value]) => `${name}=${text(value)}`);
    return string(`${kindOf(this).replace(/.*[.$]/, "")}[${parts.join(", ")}]`);
  }
}

export class Box extends JavaObject {
  /**
   * @param {any} value
   * @param {string} type
   */
  constructor(value, type) {
    super();
    this.value = value;
    this.type = type;
  }

  get kind() {
    return `java.lang.${BOXES[this.type]}`;
  }

  /** @param {any} other */
  equals(other) {
    return other instanceof Box && other.type === this.type && Object.is(other.value, this.value);
  }

  hashCode() {
    return hashOfPrimitive(this.value, this.type);
  }

  toString() {
    return string(show(this.value, this.type));
  }

  /** @param {Box} other */
  compareTo(other) {
    const [a, b] = [this.value, cast(need(other), this.kind, line).value];
    if (["char", "short", "byte"].includes(this.type)) return a - b;
    return (this.type === "double" || this.type === "float" ? compareDoubles : compareNumbers)(
      a,
      b,
    );
  }
}

/** @type {Map<string, Box[]>} Java shares the boxes from -128 to 127, so `==` works for those. */
const sharedBoxes = new Map(
  ["boolean", "char", "byte", "short", "int", "long"].map((type) => [type, []]),
);

/** @type {(value: any, type: string) => Box} */
export function box(value, type) {
  const shared = value >= -128 && value <= 127 && sharedBoxes.get(type);
  if (!shared) return new Box(value, type);
  shared[Number(value) + 128] ??= new Box(value, type);
  return shared[Number(value) + 128];
}

/** @type {(kind: string, items: any[]) => JavaArray} */
export function array(kind, items) {
  /** @type {JavaArray} */ (items).kind = kind;
  return /** @type {JavaArray} */ (items);
}

/** @param {JavaArray} items */
export const copy = (items) => array(items.kind, items.slice());

/** @param {string} kind Of an array. */
export function zeroIn(kind) {
  if (kind === "int[]") return 0;
  return kind === "boolean[]"
    ? false
    : kind === "long[]"
      ? 0n
      : kind.slice(0, -2) in BOXES
        ? 0
        : null;
}

/** @type {(kind: string, sizes: number[], noted: number) => JavaArray} */
export function newArray(kind, sizes, noted) {
  let total = 1;
  for (const size of sizes) {
    if (size < 0) fail(at("NegativeArraySizeException", noted), String(size));
    total *= size;
  }
  if (total > MOST_ITEMS) beyondUs(at(`an array of ${total} items`, noted));
  return filled(kind, sizes, 0);
}

/** @type {(kind: string, sizes: number[], depth: number) => JavaArray} */
function filled(kind, sizes, depth) {
  const items = new Array(sizes[depth]);
  if (depth === sizes.length - 1) return array(kind, items.fill(zeroIn(kind)));
  const inner = kind.slice(0, -2);
  for (let index = 0; index < items.length; index++) items[index] = filled(inner, sizes, depth + 1);
  return array(kind, items);
}

/** @type {(items: any[] | null, index: number, noted: number) => null} For when `items[index]` is nullish. */
export function item(items, index, noted) {
  if (items?.[index] === null) return null;
  const { length } = need(at(items, noted));
  return fail(
    "ArrayIndexOutOfBoundsException",
    `Index ${index} out of bounds for length ${length}`,
  );
}

/** @param {number[]} codes */
export const letters = (codes) => codes.map((code) => String.fromCharCode(code)).join("");

/** @type {(items: JavaArray) => any[]} With any primitive values boxed. */
export function boxedItems(items) {
  const type = items.kind.slice(0, -2);
  return type in BOXES ? items.map((each) => box(each, type)) : items;
}
