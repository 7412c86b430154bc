/**
 * Python runs on Pyodide. One interpreter serves many boards, and is reset between them.
 * @import { Run } from "../../../lib/bridge.js"
 * @import { Host, OnProgress, Runner } from "./types.js"
 */
import { pythonLanguage } from "@codemirror/lang-python";
import { startPython } from "../../../runtime/sealed.js";
import { Sandbox } from "./sandbox.js";

// The worker interrupts a slow program itself. It is ended only if that fails, as in a loop in C.
const GRACE_SECONDS = 2;

/** @returns {Runner} */
export function pythonRunner() {
  /** @type {OnProgress | null} */
  let onLoading = null;
  const sandbox = new Sandbox((life) =>
    startPython("sandbox", (share) => onLoading?.({ key: "runtime.loading" }, share), life),
  );

  /** @type {(onProgress: OnProgress) => Host} */
  function open(onProgress) {
    let source = "";
    /** @type {{input: string, run: Run} | null} */
    let lastFresh = null;
    return {
      async compile(request, signal) {
        source = request.source;
        onLoading = onProgress;
        await sandbox.start(signal).finally(() => {
          onLoading = null;
        });
        return { status: "built", build: 0, log: "" };
      },
      async run({ input, seconds, fresh, plan }, signal) {
        // Starting is slow, and a run that was the first in its interpreter needs no second.
        if (fresh && lastFresh?.input === input) return lastFresh.run;
        if (fresh && sandbox.isUsed) sandbox.close();
        const isFresh = !sandbox.isUsed && !plan;
        const request = { source, input, seconds, plan };
        const run = await sandbox.run(request, seconds + GRACE_SECONDS, signal);
        if (isFresh && run.ending !== "timed-out") lastFresh = { input, run };
        return run;
      },
      close: () => sandbox.isUsed && sandbox.close(),
    };
  }

  // If it cannot start, the check that needs it will say so.
  const warmUp = () => sandbox.start(new AbortController().signal).catch(() => {});
  return { grammar: pythonLanguage, open, warmUp };
}
