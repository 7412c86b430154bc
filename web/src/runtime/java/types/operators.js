/**
 * Conversions and operators. A typed expression has its `operands` in the order of evaluation.
 * Constants are worked out here, since Java's rules of typing and flow depend on their values.
 * @import { Node } from "../parse/tree.js"
 * @import { Type } from "./types.js"
 */
import { refuse, reject } from "../errors.js";
import { convert, show } from "../library/numbers.js";
import { boxed, guessedType, libraryType } from "./library.js";
import {
  BOOLEAN,
  hasOtherArguments,
  INT,
  isIntegral,
  isLang,
  isNumeric,
  isPrimitive,
  isSubtype,
  mayBeBoth,
  NULL,
  nameOf,
  promoted,
  supertypes,
  unboxed,
  VOID,
} from "./types.js";

const SHIFTS = ["<<", ">>", ">>>"];
const COMPARISONS = ["<", ">", "<=", ">=", "==", "!="];

/** @type {Record<string, (a: any, b: any) => unknown>} Integers come as bigints. */
const FOLDS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "&&": (a, b) => a && b,
  "||": (a, b) => a || b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >> b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

/** @type {(kind: string, at: {line: number}, type: Type, operands?: Node[], more?: object) => Node} */
export const typed = (kind, { line }, type, operands = [], more = {}) => ({
  kind,
  line,
  type,
  operands,
  ...more,
});

/** @type {(at: {line: number}, type: Type, value: unknown) => Node} */
export const constant = (at, type, value) => typed("constant", at, type, [], { value });

/** @param {Node} node */
export const isConstant = (node) => node.kind === "constant" && node.type !== NULL;

/** @type {(at: {line: number}, types: Type[], message: string) => never} */
export const mistyped = (at, types, message) =>
  types.some((each) => each.isGuess)
    ? refuse(at, "a type that cannot be inferred")
    : reject(at, message);

/** @type {(value: Node, type: Type) => Node} Boxes, unboxes, widens or narrows, as need be. */
export function converted(value, type) {
  const from = value.type;
  if (!isPrimitive(type))
    return isPrimitive(from) ? typed("box", value, boxed(from), [value]) : value;
  if (!isPrimitive(from)) return converted(typed("unbox", value, unboxed(from), [value]), type);
  if (from.name === type.name) return value;
  if (isConstant(value)) return constant(value, type, convert(value.value, from.name, type.name));
  return typed("convert", value, type, [value]);
}

/** @type {(from: Type, to: Type) => boolean} As an argument is passed, with boxing. */
export const isConvertible = (from, to) =>
  isSubtype(isPrimitive(to) ? unboxed(from) : boxed(from), to);

/** @type {(value: Node, type: Type) => boolean} An int constant may go into a narrower type. */
function fitsInto(value, type) {
  const isSmall = (/** @type {Type} */ each) => isNumeric(each) && isSubtype(each, INT);
  const narrowed = () => convert(value.value, "int", type.name);
  return isConstant(value) && isSmall(value.type) && isSmall(type) && narrowed() === value.value;
}

/** @type {(value: Node, type: Type) => Node} As it is assigned. */
export function coerce(value, type) {
  const from = value.type;
  if (isConvertible(from, type)) {
    if (hasOtherArguments(from, type)) refuse(value, `${nameOf(from)} used as ${nameOf(type)}`);
    return converted(value, type);
  }
  const plain = unboxed(type);
  if (fitsInto(value, plain) && (plain.name !== "int" || plain === type))
    return converted(converted(value, plain), type);
  const isLossy = isNumeric(from) && isNumeric(type);
  const why = isLossy
    ? `possible lossy conversion from ${from.name} to ${type.name}`
    : `${nameOf(from)} cannot be converted to ${nameOf(type)}`;
  return mistyped(value, [from, type], `incompatible types: ${why}`);
}

/** @type {(value: Node, type: Type) => Node} */
export function cast(value, type) {
  const from = value.type;
  if (isPrimitive(type)) {
    if (isConvertible(from, type) || (isNumeric(from) && isNumeric(type)))
      return converted(value, type);
    if (!isPrimitive(from) && isSubtype(boxed(type), from))
      return converted(cast(value, boxed(type)), type);
  } else if (isPrimitive(from) ? isConvertible(from, type) : mayBeBoth(from, type)) {
    if (isConstant(value) && isLang(type, "String")) return value;
    return typed(isConvertible(from, type) ? "upcast" : "cast", value, type, [
      converted(value, type),
    ]);
  }
  return mistyped(
    value,
    [from],
    `incompatible types: ${nameOf(from)} cannot be converted to ${nameOf(type)}`,
  );
}

