/**
 * Expressions. java-parser leaves a row of binary operators flat, so precedence is applied here.
 * @import { Cst, Node } from "./tree.js"
 */
import { refuse, reject } from "../errors.js";
import { classBody, parameter } from "./declarations.js";
import { block, switchOf } from "./statements.js";
import { all, child, children, dimsOf, lineOf, typeOf, wordsOf } from "./tree.js";

const PRECEDENCE = [
  "||",
  "&&",
  "|",
  "^",
  "&",
  "== !=",
  "< > <= >= instanceof",
  "<< >> >>>",
  "+ -",
  "* / %",
].map((level) => level.split(" "));
/** @type {Record<string, string>} */
const ESCAPES = { b: "\b", t: "\t", n: "\n", f: "\f", r: "\r", s: " " };

/** @type {(node: Cst) => Node} */
export function expression(node) {
  const [first, ...rest] = children(node);
  const line = lineOf(node);
  switch (node.name) {
    case "lambdaExpression":
      return lambda(node);
    case "conditionalExpression": {
      const branches = all(node, "expression").map(expression);
      const test = expression(first);
      return rest.length ? { kind: "conditional", line: lineOf(rest[0]), test, branches } : test;
    }
    case "binaryExpression":
      return binary([first, ...rest], 0);
    case "unaryExpression":
    case "unaryExpressionNotPlusMinus":
      return unary(node);
    case "primary":
      return rest.reduce(suffix, prefix(children(first)[0]));
    case "arrayInitializer": {
      const items = all(node, "variableInitializerList", "variableInitializer").map(expression);
      return { kind: "initializer", line, items };
    }
    default:
      return expression(first);
  }
}

/** @type {(parts: Cst[], least: number) => Node} Takes operands and operators off the front. */
function binary(parts, least) {
  let left = expression(parts.shift());
  while (parts.length) {
    const [operator, line] = [wordsOf(parts[0]).join(""), lineOf(parts[0])];
    const level = PRECEDENCE.findIndex((each) => each.includes(operator));
    if (least > Math.max(level, 0)) break;
    parts.shift();
    if (level < 0) {
      const value = expression(parts.shift());
      left = { kind: "assign", line, operator: operator.slice(0, -1), target: left, value };
    } else if (operator === "instanceof") {
      if (parts[0].name === "pattern") refuse({ line }, "a pattern after instanceof");
      left = { kind: "instanceof", line, operand: left, type: typeOf(parts.shift()) };
    } else left = { kind: "binary", line, operator, left, right: binary(parts, level + 1) };
  }
  return left;
}

/** @type {(node: Cst) => Node} */
function unary(node) {
  const parts = children(node);
  const at = parts.findIndex(({ name }) => name === "primary");
  /** @type {(isPostfix: boolean) => (operand: Node, token: Cst) => Node} */
  const apply = (isPostfix) => (operand, token) => ({
    kind: "unary",
    line: lineOf(token),
    operator: token.image,
    operand,
    isPostfix,
  });
  const inner = parts.slice(at + 1).reduce(apply(true), expression(parts[at]));
  return parts.slice(0, at).reduceRight(apply(false), inner);
}

/** @type {(node: Cst) => Node} */
function lambda(node) {
  const head = child(node, "lambdaParameters");
  const list = all(head, "lambdaParametersWithBraces", "lambdaParameterList")[0];
  const typed = all(list, "normalLambdaParameterList", "normalLambdaParameter");
  const names = wordsOf(head).filter((word) => !"(,)".includes(word));
  const line = lineOf(node);
  const parameters = typed.length ? typed.map(parameter) : names.map((name) => ({ name, line }));
  const [body] = children(child(node, "lambdaBody"));
  return {
    kind: "lambda",
    line,
    parameters,
    body: (body.name === "block" ? block : expression)(body),
  };
}

/** @param {Cst} node */
export const argumentsOf = (node) => all(node, "argumentList", "expression").map(expression);

/** @type {(node: Cst) => Node} */
function prefix(node) {
  const line = lineOf(node);
  if (node.image === "this") return { kind: "this", line };
  const [inner] = node.image ? [] : children(node);
  switch (node.name) {
    case "literal":
      return literal(wordsOf(node)[0], line);
    case "parenthesisExpression":
      return { kind: "parentheses", line, operand: expression(child(node, "expression")) };
    case "castExpression": {
      const parts = children(inner);
      return { kind: "cast", line, type: typeOf(parts[1]), operand: expression(parts.at(-1)) };
    }
    case "newExpression":
      return inner.name === "arrayCreationExpression" ? newArray(inner) : newObject(inner);
    case "switchStatement":
      return { ...switchOf(node), kind: "switchExpression" };
    case "fqnOrRefType":
      return child(node, "dims") ? { kind: "type", line, type: typeOf(node) } : dotted(node);
    default:
      return { kind: "type", line, type: typeOf(node) };
  }
}

