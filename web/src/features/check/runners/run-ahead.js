/**
 * Keeps a host busy: it runs the next board while Python judges the last and makes another.
 * @import { Compile, Execute, Run } from "../../../lib/bridge.js"
 * @import { Host } from "./types.js"
 */

/** @param {Host} host */
export function runningAhead(host) {
  /** @type {{request: Execute, run: Promise<Run | null>} | null} */
  let ahead = null;

  /** A host serves one request at a time, so each waits for the run that was started early. */
  async function settle() {
    const early = ahead;
    ahead = null;
    return early && { request: early.request, run: await early.run };
  }

  return {
    /** @type {(request: Compile, signal: AbortSignal) => ReturnType<Host["compile"]>} */
    async compile(request, signal) {
      await settle();
      return host.compile(request, signal);
    },
    /** @type {(request: Execute, signal: AbortSignal, upcoming?: string) => Promise<Run>} */
    async run(request, signal, upcoming) {
      const early = await settle();
      const isAnswered = early?.run && !signal.aborted && serves(early.request, early.run, request);
      const run = (isAnswered && early.run) || (await host.run(request, signal));
      if (upcoming && run.ending === "exited") {
        const next = { ...request, input: upcoming };
        ahead = { request: next, run: host.run(next, signal).catch(() => null) };
      }
      return run;
    },
    async close() {
      await settle();
      host.close();
    },
  };
}

/** @type {(early: Execute, run: Run, wanted: Execute) => boolean} */
function serves(early, run, wanted) {
  const isSame = early.build === wanted.build && early.input === wanted.input;
  const isInTime =
    run.ending === "timed-out" ? wanted.seconds <= early.seconds : run.seconds <= wanted.seconds;
  return isSame && isInTime && !wanted.fresh && !wanted.plan;
}
