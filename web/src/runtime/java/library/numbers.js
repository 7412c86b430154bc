/** Primitive values. A long is a bigint, a char is its code, and the rest are as in JavaScript. */

/** @type {Record<string, number>} */
const BITS = { byte: 8, short: 16, int: 32, long: 64 };

/** @type {(value: any, from: string, to: string) => any} A cast between numeric types. */
export function convert(value, from, to) {
  if (to === "double") return Number(value);
  if (to === "float") return Math.fround(Number(value));
  let whole = value;
  if (from === "double" || from === "float") {
    const most = 2 ** (to === "long" ? 63 : 31);
    whole = value >= most ? BigInt(most) - 1n : Math.trunc(Math.max(value, -most)) || 0;
  }
  const bits =
    to === "char" ? BigInt.asUintN(16, BigInt(whole)) : BigInt.asIntN(BITS[to], BigInt(whole));
  return to === "long" ? bits : Number(bits);
}

/** @type {(value: any, type: string) => string} As Java prints it. */
export function show(value, type) {
  if (type === "char") return String.fromCharCode(value);
  if ((type !== "double" && type !== "float") || !Number.isFinite(value)) return String(value);
  let shortest = value;
  for (let digits = 9; type === "float" && digits; digits--) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) shortest = rounded;
  }
  const size = Math.abs(shortest);
  const isPlain = !size || (size >= 1e-3 && size < 1e7);
  const text = isPlain ? String(shortest) : shortest.toExponential().replace(/e\+?/, "E");
  return (Object.is(value, -0) ? "-" : "") + text.replace(/^-?\d+(?=E|$)/, "$&.0");
}

/** @type {(a: any, b: any) => number} */
export const compareNumbers = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

/** @type {(a: number, b: number) => number} NaN comes last, and -0 before 0. */
export const compareDoubles = (a, b) =>
  compareNumbers(a, b) ||
  compareNumbers(Number.isNaN(a), Number.isNaN(b)) ||
  compareNumbers(1 / a, 1 / b);

/** @type {(value: any, type: string) => number} */
export function hashOfPrimitive(value, type) {
  if (type === "boolean") return value ? 1231 : 1237;
  // An engine has several NaNs, and Java counts them as one.
  if (Number.isNaN(value)) return type === "float" ? 0x7fc00000 : 0x7ff80000;
  if (type === "float") return new Int32Array(Float32Array.of(value).buffer)[0];
  if (type !== "long" && type !== "double") return value;
  const [low, high] = new Int32Array(
    (type === "long" ? BigInt64Array.of(value) : Float64Array.of(value)).buffer,
  );
  return low ^ high;
}
