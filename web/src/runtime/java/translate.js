/**
 * Translates Java to JavaScript that behaves exactly as it does on a JVM, or refuses it.
 *
 * parse    java-parser's concrete tree becomes a small syntax tree
 * types    names are resolved and every expression is typed. Most compile errors arise here.
 * emit     the typed tree becomes the text of a module
 * library  the signatures that `types` reads, and the code that the module calls
 *
 * @typedef {{status: "built" | "rejected" | "unsupported", script: string, log: string}} Translation
 */
import { emitProgram } from "./emit/classes.js";
import { CompileError, Unsupported } from "./errors.js";
import { parse } from "./parse/declarations.js";
import { typeProgram } from "./types/program.js";

/**
 * The log is in javac's form.
 * @param {{source: string, main: string, options: string[]}} request
 * @returns {Translation}
 */
export function translate({ source, main, options }) {
  try {
    const unit = parse(source, options.includes("--release"));
    return { status: "built", script: emitProgram(typeProgram(unit), main), log: "" };
  } catch (error) {
    if (error instanceof CompileError) {
      const text = source.split("\n")[error.line - 1] ?? "";
      const log = `solution:${error.line}: error: ${error.message}\n${text}\n`;
      return { status: "rejected", script: "", log };
    }
    // Any other error is the translator's own, and must not become the student's verdict.
    const place = error instanceof Unsupported ? `solution:${error.line}: unsupported: ` : "";
    const log = place + (error instanceof Error ? error.message : error);
    return { status: "unsupported", script: "", log };
  }
}
