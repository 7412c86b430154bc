/**
 * The program's classes, in three passes: their names, their members' signatures, and their code.
 * @import { Unit } from "../parse/declarations.js"
 * @import { Node } from "../parse/tree.js"
 * @import { Scope } from "./scope.js"
 * @import { Class, Field, Method, Type } from "./types.js"
 */
import { CompileError, refuse, reject } from "../errors.js";
import { invoke, outerFor } from "./calls.js";
import { valueAs } from "./expressions.js";
import { checkFlow } from "./flow.js";
import { isInJdk, isListed, libraryType } from "./library.js";
import { isConstant, typed } from "./operators.js";
import { declareLocal, findMethods, ownType, resolveType, signatureOf, within } from "./scope.js";
import { statement } from "./statements.js";
import {
  bindingsOf,
  instanceOf,
  isLang,
  isPrimitive,
  isSubtype,
  supertypes,
  VOID,
} from "./types.js";

/** A program's class may extend or implement these, and any exception or functional interface. */
const OPEN_TO_EXTEND = [
  "Object",
  "Enum",
  "Record",
  "Cloneable",
  "Serializable",
  "AutoCloseable",
  "Iterable",
  "Iterator",
];

/** @type {(unit: Unit) => Class[]} All but the local ones, which stand among the statements. */
export function typeProgram(unit) {
  const program = {
    package: unit.package,
    imports: unit.imports,
    classes: new Map(),
    locals: [],
    lastId: 0,
  };
  /** @type {Scope} */
  const scope = within(/** @type {any} */ ({ program, routine: null, targets: [], handlers: [] }), {
    parent: null,
  });
  for (const each of unit.imports) {
    const place = each.name.replace(/\.[^.]*$/, "");
    if (!each.isStatic && !each.name.endsWith("*") && isListed(place) && !isInJdk(each.name))
      reject(each, `cannot find symbol: class ${each.name.slice(place.length + 1)}`);
    if (!/^javax?\./.test(place) && !place.startsWith(`${unit.package}.`))
      refuse(each, `import ${each.name}`);
  }
  const classes = unit.classes.flatMap((node) => declare(scope, node, program.classes));
  for (const pass of [resolveSupers, resolveMembers, resolveOverrides, typeBodies])
    for (const cls of classes) pass(cls);
  for (const { capturedAt: line, writes, name } of scope.program.locals) {
    // Whether two assignments exclude each other takes more analysis than we do.
    if (line && writes > 1)
      refuse({ line }, `${name}, which changes and is used in a lambda or an inner class`);
  }
  return classes;
}

/** @type {(scope: Scope, node: Node, base?: Type) => Class} `base` is that of an anonymous one. */
export function declareLocalClass(scope, node, base) {
  const [cls, ...inner] = declare(scope, node, new Map());
  if (inner.length) refuse(node, "a class within a local class");
  cls.isInner = false; // Its code is written in place, and sees the outer `this` as a closure does.
  if (!base) scope.types.set(node.name, instanceOf(cls));
  resolveSupers(cls, base);
  for (const pass of [resolveMembers, resolveOverrides, typeBodies]) pass(cls);
  const hasStatic =
    cls.staticSetup?.length ||
    cls.methods.some((each) => each.modifiers.has("static")) ||
    [...cls.fields.values()].some((each) => each.modifiers.has("static") && !each.constant);
  if (hasStatic) refuse(node, "a static member of a local class");
  return cls;
}

/** @type {(scope: Scope, node: Node, siblings: Map<string, Class>) => Class[]} */
function declare(scope, node, siblings) {
  const { program, cls: outer } = scope;
  const { name: simpleName, form, modifiers } = node;
  if (siblings.has(simpleName)) reject(node, `duplicate class: ${simpleName}`);
  const id = ++program.lastId;
  const isStatic =
    !outer || form !== "class" || modifiers.has("static") || outer.form === "interface";
  const name = outer
    ? `${outer.name}$${simpleName || id}`
    : [program.package, simpleName].filter(Boolean).join(".");
  /** @type {Class} */
  const cls = {
    name,
    simpleName,
    form,
    modifiers,
    id,
    node,
    outer,
    isInner: !isStatic,
    parameters: [],
    supers: [],
    fields: new Map(),
    methods: [],
    classes: new Map(),
  };
  const own = within(scope, {
    cls,
    members: cls,
    isStatic,
    targets: [],
    handlers: [],
    routine: null,
  });
  cls.scope = own;
  cls.parameters = declareVariables(own, node);
  siblings.set(simpleName, cls);
  return [cls, ...membersOf(cls, "class").flatMap((each) => declare(own, each, cls.classes))];
}

