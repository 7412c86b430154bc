/**
 * Gives each expression its type. An expression may be typed twice, so this changes no syntax tree.
 * @import { Node } from "../parse/tree.js"
 * @import { Scope } from "./scope.js"
 * @import { Class, Field, Type } from "./types.js"
 */
import { refuse, reject } from "../errors.js";
import { call, construct } from "./calls.js";
import { lambda } from "./lambdas.js";
import { countInJdk, libraryClass, libraryType } from "./library.js";
import {
  binary,
  cast,
  coerce,
  commonType,
  constant,
  converted,
  isConstant,
  mistyped,
  typed,
  unary,
} from "./operators.js";
import { constantOf } from "./program.js";
import {
  checkAccess,
  findByFullName,
  findField,
  findType,
  memberClass,
  outwards,
  ownType,
  resolveType,
  unknown,
} from "./scope.js";
import { switchExpression } from "./statements.js";
import {
  BOOLEAN,
  INT,
  instanceOf,
  isNumeric,
  isPrimitive,
  mayBeBoth,
  NULL,
  nameOf,
  PRIMITIVES,
  unboxed,
  upper,
  VOID,
} from "./types.js";

/** @type {(scope: Scope, node: Node, type: Type) => Node} */
export const valueAs = (scope, node, type) => coerce(expression(scope, node, type), type);

/** @type {(scope: Scope, node: Node, expected?: Type | null) => Node} */
export function expression(scope, node, expected = null) {
  const { operator } = node;
  switch (node.kind) {
    case "literal":
      return literal(node, false);
    case "parentheses":
      return expression(scope, node.operand, expected);
    case "this":
      return thisOf(scope, node, (cls) => !node.outer || cls.simpleName === node.outer);
    case "name":
    case "select":
    case "super":
    case "type": {
      const found = meaning(scope, node);
      return found.operands
        ? found
        : unknown(scope, node, `variable ${found.name ?? found.type.name}`);
    }
    case "index": {
      const array = expression(scope, node.target);
      const { element } = upper(array.type);
      if (!element)
        return mistyped(node, [array.type], `array required, but ${nameOf(array.type)} found`);
      return typed("index", node, element, [array, valueAs(scope, node.index, INT)]);
    }
    case "unary":
      if (operator === "++" || operator === "--")
        return assignment(scope, node, node.operand, operator[0]);
      if (operator === "-" && node.operand.kind === "literal")
        return unary(node, operator, literal(node.operand, true));
      return unary(node, operator, expression(scope, node.operand));
    case "binary":
      return binary(node, operator, expression(scope, node.left), expression(scope, node.right));
    case "assign":
      return assignment(scope, node, node.target, operator);
    case "conditional":
      return conditional(scope, node, expected);
    case "cast": {
      const type = resolveType(scope, node.type);
      const isFunction = ["lambda", "reference"].includes(node.operand.kind);
      return cast(expression(scope, node.operand, isFunction ? type : null), type);
    }
    case "instanceof": {
      const [value, tested] = [expression(scope, node.operand), resolveType(scope, node.type)];
      if (isPrimitive(value.type) || !mayBeBoth(value.type, tested))
        reject(
          node,
          `incompatible types: ${nameOf(value.type)} cannot be converted to ${nameOf(tested)}`,
        );
      return typed("instanceof", node, BOOLEAN, [value], { tested });
    }
    case "newArray":
      return newArray(scope, node);
    case "initializer": {
      const { element } = expected ?? {};
      if (!expected || !element)
        return reject(node, `illegal initializer for ${expected?.name ?? "var"}`);
      return typed(
        "array",
        node,
        expected,
        node.items.map((/** @type {Node} */ item) => valueAs(scope, item, element)),
      );
    }
    case "call":
      return call(scope, node, expected);
    case "new":
      return construct(scope, node, expected);
    case "switchExpression":
      return switchExpression(scope, node, expected);
    default:
      return lambda(scope, node, expected);
  }
}

