/**
 * Tells how a compiled program ended, from what the engine threw.
 * @typedef {{line: number | null, offsets?: number[]}} Place The offsets still await their line.
 * @typedef {Partial<Place> & {ending: "exited" | "crashed" | "flooded" | "out-of-memory",
 *   cause?: string}} Exit
 */

/** Thrown through the program by one of its imports. */
export class Halt extends Error {
  /** @param {Exit} ending */
  constructor(ending) {
    super(ending.ending);
    this.ending = ending;
  }
}

/**
 * Where the program is in its bytes. WebKit's stack traces do not say.
 * @param {Error} error
 * @returns {Place}
 */
export function placeOf(error) {
  const frames = (error.stack ?? "").matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
  return { line: null, offsets: [...new Set([...frames].map(([, offset]) => Number(offset)))] };
}

/** @type {[RegExp, string][]} The engines' words for each trap. */
const TRAPS = [
  [/call stack|too much recursion/i, "stack overflow"],
  [/out of bounds/i, "segmentation fault"],
  [/by zero/i, "division by zero"],
];

/**
 * @param {unknown} error
 * @param {string} lastWords The end of the error output, where the library gives its reason.
 * @returns {Exit}
 */
export function endingOf(error, lastWords) {
  if (error instanceof Halt) return error.ending;
  const trap = TRAPS.find(([words]) => words.test(String(error)))?.[1];
  if (!(error instanceof Error && (trap || error instanceof WebAssembly.RuntimeError))) throw error;
  /** @type {Exit} */
  const crash = { ending: "crashed", ...placeOf(error) };
  if (trap) return { ...crash, cause: trap };
  const thrown = lastWords.match(/(\w+) was thrown in -fno-exceptions/)?.[1];
  if (thrown === "bad_alloc") return { ending: "out-of-memory" };
  if (thrown) return { ...crash, cause: `std::${thrown}` };
  return { ...crash, cause: /Assertion failed/.test(lastWords) ? "failed assertion" : "abort" };
}
