/**
 * Calls of methods and constructors: choosing the overload, and inferring type arguments.
 * @import { Node } from "../parse/tree.js"
 * @import { Scope } from "./scope.js"
 * @import { Bindings, Class, Method, Type } from "./types.js"
 * @typedef {[Method, Bindings]} Candidate
 * @typedef {{node: Node, value: Node | null}} Argument With no value until its target is known.
 */
import { refuse, reject } from "../errors.js";
import { expression, meaning, noMember, staticImports, thisOf } from "./expressions.js";
import { functionOf, lambda, NeedsTarget } from "./lambdas.js";
import { boxed, countInJdk, guessedType, libraryType } from "./library.js";
import { coerce, isConvertible, typed } from "./operators.js";
import { declareLocalClass } from "./program.js";
import {
  checkAccess,
  findMethods,
  memberClass,
  noteThrown,
  outwards,
  ownType,
  resolveType,
  unknown,
} from "./scope.js";
import {
  arrayOf,
  erased,
  instanceOf,
  isLang,
  isPrimitive,
  isSameVariable,
  isSubtype,
  NULL,
  nameOf,
  substitute,
  supertypes,
  upper,
  viewAs,
} from "./types.js";

/** @type {(scope: Scope, node: Node) => Argument} */
function argumentOf(scope, node) {
  try {
    return { node, value: expression(scope, node) };
  } catch (error) {
    if (error instanceof NeedsTarget) return { node, value: null };
    throw error;
  }
}

/** @type {(method: Method, at: number, isSpread: boolean) => Type} */
const parameterAt = ({ parameters }, at, isSpread) =>
  (isSpread && at >= parameters.length - 1 ? parameters.at(-1)?.element : parameters[at]) ?? NULL;

/** @type {(argument: Argument, type: Type, mayBox: boolean) => boolean} */
function accepts({ node, value }, type, mayBox) {
  if (value) return (mayBox ? isConvertible : isSubtype)(value.type, type);
  if (node.kind === "reference") return functionOf(type) !== undefined;
  if (node.kind === "lambda")
    return functionOf(type)?.[0].parameters.length === node.parameters.length;
  // A call with a lambda in it, which makes a comparator or a collection.
  return upper(type).cls?.form === "interface"
    ? (node.kind === "new") === !functionOf(type) || node.kind === "parentheses"
    : !isPrimitive(type);
}

/**
 * Java's three rounds: as the arguments are, then with boxing, then spread over `...`.
 * @type {(candidates: Candidate[], args: Argument[], at: Node) => [Candidate, isSpread: boolean] | undefined}
 */
function chooseOverload(candidates, args, at) {
  for (const [mayBox, isSpread] of [
    [false, false],
    [true, false],
    [true, true],
  ]) {
    /** @type {(candidate: Candidate, index: number) => Type} */
    const typeAt = ([method, bindings], index) =>
      erased(substitute(parameterAt(method, index, isSpread), bindings));
    const fitting = candidates.filter((each) => {
      const { parameters, isVariadic } = each[0];
      const hasRoom = isSpread
        ? isVariadic && args.length >= parameters.length - 1
        : args.length === parameters.length;
      return hasRoom && args.every((arg, index) => accepts(arg, typeAt(each, index), mayBox));
    });
    const best = fitting.find((one) =>
      fitting.every((other) =>
        args.every((_, index) => isSubtype(typeAt(one, index), typeAt(other, index))),
      ),
    );
    if (best) return [best, isSpread];
    if (fitting.length) refuse(at, "a call that fits several methods");
  }
  return undefined;
}

/** @type {(formal: Type, actual: Type, open: Type[], bindings: Bindings) => void} */
function infer(formal, actual, open, bindings) {
  const variable = formal.bound && open.find((each) => isSameVariable(each, formal));
  if (actual === NULL || (actual.isGuess && isLang(actual, "Object"))) return;
  if (variable) {
    const [before, now] = [bindings.get(variable), { ...boxed(actual), isWildcard: false }];
    const shared = () => ({
      ...(supertypes(now).find((each) => before && isSubtype(before, each)) ?? guessedType()),
      isGuess: true,
    });
    if (!before || !(formal.isWildcard || isSubtype(now, before)))
      bindings.set(variable, !before || isSubtype(before, now) ? now : shared());
  } else if (formal.element && actual.element)
    infer(formal.element, actual.element, open, bindings);
  else if (formal.args?.length) {
    const [from, to] = [viewAs(actual, formal.cls), viewAs(formal, actual.cls)];
    const [formals, actuals] = from ? [formal.args, from.args] : [to?.args, actual.args];
    for (const [at, each] of actuals ? (formals ?? []).entries() : [])
      infer(each, actuals?.[at] ?? NULL, open, bindings);
  }
}