/** @type {(node: Node, isNegated: boolean) => Node} */
function literal(node, isNegated) {
  const { type: name, value, isDecimal } = node;
  const type = name === "null" ? NULL : (PRIMITIVES[name] ?? libraryType(name));
  if (typeof value !== "bigint") return constant(node, type, value);
  const bits = name === "long" ? 64 : 32;
  const most = isDecimal ? 2n ** BigInt(bits - 1) - BigInt(!isNegated) : 2n ** BigInt(bits) - 1n;
  if (value > most) reject(node, "integer number too large");
  const wrapped = BigInt.asIntN(bits, value);
  return constant(node, type, name === "long" ? wrapped : Number(wrapped));
}

/** @type {(scope: Scope, at: Node, fits: (cls: Class) => boolean, what?: string) => Node} */
export function thisOf(scope, at, fits, what = "variable this") {
  for (const [{ members: cls }, hasThis] of outwards(scope)) {
    if (!cls || !fits(cls)) continue;
    if (!hasThis) break;
    return typed("this", at, ownType(cls), [], { cls });
  }
  return reject(at, `non-static ${what} cannot be referenced from a static context`);
}

/**
 * What stands before a dot: a value, which has operands; a type; or the start of a package's name.
 * @type {(scope: Scope, node: Node) => Node}
 */
export function meaning(scope, node) {
  const { kind, name, line } = node;
  /** @type {(type: Type | undefined, path: string) => Node} */
  const other = (type, path) =>
    type ? { kind: "type", line, type } : { kind: "package", line, name: path };
  if (kind === "type") return other(resolveType(scope, node.type), "");
  if (kind === "super")
    return {
      ...thisOf(scope, node, () => true, "variable super"),
      type: scope.cls.supers[0],
      isSuper: true,
    };
  if (kind === "name") return variable(scope, node) ?? other(findType(scope, name, node), name);
  if (kind !== "select") return expression(scope, node);
  const target = meaning(scope, node.target);
  if (target.kind === "package") {
    const cls = findByFullName(scope, `${target.name}.${name}`, node);
    return other(cls && instanceOf(cls), `${target.name}.${name}`);
  }
  const type = upper(target.type);
  if (type.element && name === "length") return typed("length", node, INT, [target]);
  const found = findField(type, name);
  if (found) return fieldOf(scope, node, found, target.operands ? target : null);
  const cls = !target.operands && type.cls && memberClass(type.cls, name);
  return cls ? other(instanceOf(cls), "") : noMember(type, node, `variable ${name}`);
}

/** @type {(type: Type, at: Node, what: string) => never} */
export function noMember(type, at, what) {
  if (isPrimitive(type)) reject(at, `${type.name} cannot be dereferenced`);
  const isMethod = what.startsWith("method");
  const holder = type.element ? libraryType("Object") : type;
  if (countInJdk(holder, at.name, isMethod ? undefined : -1)) refuse(at, `${type.name}.${at.name}`);
  return mistyped(at, [type], `cannot find symbol: ${what}`);
}

/** @type {(scope: Scope, name: string) => Type[]} The classes whose member of this name is imported. */
export function staticImports(scope, name) {
  const found = scope.program.imports.filter(
    (each) => each.isStatic && [name, "*"].includes(each.name.replace(/.*\./, "")),
  );
  return found.map((each) => {
    const owner = each.name.replace(/\.[^.]*$/, "");
    return instanceOf(libraryClass(owner) ?? refuse(each, each.name));
  });
}

/** @type {(scope: Scope, node: Node) => Node | undefined} */
function variable(scope, node) {
  const { name } = node;
  for (const [{ locals, members }] of outwards(scope)) {
    const local = locals.get(name);
    if (local?.constant) return { ...local.constant, line: node.line, isFinal: true };
    if (local && local.routine !== scope.routine) local.capturedAt ??= node.line;
    if (local) return typed("local", node, local.type, [], { local });
    const found = members && findField(ownType(members), name);
    if (!found) continue;
    const isStatic = found[0].modifiers.has("static");
    const owner = isStatic
      ? null
      : thisOf(scope, node, (cls) => cls === members, `variable ${name}`);
    return fieldOf(scope, node, found, owner);
  }
  for (const type of staticImports(scope, name)) {
    const found = findField(type, name);
    if (found) return fieldOf(scope, node, found, null);
    if (countInJdk(type, name, -1)) refuse(node, `${type.name}.${name}`);
  }
  return undefined;
}

