/**
 * A source file, its classes and their members. Enums and records become plain classes.
 * @import { Cst, Node } from "./tree.js"
 * @typedef {{name: string, isStatic: boolean, line: number}} Import
 * @typedef {{package: string, imports: Import[], classes: Node[]}} Unit
 */
import { lexAndParse } from "java-parser";
import { CompileError, refuse, reject } from "../errors.js";
import { argumentsOf, expression } from "./expressions.js";
import { block, statementsIn } from "./statements.js";
import { all, child, children, dimsOf, lineOf, readType, typeOf, wordsOf } from "./tree.js";

/** @type {Record<string, string>} The rules that release 11 lacks, in javac's words. */
const NEWER = {
  switchRule: "switch rules",
  yieldStatement: "switch expressions",
  recordDeclaration: "records",
};

/** @type {(source: string, isRelease11: boolean) => Unit} */
export function parse(source, isRelease11) {
  const cst = concreteTree(source);
  if (isRelease11) rejectNewer(cst);
  const unit = child(cst, "ordinaryCompilationUnit");
  const imports = all(unit, "importDeclaration").flatMap((node) => {
    const words = wordsOf(node).slice(1, -1);
    const isStatic = words[0] === "static";
    return words.length
      ? { name: words.slice(Number(isStatic)).join(""), isStatic, line: lineOf(node) }
      : [];
  });
  const classes = all(unit, "typeDeclaration")
    .flatMap(children)
    .filter(({ image }) => !image);
  const name = wordsOf(child(unit, "packageDeclaration")).slice(1, -1).join("");
  return { package: name, imports, classes: classes.map(classOf) };
}

