/**
 * What a language gives the Check tab. Python decides all else: see pysolver/model/runs.py.
 * @import { LRLanguage } from "@codemirror/language"
 * @import { Compile, Compiled, Execute, Run } from "../../../lib/bridge.js"
 * @import { Message } from "../../../lib/types.js"
 * @typedef {(what: Message, share?: number) => void} OnProgress
 *
 * @typedef {object} Host Serves one check, a request at a time.
 * @property {(request: Compile, signal: AbortSignal) => Promise<Compiled>} compile
 * Rejects with the signal's reason, or whatever kept the tools from loading.
 * @property {(request: Execute, signal: AbortSignal) => Promise<Run>} run
 * The signal ends it as "stopped".
 * @property {() => void} close
 *
 * @typedef {object} Runner
 * @property {LRLanguage} grammar
 * @property {Message} [obstacle] Why this copy of the page cannot run the language.
 * @property {() => void} [warmUp] Loads what the next check will need.
 * @property {(onProgress: OnProgress) => Host} open
 */
export {};
