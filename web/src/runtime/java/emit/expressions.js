/**
 * Writes typed expressions as JavaScript. `R` is library/core.js, and `L` is library/index.js.
 * Every result can stand as an operand, with no parentheses added.
 * @import { Node } from "../parse/tree.js"
 * @import { Class, Method, Type } from "../types/types.js"
 */
import { isLang, isPrimitive, runtimeName, upper } from "../types/types.js";
import { classText, hasStaticSetup } from "./classes.js";
import { routineText, statementText } from "./statements.js";

const quote = JSON.stringify;
/** @type {Record<string, string>} What makes an integer fit each narrower type. */
const NARROWING = { byte: "<<24>>24", short: "<<16>>16", char: "&65535" };

/** Writes the expressions of one function, and counts the temporary variables that they need. */
export class Emitter {
  used = 0;
  most = 0;
  /** What a `return` with no value gives. */
  bareResult = "";
  /** @type {string[]} What "old" stands for, the innermost last. */
  olds = [];

  /**
   * @param {Class} cls The one whose code this is.
   * @param {Map<string, string>} strings The name of each literal, shared by the whole program.
   */
  constructor(cls, strings) {
    this.cls = cls;
    this.strings = strings;
  }

  /** @type {(count: number, use: (...names: string[]) => string) => string} */
  withTemporaries(count, use) {
    const names = Array.from({ length: count }, () => `t${this.used++}`);
    this.most = Math.max(this.most, this.used);
    const text = use(...names);
    this.used -= count;
    return text;
  }

  /** @type {(cls: Class) => string} */
  classText(cls) {
    return classText(cls, this.strings);
  }

  /** @type {(old: string, node: Node) => string} */
  withOld(old, node) {
    this.olds.push(old);
    const text = this.value(node);
    this.olds.pop();
    return text;
  }

  /** @type {(node: Node) => string} */
  value(node) {
    const { kind, line, type, operands, field } = node;
    const [first] = operands;
    const all = () => operands.map((/** @type {Node} */ each) => this.value(each));
    switch (kind) {
      case "constant":
        return this.constant(node.value);
      case "local":
        return `${node.local.name}$${node.local.id}`;
      case "old":
        return this.olds.at(-1) ?? "";
      case "this":
        return `$${node.cls.id}`;
      case "static":
        return field.owner.id
          ? `(${this.loading(field.owner)}${field.script})`
          : `L.${field.owner.simpleName}.${field.script}`;
      case "field":
      case "length":
        return `${this.object(first, line)}.${field?.script ?? "length"}`;
      case "index":
        return this.withTemporaries(
          2,
          (a, i) =>
            `(${a}=${this.value(first)},${i}=${this.value(operands[1])},${a}?.[${i}]??R.item(${a},${i},${line}))`,
        );
      case "assign":
        return this.assignment(node);
      case "unary":
        return arithmetic(type, `${node.operator === "+" ? "" : node.operator}${all()}`);
      case "binary":
        return binary(node, all());
      case "concat":
        return `R.string(${this.text(node)})`;
      case "conditional":
        return `(${this.value(first)}?${this.value(operands[1])}:${this.value(operands[2])})`;
      case "convert":
        return conversion(this.value(first), first.type.name, type.name);
      case "box":
        return `R.box(${all()},${quote(first.type.name)})`;
      case "unbox":
        return `${this.object(first, line)}.value`;
      case "upcast":
        return this.value(first);
      case "cast":
        return type.bound
          ? this.value(first)
          : `R.cast(${all()},${quote(runtimeName(type))},${line})`;
      case "instanceof":
        return `R.isInstance(${all()},${quote(runtimeName(node.tested))})`;
      case "array":
        return `R.array(${quote(runtimeName(type))},[${all()}])`;
      case "newArray":
        return `R.newArray(${quote(runtimeName(type))},[${all()}],${line})`;
      case "clone":
        return `R.copy(${this.object(first, line)})`;
      case "call":
        return this.call(node);
      case "new":
        return this.creation(node);
      case "lambda": {
        const { cls } = upper(type);
        const code = routineText(new Emitter(this.cls, this.strings), node.code, "=>");
        return `R.lambda(${cls?.id ? `C${cls.id}` : quote(cls?.name)},${quote([node.method.script, ...(node.method.aliases ?? [])])},${code})`;
      }
      default:
        return `(()=>{${statementText(this, node.body)}})()`;
    }
  }

  /** @type {(value: unknown) => string} Equal literals are one object, as `==` can tell. */
  constant(value) {
    if (typeof value !== "string")
      return `(${Object.is(value, -0) ? "-0" : value}${typeof value === "bigint" ? "n" : ""})`;
    if (!this.strings.has(value)) this.strings.set(value, `s${this.strings.size}`);
    return this.strings.get(value) ?? "";
  }

  /** @type {(node: Node, line: number) => string} A value that must not be null. */
  object(node, line) {
    return node.kind === "this" ? this.value(node) : `(${this.value(node)}??R.noObject(${line}))`;
  }

  /** @param {Class} cls A class's static fields get their values when it is first used. */
  loading(cls) {
    return cls !== this.cls && hasStaticSetup(cls) ? `ready${cls.id}||load${cls.id}(),` : "";
  }

  /** @type {(node: Node) => string} As a JavaScript string. */
  text(node) {
    if (node.kind === "concat")
      return `(${node.operands.map((/** @type {Node} */ each) => this.text(each)).join("+")})`;
    if (node.kind === "constant" && isLang(node.type, "String")) return quote(node.value);
    return isPrimitive(node.type)
      ? `R.show(${this.value(node)},${quote(node.type.name)})`
      : `R.text(${this.value(node)})`;
  }

