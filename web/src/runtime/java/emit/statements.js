/**
 * Writes typed statements as JavaScript.
 * @import { Node } from "../parse/tree.js"
 * @import { Local } from "../types/scope.js"
 * @import { Emitter } from "./expressions.js"
 */
import { runtimeName, upper } from "../types/types.js";

/** @param {Local} local */
export const nameOf = ({ name, id }) => `${name}$${id}`;

/** @type {(emitter: Emitter, body: string) => string} With the temporary variables that it used. */
export function bodyText({ most }, body) {
  const names = Array.from({ length: most }, (_, at) => `t${at}`);
  return `{${most ? `let ${names};` : ""}${body}}`;
}

/** @type {(emitter: Emitter, routine: Node, arrow: string, prologue?: string) => string} */
export const routineText = (emitter, { locals, body }, arrow, prologue = "") =>
  `(${locals.map(nameOf)})${arrow}${bodyText(emitter, prologue + statementText(emitter, body))}`;

/** @type {(nodes: Node[]) => string} Declared first, as a jump to a `case` may pass over them. */
function declarations(nodes) {
  const names = nodes.flatMap((each) => each.variables ?? []).map(({ local }) => nameOf(local));
  return names.length ? `let ${names};` : "";
}

/** @type {(emitter: Emitter, node: Node) => string} */
export function statementText(emitter, node) {
  const { kind, id, line, local } = node;
  /** @param {Node[]} nodes */
  const all = (...nodes) => nodes.map((each) => statementText(emitter, each)).join("");
  const value = () => emitter.value(node.value);
  switch (kind) {
    case "block":
      return `{${declarations(node.body)}${all(...node.body)}}`;
    case "locals":
      return all(...node.variables);
    case "local":
      return node.value ? `${nameOf(local)}=${value()};` : "";
    case "class":
      return `const C${node.cls.id}=${emitter.classText(node.cls)};`;
    case "effect":
      return `${value()};`;
    case "if":
      return `if(${emitter.value(node.test)}){${all(node.body)}}${node.otherwise ? `else{${all(node.otherwise)}}` : ""}`;
    case "loop": {
      const [test, body] = [emitter.value(node.test), all(node.body)];
      if (node.testsLast) return `L${id}:do{${body}}while(${test});`;
      const updates = node.updates.map((/** @type {Node} */ each) => emitter.value(each.value));
      return `{${declarations(node.setup)}${all(...node.setup)}L${id}:for(;${test};${updates}){${body}}}`;
    }
    case "each": {
      const [items, at] = [`a${id}`, `i${id}`];
      const source = emitter.object(node.value, line);
      const isArray = upper(node.value.type).element;
      const head = isArray
        ? `${items}=${source},${at}=0;${at}<${items}.length;${at}++`
        : `${items}=${source}.iterator();${items}.hasNext();`;
      const item = emitter.withOld(
        isArray ? `${items}[${at}]` : `R.at(${items},${line}).next()`,
        node.item,
      );
      return `L${id}:for(let ${head}){let ${nameOf(local)}=${item};${all(node.body)}}`;
    }
    case "labeled":
      return `L${id}:{${all(node.body)}}`;
    case "break":
    case "continue":
      return `${kind} L${id};`;
    case "return":
    case "yield":
      return `return ${node.value ? value() : emitter.bareResult};`;
    case "throw":
      return `throw ${emitter.object(node.value, line)};`;
    case "switch":
      return switchText(emitter, node);
    default:
      return tryText(emitter, node);
  }
}

/** @type {(emitter: Emitter, node: Node) => string} */
function switchText(emitter, { id, line, value, cases }) {
  const { cls } = value.type;
  const subject = cls
    ? `${emitter.object(value, line)}.${cls.form === "enum" ? "position" : "text"}`
    : emitter.value(value);
  const texts = cases.map((/** @type {Node} */ { keys, body, isRule }) => {
    const labels =
      keys.map((/** @type {unknown} */ key) => `case ${JSON.stringify(key)}:`).join("") ||
      "default:";
    return (
      labels +
      body.map((/** @type {Node} */ each) => statementText(emitter, each)).join("") +
      (isRule ? "break;" : "")
    );
  });
  return `{${declarations(cases.flatMap((/** @type {Node} */ { body }) => body))}L${id}:switch(${subject}){${texts.join("")}}}`;
}

/** @type {(emitter: Emitter, node: Node) => string} */
function tryText(emitter, { body, catches, cleanUp }) {
  const clauses = catches.map((/** @type {Node} */ { types, local, body }) => {
    const test = `R.catches(e,${JSON.stringify(types.map(runtimeName))})`;
    return `if(${test}){let ${nameOf(local)}=e;${statementText(emitter, body)}}else `;
  });
  const caught = catches.length ? `catch(e){${clauses.join("")}throw e}` : "";
  return `try{${statementText(emitter, body)}}${caught}finally{${cleanUp ? statementText(emitter, cleanUp) : ""}}`;
}
