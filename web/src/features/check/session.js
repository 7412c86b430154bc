/**
 * One check. Python leads it from the solver's worker, and this compiles and runs what it asks.
 * @import { Operations, Report, Status } from "../../lib/bridge.js"
 * @import { Message } from "../../lib/types.js"
 * @import { Ask } from "../../runtime/client.js"
 * @import { Part } from "../../state/programs.js"
 * @import { Language } from "./languages.js"
 * @import { Runner } from "./runners/types.js"
 *
 * @typedef {{source: string, name: string, language: Language, problem: number, part: Part}} Submission
 * @typedef {Partial<Operations["check.run"]["args"]>} Options
 * @typedef {{what: Message, share?: number, tests?: Status}} Progress
 *
 * @typedef {object} Outcome One of these.
 * @property {Report} [report]
 * @property {Message} [obstacle] Why it must be checked on the command line.
 * @property {Message} [fault] Why there was no check.
 *
 * @typedef {object} Services
 * @property {Ask} ask
 * @property {Record<string, Runner>} runners
 * @property {AbortSignal} signal
 * @property {(progress: Progress) => void} onProgress
 * @property {(report: Report) => void} [onVerdict] Hears it before the first error is looked for.
 */
import { SolverError } from "../../runtime/client.js";
import { StartError } from "../../runtime/start-error.js";
import { runningAhead } from "./runners/run-ahead.js";

// Drawing the count for every board would slow the check on a small machine.
const REPORT_MILLISECONDS = 120;

/** @type {(submission: Submission, options: Options, services: Services) => Promise<Outcome>} */
export async function runSession(submission, options, services) {
  const { source, language } = submission;
  const most = BUILD.maxSourceMegabytes;
  if (!source.trim()) return { fault: { key: "check.empty" } };
  if (source.length > most * 2 ** 20) return { fault: { key: "check.too-long", values: { most } } };
  if (!language.name) {
    return { obstacle: { key: "check.other-language", values: { language: language.title } } };
  }
  const runner = services.runners[language.name];
  if (runner.obstacle) return { obstacle: runner.obstacle };
  const host = runningAhead(runner.open((what, share) => services.onProgress({ what, share })));
  try {
    return {
      report: await serve(host, submission, { ...options, language: language.name }, services),
    };
  } catch (error) {
    return outcomeOfError(error, language);
  } finally {
    await host.close();
  }
}

/**
 * After Stop, the next request is answered as stopped, so that Python can still say what it found.
 * Where it has nothing to say yet, this rejects with the signal's reason.
 * @param {ReturnType<typeof runningAhead>} host
 * @param {Submission} submission
 * @param {Options & {language: string}} options
 * @param {Services} services
 */
function serve(host, { source, name, problem, part }, options, services) {
  const { ask, signal, onProgress, onVerdict } = services;
  const early = new AbortController();
  let hasRun = false;
  let shown = { phase: "", at: 0 };
  signal.throwIfAborted();
  signal.addEventListener("abort", () => hasRun || early.abort(signal.reason));

  /** @param {import("../../lib/bridge.js").Request} request */
  async function onTrial({ status, compile, execute, upcoming, report }) {
    if (status.phase !== shown.phase || performance.now() - shown.at > REPORT_MILLISECONDS) {
      shown = { phase: status.phase, at: performance.now() };
      const share = status.phase === "hunting" ? status.share : undefined;
      onProgress({ what: status.message, share, tests: status });
    }
    if (execute) {
      hasRun = true;
      return host.run(execute, signal, upcoming);
    }
    if (report) onVerdict?.(report);
    if (!compile) return {};
    return host.compile(compile, signal).catch((error) => {
      if (!hasRun) throw error;
      // The verdict stands, even if a later build cannot be made.
      return /** @type {const} */ ({ status: signal.aborted ? "stopped" : "rejected" });
    });
  }

  onProgress({ what: { key: "common.working" } });
  const args = { source, name, problem, part, ...options };
  return ask("check.run", args, { onTrial, signal: early.signal });
}

/** @type {(error: unknown, language: Language) => Outcome} */
function outcomeOfError(error, { title }) {
  if (error instanceof SolverError) return { fault: error.fault.message };
  if (error instanceof DOMException && error.name === "AbortError") {
    return { fault: { key: "check.stopped-early" } };
  }
  const detail = error instanceof Error ? error.message : String(error);
  const values = { language: title, detail };
  const isOffline = error instanceof StartError && error.key === "runtime.not-loaded";
  // Else this browser cannot run the tools, as when a phone lacks the memory for the compiler.
  return isOffline
    ? { fault: { key: "check.not-loaded", values } }
    : { obstacle: { key: "check.not-started", values } };
}
