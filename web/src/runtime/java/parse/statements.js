/**
 * Statements.
 * @import { Cst, Node } from "./tree.js"
 */
import { refuse } from "../errors.js";
import { classOf, variables } from "./declarations.js";
import { expression } from "./expressions.js";
import { all, child, children, lineOf, typeOf, wordsOf } from "./tree.js";

/** @param {Cst} node */
export const statementsIn = (node) => all(node, "blockStatements", "blockStatement").map(statement);

/** @type {(node: Cst) => Node} */
export const block = (node) => ({
  kind: "block",
  line: lineOf(node),
  lastLine: node.location.endLine,
  body: statementsIn(node),
});

/** @type {(node: Cst) => Node} */
const effect = (node) => ({ kind: "effect", line: lineOf(node), value: expression(node) });

/** @type {(node: Cst) => Node} */
function statement(node) {
  const line = lineOf(node);
  const [value] = all(node, "expression").map(expression);
  const [body, otherwise] = all(node, "statement").map(statement);
  const kind = node.name.replace("Statement", "");
  switch (node.name) {
    case "block":
      return block(node);
    case "localVariableDeclaration":
      // java-parser takes `yield x;` for a declaration.
      if (wordsOf(node)[0] === "yield")
        return { kind: "yield", line, value: { ...variables(node)[0], kind: "name" } };
      return { kind: "locals", line, variables: variables(node) };
    case "classDeclaration":
    case "interfaceDeclaration":
      return classOf(node);
    case "statementExpression":
      return { kind: "effect", line, value };
    case "emptyStatement":
    case "assertStatement": // A JVM skips assertions, unless it is told otherwise.
      return { kind: "block", line, body: [] };
    case "ifStatement":
      return { kind, line, test: value, body, otherwise };
    case "whileStatement":
    case "doStatement":
    case "basicForStatement": {
      const [init] = all(node, "forInit").flatMap(children);
      const setup = init?.name === "localVariableDeclaration" ? [statement(init)] : effects(init);
      const updates = effects(all(node, "forUpdate", "statementExpressionList")[0]);
      return { kind: "loop", line, setup, test: value, updates, body, testsLast: kind === "do" };
    }
    case "enhancedForStatement": {
      const [variable] = variables(child(node, "localVariableDeclaration"));
      return { kind: "each", line, variable, value, body };
    }
    case "labeledStatement":
    case "breakStatement":
    case "continueStatement":
      return { kind, line, label: child(node, "Identifier")?.image, body };
    case "returnStatement":
    case "throwStatement":
    case "yieldStatement":
      return { kind, line, value };
    case "switchStatement":
      return switchOf(node);
    case "tryStatement":
      return tryOf(child(node, "tryWithResourcesStatement") ?? node);
    case "synchronizedStatement":
      return refuse({ line }, "synchronized");
    default:
      return body ?? statement(children(node)[0]);
  }
}

/** @param {Cst} list */
const effects = (list) => all(list, "statementExpression").map(effect);

/** @type {(node: Cst) => Node} */
export function switchOf(node) {
  const groups = children(child(node, "switchBlock")).filter(({ image }) => !image);
  const cases = groups.map((group) => {
    const [label, , rest] = children(group);
    const line = lineOf(label);
    if (child(label, "casePattern") || child(label, "Null"))
      refuse({ line }, "a pattern in a switch");
    const values = all(label, "caseConstant").map(expression);
    if (group.name !== "switchRule") return { line, values, body: statementsIn(group) };
    const body = rest.name === "expression" ? { ...effect(rest), isResult: true } : statement(rest);
    return { line, values, body: [body], isRule: true };
  });
  return {
    kind: "switch",
    line: lineOf(node),
    value: expression(child(node, "expression")),
    cases,
  };
}

/** @type {(node: Cst) => Node} Each resource becomes a `try` of its own, whose `finally` closes it. */
function tryOf(node) {
  const line = lineOf(node);
  const resources = all(node, "resourceSpecification", "resourceList", "resource");
  const body = resources.reduceRight(
    (inner, resource) => {
      const declaration = child(resource, "localVariableDeclaration");
      if (!declaration) refuse({ line }, "a resource that is declared elsewhere");
      const locals = statement(declaration);
      const target = { kind: "name", line, name: locals.variables[0].name };
      const value = { kind: "call", line, target, name: "close", arguments: [] };
      const cleanUp = { kind: "effect", line, value };
      return {
        kind: "block",
        line,
        body: [locals, { kind: "try", line, body: inner, catches: [], cleanUp }],
      };
    },
    block(child(node, "block")),
  );
  const catches = all(node, "catches", "catchClause").map((clause) => {
    const parameter = child(clause, "catchFormalParameter");
    const types = children(child(parameter, "catchType")).filter(({ image }) => !image);
    return {
      line: lineOf(clause),
      name: wordsOf(child(parameter, "variableDeclaratorId"))[0],
      types: types.map((each) => typeOf(each)),
      body: block(child(clause, "block")),
    };
  });
  const [cleanUp] = all(node, "finally", "block").map(block);
  return { kind: "try", line, body, catches, cleanUp };
}