/** @type {(source: string) => Cst} */
function concreteTree(source) {
  try {
    return lexAndParse(source).cst;
  } catch (error) {
    const place = String(error).match(/errors detected in line: (\w+), column: (\w+)/);
    if (!place) throw error;
    const lines = source.trimEnd().split("\n");
    const [line, column] = place.slice(1).map(Number);
    if (!line) throw new CompileError(lines.length, "reached end of file while parsing");
    // As javac does, blame the line before if it is what lacks its end.
    const before = lines.slice(0, line - 1).findLastIndex((text) => /^\s*[^\s/*]/.test(text));
    const isFirstWord = !lines[line - 1].slice(0, column - 1).trim();
    const isOpen = isFirstWord && before >= 0 && !/[;{}]\s*(\/\/.*)?$/.test(lines[before]);
    if (isOpen) throw new CompileError(before + 1, "';' expected");
    throw new CompileError(
      line,
      `syntax error at ${lines[line - 1].slice(column - 1, column + 19).trim()}`,
    );
  }
}

/** @param {Cst} node */
function rejectNewer(node) {
  const feature = NEWER[node.name];
  if (feature) reject({ line: lineOf(node) }, `${feature} are not supported in -source 11`);
  for (const each of Object.values(node.children ?? {}).flat()) rejectNewer(each);
}

/** @type {(node: Cst) => Set<string>} */
const modifiersOf = (node) =>
  new Set(children(node).flatMap((each) => (each.name?.endsWith("Modifier") ? wordsOf(each) : [])));

/** @param {Cst} node */
const typeParametersOf = (node) =>
  all(node, "typeParameters", "typeParameterList", "typeParameter").map((each) => {
    const [name, , ...bound] = wordsOf(each);
    return { name, bound: bound.length ? readType(bound, lineOf(each)) : null };
  });

/** @type {(node: Cst) => Node[]} Of a declaration of fields or local variables. */
export function variables(node) {
  const type = child(node, "unannType") ?? child(node, "localVariableType");
  return all(node, "variableDeclaratorList", "variableDeclarator").map((each) => {
    const id = child(each, "variableDeclaratorId");
    const [value] = all(each, "variableInitializer").map(expression);
    const [name, line, modifiers] = [wordsOf(id)[0], lineOf(id), modifiersOf(node)];
    return { kind: "field", line, name, modifiers, type: typeOf(type, dimsOf(id)), value };
  });
}

/** @type {(outer: Cst) => Node} */
export function parameter(outer) {
  const [node] = children(outer);
  const isVariadic = node.name === "variableArityParameter";
  const id = child(node, "variableDeclaratorId");
  const written = child(node, "unannType") ?? child(node, "lambdaParameterType");
  const type = typeOf(written, isVariadic ? 1 : dimsOf(id));
  const name = wordsOf(id ?? child(node, "Identifier"))[0];
  return {
    kind: "parameter",
    line: lineOf(node),
    name,
    type,
    isVariadic,
    modifiers: modifiersOf(node),
  };
}

/** @type {(node: Cst, header: Cst, declarator: Cst) => Node} */
const signature = (node, header, declarator) => ({
  kind: "method",
  line: lineOf(declarator),
  name: wordsOf(child(declarator, "Identifier") ?? child(declarator, "simpleTypeName"))[0],
  modifiers: modifiersOf(node),
  typeParameters: typeParametersOf(header),
  parameters: all(declarator, "formalParameterList", "formalParameter").map(parameter),
  throws: all(header, "throws", "exceptionTypeList", "exceptionType").map((each) => typeOf(each)),
});

/** @type {(node: Cst) => Node[]} */
function member(node) {
  if (node.image) return [];
  const line = lineOf(node);
  switch (node.name) {
    case "fieldDeclaration":
    case "constantDeclaration":
      return variables(node);
    case "methodDeclaration":
    case "interfaceMethodDeclaration": {
      const header = child(node, "methodHeader");
      const declarator = child(header, "methodDeclarator");
      const [body] = all(node, "methodBody", "block").map(block);
      const result = typeOf(child(header, "result"), dimsOf(declarator));
      return [{ ...signature(node, header, declarator), result, body }];
    }
    case "constructorDeclaration": {
      const rest = child(node, "constructorBody");
      const [first] = all(rest, "explicitConstructorInvocation").flatMap(children);
      if (first?.name.startsWith("qualified")) refuse({ line }, "a qualified super");
      const delegate = first && {
        line: lineOf(first),
        isOwn: Boolean(child(first, "This")),
        arguments: argumentsOf(first),
      };
      const body = { kind: "block", line, body: statementsIn(rest) };
      const head = signature(node, node, child(node, "constructorDeclarator"));
      return [{ ...head, kind: "constructor", delegate, body }];
    }
    case "staticInitializer":
    case "instanceInitializer": {
      const modifiers = new Set(node.name === "staticInitializer" ? ["static"] : []);
      return [{ kind: "initializer", line, modifiers, body: block(child(node, "block")) }];
    }
    case "classDeclaration":
    case "interfaceDeclaration":
      return [classOf(node)];
    case "compactConstructorDeclaration":
      return refuse({ line }, "a compact constructor");
    case "enumConstantList":
      return [];
    default:
      return classBody(node);
  }
}

/** @type {(node: Cst) => Node[]} */
export const classBody = (node) => children(node).flatMap(member);

/** @param {string} text Members that Java writes by itself. */
const implied = (text) => classBody(lexAndParse(`{${text}}`, "classBody").cst);

/** @type {(outer: Cst) => Node} */
export function classOf(outer) {
  const node = children(outer).at(-1);
  const line = lineOf(node);
  const form = node.name
    ?.match(/^(?:normal)?(Class|Interface|enum|record)Declaration/)?.[1]
    .toLowerCase();
  if (!form) refuse({ line }, "this declaration");
  const [name] = wordsOf(child(node, "typeIdentifier"));
  const body = children(node).at(-1);
  const listed = ["classImplements", "interfaceExtends"].flatMap((rule) =>
    all(node, rule, "interfaceTypeList", "interfaceType"),
  );
  const members = classBody(body);
  if (form === "enum") members.unshift(...enumMembers(name, body));
  if (form === "record") members.unshift(...recordMembers(name, node, members));
  return {
    kind: "class",
    line,
    name,
    form,
    modifiers: modifiersOf(outer),
    typeParameters: typeParametersOf(node),
    superclass: all(node, "classExtends", "classType").map((each) => typeOf(each))[0],
    interfaces: listed.map((each) => typeOf(each)),
    members,
  };
}

/** @type {(name: string, body: Cst) => Node[]} */
function enumMembers(name, body) {
  const constants = all(body, "enumConstantList", "enumConstant").map((node, ordinal) => {
    const [line, own] = [lineOf(node), child(node, "Identifier").image];
    if (child(node, "classBody")) refuse({ line }, "an enum constant with a body");
    const type = readType([name], line);
    const value = {
      kind: "new",
      line,
      type,
      arguments: argumentsOf(node),
      constant: [own, ordinal],
    };
    return {
      kind: "field",
      line,
      name: own,
      type,
      value,
      ordinal,
      modifiers: new Set(["static", "final"]),
    };
  });
  const names = constants.map((each) => each.name);
  const search = `for (${name} each : values()) if (each.name().equals(name)) return each;`;
  const methods = `static ${name}[] values() { return new ${name}[] {${names}}; }
    static ${name} valueOf(String name) { ${search} throw new IllegalArgumentException(); }`;
  return [...constants, ...implied(methods)];
}

/** @type {(name: string, node: Cst, own: Node[]) => Node[]} */
function recordMembers(name, node, own) {
  const parts = all(node, "recordHeader", "recordComponentList", "recordComponent").map(wordsOf);
  const declared = parts.map((words) => words.join(" "));
  const fields = declared.map(
    (each, at) => `private final ${each}; public ${each}() { return ${parts[at].at(-1)}; }`,
  );
  const copies = parts.map((words) => `this.${words.at(-1)} = ${words.at(-1)};`);
  /** @param {Node} each */
  const shape = (each) => `${each.kind} ${each.name} ${each.parameters?.length}`;
  const members = implied(`${fields.join("")} ${name}(${declared}) { ${copies.join("")} }`);
  return members.filter((each) => !own.map(shape).includes(shape(each)));
}
