/**
 * The page's side of the bridge. Requests wait until Python is ready, and outlive its death.
 * @import { Fault } from "../core/types.js"
 */
import { state, update } from "../core/store.js";
import { startPython } from "./sealed.js";

// A worker that the browser has killed says nothing. A live one reports many times a second.
const SILENT_SECONDS = 8;
// About as long as Python takes to start again.
const PATIENCE_MILLISECONDS = 1000;

/** Python's "no", with its reason. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.message.key);
    this.fault = fault;
  }
}

/**
 * @typedef {object} Listeners
 * @property {AbortSignal} [signal]
 * @property {boolean} [isOneLongStep] Whether the worker hears nothing until the job is done.
 * @property {(progress: any) => void} [onProgress]
 * @property {(trial: any) => Promise<unknown>} [onTrial]
 *
 * @typedef {Listeners & {request: string, isWithPage?: boolean, resolve: (result: any) => void,
 *   reject: (error: unknown) => void}} Job
 */

/** @type {Map<number, Job>} */
const jobs = new Map();
/** @type {Set<number>} Long steps that are cancelled, but still hold up the worker. */
const unwanted = new Set();
/** @type {Worker | null} */
let worker = null;
let lastId = 0;
let silentSeconds = 0;
/** Reading is one long step, so the worker may be silent for longer on a large text. */
let graceSeconds = 0;

/**
 * @param {string} op The name of a function in pysolver/bridge.
 * @param {object} values
 * @param {Listeners} listeners
 * @returns {Promise<any>}
 */
export function ask(op, values, listeners = {}) {
  return new Promise((resolve, reject) => {
    const { signal } = listeners;
    signal?.throwIfAborted();
    const job = { ...listeners, request: JSON.stringify({ op, ...values }), resolve, reject };
    signal?.addEventListener("abort", () => {
      for (const [id, each] of jobs) {
        if (each === job) cancel(id, job);
      }
      reject(signal.reason);
    });
    send(job);
  });
}

/** @param {Job} job */
function send(job) {
  const id = ++lastId;
  jobs.set(id, job);
  graceSeconds = Math.max(graceSeconds, job.request.length / 20_000);
  worker?.postMessage({ id, request: job.request });
}

/**
 * @param {number} id
 * @param {Job} job
 */
function cancel(id, job) {
  jobs.delete(id);
  worker?.postMessage({ id });
  if (!worker || !job.isOneLongStep) return;
  unwanted.add(id);
  setTimeout(() => {
    if (!unwanted.has(id)) return;
    endWorker();
    startRuntime();
  }, PATIENCE_MILLISECONDS);
}

function endWorker() {
  worker?.terminate();
  worker = null;
  unwanted.clear();
}

/** @param {MessageEvent} event */
function receive({ data: { id, progress, trial, result, error, fatal } }) {
  silentSeconds = 0;
  if (fatal) return fail("runtime.died", fatal);
  unwanted.delete(id);
  const job = jobs.get(id);
  if (!job) return; // Its board is gone.
  if (progress) return job.onProgress?.(progress);
  if (trial) return answerTrial(id, job, trial);
  jobs.delete(id);
  if (error) job.reject(new Refusal(error));
  else job.resolve(result);
}

/**
 * @param {number} id
 * @param {Job} job
 * @param {unknown} trial
 */
async function answerTrial(id, job, trial) {
  job.isWithPage = true;
  const reply = JSON.stringify(await job.onTrial?.(trial));
  job.isWithPage = false;
  if (jobs.has(id)) worker?.postMessage({ id, reply });
}

/**
 * @param {string} key
 * @param {unknown} cause
 */
function fail(key, cause) {
  endWorker();
  const detail = String(cause).trim().split("\n").at(-1) ?? "";
  update({ runtime: { status: "failed", cause: { key, values: { detail } } } });
}

export async function startRuntime() {
  update({ runtime: { status: "loading", share: 0 } });
  try {
    worker = await startPython("solver", (share) => {
      if (state.runtime.status === "loading") update({ runtime: { status: "loading", share } });
    });
  } catch (error) {
    return fail("runtime.not-loaded", error instanceof Error ? error.message : error);
  }
  worker.onmessage = receive;
  worker.onerror = (event) => {
    event.preventDefault();
    fail("runtime.died", event.message);
  };
  const waiting = [...jobs.values()];
  jobs.clear();
  waiting.forEach(send);
  update({ runtime: { status: "ready" } });
}

setInterval(() => {
  const isOwed = worker && [...jobs.values()].some((job) => !job.isWithPage);
  if (worker && !jobs.size) graceSeconds = 0;
  silentSeconds = isOwed ? silentSeconds + 1 : 0;
  if (silentSeconds > SILENT_SECONDS + graceSeconds) fail("runtime.silent", "");
}, 1000);

/** Runs one task at a time: a new one cancels the one before. */
export class Latest {
  #controller = new AbortController();

  /** @param {(signal: AbortSignal) => Promise<unknown>} task */
  async run(task) {
    this.cancel();
    const { signal } = this.#controller;
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted || error !== signal.reason) throw error;
    }
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}
