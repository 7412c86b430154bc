/**
 * Types, and how they relate.
 * @import { Node } from "../parse/tree.js"
 * @import { Scope } from "./scope.js"
 *
 * @typedef {object} Type
 * @property {string} name
 * @property {Class} [cls]
 * @property {Type[] | null} [args] Null for a raw type.
 * @property {Type} [element] Of an array.
 * @property {Type} [bound] Of a type variable.
 * @property {boolean} [isWildcard]
 * @property {boolean} [isGuess] javac may know a closer type, so nothing is an error because of it.
 *
 * @typedef {object} Class
 * @property {string} name As a JVM has it.
 * @property {string} simpleName
 * @property {string} form Class, interface, enum or record.
 * @property {Set<string>} modifiers
 * @property {Type[]} parameters
 * @property {Type[]} supers The superclass comes first.
 * @property {Map<string, Field>} fields
 * @property {Method[]} methods Constructors too, by the name "new".
 * @property {Map<string, Class>} classes
 * @property {number} id 0 in the library. The rest is only for the program's own.
 * @property {Node} [node]
 * @property {Scope} [scope]
 * @property {Class} [outer]
 * @property {boolean} [isInner] Whether each instance holds one of `outer`.
 * @property {Node[]} [setup] Its typed initialisers.
 * @property {Node[]} [staticSetup]
 *
 * @typedef {{name: string, script: string, type: Type, owner: Class, modifiers: Set<string>,
 *   node?: Node, constant?: Node | null}} Field `script` is its name in JavaScript.
 * @typedef {{name: string, script: string, owner: Class, modifiers: Set<string>, variables: Type[],
 *   parameters: Type[], isVariadic: boolean, result: Type, throws: Type[], takesText?: boolean,
 *   node?: Node, aliases?: string[], code?: Node}} Method
 * @typedef {Map<Type, Type>} Bindings By type variable.
 */

const WIDENING = ["byte", "short", "int", "long", "float", "double"];
/** @type {Record<string, string>} */
export const BOXES = {
  boolean: "Boolean",
  char: "Character",
  byte: "Byte",
  short: "Short",
  int: "Integer",
  long: "Long",
  float: "Float",
  double: "Double",
};
/** @type {Record<string, Type>} */
export const PRIMITIVES = Object.fromEntries(
  [...Object.keys(BOXES), "void"].map((name) => [name, { name }]),
);
export const { int: INT, boolean: BOOLEAN, void: VOID } = PRIMITIVES;
/** @type {Type} */
export const NULL = { name: "<null>" };

/** @param {Type} type */
export const isPrimitive = (type) => !type.cls && !type.bound && type.name in PRIMITIVES;

/** @type {(type: Type, simpleName: string) => boolean} */
export const isLang = (type, simpleName) => type.cls?.name === `java.lang.${simpleName}`;

/** @type {(element: Type, dims?: number) => Type} */
export const arrayOf = (element, dims = 1) =>
  dims ? arrayOf({ name: `${element.name}[]`, element }, dims - 1) : element;

/** @type {(cls: Class, args?: Type[] | null) => Type} */
export const instanceOf = (cls, args = cls.parameters.length ? null : []) => ({
  name: cls.simpleName,
  cls,
  args,
});

/** @type {(type: Type) => Type} What a value of it is known to be. */
export const upper = (type) => (type.bound ? upper(type.bound) : type);

/** @type {(type: Type) => Type} */
export function erased(type) {
  const { cls, element } = upper(type);
  return cls ? instanceOf(cls) : element ? arrayOf(erased(element)) : type;
}

/** @type {(type: Type) => string} How the running program names it. */
export function runtimeName(type) {
  const { cls, element, name } = upper(type);
  return element ? `${runtimeName(element)}[]` : (cls?.name ?? name);
}

/** @type {(type: Type) => string} */
export const nameOf = (type) =>
  type.args?.length ? `${type.name}<${type.args.map(nameOf)}>` : type.name;

/** @type {(type: Type) => Type} The primitive type of a box, and any other type as it is. */
export const unboxed = (type) =>
  PRIMITIVES[Object.keys(BOXES).find((name) => isLang(upper(type), BOXES[name])) ?? ""] ?? type;