/** @type {(cls: Class, ...kinds: string[]) => Node[]} */
const membersOf = ({ node }, ...kinds) =>
  node?.members.filter((/** @type {Node} */ each) => kinds.includes(each.kind));

/** @type {(cls: Class) => Scope} */
const scopeOf = ({ scope }) => /** @type {Scope} */ (scope);

/** @type {(scope: Scope, node: Node) => Type[]} */
const declareVariables = (scope, node) =>
  node.typeParameters.map((/** @type {Node} */ { name }) => {
    const variable = { name, bound: libraryType("Object") };
    scope.types.set(name, variable);
    return variable;
  });

/** @type {(scope: Scope, node: Node, variables: Type[]) => void} A bound may name its own variable. */
function resolveBounds(scope, node, variables) {
  for (const [at, { bound }] of node.typeParameters.entries())
    if (bound) variables[at].bound = resolveType(scope, bound);
}

/** @type {(cls: Class, base?: Type) => void} */
function resolveSupers(cls, base) {
  const [scope, node] = [scopeOf(cls), /** @type {Node} */ (cls.node)];
  resolveBounds(scope, node, cls.parameters);
  const written = base
    ? [base]
    : [node.superclass ?? [], node.interfaces].flat().map((each) => resolveType(scope, each));
  const implied =
    cls.form === "enum"
      ? { ...libraryType("Enum"), args: [ownType(cls)] }
      : libraryType(cls.form === "record" ? "Record" : "Object");
  const supers = written[0]?.cls?.form === "class" ? written : [implied, ...written];
  for (const [at, type] of supers.entries()) {
    if (!type.cls || supertypes(type).some((each) => each.cls === cls))
      return reject(node, `cyclic inheritance involving ${cls.simpleName}`);
    if (at && type.cls.form !== "interface") reject(node, "interface expected here");
    const isSimple =
      type.cls.form === "interface" &&
      findMethods(type).filter(([each]) => each.modifiers.has("abstract")).length === 1;
    const isOpen =
      type.cls.id ||
      OPEN_TO_EXTEND.includes(type.name) ||
      isSimple ||
      isSubtype(type, libraryType("Throwable"));
    if (!isOpen) refuse(node, `a class that extends ${type.name}`);
  }
  if (node.superclass && written[0].cls?.form === "interface")
    reject(node, "no interface expected here");
  cls.supers = supers;
}

/** @param {Class} cls */
function resolveMembers(cls) {
  const isInterface = cls.form === "interface";
  for (const node of membersOf(cls, "field")) {
    const { name } = node;
    if (cls.fields.has(name))
      reject(node, `variable ${name} is already defined in class ${cls.simpleName}`);
    const modifiers = new Set([...node.modifiers, ...(isInterface ? ["static", "final"] : [])]);
    cls.fields.set(name, {
      name,
      script: `${name}$${cls.id}`,
      type: resolveType(scopeOf(cls), node.type),
      owner: cls,
      modifiers,
      node,
    });
  }
  const written = membersOf(cls, "method", "constructor");
  const line = cls.node?.line ?? 0;
  const plain = {
    kind: "constructor",
    line,
    name: cls.simpleName,
    modifiers: new Set(),
    typeParameters: [],
    parameters: [],
    throws: [],
    body: { kind: "block", line, body: [] },
  };
  if (!isInterface && !membersOf(cls, "constructor").length) written.push(plain);
  for (const node of written) {
    const method = methodOf(cls, node);
    const key = signatureOf(method, new Map());
    if (cls.methods.some((each) => signatureOf(each, new Map()) === key))
      reject(node, `method ${node.name} is already defined in class ${cls.simpleName}`);
    cls.methods.push(method);
  }
}

/** @type {(owner: Class, node: Node) => Method} */
function methodOf(owner, node) {
  const scope = within(scopeOf(owner));
  const isConstructor = node.kind === "constructor";
  if (isConstructor && node.name !== owner.simpleName)
    reject(node, "invalid method declaration; return type required");
  const modifiers = new Set(node.modifiers);
  if (owner.form === "interface") modifiers.add("public");
  if (!node.body && owner.form !== "interface" && !modifiers.has("abstract"))
    reject(node, "missing method body, or declare abstract");
  if (!node.body) modifiers.add("abstract");
  const variables = declareVariables(scope, node);
  resolveBounds(scope, node, variables);
  /** @param {any} written */
  const resolve = (written) => resolveType(scope, written);
  const name = isConstructor ? "new" : node.name;
  return {
    ...{ name, script: `${name}$${++scope.program.lastId}`, owner, modifiers, variables, node },
    parameters: node.parameters.map((/** @type {Node} */ { type }) => resolve(type)),
    isVariadic: Boolean(node.parameters.at(-1)?.isVariadic),
    result: isConstructor ? VOID : resolve(node.result),
    throws: node.throws.map(resolve),
  };
}

