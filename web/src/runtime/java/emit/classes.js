/**
 * Writes the program as a module. Its default export defines the classes, and returns a function
 * that resets every static field and runs `main`.
 * @import { Class, Field, Method } from "../types/types.js"
 * @typedef {Map<string, string>} Strings The name of each literal.
 */
import { ownType } from "../types/scope.js";
import { isPrimitive, runtimeName, supertypes } from "../types/types.js";
import { baseOf, Emitter } from "./expressions.js";
import { bodyText, nameOf, routineText, statementText } from "./statements.js";

const quote = JSON.stringify;

/** @param {Field | Method} member */
const isStatic = ({ modifiers }) => modifiers.has("static");

/** @param {Field} field */
const zeroOf = ({ type }) =>
  isPrimitive(type) ? ({ boolean: "false", long: "0n" }[type.name] ?? "0") : "null";

/** @type {(cls: Class | undefined) => boolean} */
export const hasStaticSetup = (cls) =>
  Boolean(cls?.id && (cls.staticSetup?.length || hasStaticSetup(cls.supers[0].cls)));

/** @type {(cls: Class) => string} Names `this`, and each outer instance that it holds. */
function selves(cls) {
  let text = `const $${cls.id}=this;`;
  for (let inner = cls; inner.isInner && inner.outer; inner = inner.outer) {
    text += `const $${inner.outer.id}=$${inner.id}.outer${inner.id};`;
  }
  return text;
}

/** @type {(method: Method, strings: Strings) => string} It returns `this`, and first takes the outer instance. */
function constructorText({ owner, script, code }, strings) {
  const emitter = new Emitter(owner, strings);
  const { delegate, outer, locals, body } = /** @type {any} */ (code);
  const { method } = delegate;
  const given = delegate.operands.map((/** @type {any} */ each) => emitter.value(each));
  const first = method.owner.id
    ? `this.${method.script}(${[outer ? emitter.value(outer) : "outer", ...given]});`
    : given.length
      ? `this.describe(${given});`
      : "";
  const setup = (outer ? (owner.setup ?? []) : []).map((each) => statementText(emitter, each));
  const start = `${owner.isInner ? `this.outer${owner.id}=outer;` : ""}${selves(owner)}${first}${setup.join("")}`;
  emitter.bareResult = "this";
  const text = start + statementText(emitter, body);
  return `${script}(${["outer", ...locals.map(nameOf)]})${bodyText(emitter, `${text}return this`)}`;
}

/** @type {(cls: Class, strings: Strings) => string} */
export function classText(cls, strings) {
  const fields = [...cls.fields.values()].filter((each) => !isStatic(each));
  const methods = cls.methods.filter((each) => each.code && !isStatic(each));
  const texts = methods.map((method) => {
    if (method.name === "new") return constructorText(method, strings);
    return (
      method.script +
      routineText(new Emitter(cls, strings), /** @type {any} */ (method.code), "", selves(cls))
    );
  });
  const zeros = fields.map((field) => `this.${field.script}=${zeroOf(field)};`).join("");
  const above = supertypes(ownType(cls));
  const facts = {
    name: cls.name,
    supers: [...new Set(above.map(runtimeName))],
    fields: fields.map(({ name, script, type }) => [name, script, runtimeName(type)]),
    aliases: cls.methods.flatMap(({ script, aliases = [] }) =>
      aliases.map((alias) => [alias, script]),
    ),
  };
  const interfaces = cls.supers.slice(1).flatMap((each) => (each.cls?.id ? `C${each.cls.id}` : []));
  const start = cls.form === "enum" ? "constructor(a,b){super(a,b);" : "constructor(){super();";
  return `R.define(class C${cls.id} extends ${baseOf(cls.supers[0])}{${start}${zeros}}${texts.join("\n")}},${quote(facts)},[${interfaces}])`;
}

/** @type {(cls: Class, strings: Strings) => string} */
function staticsText(cls, strings) {
  const { id } = cls;
  const guard = hasStaticSetup(cls) ? `ready${id}||load${id}();` : "";
  const methods = cls.methods.flatMap((each) =>
    each.code && isStatic(each)
      ? `function ${each.script}${routineText(new Emitter(cls, strings), each.code, "", guard)}`
      : [],
  );
  const emitter = new Emitter(cls, strings);
  const above = emitter.loading(/** @type {Class} */ (cls.supers[0].cls));
  const setup = (cls.staticSetup ?? []).map((each) => statementText(emitter, each)).join("");
  const load = `ready${id}=true;${above}0;try{${setup}}catch(e){throw R.uncatchable(e)}`;
  return [`function load${id}()${bodyText(emitter, load)}`, ...methods].join("\n");
}

/** @type {(classes: Class[], main: string) => string} With no such main class, it does nothing. */
export function emitProgram(classes, main) {
  /** @type {Strings} */
  const strings = new Map();
  const ordered = classes.toSorted(
    (a, b) => supertypes(ownType(a)).length - supertypes(ownType(b)).length,
  );
  const code = ordered.map(
    (cls) => `const C${cls.id}=${classText(cls, strings)};\n${staticsText(cls, strings)}`,
  );
  const statics = classes.flatMap((cls) => [
    [`ready${cls.id}`, "false"],
    ...[...cls.fields.values()]
      .filter(isStatic)
      .map((field) => [
        field.script,
        field.constant ? new Emitter(cls, strings).value(field.constant) : zeroOf(field),
      ]),
  ]);
  const entry = classes
    .find(({ name }) => name === main)
    ?.methods.find(
      (each) => each.name === "main" && isStatic(each) && each.parameters[0]?.name === "String[]",
    );
  const start = entry ? `${entry.script}(R.array("java.lang.String[]",[]))` : "";
  return `export default (R,L)=>{
${[...strings].map(([text, name]) => `const ${name}=R.literal(${quote(text)});`).join("")}
${statics.map(([name]) => `let ${name};`).join("")}
${code.join("\n")}
return ()=>{${statics.map(([name, value]) => `${name}=${value};`).join("")}${start}}}`;
}