/** @type {(scope: Scope, at: Node, found: [Field, Type], owner: Node | null) => Node} */
function fieldOf(scope, at, [field, type], owner) {
  const isStatic = field.modifiers.has("static");
  checkAccess(scope, field, at);
  if (!isStatic && !owner)
    reject(at, `non-static variable ${field.name} cannot be referenced from a static context`);
  const value = !owner || owner.kind === "this" ? constantOf(field) : null;
  if (value) return { ...value, line: at.line, isFinal: true };
  if (isStatic && owner && !["this", "local"].includes(owner.kind))
    refuse(at, "a static field by way of an object");
  return typed(isStatic ? "static" : "field", at, type, isStatic || !owner ? [] : [owner], {
    field,
  });
}

/**
 * In `x += 1` the new value is written in terms of "old", so that `x` is evaluated once.
 * @type {(scope: Scope, node: Node, written: Node, operator: string) => Node}
 */
function assignment(scope, node, written, operator) {
  const target = expression(scope, written);
  const { kind, type, local, field } = target;
  const isBlank =
    field && !field.node?.value && scope.routine?.isConstructor && field.owner === scope.cls;
  const isFinal =
    target.isFinal ||
    kind === "length" ||
    local?.isFinal ||
    (field?.modifiers.has("final") && !isBlank);
  if (isFinal) reject(node, `cannot assign a value to final variable ${written.name}`);
  if (!["local", "static", "field", "index"].includes(kind))
    reject(node, "unexpected type: a variable is required");
  if (local) local.writes += operator || local.routine !== scope.routine ? 2 : 1;
  if (!operator) return typed("assign", node, type, [target, valueAs(scope, node.value, type)]);
  if (!node.value && !isNumeric(unboxed(type)))
    mistyped(
      node,
      [type],
      `bad operand type ${nameOf(type)} for unary operator '${node.operator}'`,
    );
  const change = node.value ? expression(scope, node.value) : constant(node, INT, 1);
  const result = binary(node, operator, typed("old", node, type), change);
  const value =
    node.value || isPrimitive(type)
      ? cast(result, type)
      : converted(cast(result, unboxed(type)), type);
  return typed("assign", node, type, [target, value], {
    isCompound: true,
    isPostfix: node.isPostfix,
  });
}

/** @type {(scope: Scope, node: Node, expected: Type | null) => Node} */
function conditional(scope, node, expected) {
  const test = valueAs(scope, node.test, BOOLEAN);
  /** @type {Node[]} */
  const values = node.branches.map((/** @type {Node} */ each) => expression(scope, each, expected));
  const type = commonType(values, expected);
  if (type === VOID) reject(node, "incompatible types: bad type in conditional expression");
  const operands = [test, ...values.map((each) => coerce(each, type))];
  if (operands.every(isConstant)) return operands[test.value ? 1 : 2];
  return typed("conditional", node, type, operands, {
    dependsOnTarget: values.some((each) => each.dependsOnTarget),
  });
}

/** @type {(scope: Scope, node: Node) => Node} */
function newArray(scope, node) {
  const type = resolveType(scope, node.type);
  let element = type;
  while (element.element) element = element.element;
  if (element.bound || node.type.args?.every((/** @type {any} */ each) => !each.isWildcard))
    reject(node, "generic array creation");
  if (node.items) return expression(scope, node.items, type);
  return typed(
    "newArray",
    node,
    type,
    node.sizes.map((/** @type {Node} */ size) => valueAs(scope, size, INT)),
  );
}
