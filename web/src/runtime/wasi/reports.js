/**
 * What the checks within a compiled program report. tooling/clang-support.c is the other end.
 * @import { Place } from "./endings.js"
 * @typedef {Place & import("../../lib/bridge.js").RunWarning} Warning
 * @typedef {(check: string | number, describe: () => Warning) => void} Warn
 */
import { Halt, placeOf } from "./endings.js";

const MOST_WARNINGS = 3;
/** This far past an array, the judge's process has no memory, while ours has much more. */
const FAR_OUTSIDE = 100_000;

/**
 * A check in a loop may fail a million times, so only its first failure is described.
 * @param {(warning: Warning) => void} send
 * @returns {Warn}
 */
export function warnOnce(send) {
  const failed = new Set();
  return (check, describe) => {
    if (failed.size >= MOST_WARNINGS || failed.has(check)) return;
    failed.add(check);
    send(describe());
  };
}

/**
 * @param {Warn} warn
 * @param {() => WebAssembly.Memory} memory
 */
export function reportingImports(warn, memory) {
  /** @param {number} address */
  function text(address) {
    const bytes = new Uint8Array(memory().buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
  return {
    /** @type {(line: number, array: number, index: number) => void} */
    bad_index(line, array, index) {
      const type = () => text(array).match(/'(.*?)'/)?.[1];
      warn(-line, () => ({ kind: "out-of-bounds", line, detail: `[${index}] of ${type()}` }));
      if (Math.abs(index) < FAR_OUTSIDE) return;
      if (index < 0 || index > FAR_OUTSIDE + Number(type()?.match(/\[(\d+)/)?.[1])) {
        throw new Halt({ ending: "crashed", cause: "segmentation fault", line });
      }
    },
    /** @param {number} message */
    bad_access: (message) =>
      warn(message, () => ({
        kind: "out-of-bounds",
        ...placeOf(new Error()),
        detail: text(message)
          .replace(/^.* failed: /, "")
          .trim(),
      })),
    /** @param {number} line */
    no_return(line) {
      throw new Halt({ ending: "crashed", cause: "missing return", line });
    },
    /** @param {number} line */
    zero_division(line) {
      throw new Halt({ ending: "crashed", cause: "division by zero", line });
    },
    /** @param {number} type Its mangled name, as in St12out_of_range. */
    thrown(type) {
      const name = text(type).match(/^St\d+(\w+)$/)?.[1];
      const cause = name ? `std::${name}` : "uncaught exception";
      throw new Halt({ ending: "crashed", cause, ...placeOf(new Error()) });
    },
  };
}
