/** The two ways in which a program is turned down. */

class LineError extends Error {
  /**
   * @param {number} line
   * @param {string} message
   */
  constructor(line, message) {
    super(message);
    this.line = line;
  }
}

/** javac refuses this too, in about these words. */
export class CompileError extends LineError {}

/** It may be good Java, but is beyond this translator. The message names it. */
export class Unsupported extends LineError {}

/** @type {(at: {line: number}, message: string) => never} */
export function reject({ line }, message) {
  throw new CompileError(line, message);
}

/** @type {(at: {line: number}, what: string) => never} */
export function refuse({ line }, what) {
  throw new Unsupported(line, what);
}