/** @param {Type} type */
export const isNumeric = (type) =>
  isPrimitive(type) && type.name !== "boolean" && type.name !== "void";

/** @param {Type} type */
export const isIntegral = (type) => isNumeric(type) && !["float", "double"].includes(type.name);

/** @type {(...types: Type[]) => Type} In which arithmetic on these is done. */
export const promoted = (...types) =>
  PRIMITIVES[WIDENING[Math.max(2, ...types.map(({ name }) => WIDENING.indexOf(name)))]];

/** @type {(type: Type, bindings: Bindings) => Type} */
export function substitute(type, bindings) {
  const { element, args, isWildcard } = type;
  const value =
    type.bound && [...bindings].find(([variable]) => isSameVariable(variable, type))?.[1];
  if (value) return isWildcard ? { ...value, isWildcard } : value;
  if (element) return arrayOf(substitute(element, bindings));
  return args?.length ? { ...type, args: args.map((each) => substitute(each, bindings)) } : type;
}

/** @type {(one: Type, other: Type) => boolean} A wildcard holds a copy of its variable. */
export const isSameVariable = (one, other) => one.name === other.name && one.bound === other.bound;

/** @type {(type: Type) => Bindings} Of its class's type parameters. A raw type erases them. */
export const bindingsOf = ({ cls, args }) =>
  new Map(cls?.parameters.map((each, at) => [each, args?.[at] ?? erased(each)]));

/** @type {(type: Type) => Type[]} The type itself and all above it, the nearest first. */
export function supertypes(type) {
  const own = upper(type);
  const above = own.cls?.supers.map((each) =>
    own.args ? substitute(each, bindingsOf(own)) : erased(each),
  );
  return [own, ...(above ?? []).flatMap(supertypes)];
}

/** @type {(type: Type, cls: Class | undefined) => Type | undefined} */
export const viewAs = (type, cls) => supertypes(type).find((each) => each.cls === cls);

/** @type {(type: Type, other: Type) => boolean} Without regard to type arguments. */
export function isSubtype(type, other) {
  if (isPrimitive(type) || isPrimitive(other)) {
    if (!isPrimitive(type) || !isPrimitive(other) || type.name === other.name)
      return isPrimitive(type) && isPrimitive(other);
    const from = type.name === "char" ? WIDENING.indexOf("short") : WIDENING.indexOf(type.name);
    return from >= 0 && from < WIDENING.indexOf(other.name);
  }
  const [{ element }, wanted] = [upper(type), upper(other)];
  if (type === NULL || isLang(wanted, "Object")) return true;
  if (!element) return wanted.cls !== undefined && viewAs(type, wanted.cls) !== undefined;
  if (!wanted.element) return ["Cloneable", "Serializable"].includes(wanted.name);
  return isPrimitive(element)
    ? element.name === wanted.element.name
    : isSubtype(element, wanted.element);
}

/** @type {(type: Type, other: Type) => boolean} Whether their type arguments plainly differ. */
export function hasOtherArguments(type, other) {
  /** @type {(one: Type, two: Type) => boolean} */
  const differ = (one, two) =>
    [one, two].every((each) => !each.isWildcard && !each.isGuess && !each.bound) &&
    (runtimeName(one) !== runtimeName(two) || hasOtherArguments(one, two));
  const mine = other.cls && viewAs(type, other.cls)?.args;
  return Boolean(mine && other.args?.some((each, at) => differ(mine[at], each)));
}

/** @type {(type: Type, other: Type) => boolean} Whether one value could be of both. */
export function mayBeBoth(type, other) {
  const [one, two] = [upper(type), upper(other)];
  if (isSubtype(one, two) || isSubtype(two, one)) return true;
  if (one.element && two.element)
    return (
      !isPrimitive(one.element) && !isPrimitive(two.element) && mayBeBoth(one.element, two.element)
    );
  const classes = [one.cls, two.cls];
  const isOpen = classes.every((cls) => cls && !cls.modifiers.has("final"));
  return isOpen && classes.some((cls) => cls?.form === "interface");
}
