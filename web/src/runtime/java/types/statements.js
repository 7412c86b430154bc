/**
 * Types the statements, and gives each jump the id of what it leaves or continues.
 * @import { Node } from "../parse/tree.js"
 * @import { Scope, Target } from "./scope.js"
 * @import { Type } from "./types.js"
 */
import { refuse, reject } from "../errors.js";
import { expression, valueAs } from "./expressions.js";
import { libraryType } from "./library.js";
import { coerce, commonType, constant, isConstant, mistyped, typed } from "./operators.js";
import { declareLocalClass } from "./program.js";
import { declareLocal, isChecked, noteThrown, resolveType, within } from "./scope.js";
import {
  BOOLEAN,
  INT,
  isLang,
  isPrimitive,
  isSubtype,
  NULL,
  nameOf,
  unboxed,
  upper,
  VOID,
  viewAs,
} from "./types.js";

/** @type {(scope: Scope, kind: string, label?: string) => [Scope, Target]} */
function withTarget(scope, kind, label) {
  const target = { id: ++scope.program.lastId, kind, label };
  return [within(scope, { targets: [target, ...scope.targets] }), target];
}

/** @type {(scope: Scope, nodes: Node[]) => Node[]} */
const statements = (scope, nodes) => nodes.map((each) => statement(scope, each));

/** @type {(scope: Scope, node: Node, label?: string) => Node} */
export function statement(scope, node, label) {
  const { kind, line } = node;
  switch (kind) {
    case "block":
      return { ...node, body: statements(within(scope), node.body) };
    case "locals":
      return {
        kind,
        line,
        variables: node.variables.map((/** @type {Node} */ each) => local(scope, each)),
      };
    case "class":
      return { kind, line, cls: declareLocalClass(scope, node) };
    case "effect": {
      const { kind: form, operator } = node.value;
      const isAction =
        ["assign", "call", "new"].includes(form) || operator === "++" || operator === "--";
      return isAction
        ? { kind, line, value: expression(scope, node.value) }
        : reject(node, "not a statement");
    }
    case "if": {
      const test = valueAs(scope, node.test, BOOLEAN);
      return {
        kind,
        line,
        test,
        body: statement(scope, node.body),
        otherwise: node.otherwise && statement(scope, node.otherwise),
      };
    }
    case "loop": {
      const [inner, { id }] = withTarget(scope, "loop", label);
      const setup = statements(inner, node.setup);
      const test = node.test ? valueAs(inner, node.test, BOOLEAN) : constant(node, BOOLEAN, true);
      return {
        ...node,
        id,
        setup,
        test,
        body: statement(inner, node.body),
        updates: statements(inner, node.updates),
      };
    }
    case "each":
      return each(scope, node, label);
    case "labeled": {
      if (["loop", "each"].includes(node.body.kind)) return statement(scope, node.body, node.label);
      const [inner, { id }] = withTarget(scope, "block", node.label);
      return { kind, line, id, body: statement(inner, node.body) };
    }
    case "break":
    case "continue": {
      const kinds = kind === "break" ? ["loop", "switch"] : ["loop"];
      const target = scope.targets.find(
        (each) =>
          each.results || (node.label ? each.label === node.label : kinds.includes(each.kind)),
      );
      const isValid = target && !target.results && (kind === "break" || target.kind === "loop");
      const why = node.label
        ? `undefined label: ${node.label}`
        : `${kind} outside of ${kinds.join(" or ")}`;
      return isValid ? { kind, line, id: target.id } : reject(node, why);
    }
    case "yield": {
      const target =
        scope.targets.find((each) => each.results) ??
        reject(node, "yield outside of switch expression");
      const result = {
        kind,
        line,
        id: target.id,
        value: expression(scope, node.value, target.type),
      };
      target.results?.push(result);
      return result;
    }
    case "return":
      return returnOf(scope, node);
    case "throw": {
      const value = valueAs(scope, node.value, libraryType("Throwable"));
      // javac works out what a caught exception can really be.
      if (value.local?.isCaught)
        value.local.rethrown.map((/** @type {Type} */ type) => noteThrown(scope, type, node));
      else if (value.type !== NULL) noteThrown(scope, value.type, node);
      return { kind, line, value };
    }
    case "switch":
      return switchOf(...withTarget(scope, "switch"), node);
    default:
      return tryOf(scope, node);
  }
}

/** @type {(scope: Scope, node: Node) => Node} */
function local(scope, node) {
  const isInferred = node.type.name === "var";
  const first = isInferred
    ? expression(scope, node.value ?? reject(node, "cannot infer type for local variable"))
    : null;
  const type = first?.type ?? resolveType(scope, node.type);
  const variable = declareLocal(scope, node, type, Boolean(node.value));
  const value = first ?? (node.value && valueAs(scope, node.value, type));
  if (variable.isFinal && isConstant(value) && (isPrimitive(type) || isLang(type, "String")))
    variable.constant = value;
  return { kind: "local", line: node.line, local: variable, value };
}