/**
 * Chooses among the candidates, and types the arguments for the one that is chosen.
 * @param {Scope} scope
 * @param {Node} node
 * @param {Candidate[]} candidates
 * @param {{holder: Type, expected: Type | null, made?: Type}} place `made` is what `new X<>` makes.
 */
export function invoke(scope, node, candidates, { holder, expected, made }) {
  /** @type {Argument[]} */
  const args = node.arguments.map((/** @type {Node} */ each) => argumentOf(scope, each));
  const [[method, known], isSpread] =
    chooseOverload(candidates, args, node) ?? noOverload(node, candidates, holder, args);
  checkAccess(scope, method, node);
  const open = [...method.variables, ...(made?.args ?? [])];
  const formals = args.map((_, at) => substitute(parameterAt(method, at, isSpread), known));
  const result = made ?? substitute(method.result, known);
  /** @type {Bindings} */
  const bindings = new Map(
    node.typeArguments?.map((/** @type {any} */ each, /** @type {number} */ at) => [
      open[at],
      resolveType(scope, each),
    ]),
  );
  /** @param {Type} type */
  const settled = (type) =>
    substitute(type, new Map(open.map((each) => [each, bindings.get(each) ?? guessedType()])));

  // A target with exact type arguments decides. Any other only fills in what the arguments leave.
  const isExact = result.args?.length && !expected?.args?.some((each) => each.isWildcard);
  if (expected && isExact) infer(result, expected, open, bindings);
  for (const [at, { value }] of args.entries())
    if (value) infer(formals[at], value.type, open, bindings);
  if (expected && !isExact)
    infer(
      result,
      expected,
      open.filter((each) => !bindings.has(each) && !result.bound),
      bindings,
    );
  const values = args.map(({ node: written, value }, at) => {
    if (value && !value.dependsOnTarget) return value;
    const isFunction = ["lambda", "reference"].includes(written.kind);
    const again = isFunction
      ? lambda(scope, written, settled(formals[at]))
      : expression(scope, written, settled(formals[at]));
    infer(
      formals[at],
      again.type,
      open.filter((each) => !bindings.has(each)),
      bindings,
    );
    const made = again.returned && functionOf(formals[at]);
    if (made) infer(substitute(made[0].result, made[1]), again.returned, open, bindings);
    return again;
  });
  const operands = values.map((value, at) =>
    method.takesText ? value : coerce(value, settled(formals[at])),
  );
  if (isSpread) {
    const count = method.parameters.length - 1;
    const type = arrayOf(settled(substitute(parameterAt(method, count, true), known)));
    operands.push(typed("array", node, type, operands.splice(count)));
  }
  for (const type of method.throws) noteThrown(scope, type, node);
  return {
    method,
    operands,
    type: settled(result),
    dependsOnTarget: open.length > 0 && !result.bound,
  };
}

/** @type {(node: Node, candidates: Candidate[], holder: Type, args: Argument[]) => never} */
function noOverload(node, candidates, holder, args) {
  const name = node.name ?? "new";
  const types = args.map(({ value }) => value?.type ?? guessedType());
  const ours = candidates.filter(
    ([{ parameters, isVariadic, owner }]) =>
      !owner.id && (isVariadic || parameters.length === args.length),
  );
  const mayExist =
    (name !== "new" || !holder.cls?.id) && countInJdk(holder, name, args.length) > ours.length;
  const text = `${name === "new" ? holder.name : name}(${types.map(nameOf)})`;
  if (mayExist || types.some((each) => each.isGuess)) refuse(node, text);
  return reject(node, `no suitable ${name === "new" ? "constructor" : "method"} found for ${text}`);
}