  /** @type {(node: Node) => string} Java checks the place only after it has evaluated the value. */
  assignment({ operands: [target, value], isCompound, isPostfix, line }) {
    const { kind, field, operands } = target;
    return this.withTemporaries(
      operands.length + Number(Boolean(isCompound)) + Number(operands.length > 0),
      (...names) => {
        const [a, i] = names;
        const steps = operands.map(
          (/** @type {Node} */ each, /** @type {number} */ at) =>
            `${names[at]}=${this.value(each)}`,
        );
        const place =
          kind === "index"
            ? `${a}[${i}]`
            : kind === "field"
              ? `(${a}??R.noObject(${line})).${field.script}`
              : (field?.script ?? this.value(target));
        const [old, result] = [names[operands.length], names.at(-1)];
        const loading = kind === "static" ? this.loading(field.owner) : "";
        if (isCompound)
          steps.push(
            `${loading}${old}=${kind === "index" ? `${a}?.[${i}]??R.item(${a},${i},${line})` : place}`,
          );
        const fresh = isCompound ? this.withOld(old, value) : this.value(value);
        if (!operands.length) steps.push(`${isCompound ? "" : loading}${place}=${fresh}`);
        else {
          const check =
            kind === "index" && !isCompound ? `${a}?.[${i}]??R.item(${a},${i},${line}),` : "";
          steps.push(`${result}=${fresh},${check}${place}=${result}`);
        }
        return `(${steps}${isPostfix ? `,${old}` : ""})`;
      },
    );
  }

  /**
   * The library throws at the line that was noted last, so the last operand notes it.
   * @type {(node: Node) => string[]}
   */
  operands({ method, operands, line, hasReceiver }) {
    const texts = operands.map((/** @type {Node} */ each, /** @type {number} */ at) => {
      if (!method.takesText || at < operands.length - 1) return this.value(each);
      return method.parameters.at(-1).element
        ? `R.letters(${this.object(each, line)})`
        : this.text(each);
    });
    const isNoted = hasReceiver
      ? operands[0].kind !== "this" || !method.owner.id
      : !method.owner.id;
    if (isNoted && texts.length) texts.push(`R.at(${texts.pop()},${line})`);
    return texts;
  }

  /** @type {(node: Node) => string} */
  call(node) {
    const { script, owner } = /** @type {Method} */ (node.method);
    const texts = this.operands(node);
    if (!node.hasReceiver)
      return owner.id
        ? `${script}(${texts})`
        : `L.${script.includes(".") ? script : `${owner.simpleName}.${script}`}(${texts})`;
    const [receiver, ...rest] = texts;
    const [{ isSuper, type, kind }] = node.operands;
    if (isSuper) return `${baseOf(type)}.prototype.${script}.call(${texts})`;
    const object = kind === "this" ? receiver : `(${receiver}??R.NULL)`;
    if (script.includes(".")) return `L.${script}(${[object, ...rest]})`;
    return `${owner.name === "java.lang.Object" ? `R.asObject(${object})` : object}.${script}(${rest})`;
  }

  /** @type {(node: Node) => string} */
  creation(node) {
    const { method, constant, declared, line } = node;
    const { owner, script } = method;
    const texts = this.operands(node);
    if (!owner.id) return `(R.at(0,${line}),L.${owner.simpleName}.${script}(${texts}))`;
    const cls = declared ? `(${this.classText(declared)})` : `C${owner.id}`;
    const name = constant ? `${this.constant(constant[0])},${constant[1]}` : "";
    return `(${this.loading(owner)}R.at(0,${line}),new ${cls}(${name}).${script}(${texts}))`;
  }
}

/** @type {(type: Type) => string} The JavaScript class that stands for a superclass. */
export function baseOf({ cls }) {
  if (cls?.id) return `C${cls.id}`;
  return `R.${{ Object: "JavaObject", Enum: "Enum", Record: "Record" }[cls?.simpleName ?? ""] ?? "Throwable"}`;
}

/** @type {(type: Type, text: string) => string} Wraps a result as its type does. */
function arithmetic({ name }, text) {
  if (name === "long") return `BigInt.asIntN(64,${text})`;
  return name === "int" ? `((${text})|0)` : name === "float" ? `Math.fround(${text})` : `(${text})`;
}

/** @type {(node: Node, texts: string[]) => string} */
function binary({ operator, type, line }, [a, b]) {
  const { name } = type;
  if (name === "boolean") {
    if (operator === "&" || operator === "|") return `((${a}${operator}${b})!==0)`;
    return `(${a}${{ "==": "===", "!=": "!==", "^": "!==" }[/** @type {string} */ (operator)] ?? operator}${b})`;
  }
  if (name === "int" && operator === "*") return `Math.imul(${a},${b})`;
  if (name === "long" && operator === ">>>")
    return arithmetic(type, `BigInt.asUintN(64,${a})>>BigInt(${b}&63)`);
  if (name === "long" && (operator === "<<" || operator === ">>"))
    return arithmetic(type, `${a}${operator}BigInt(${b}&63)`);
  const divides = (operator === "/" || operator === "%") && (name === "int" || name === "long");
  return arithmetic(type, `${a}${operator}${divides ? `(${b}||R.byZero(${line}))` : b}`);
}

/** @type {(text: string, from: string, to: string) => string} */
function conversion(text, from, to) {
  const isFromInt = !["long", "float", "double"].includes(from);
  if (isFromInt && to in NARROWING) return `(${text}${NARROWING[to]})`;
  return isFromInt && (to === "int" || to === "double")
    ? text
    : `R.convert(${text},${quote(from)},${quote(to)})`;
}
