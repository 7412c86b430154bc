/**
 * Lambdas and method references. Their types come from the place where they are used.
 * @import { Node } from "../parse/tree.js"
 * @import { Routine, Scope } from "./scope.js"
 * @import { Bindings, Method, Type } from "./types.js"
 */
import { refuse, reject, Unsupported } from "../errors.js";
import { meaning } from "./expressions.js";
import { checkFlow } from "./flow.js";
import { typed } from "./operators.js";
import { declareLocal, findMethods, resolveType, within } from "./scope.js";
import { statement } from "./statements.js";
import { isSubtype, substitute, upper, VOID } from "./types.js";

/** An expression cannot be typed yet. Whoever can give it a target tries again. */
export class NeedsTarget extends Unsupported {}

/** @type {(type: Type) => [Method, Bindings] | undefined} The one abstract method of an interface. */
export function functionOf(type) {
  if (upper(type).cls?.form !== "interface") return undefined;
  const open = findMethods(type).filter(([method]) => method.modifiers.has("abstract"));
  return open.length === 1 ? open[0] : undefined;
}

/** @type {(scope: Scope, node: Node, expected: Type | null) => Node} */
export function lambda(scope, node, expected) {
  if (!expected) throw new NeedsTarget(node.line, "a lambda whose type cannot be inferred");
  const [method, bindings] = functionOf(expected) ?? refuse(node, `a lambda as ${expected.name}`);
  const given = method.parameters.map((each) => substitute(each, bindings));
  const { parameters, body } = node.kind === "lambda" ? node : asLambda(scope, node, given);
  if (parameters.length !== given.length)
    reject(node, "incompatible parameter types in lambda expression");
  /** @type {Routine} */
  const routine = { result: substitute(method.result, bindings), returned: [] };
  const inner = within(scope, {
    routine,
    targets: [],
    handlers: [{ types: method.throws, thrown: [] }],
  });
  const locals = given.map((type, at) => {
    const written = parameters[at].type;
    if (type.isGuess && (!written || written.name === "var"))
      throw new NeedsTarget(node.line, "a lambda whose type cannot be inferred");
    return declareLocal(
      inner,
      parameters[at],
      written && written.name !== "var" ? resolveType(scope, written) : type,
      true,
    );
  });
  const whole =
    body.kind === "block"
      ? body
      : { kind: routine.result === VOID ? "effect" : "return", line: body.line, value: body };
  const code = { kind: "routine", line: node.line, locals, body: statement(inner, whole) };
  checkFlow(code, routine.result !== VOID);
  // Parameters with written types can tell what the target left open.
  const args = expected.args?.map((arg, at) => {
    const index = method.parameters.findIndex(
      (each) => each.name === expected.cls?.parameters[at].name,
    );
    return arg.isGuess && index >= 0 ? locals[index].type : arg;
  });
  return typed("lambda", node, { ...expected, args }, [], {
    method,
    code,
    returned: routine.returned?.[0],
  });
}

/** @type {(scope: Scope, node: Node, types: Type[]) => {parameters: Node[], body: Node}} */
function asLambda(scope, node, types) {
  const { line, name, target } = node;
  const owner = meaning(scope, target);
  const id = ++scope.program.lastId;
  /** @type {Node[]} */
  const names = types.map((_, at) => ({ kind: "name", line, name: `$${id}$${at}` }));
  /** @param {object} body */
  const of = (body) => ({ parameters: names, body: { kind: "call", line, name, ...body } });
  if (owner.operands) {
    const isSteady =
      ["this", "local"].includes(owner.kind) || (owner.kind === "static" && !owner.field.owner.id);
    return isSteady
      ? of({ target, arguments: names })
      : refuse(node, "a method reference on this expression");
  }
  if (owner.kind === "package") return of({ target, arguments: names });
  if (name === "new") {
    const type = target.type ?? {
      name: target.name,
      line,
      dims: 0,
      args: owner.type.args ? null : [],
    };
    return of(
      owner.type.element
        ? { kind: "newArray", type, sizes: names }
        : { kind: "new", type, arguments: names },
    );
  }
  const methods = findMethods(owner.type, name).map(([each]) => each);
  const hasStatic = methods.some(
    (each) =>
      each.modifiers.has("static") && (each.isVariadic || each.parameters.length === names.length),
  );
  if (hasStatic || !names.length) return of({ target, arguments: names });
  // `Point::getX` itself says what its first parameter is.
  const isOpen = types[0].isGuess || !isSubtype(types[0], owner.type);
  if (isOpen)
    names[0] = {
      ...names[0],
      type: target.type ?? { name: target.name, line, dims: 0, args: null },
    };
  return of({ target: names[0], arguments: names.slice(1) });
}
