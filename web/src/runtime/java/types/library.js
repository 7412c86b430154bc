/**
 * The library's classes, read from its table of signatures when they are first named.
 * @import { TypeName } from "../parse/tree.js"
 * @import { Class, Type } from "./types.js"
 */
import jdk from "../library/jdk.json" with { type: "json" };
import { SIGNATURES, VARIANTS } from "../library/signatures.js";
import { readType } from "../parse/tree.js";
import {
  arrayOf,
  BOXES,
  instanceOf,
  isPrimitive,
  NULL,
  PRIMITIVES,
  supertypes,
  VOID,
} from "./types.js";

const MODIFIERS = ["static", "final", "abstract", "default", "protected", "interface"];
/** @type {Record<string, string>} The names in the real packages and classes, with spaces between. */
const JDK = jdk;

/** @type {(text: string) => string[]} */
const wordsIn = (text) => text.match(/\.\.\.|[\w$.]*[\w$]|\S/g) ?? [];

/** @type {Map<string, [head: string, members: string]>} By full name. */
const TABLE = new Map(SIGNATURES.map((entry) => [entry[0].match(/[\w.]+\.\w+/)?.[0] ?? "", entry]));
const FULL_NAMES = new Map([...TABLE.keys()].map((name) => [name.replace(/.*\./, ""), name]));
/** @type {Map<string, Class>} */
const classes = new Map();

export const libraryNames = () => [...TABLE.keys()];

/** @type {(name: string) => Class | undefined} By its full name. */
export const libraryClass = (name) =>
  classes.get(name) ?? (TABLE.has(name) ? declare(name) : undefined);

/** @type {(simpleName: string) => Type} */
export const libraryType = (simpleName) =>
  instanceOf(/** @type {Class} */ (libraryClass(FULL_NAMES.get(simpleName) ?? "")));

/** For a type that we could not work out. */
export const guessedType = () => ({ ...libraryType("Object"), isGuess: true });

/** @type {(type: Type) => Type} */
export const boxed = (type) =>
  isPrimitive(type) && type !== VOID ? libraryType(BOXES[type.name]) : type;

/** @param {string} name Whether the real JDK has this package, or this class in a package. */
export const isInJdk = (name) =>
  name in JDK || ` ${JDK[name.replace(/\.[^.]*$/, "")]} `.includes(` ${name.replace(/.*\./, "")} `);

/** @param {string} name Whether we know every class in this package. */
export const isListed = (name) => name in JDK;

/**
 * How many members of this name the real library gives a type.
 * @type {(type: Type, name: string, arity?: number) => number}
 */
export function countInJdk(type, name, arity) {
  const lists = supertypes(type === NULL ? libraryType("Object") : type).map(
    ({ cls }) => JDK[cls?.name ?? ""] ?? "",
  );
  /** @param {string} entry A method has its arity after a slash, and a variadic one a star. */
  const fits = (entry) => {
    const [own, count] = entry.split("/");
    return own === name && (arity === undefined || count === "*" || count === String(arity));
  };
  return Math.max(...lists.map((list) => list.split(" ").filter(fits).length));
}

/** @type {(words: string[]) => Set<string>} */
function takeModifiers(words) {
  const count = words.findIndex((word) => !MODIFIERS.includes(word));
  return new Set(["public", ...words.splice(0, count)]);
}

/** @type {(written: TypeName, variables: Type[]) => Type} */
function resolve({ name, args, dims, isWildcard }, variables) {
  const known = PRIMITIVES[name] ?? variables.findLast((each) => each.name === name);
  const type = known ?? libraryType(name.replace(/.*\./, ""));
  const given = args ? { ...type, args: args.map((each) => resolve(each, variables)) } : type;
  return arrayOf(isWildcard ? { ...given, isWildcard } : given, dims);
}

/** @type {(names: TypeName[] | null) => Type[]} */
const variablesOf = (names) =>
  (names ?? []).map(({ name }) => ({ name, bound: libraryType("Object") }));

/** @type {(name: string) => Class} */
function declare(name) {
  const [head, members] = TABLE.get(name) ?? ["", ""];
  const words = wordsIn(head);
  const modifiers = takeModifiers(words);
  const form = modifiers.has("interface") ? "interface" : "class";
  /** @type {Class} */
  const cls = {
    name,
    simpleName: name.replace(/.*\./, ""),
    form,
    modifiers,
    id: 0,
    parameters: [],
    supers: [],
    fields: new Map(),
    methods: [],
    classes: new Map(),
  };
  classes.set(name, cls);
  cls.parameters = variablesOf(readType(words, 0).args);
  while (words.shift()) cls.supers.push(resolve(readType(words, 0), cls.parameters));
  const hasSuperclass = cls.supers[0]?.cls?.form === "class" || name === "java.lang.Object";
  if (!hasSuperclass)
    cls.supers.splice(form === "class" ? 0 : cls.supers.length, 0, libraryType("Object"));
  // A class's members name others, which may be in the middle of their own declaration.
  let isRead = false;
  const { fields, methods } = cls;
  const read = () => {
    if (isRead) return;
    isRead = true;
    for (const text of members.split(";")) if (text.trim()) addMembers(cls, text);
  };
  Object.defineProperty(cls, "methods", { get: () => read() ?? methods });
  return Object.defineProperty(cls, "fields", { get: () => read() ?? fields });
}

/** @type {(owner: Class, text: string) => void} */
function addMembers(owner, text) {
  const [variant] = text.match(/\$\w+/) ?? [];
  for (const type of variant ? VARIANTS[variant] : [""]) {
    const [declaration, alias] = text.replaceAll(/\$\w+/g, type).split("=");
    const words = wordsIn(declaration);
    const modifiers = takeModifiers(words);
    const variables = words[0] === "<" ? variablesOf(readType(putFirst(words, "_"), 0).args) : [];
    const readOne = () => resolve(readType(words, 0), [...owner.parameters, ...variables]);
    const result = words[0] === "new" ? VOID : readOne();
    const name = words.shift() ?? "";
    const script = alias?.trim() ?? (name === "new" ? "create" : name);
    if (!words.shift()) {
      const constant = modifiers.has("final") && alias ? constantOf(result, script) : null;
      owner.fields.set(name, { name, script, type: result, owner, modifiers, constant });
      continue;
    }
    const isVariadic = words.includes("...");
    const parameters = [];
    while (words[0] !== ")") {
      parameters.push(arrayOf(readOne(), Number(words[0] === "...")));
      if (words[0] !== ")") words.shift();
    }
    const throws = words.slice(2).map(libraryType);
    const hasBody = owner.form === "class" || modifiers.has("static") || modifiers.has("default");
    if (!hasBody) modifiers.add("abstract");
    const takesText = variant === "$text" || variant === "$value";
    owner.methods.push({
      name,
      script,
      owner,
      modifiers,
      variables,
      parameters,
      isVariadic,
      result,
      throws,
      takesText,
    });
  }
}

/** @type {(words: string[], word: string) => string[]} */
function putFirst(words, word) {
  words.unshift(word);
  return words;
}

/** @type {(type: Type, text: string) => import("../parse/tree.js").Node} */
const constantOf = (type, text) => ({
  kind: "constant",
  line: 0,
  type,
  operands: [],
  value: type.name === "long" ? BigInt(text) : Number(text),
});