/** @type {(scope: Scope, node: Node) => [holder: Type, receiver: () => Node | null]} */
function implicitTarget(scope, node) {
  const { name } = node;
  /** @param {Type} type */
  const has = (type) => findMethods(type, name).length || countInJdk(type, name);
  for (const [{ members }] of outwards(scope)) {
    if (members && has(ownType(members)))
      return [
        ownType(members),
        () => thisOf(scope, node, (cls) => cls === members, `method ${name}`),
      ];
  }
  const imported = staticImports(scope, name).filter(has);
  if (imported.length > 1) refuse(node, `${name}, imported from several classes`);
  return [imported[0] ?? unknown(scope, node, `method ${name}`), () => null];
}

/** @type {(scope: Scope, node: Node, expected: Type | null) => Node} */
export function call(scope, node, expected) {
  const target = node.target && meaning(scope, node.target);
  if (target?.kind === "package") {
    return /^javax?\./.test(target.name)
      ? refuse(node, target.name)
      : unknown(scope, node, `variable ${target.name}`);
  }
  const [holder, receiver] = target
    ? [upper(target.type), () => (target.operands ? target : null)]
    : implicitTarget(scope, node);
  if (holder.element && node.name === "clone" && !node.arguments.length)
    return typed("clone", node, holder, [target]);
  const candidates = findMethods(holder.element ? libraryType("Object") : holder, node.name);
  if (!candidates.length) noMember(holder, node, `method ${node.name}`);
  const { method, operands, type, dependsOnTarget } = invoke(scope, node, candidates, {
    holder,
    expected,
  });
  if (method.modifiers.has("static")) {
    if (target?.operands && !["this", "local"].includes(target.kind))
      refuse(node, "a static method by way of an object");
    return typed("call", node, type, operands, { method, dependsOnTarget });
  }
  const object =
    receiver() ??
    reject(node, `non-static method ${node.name} cannot be referenced from a static context`);
  const isForeign =
    method.modifiers.has("protected") &&
    !method.owner.id &&
    object.kind !== "this" &&
    holder.cls !== scope.cls;
  if (isForeign) reject(node, `${node.name}() has protected access in ${method.owner.simpleName}`);
  return typed("call", node, type, [object, ...operands], {
    method,
    dependsOnTarget,
    hasReceiver: true,
  });
}

/** @type {(scope: Scope, at: Node, cls: Class) => Node} What a new instance of it gets as its outer one. */
export const outerFor = (scope, at, cls) =>
  cls.isInner
    ? thisOf(scope, at, (each) => viewAs(ownType(each), cls.outer) !== undefined)
    : typed("constant", at, NULL, [], { value: null });

/** @type {(scope: Scope, node: Node, expected: Type | null) => Node} */
export function construct(scope, node, expected) {
  const given = node.outer && expression(scope, node.outer);
  const inner = given?.type.cls && memberClass(given.type.cls, node.type.name);
  const written = inner ? instanceOf(inner) : resolveType(scope, node.type);
  const cls = written.cls ?? reject(node, `unexpected type: ${written.name} is no class`);
  const isDiamond = node.type.args?.length === 0;
  if (node.members) {
    if (node.arguments.length) refuse(node, "an anonymous class with arguments");
    const base = isDiamond ? (expected && viewAs(expected, cls)) || needsTarget(node) : written;
    const own = declareLocalClass(
      scope,
      { ...node, form: "class", name: "", modifiers: new Set(), typeParameters: [] },
      base,
    );
    return typed("new", node, ownType(own), [outerFor(scope, node, own)], {
      method: own.methods.find(({ name }) => name === "new"),
      declared: own,
    });
  }
  if (cls.form === "interface" || cls.modifiers.has("abstract"))
    reject(node, `${cls.simpleName} is abstract; cannot be instantiated`);
  if (cls.form === "enum" && !node.constant) reject(node, "enum classes must not be instantiated");
  const made = isDiamond ? ownType(cls) : undefined;
  const { method, operands, type } = invoke(scope, node, findMethods(made ?? written, "new"), {
    holder: written,
    expected,
    made,
  });
  const all = cls.id ? [given ?? outerFor(scope, node, cls), ...operands] : operands;
  return typed("new", node, made ? type : written, all, {
    method,
    constant: node.constant,
    dependsOnTarget: isDiamond,
  });
}

/** @type {(node: Node) => never} */
function needsTarget({ line }) {
  throw new NeedsTarget(line, "a type that cannot be inferred");
}