/** @type {(at: Node, operator: string, value: Node) => Node} */
export function unary(at, operator, value) {
  const from = unboxed(value.type);
  const isAllowed =
    operator === "!"
      ? from.name === "boolean"
      : operator === "~"
        ? isIntegral(from)
        : isNumeric(from);
  if (!isAllowed)
    mistyped(at, [from], `bad operand type ${nameOf(value.type)} for unary operator '${operator}'`);
  const type = operator === "!" ? BOOLEAN : promoted(from);
  const operand = converted(value, type);
  if (!isConstant(operand)) return typed("unary", at, type, [operand], { operator });
  const { value: old } = operand;
  if (operator === "!" || operator === "+")
    return constant(at, type, operator === "!" ? !old : old);
  const result = operator === "-" ? -old : ~old;
  return constant(at, type, isIntegral(type) ? convert(BigInt(result), "long", type.name) : result);
}

/** @type {(at: Node, operator: string, left: Node, right: Node) => Node} */
export function binary(at, operator, left, right) {
  const types = [left.type, right.type];
  const [one, two] = types.map(unboxed);
  const isEquality = operator === "==" || operator === "!=";
  if (operator === "+" && types.some((each) => isLang(each, "String")) && !types.includes(VOID)) {
    const type = libraryType("String");
    const texts = () => [left, right].map((each) => show(each.value, each.type.name)).join("");
    return isConstant(left) && isConstant(right)
      ? constant(at, type, texts())
      : typed("concat", at, type, [left, right]);
  }
  if (isEquality && !types.some(isPrimitive)) {
    if (!mayBeBoth(left.type, right.type))
      mistyped(at, types, `incomparable types: ${types.map(nameOf).join(" and ")}`);
    return typed("binary", at, BOOLEAN, [left, right], { operator });
  }
  const isLogical =
    one.name === "boolean" && two.name === "boolean" && /^(&&?|\|\|?|\^|[=!]=)$/.test(operator);
  const isBitwise = SHIFTS.includes(operator) || /^[&|^]$/.test(operator);
  const isArithmetic =
    !/^(&&|\|\|)$/.test(operator) && [one, two].every(isBitwise ? isIntegral : isNumeric);
  if (isEquality && !isLogical && !isArithmetic && types.some((each) => isLang(each, "Object")))
    refuse(at, "comparing an Object with a primitive");
  if (!isLogical && !isArithmetic)
    mistyped(at, types, `bad operand types for binary operator '${operator}'`);
  const isShift = SHIFTS.includes(operator);
  const type = isLogical ? BOOLEAN : isShift ? promoted(one) : promoted(one, two);
  const operands = [converted(left, type), converted(converted(right, two), isShift ? INT : type)];
  const result = COMPARISONS.includes(operator) ? BOOLEAN : type;
  const isByZero = /^[/%]$/.test(operator) && isIntegral(type) && !operands[1].value;
  if (!operands.every(isConstant) || isByZero)
    return typed("binary", at, result, operands, { operator });
  return constant(at, result, fold(operator, type, operands[0].value, operands[1].value));
}

/** @type {(operator: string, type: Type, left: any, right: any) => unknown} */
function fold(operator, type, left, right) {
  if (COMPARISONS.includes(operator)) return FOLDS[operator](left, right);
  if (type === BOOLEAN) return Boolean(FOLDS[operator](left, right));
  if (!isIntegral(type)) return convert(FOLDS[operator](left, right), "double", type.name);
  const bits = type.name === "long" ? 64 : 32;
  const first = operator === ">>>" ? BigInt.asUintN(bits, BigInt(left)) : BigInt(left);
  const second = BigInt(SHIFTS.includes(operator) ? right & (bits - 1) : right);
  return convert(FOLDS[operator](first, second), "long", type.name);
}

/** @type {(values: Node[], expected: Type | null) => Type} Of the branches of a conditional. */
export function commonType(values, expected) {
  const types = values.map(({ type }) => type);
  const plain = types.map(unboxed);
  if (types.every((each) => nameOf(each) === nameOf(types[0]))) return types[0];
  if (plain.every((each) => each.name === "boolean")) return BOOLEAN;
  if (plain.every(isNumeric)) {
    /** @type {(value: Node, at: number, type: Type) => boolean} */
    const suits = (value, at, type) =>
      plain[at].name === type.name ||
      (plain[at].name === "byte" && type.name === "short") ||
      (value.type.name === "int" && fitsInto(value, type));
    const narrow = plain.find(
      (type) => type.name !== "int" && values.every((value, at) => suits(value, at, type)),
    );
    return narrow ?? promoted(...plain);
  }
  if (expected && !expected.isGuess) return expected;
  const objects = types.filter((each) => each !== NULL).map(boxed);
  /** @param {Type} type */
  const holdsAll = (type) => objects.every((each) => isSubtype(each, type));
  const shared = supertypes(objects[0]).find(holdsAll);
  return objects.find(holdsAll) ?? (shared ? { ...shared, isGuess: true } : guessedType());
}