/** @param {Class} cls A method also takes the JavaScript names of all that it overrides. */
function resolveOverrides(cls) {
  const above = supertypes(ownType(cls)).slice(1);
  for (const method of cls.methods.filter(({ name }) => name !== "new")) {
    const key = signatureOf(method, new Map());
    const overridden = above.flatMap((type) =>
      (type.cls?.methods ?? []).filter(
        (each) => !each.modifiers.has("private") && signatureOf(each, bindingsOf(type)) === key,
      ),
    );
    const at = /** @type {Node} */ (method.node);
    for (const { modifiers, owner, script } of overridden) {
      if (modifiers.has("public") && !modifiers.has("protected") && !method.modifiers.has("public"))
        reject(
          at,
          `${method.name} cannot override that of ${owner.simpleName}: attempting to assign weaker access privileges; was public`,
        );
      if (script.includes(".")) refuse(at, `overriding ${owner.simpleName}.${method.name}`);
    }
    method.aliases = [...new Set(overridden.map(({ script }) => script))];
  }
  if (cls.form === "interface" || cls.modifiers.has("abstract")) return;
  const [missing] =
    findMethods(ownType(cls)).find(([each]) => each.modifiers.has("abstract")) ?? [];
  if (missing)
    reject(
      /** @type {Node} */ (cls.node),
      `${cls.simpleName || "this class"} is not abstract and does not override abstract method ${missing.name}`,
    );
}

/** @type {(field: Field) => Node | null} Its value, if Java counts that as a constant. */
export function constantOf(field) {
  const { node, type, modifiers, owner } = field;
  if (field.constant !== undefined) return field.constant;
  field.constant = null; // Its own value may name it.
  if (!node?.value || !modifiers.has("final") || !(isPrimitive(type) || isLang(type, "String")))
    return null;
  const value = valueAs(
    within(scopeOf(owner), { isStatic: modifiers.has("static") }),
    node.value,
    type,
  );
  field.constant = isConstant(value) ? value : null;
  return field.constant;
}

/** @param {Class} cls */
function typeBodies(cls) {
  [cls.setup, cls.staticSetup] = [[], []];
  for (const node of membersOf(cls, "field", "initializer")) {
    const field = cls.fields.get(node.name);
    const isStatic = (field ?? node).modifiers.has("static");
    const scope = within(scopeOf(cls), {
      isStatic,
      routine: { result: VOID, isConstructor: true },
    });
    if (field && (!node.value || (isStatic && constantOf(field)))) continue;
    const body = field ? assignmentTo(scope, field, node) : statement(scope, node.body);
    checkFlow({ ...node, body }, false);
    (isStatic ? cls.staticSetup : cls.setup).push(body);
  }
  for (const method of cls.methods) if (method.node?.body) typeMethod(method, method.node);
}

/** @type {(scope: Scope, field: Field, node: Node) => Node} */
function assignmentTo(scope, field, node) {
  const { type, owner: cls } = field;
  const self = scope.isStatic ? [] : [typed("this", node, ownType(cls), [], { cls })];
  const target = typed(scope.isStatic ? "static" : "field", node, type, self, { field });
  // A constructor's `throws` covers the initialisers too, which takes more analysis than we do.
  try {
    return {
      kind: "effect",
      line: node.line,
      value: typed("assign", node, type, [target, valueAs(scope, node.value, type)]),
    };
  } catch (error) {
    const isUnsure =
      !scope.isStatic && error instanceof CompileError && error.message.startsWith("unreported");
    if (isUnsure) refuse(node, "an initialiser that throws");
    throw error;
  }
}

/** @type {(method: Method, node: Node) => void} */
function typeMethod(method, node) {
  const { owner, result, modifiers, variables } = method;
  const isConstructor = method.name === "new";
  const handlers = [{ types: method.throws, thrown: [] }];
  const scope = within(scopeOf(owner), {
    isStatic: modifiers.has("static"),
    routine: { result, isConstructor },
    handlers,
  });
  for (const each of variables) scope.types.set(each.name, each);
  const locals = method.parameters.map((type, at) =>
    declareLocal(scope, node.parameters[at], type, true),
  );
  const first = node.delegate ?? { line: node.line, arguments: [] };
  const holder = first.isOwn ? ownType(owner) : owner.supers[0];
  const delegate =
    isConstructor && invoke(scope, first, findMethods(holder, "new"), { holder, expected: null });
  const outer = delegate && !first.isOwn && outerFor(scopeOf(owner), node, delegate.method.owner);
  method.code = {
    kind: "routine",
    line: node.line,
    locals,
    body: statement(scope, node.body),
    delegate,
    outer,
  };
  checkFlow(method.code, result !== VOID);
}
