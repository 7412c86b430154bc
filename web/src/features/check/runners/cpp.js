/**
 * C and C++ are compiled once, and each board runs in a new instance.
 * @import { Execute, Run } from "../../../lib/bridge.js"
 * @import { Place } from "../../../runtime/wasi/endings.js"
 * @import { Host, OnProgress, Runner } from "./types.js"
 */
import { cppLanguage } from "@codemirror/lang-cpp";
import { startWorker } from "../../../runtime/sealed.js";
import { Compiler, hasCompiler } from "./compiler.js";
import { Sandbox } from "./sandbox.js";

class Executable {
  #sandbox = new Sandbox(() => startWorker("wasi.js", {}, () => {}));
  /** @type {Map<string, number | null>} By stack of calls. */
  #lines = new Map();
  #compiler;
  #program;

  /**
   * @param {Compiler} compiler
   * @param {Uint8Array} program
   */
  constructor(compiler, program) {
    this.#compiler = compiler;
    this.#program = program;
  }

  /** @type {(request: Execute, signal: AbortSignal) => Promise<Run>} */
  async run({ input, seconds, plan }, signal) {
    const attempt = () => {
      const program = this.#sandbox.isUsed ? null : this.#program;
      return this.#sandbox.run({ program, input, plan }, seconds, signal);
    };
    let run = await attempt();
    // An engine may run out of memory before it frees old instances. A new worker has none.
    if (run.ending === "unsupported") run = await attempt();
    for (const place of [run, ...run.warnings]) await this.#findLine(place, signal);
    return run;
  }

  close() {
    this.#sandbox.close();
  }

  /** @type {(place: Partial<Place>, signal: AbortSignal) => Promise<void>} */
  async #findLine(place, signal) {
    const { offsets } = place;
    delete place.offsets;
    if (!offsets?.length) return;
    const stack = offsets.join();
    if (!this.#lines.has(stack)) {
      const locating = this.#compiler.locate(this.#program, offsets, signal);
      this.#lines.set(stack, await locating.catch(() => null)); // The run stands without its line.
    }
    place.line = this.#lines.get(stack) ?? null;
  }
}

/** @type {(compiler: Compiler, onProgress: OnProgress) => Host} */
function open(compiler, onProgress) {
  /** @type {Executable[]} */
  const builds = [];
  return {
    async compile(request, signal) {
      if (!builds.length) await compiler.load(signal, onProgress);
      const { program, log } = await compiler.build(request, signal);
      if (!program) return { status: "rejected", build: 0, log };
      return { status: "built", build: builds.push(new Executable(compiler, program)) - 1, log };
    },
    run: (request, signal) => builds[request.build].run(request, signal),
    close() {
      for (const each of builds) each.close();
    },
  };
}

/** @returns {Runner} */
export function cppRunner() {
  const compiler = new Compiler();
  return {
    grammar: cppLanguage,
    obstacle: hasCompiler() ? undefined : { key: "check.needs-compiler" },
    open: (onProgress) => open(compiler, onProgress),
  };
}
