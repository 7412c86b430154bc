/**
 * The check of the code in the editor: what is running, and the last result.
 * @import { Cells, Message } from "../../lib/types.js"
 * @import { Submission, Services, Options, Outcome, Progress } from "./session.js"
 * @typedef {Submission & Outcome & {ownBoard?: Cells, id?: symbol}} Result `ownBoard` is for a run
 *   on just that one. A verdict and its first error have the same `id`.
 * @typedef {ReturnType<typeof makeChecker>} Checker
 */
import { action } from "@preact/signals-core";
import { createState } from "../../lib/signals.js";
import { slotOf } from "../../state/programs.js";
import { runSession } from "./session.js";

const REMEMBERED_FAILURES = 5;

/**
 * @param {Pick<Services, "ask" | "runners">} services
 * @param {(result: Result) => void} onResult Hears a verdict, and again with its first error.
 */
export function makeChecker({ ask, runners }, onResult) {
  const { state, set } = createState({
    result: /** @type {Result | null} */ (null),
    progress: /** @type {Progress | null} */ (null),
  });
  /** @type {Map<string, Cells[]>} By slot, the latest first. */
  const failures = new Map();
  /** @type {AbortController | null} */
  let running = null;
  /** A runner serves one check at a time, so the next waits until a stopped one has let go. */
  let ended = Promise.resolve();

  function clear() {
    running?.abort();
    running = null;
    set({ result: null, progress: null });
  }

  /** @type {(result: Result) => void} */
  const show = action((result) => {
    set({ result });
    onResult(result);
  });

  /** @type {(slot: string, cells: Cells) => void} */
  function tryFirst(slot, cells) {
    failures.set(slot, [cells, ...(failures.get(slot) ?? [])].slice(0, REMEMBERED_FAILURES));
  }

  /** @type {(submission: Submission, options: Options) => Promise<void>} */
  function start(submission, options) {
    if (running) return ended;
    const job = new AbortController();
    running = job;
    set({ result: null, progress: { what: { key: "common.working" } } });
    const slot = slotOf(submission.problem, submission.part);
    const asked = { ...submission, ownBoard: options.own?.[0], id: Symbol() };
    const first = options.own ? [] : (failures.get(slot) ?? []);
    ended = ended.then(async () => {
      const outcome = await runSession(
        submission,
        { first, ...options },
        {
          ask,
          runners,
          signal: job.signal,
          onProgress: (progress) => running === job && set({ progress }),
          onVerdict: (report) => running === job && show({ ...asked, report }),
        },
      );
      if (running !== job) return;
      running = null;
      const { report } = outcome;
      if (report?.case && report.verdict !== "passed") tryFirst(slot, report.case.cells);
      set({ progress: null });
      show({ ...asked, ...outcome });
    });
    return ended;
  }

  return {
    state,
    start,
    clear,
    tryFirst,
    stop: () => running?.abort(),
    /** Resolves once no check holds a runner. */
    idle: () => ended,
    /** @param {Result} result One that was found elsewhere, or a refusal. */
    adopt(result) {
      clear();
      show(result);
    },
  };
}