/** @type {(scope: Scope, node: Node, label?: string) => Node} */
function each(scope, node, label) {
  const value = expression(scope, node.value);
  const iterable = viewAs(value.type, libraryType("Iterable").cls);
  const item =
    upper(value.type).element ?? (iterable && (iterable.args?.[0] ?? libraryType("Object")));
  if (!item)
    return mistyped(
      node,
      [value.type],
      `for-each not applicable to expression type ${nameOf(value.type)}`,
    );
  const [inner, { id }] = withTarget(scope, "loop", label);
  const { variable } = node;
  const type = variable.type.name === "var" ? item : resolveType(scope, variable.type);
  const local = declareLocal(inner, variable, type, true);
  return {
    kind: "each",
    line: node.line,
    id,
    value,
    local,
    item: coerce(typed("old", node, item), type),
    body: statement(inner, node.body),
  };
}

/** @type {(scope: Scope, node: Node) => Node} */
function returnOf(scope, node) {
  const { result, returned } = scope.routine ?? reject(node, "return outside method");
  if (scope.targets.some((each) => each.results))
    reject(node, "attempt to return out of a switch expression");
  if ((result === VOID) === Boolean(node.value))
    reject(node, `incompatible types: ${node.value ? "unexpected" : "missing"} return value`);
  const value = node.value && expression(scope, node.value, result);
  if (value) returned?.push(value.type);
  return { kind: "return", line: node.line, value: value && coerce(value, result) };
}

/** @type {(scope: Scope, target: Target, node: Node) => Node} */
function switchOf(scope, { id, results }, node) {
  const subject = expression(scope, node.value);
  const type = unboxed(subject.type);
  const isEnum = type.cls?.form === "enum";
  if (!isEnum && !isLang(type, "String") && !(isPrimitive(type) && isSubtype(type, INT)))
    mistyped(node, [type], `a switch cannot be on ${nameOf(type)}`);
  const seen = new Set();
  /** @param {Node} label */
  function keyOf(label) {
    const value = isEnum
      ? type.cls?.fields.get(label.name)?.node?.ordinal
      : valueAs(scope, label, type);
    if (isEnum ? value === undefined : !isConstant(value))
      reject(label, "constant expression required");
    const key = isEnum ? value : value.value;
    if (seen.has(key)) reject(label, "duplicate case label");
    seen.add(key);
    return key;
  }
  const cases = node.cases.map((/** @type {Node} */ { values, body, isRule, line }) => {
    const written = results && body[0]?.isResult ? [{ ...body[0], kind: "yield" }] : body;
    return { line, keys: values.map(keyOf), body: statements(scope, written), isRule };
  });
  return {
    kind: "switch",
    line: node.line,
    id,
    value: coerce(subject, type),
    cases,
    isExpression: Boolean(results),
  };
}

/** @type {(scope: Scope, node: Node, expected: Type | null) => Node} */
export function switchExpression(scope, node, expected) {
  const [inner, target] = withTarget(scope, "switch");
  /** @type {Node[]} */
  const results = [];
  Object.assign(target, { results, type: expected });
  const body = switchOf(inner, target, node);
  if (body.cases.every((/** @type {Node} */ { keys }) => keys.length) && !body.value.type.cls?.id)
    reject(node, "the switch expression does not cover all possible input values");
  const type =
    expected && !expected.isGuess
      ? expected
      : commonType(
          results.map(({ value }) => value),
          null,
        );
  for (const result of results) result.value = coerce(result.value, type);
  return typed("switchExpression", node, type, [], { body });
}

/** @type {(scope: Scope, node: Node) => Node} */
function tryOf(scope, node) {
  if (node.kind !== "try") refuse(node, node.kind);
  /** @type {Type[][]} */
  const types = node.catches.map((/** @type {Node} */ each) =>
    each.types.map((/** @type {any} */ type) => resolveType(scope, type)),
  );
  const handler = { types: types.flat(), thrown: /** @type {Type[]} */ ([]) };
  const body = statement(within(scope, { handlers: [handler, ...scope.handlers] }), node.body);
  const catches = types.map((own, at) => {
    const clause = node.catches[at];
    const reaching = handler.thrown.filter((thrown) =>
      own.some((type) => isSubtype(thrown, type) || isSubtype(type, thrown)),
    );
    for (const type of own) {
      const isGeneral = isSubtype(libraryType("Exception"), type);
      if (isChecked(type) && !isGeneral && !reaching.length)
        reject(
          clause,
          `exception ${type.name} is never thrown in body of corresponding try statement`,
        );
      if (
        types
          .slice(0, at)
          .flat()
          .some((each) => isSubtype(type, each))
      )
        reject(clause, `exception ${type.name} has already been caught`);
    }
    const inner = within(scope);
    const local = declareLocal(
      inner,
      clause,
      commonType(
        own.map((type) => typed("old", clause, type)),
        null,
      ),
      true,
    );
    Object.assign(local, {
      isCaught: true,
      rethrown: reaching.map((thrown) => own.find((type) => isSubtype(type, thrown)) ?? thrown),
    });
    return { types: own, local, body: statement(inner, clause.body) };
  });
  return {
    kind: "try",
    line: node.line,
    body,
    catches,
    cleanUp: node.cleanUp && statement(scope, node.cleanUp),
  };
}
