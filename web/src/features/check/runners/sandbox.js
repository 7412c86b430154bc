/**
 * A worker that runs a learner's program, held to a time limit.
 * @import { Run, RunWarning } from "../../../lib/bridge.js"
 * @import { Printed } from "../../../runtime/streams.js"
 */
import { Stopwatch } from "../../../runtime/clock.js";
import { HeldWorker } from "./held-worker.js";

const LOOK_MILLISECONDS = 100;

/** @type {(ending: Run["ending"]) => Run} */
const emptyRun = (ending) => ({
  ending,
  output: "",
  errors: "",
  cause: "",
  line: null,
  seconds: 0,
  megabytes: 0,
  has_read: true,
  warnings: [],
  log: "",
});

/** @param {string} text Python keeps every run of a check, so it gets only the two ends. */
function abridged(text) {
  const [start, end] = BUILD.keptOutput;
  return text.length > start + end ? `${text.slice(0, start)}\n…\n${text.slice(-end)}` : text;
}

export class Sandbox extends HeldWorker {
  /**
   * What the program printed is kept, however the run ends.
   * @param {object} request
   * @param {number} seconds
   * @param {AbortSignal} signal
   * @returns {Promise<Run>}
   */
  async run(request, seconds, signal) {
    const run = await this.#run(request, seconds, signal);
    return { ...run, output: abridged(run.output), errors: abridged(run.errors) };
  }

  /** @type {Sandbox["run"]} */
  async #run(request, seconds, signal) {
    const heard = emptyRun("unsupported");
    let timer = 0;
    const limit = new AbortController();
    const stop = () => limit.abort();
    /** @type {(data: {printed?: Printed, warning?: RunWarning, run?: Partial<Run>,
     *   isSpent?: boolean}) => Partial<Run> | undefined} */
    const hear = ({ printed, warning, run, isSpent }) => {
      heard.output += printed?.output ?? "";
      heard.errors += printed?.errors ?? "";
      if (warning) heard.warnings.push(warning);
      if (isSpent) this.close();
      return run;
    };
    signal.addEventListener("abort", stop);
    try {
      await this.start(signal); // Starting takes none of the program's time.
      const stopwatch = new Stopwatch();
      timer = window.setInterval(() => stopwatch.isPast(seconds) && stop(), LOOK_MILLISECONDS);
      const run = await this.ask(request, hear, limit.signal);
      return { ...heard, ...run, output: heard.output, errors: heard.errors + (run.errors ?? "") };
    } catch (error) {
      if (signal.aborted) return { ...heard, ending: "stopped" };
      if (limit.signal.aborted) return { ...heard, ending: "timed-out", seconds };
      return { ...heard, errors: String(error) };
    } finally {
      clearInterval(timer);
      signal.removeEventListener("abort", stop);
    }
  }
}
