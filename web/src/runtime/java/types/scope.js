/**
 * What a name means at one place in the program.
 * @import { Import } from "../parse/declarations.js"
 * @import { Node, TypeName } from "../parse/tree.js"
 * @import { Bindings, Class, Field, Method, Type } from "./types.js"
 *
 * @typedef {{name: string, id: number, type: Type, routine: Routine | null, isFinal?: boolean,
 *   constant?: Node, writes: number, capturedAt?: number, isCaught?: boolean}} Local
 * @typedef {{result: Type, returned?: Type[], isConstructor?: boolean}} Routine
 * A method, an initialiser or a lambda. `returned` collects a lambda's types if `result` is open.
 * @typedef {{id: number, kind: string, label?: string, type?: Type, results?: Node[]}} Target Of a jump.
 * @typedef {{types: Type[], thrown: Type[]}} Handler A `try` or a `throws`, and what reaches it.
 *
 * @typedef {object} Program
 * @property {string} package
 * @property {Import[]} imports
 * @property {Map<string, Class>} classes Those at the top level.
 * @property {Local[]} locals
 * @property {number} lastId
 *
 * @typedef {object} Scope
 * @property {Program} program
 * @property {Scope | null} parent
 * @property {Map<string, Local>} locals
 * @property {Map<string, Type>} types Type variables and local classes.
 * @property {Class} [members] Set where this scope is a class's body.
 * @property {boolean} [isStatic] Whether `this` ends here, for all that lies outside.
 * @property {Class} cls
 * @property {Routine | null} routine
 * @property {Target[]} targets
 * @property {Handler[]} handlers
 */
import { refuse, reject } from "../errors.js";
import { isInJdk, isListed, libraryClass, libraryType } from "./library.js";
import {
  arrayOf,
  bindingsOf,
  erased,
  instanceOf,
  isPrimitive,
  isSubtype,
  PRIMITIVES,
  runtimeName,
  substitute,
  supertypes,
} from "./types.js";

/** @type {(scope: Scope, more?: Partial<Scope>) => Scope} */
export const within = (scope, more) => ({
  ...scope,
  parent: scope,
  locals: new Map(),
  types: new Map(),
  members: undefined,
  isStatic: false,
  ...more,
});

/** @type {(scope: Scope) => Generator<[Scope, boolean]>} Outwards, each with whether it has a `this`. */
export function* outwards(scope) {
  let hasThis = true;
  for (let each = /** @type {Scope | null} */ (scope); each; each = each.parent) {
    yield [each, hasThis];
    hasThis &&= !each.isStatic;
  }
}

/** @type {(scope: Scope, at: Node, type: Type, hasValue: boolean) => Local} */
export function declareLocal(scope, at, type, hasValue) {
  const { name } = at;
  for (const [each] of outwards(scope)) {
    if (each.members) break;
    if (each.locals.has(name)) reject(at, `variable ${name} is already defined`);
  }
  const isFinal = hasValue && at.modifiers?.has("final");
  const local = {
    name,
    id: ++scope.program.lastId,
    type,
    routine: scope.routine,
    isFinal,
    writes: Number(hasValue),
  };
  scope.locals.set(name, local);
  scope.program.locals.push(local);
  return local;
}

/** @type {(type: Type, name: string) => [Field, Type] | undefined} With its type in this one. */
export function findField(type, name) {
  for (const each of supertypes(type)) {
    const field = each.cls?.fields.get(name);
    if (field) return [field, substitute(field.type, bindingsOf(each))];
  }
  return undefined;
}

/** @type {(type: Type, name?: string) => [Method, Bindings][]} Without those that are overridden. */
export function findMethods(type, name) {
  /** @type {Map<string, [Method, Bindings]>} */
  const found = new Map();
  const above = name === "new" ? supertypes(type).slice(0, 1) : supertypes(type);
  for (const each of above) {
    for (const method of each.cls?.methods ?? []) {
      if (name ? method.name !== name : method.name === "new") continue;
      const key = signatureOf(method, bindingsOf(each));
      const isFirst =
        !found.has(key) ||
        (found.get(key)?.[0].owner.form === "interface" &&
          method.owner.id > 0 &&
          !method.modifiers.has("abstract"));
      if (isFirst) found.set(key, [method, bindingsOf(each)]);
    }
  }
  return [...found.values()];
}

/** @type {(method: Method, bindings: Bindings) => string} The same for one that overrides it. */
export const signatureOf = ({ name, parameters }, bindings) =>
  `${name}(${parameters.map((each) => runtimeName(substitute(each, bindings)))})`;

/** @param {Class} cls The type of its `this`. */
export const ownType = (cls) => instanceOf(cls, cls.parameters);

