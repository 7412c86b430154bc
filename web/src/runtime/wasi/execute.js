/**
 * Runs a compiled program once, in a new instance with nothing but its three streams.
 * @import { Run } from "../../lib/bridge.js"
 * @import { Streams } from "../streams.js"
 * @import { Exit } from "./endings.js"
 * @import { Warn } from "./reports.js"
 */
import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { Stopwatch } from "../clock.js";
import { endingOf, Halt } from "./endings.js";
import { reportingImports } from "./reports.js";

const MEGABYTE = 2 ** 20;
const PAGE_WORDS = 1024;

/**
 * @param {WebAssembly.Module} module
 * @param {{input: string, plan: string}} given
 * @param {Streams} streams
 * @param {Warn} warn
 * @returns {Promise<Exit & Pick<Run, "seconds" | "megabytes" | "has_read" | "log">>}
 */
export async function execute(module, { input, plan }, streams, warn) {
  /** @type {Uint8Array[]} */
  let lastErrors = [];
  const stdin = fileOf(input);
  let hasOpened = false;
  let log = "";
  const decoder = new TextDecoder();
  const output = new ConsoleStdout((bytes) => {
    streams.write("output", bytes);
    if (streams.isFlooded) throw new Halt({ ending: "flooded" });
  });
  const errors = new ConsoleStdout((bytes) => {
    streams.write("errors", bytes);
    lastErrors = [...lastErrors.slice(-7), bytes];
  });
  /** @type {(name: string, isWritten: boolean) => OpenFile | ConsoleStdout} */
  function open(name, isWritten) {
    if (name === ".plan") return fileOf(plan);
    if (name === ".log")
      return new ConsoleStdout((bytes) => {
        log += decoder.decode(bytes);
        // A bad index may have overwritten the watcher's own limits.
        if (log.length > BUILD.maxOutputBytes) throw new Halt({ ending: "flooded" });
      });
    if (isWritten) return new ConsoleStdout(() => {});
    hasOpened = true;
    return fileOf(input); // Any file that it reads is the board, as on its author's computer.
  }
  const folder = new PreopenDirectory("/", new Map());
  folder.path_open = (_, name, flags) => ({
    ret: wasi.ERRNO_SUCCESS,
    fd_obj: open(name, Boolean(flags & wasi.OFLAGS_CREAT)),
  });
  const system = new WASI(["solution"], [], [stdin, output, errors, folder], { debug: false });
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: system.wasiImport,
    env: reportingImports(warn, () => system.inst.exports.memory),
  });

  const stopwatch = new Stopwatch();
  /** @type {Exit} */
  let ending = { ending: "exited" };
  try {
    const status = system.start(
      /** @type {Parameters<WASI["start"]>[0]} */ (/** @type {unknown} */ (instance)),
    );
    if (status) ending = { ending: "crashed", cause: `exit status ${status}` };
  } catch (error) {
    ending = endingOf(error, lastErrors.map((bytes) => new TextDecoder().decode(bytes)).join(""));
  }
  const { seconds } = stopwatch;
  const megabytes = megabytesUsed(system.inst.exports.memory);
  return { ...ending, seconds, megabytes, has_read: hasOpened || stdin.file_pos > 0, log };
}

/** @param {string} text */
const fileOf = (text) => new OpenFile(new File(new TextEncoder().encode(text)));

/**
 * The judge counts only the pages that a program touches, and those that hold something were.
 * @param {WebAssembly.Memory} memory
 */
function megabytesUsed({ buffer }) {
  if (buffer.byteLength <= BUILD.maxMegabytes * MEGABYTE) return 0;
  let used = 0;
  for (let at = 0; at < buffer.byteLength; at += MEGABYTE) {
    if (new Int32Array(buffer, at, PAGE_WORDS).some(Boolean)) used++;
  }
  return used;
}
