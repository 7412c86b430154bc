/**
 * Input and output, with Java's buffering: what is never flushed is never printed, and a second
 * reader finds that the first has taken everything.
 * @import { Run } from "../../../lib/bridge.js"
 * @import { JavaArray, Throwable } from "./core.js"
 * @import { JavaString } from "./strings.js"
 * @typedef {{write: (text: string) => void, flush: () => void, close: () => void}} Sink
 */
import { fail, JavaObject, need, string, text } from "./core.js";
import { format } from "./strings.js";

const BUFFER = 8192;
const NO_ELEMENT = "java.util.NoSuchElementException";

/** Ends the run, past every `catch`. */
export class Halt {
  /** @param {Partial<Run>} run */
  constructor(run) {
    this.run = run;
  }
}

/** A stream or a reader. */
export class Source extends JavaObject {
  at = 0;
  isClosed = false;

  /** @param {string | Source} from */
  constructor(from) {
    super();
    this.from = need(from);
  }

  /** @returns {string} All that is left. A board is shorter than a buffer, so it is taken whole. */
  get rest() {
    if (this.isClosed) fail("java.io.IOException", "Stream closed");
    if (typeof this.from !== "string") this.from = this.from.take(Number.POSITIVE_INFINITY);
    return this.from.slice(this.at);
  }

  /** @param {number} count */
  take(count) {
    const taken = this.rest.slice(0, count);
    this.at += taken.length;
    return taken;
  }

  read() {
    return this.rest ? this.take(1).charCodeAt(0) : -1;
  }

  readLine() {
    return this.rest ? string(this.take(this.rest.search(/\n|$/) + 1).replace(/\r?\n$/, "")) : null;
  }

  ready() {
    return this.rest !== "";
  }

  close() {
    this.isClosed = true;
  }
}

/** @type {(word: string, bits: number) => bigint | null} */
export function wholeNumber(word, bits) {
  const value = /^[-+]?\d+$/.test(word) ? BigInt(word) : null;
  return value !== null && BigInt.asIntN(bits, value) === value ? value : null;
}

export class Scanner extends Source {
  get word() {
    if (this.isClosed) fail("IllegalStateException", "Scanner closed");
    return this.rest.match(/^\s*\S+/)?.[0] ?? "";
  }

  hasNext() {
    return this.word !== "";
  }

  hasNextInt() {
    return wholeNumber(this.word.trim(), 32) !== null;
  }

  next() {
    return this.word ? string(this.take(this.word.length).trim()) : fail(NO_ELEMENT);
  }

  nextLong(bits = 64) {
    const value =
      wholeNumber(this.word.trim() || fail(NO_ELEMENT), bits) ??
      fail("java.util.InputMismatchException");
    this.next();
    return value;
  }

  nextInt() {
    return Number(this.nextLong(32));
  }

  nextLine() {
    return this.readLine() ?? fail(NO_ELEMENT, "No line found");
  }
}

export class StringTokenizer extends JavaObject {
  /**
   * @param {JavaString} line
   * @param {JavaString} [between]
   */
  constructor(line, between = string(" \t\n\r\f")) {
    super();
    const separators = need(between).text;
    this.line = need(line);
    this.words = [...line.text]
      .map((letter) => (separators.includes(letter) ? "\0" : letter))
      .join("")
      .split("\0")
      .filter(Boolean);
  }

  nextToken() {
    return this.line.changedTo(this.words.shift() ?? fail(NO_ELEMENT));
  }

  hasMoreTokens() {
    return this.words.length > 0;
  }

  countTokens() {
    return this.words.length;
  }
}

/** A stream or a writer. It passes on each full buffer. */
export class Writer extends JavaObject {
  held = "";
  isClosed = false;

  /**
   * @param {Sink} sink
   * @param {{size?: number, isQuiet?: boolean, flushesLines?: boolean}} habits A quiet one never throws.
   */
  constructor(sink, { size = BUFFER, isQuiet = false, flushesLines = false } = {}) {
    super();
    this.sink = need(sink);
    this.size = size;
    this.isQuiet = isQuiet;
    this.flushesLines = flushesLines;
  }

  /** @param {string} more */
  write(more) {
    if (this.isClosed) return this.isQuiet ? this : fail("java.io.IOException", "Stream closed");
    this.held += more;
    const full = this.size ? this.held.length - (this.held.length % this.size) : this.held.length;
    if (full) this.sink.write(this.held.slice(0, full));
    if (full) this.held = this.held.slice(full);
    return this;
  }

  /** @param {JavaString} value */
  writeString(value) {
    return this.write(need(value).text);
  }

  /** @param {number} code */
  writeCode(code) {
    return this.write(String.fromCharCode(code));
  }

  println(more = "") {
    this.write(`${more}\n`);
    if (this.flushesLines) this.flush();
  }

  /** @type {(template: JavaString, values: JavaArray) => this} */
  printf(template, values) {
    this.write(format(template, values));
    if (this.flushesLines) this.flush();
    return this;
  }

  flush() {
    if (this.write("").isClosed) return;
    if (this.held) this.sink.write(this.held);
    this.held = "";
    this.sink.flush();
  }

  close() {
    if (this.isClosed) return;
    this.flush();
    this.sink.close();
    this.isClosed = true;
  }
}

/** @param {(text: string) => void} write */
const printStream = (write) =>
  new Writer({ write, flush() {}, close() {} }, { size: 0, isQuiet: true });

let board = "";
let hasOpenedFile = false;

export const SYSTEM = {
  in: new Source(""),
  out: printStream(() => {}),
  err: printStream(() => {}),
  /** @param {Source} source */
  setIn(source) {
    SYSTEM.in = source;
  },
};

/** @param {unknown} name Only a file that the source names outright has been made the board. */
export function openFile(name) {
  hasOpenedFile = true;
  return name === BOARD_FILE ? new Source(board) : fail("java.io.FileNotFoundException");
}
export const BOARD_FILE = { text: ".stdin" };

/** @type {(status: number) => never} */
export function exit(status) {
  // A real exit runs no `finally`, so those must print nothing.
  SYSTEM.out.isClosed = SYSTEM.err.isClosed = true;
  throw new Halt(
    status & 255
      ? { ending: "crashed", cause: `exit status ${status & 255}` }
      : { ending: "exited" },
  );
}

/** @param {Throwable} error */
export const printStackTrace = (error) =>
  SYSTEM.err.println(`${text(error)}\n\tat (solution:${error.line})`);

/**
 * @param {string} input
 * @param {(stream: "output" | "errors", text: string) => void} write
 * @returns {() => boolean} Tells whether the program has read its input.
 */
export function openStreams(input, write) {
  const stdin = new Source(input);
  [board, hasOpenedFile] = [input, false];
  const [out, err] = /** @type {const} */ (["output", "errors"]).map((name) =>
    printStream((text) => write(name, text)),
  );
  Object.assign(SYSTEM, { in: stdin, out, err });
  return () => hasOpenedFile || stdin.at > 0;
}
