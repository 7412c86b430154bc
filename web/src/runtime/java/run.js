/**
 * Runs a translated program, once for each input.
 * @import { Run } from "../../lib/bridge.js"
 * @typedef {{write: (stream: "output" | "errors", bytes: Uint8Array) => void, isFlooded: boolean}} Streams
 */
import { Unsupported } from "./errors.js";
import * as core from "./library/core.js";
import { LIBRARY } from "./library/index.js";
import { Halt, openStreams } from "./library/io.js";
import { finishWatching, startWatching } from "./library/watch.js";

/** @type {(error: unknown) => Partial<Run>} */
function endingOf(error) {
  if (error instanceof Halt) return error.run;
  if (error instanceof core.Throwable) {
    const errors = `Exception in thread "main" ${core.text(error)}\n\tat (solution:${error.line})\n`;
    return { ending: "crashed", cause: "exit status 1", errors };
  }
  if (/call stack|too much recursion/i.test(String(error))) {
    return { ending: "crashed", cause: "stack overflow" };
  }
  const line = error instanceof Unsupported ? error.line : null;
  return { ending: "unsupported", line, errors: error instanceof Error ? error.message : "" };
}

/**
 * The classes are made once, since an engine is slow to optimise new ones. Each run resets their
 * static fields.
 * @param {(runtime: object, library: object) => () => void} define The script's default export.
 * @returns {(input: string, plan: string, streams: Streams) => Partial<Run>}
 */
export function load(define) {
  const main = define(core, LIBRARY);
  const encoder = new TextEncoder();
  return (input, plan, streams) => {
    const hasRead = openStreams(input, (stream, text) => {
      streams.write(stream, encoder.encode(text));
      if (streams.isFlooded) throw new Halt({ ending: "flooded" });
    });
    startWatching(plan);
    /** @type {Partial<Run>} */
    let run = { ending: "exited" };
    try {
      main();
    } catch (error) {
      run = endingOf(error);
    }
    return { ...run, has_read: hasRead(), log: finishWatching() };
  };
}
