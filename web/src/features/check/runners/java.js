/**
 * Java is translated to JavaScript, which the same worker then runs once for each board.
 * @import { Translation } from "../../../runtime/java/translate.js"
 * @import { Host, OnProgress, Runner } from "./types.js"
 */
import { javaLanguage } from "@codemirror/lang-java";
import { startWorker } from "../../../runtime/sealed.js";
import { Sandbox } from "./sandbox.js";

/** @returns {Runner} */
export function javaRunner() {
  const sandbox = new Sandbox((life) => startWorker("java.js", {}, () => {}, life));

  /** @type {(onProgress: OnProgress) => Host} */
  function open() {
    /** @type {string[]} Kept here, since a worker that runs out of time is replaced. */
    const scripts = [];
    return {
      async compile(translate, signal) {
        /** @type {Translation} */
        const { status, script, log } = await sandbox.ask({ translate }, (d) => d.result, signal);
        return { status, build: scripts.push(script) - 1, log };
      },
      run: ({ build, input, plan, seconds }, signal) =>
        sandbox.run({ script: scripts[build], input, plan }, seconds, signal),
      close() {},
    };
  }

  // If it cannot start, the check that needs it will say so.
  const warmUp = () => sandbox.start(new AbortController().signal).catch(() => {});
  return { grammar: javaLanguage, open, warmUp };
}