/** @type {(scope: Scope, member: Field | Method, at: Node) => void} */
export function checkAccess(scope, { modifiers, owner, name }, at) {
  /** @type {(cls: Class) => Class} */
  const top = (cls) => (cls.outer ? top(cls.outer) : cls);
  if (modifiers.has("private") && top(owner) !== top(scope.cls)) {
    reject(
      at,
      `${name === "new" ? owner.simpleName : name} has private access in ${owner.simpleName}`,
    );
  }
}

/** @type {(scope: Scope, type: Type, at: Node) => void} A checked one must be caught or declared. */
export function noteThrown({ handlers }, type, at) {
  for (const { types, thrown } of handlers) {
    thrown.push(type);
    if (types.some((each) => isSubtype(type, each))) return;
  }
  if (!isChecked(type)) return;
  reject(at, `unreported exception ${type.name}; must be caught or declared to be thrown`);
}

/** @param {Type} type */
export const isChecked = (type) =>
  !["RuntimeException", "Error"].some((name) => isSubtype(type, libraryType(name)));

/** @type {(cls: Class, name: string) => Class | undefined} */
export const memberClass = (cls, name) =>
  supertypes(erased(ownType(cls)))
    .map((each) => each.cls?.classes.get(name) ?? libraryClass(`${each.cls?.name}.${name}`))
    .find(Boolean);

/** @type {(scope: Scope, fullName: string, at: {line: number}) => Class | undefined} */
export function findByFullName({ program }, fullName, at) {
  const own = fullName.startsWith(`${program.package}.`)
    ? fullName.slice(program.package.length + 1)
    : "";
  const [top, ...inner] = own.split(".");
  const cls =
    inner.reduce((outer, name) => outer?.classes.get(name), program.classes.get(top)) ??
    libraryClass(fullName);
  if (!cls && !isListed(fullName) && isInJdk(fullName)) refuse(at, fullName);
  return cls;
}

/** @type {(scope: Scope, name: string, at: {line: number}) => Type | undefined} */
export function findType(scope, name, at) {
  for (const [{ types, members }] of outwards(scope)) {
    const cls = members && memberClass(members, name);
    if (types.has(name) || cls) return types.get(name) ?? (cls && instanceOf(cls));
  }
  const { imports, classes } = scope.program;
  const exact = imports.find((each) => each.name.endsWith(`.${name}`) && !each.isStatic);
  const starred = imports.flatMap((each) =>
    each.name.endsWith("*") ? each.name.slice(0, -1) : [],
  );
  if (exact) return instanceOf(findByFullName(scope, exact.name, at) ?? refuse(at, exact.name));
  const own = classes.get(name);
  if (own) return instanceOf(own);
  const places = [...new Set(["java.lang.", ...starred])].filter(
    (place) => isInJdk(place + name) || findByFullName(scope, place + name, at),
  );
  if (places.length > 1) reject(at, `reference to ${name} is ambiguous`);
  const cls = places.length
    ? (findByFullName(scope, places[0] + name, at) ?? refuse(at, places[0] + name))
    : undefined;
  return cls && instanceOf(cls);
}

/** @type {(scope: Scope, at: {line: number}, what: string) => never} */
export function unknown({ program }, at, what) {
  // It may be in a package or a class of which we have no list.
  const mayExist = program.imports.some(
    ({ name }) => name.endsWith("*") && !isListed(name.slice(0, -2)),
  );
  return mayExist ? refuse(at, what) : reject(at, `cannot find symbol: ${what}`);
}

/** @type {(scope: Scope, written: TypeName) => Type} */
export function resolveType(scope, written) {
  const { name, args, dims, isWildcard } = written;
  const [first, ...rest] = name.split(".");
  let type = PRIMITIVES[name] ?? findType(scope, first, written);
  for (const part of type ? rest : []) {
    const cls = type?.cls && memberClass(type.cls, part);
    type = instanceOf(
      cls ?? (type?.cls?.id ? unknown(scope, written, `class ${part}`) : refuse(written, name)),
    );
  }
  if (!type && rest.length)
    type = instanceOf(findByFullName(scope, name, written) ?? refuse(written, name));
  if (!type) return unknown(scope, written, `class ${name}`);
  if (args?.length) {
    const count = type.cls?.parameters.length ?? 0;
    if (args.length !== count) reject(written, `wrong number of type arguments; required ${count}`);
    type = { ...type, args: args.map((each) => resolveType(scope, each)) };
    const primitive = type.args?.find(isPrimitive);
    if (primitive)
      reject(written, `unexpected type: a class is required, and this is ${primitive.name}`);
  }
  const whole = arrayOf(type, dims);
  return isWildcard ? { ...whole, isWildcard } : whole;
}