/** @type {(node: Cst) => Node} */
function dotted(node) {
  const [first, ...rest] = children(node).filter(({ image }) => !image);
  /** @param {Cst} part */
  const nameOf = (part) => wordsOf(child(part, "fqnOrRefTypePartCommon"))[0];
  const [name, line] = [nameOf(first), lineOf(first)];
  /** @type {Node} */
  const head = { kind: name === "super" ? "super" : "name", line, name };
  return rest.reduce((target, part) => select(target, nameOf(part), part), head);
}

/** @type {(target: Node, name: string, part: Cst) => Node} */
function select(target, name, part) {
  const line = lineOf(part);
  if (name === "super") refuse({ line }, "a qualified super");
  return { kind: "select", line, target, name, typeArguments: typeArgumentsOf(part) };
}

/** @param {Cst} node */
const typeArgumentsOf = (node) =>
  all(node, "typeArguments", "typeArgumentList", "typeArgument").map((each) => typeOf(each));

/** @type {(target: Node, node: Cst) => Node} */
function suffix(target, node) {
  const last = children(node).at(-1);
  const line = lineOf(last);
  if (last.image === "this") return { kind: "this", line, outer: target.name };
  if (last.image) return select(target, last.image, node);
  switch (last.name) {
    case "methodInvocationSuffix":
      if (!["name", "select"].includes(target.kind)) reject({ line }, "';' expected");
      return { ...target, kind: "call", line, arguments: argumentsOf(last) };
    case "arrayAccessSuffix":
      return { kind: "index", line, target, index: expression(child(last, "expression")) };
    case "methodReferenceSuffix":
      return { kind: "reference", line, target, name: wordsOf(last).at(-1) };
    case "unqualifiedClassInstanceCreationExpression":
      return { ...newObject(last), outer: target };
    default:
      return refuse({ line }, wordsOf(last).join(""));
  }
}

/** @type {(node: Cst) => Node} */
function newObject(node) {
  const body = child(node, "classBody");
  return {
    kind: "new",
    line: lineOf(node),
    type: typeOf(child(node, "classOrInterfaceTypeToInstantiate")),
    arguments: argumentsOf(node),
    members: body && classBody(body),
  };
}

/** @type {(node: Cst) => Node} */
function newArray(node) {
  const [, element, rest] = children(node);
  const sizes = all(rest, "dimExprs", "dimExpr", "expression").map(expression);
  const items = child(rest, "arrayInitializer");
  const type = typeOf(element, sizes.length + dimsOf(rest));
  return { kind: "newArray", line: lineOf(node), type, sizes, items: items && expression(items) };
}

/** @type {(text: string, line: number) => Node} An integer keeps its text, for the range check. */
function literal(text, line) {
  /** @type {(type: string, value: unknown) => Node} */
  const of = (type, value) => ({ kind: "literal", line, type, value });
  if (text.startsWith('"""')) refuse({ line }, "a text block");
  if (text === "null") return of("null", null);
  if (text === "true" || text === "false") return of("boolean", text === "true");
  if (/^["']/.test(text)) {
    const value = text
      .slice(1, -1)
      .replace(/\\(?:u+(\w{4})|([0-3][0-7]{2}|[0-7]{1,2})|(.))/g, (_, hex, octal, letter) =>
        letter
          ? (ESCAPES[letter] ?? letter)
          : String.fromCharCode(Number.parseInt(hex ?? octal, hex ? 16 : 8)),
      );
    return text[0] === '"' ? of("String", value) : of("char", value.charCodeAt(0));
  }
  const digits = text.replaceAll("_", "").toLowerCase();
  if (/^0x.*p/.test(digits)) refuse({ line }, "a hexadecimal fraction");
  if (!digits.startsWith("0x") && /[.efd]/.test(digits)) {
    const value = Number.parseFloat(digits);
    return digits.endsWith("f") ? of("float", Math.fround(value)) : of("double", value);
  }
  const value = BigInt(digits.replace(/l$/, "").replace(/^0(?=\d)/, "0o"));
  return { ...of(digits.endsWith("l") ? "long" : "int", value), isDecimal: !/^0./.test(digits) };
}
