/** In a sealed worker: runs a Python program, with limits on time, output and memory. */
import { boot } from "./boot.js";
import { Stopwatch } from "./clock.js";
import { Streams } from "./streams.js";

const MOST_MEMORY = 2 ** 30;
const WASM_PAGE = 2 ** 16;
const SIGINT = 2;

let largestMemory = 0;

/** Python then raises MemoryError, long before the browser would end the whole tab. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const bytes = this.buffer.byteLength + pages * WASM_PAGE;
    if (bytes > MOST_MEMORY) throw new RangeError("Memory");
    largestMemory = bytes;
    return grow.call(this, pages);
  };
}

/**
 * Stands in for the shared buffer that Pyodide polls for signals, which a static host cannot
 * allow. An interrupted program keeps its output and its line, and the worker lives on.
 */
class Alarm {
  /** @type {(() => boolean) | null} */
  isDue = null;

  get 0() {
    if (!this.isDue?.()) return 0;
    this.isDue = null;
    return SIGINT;
  }

  set 0(_cleared) {}
}

/** @param {import("./boot.js").Files} files */
export async function main(files) {
  capMemory();
  const pyodide = await boot(files);
  const alarm = new Alarm();
  /** @type {Streams | null} */
  let streams = null;
  const mute = () => {
    streams?.flush();
    streams = null;
  };
  /** @param {import("./streams.js").Stream} stream */
  const writer = (stream) => ({
    write(/** @type {Uint8Array} */ bytes) {
      streams?.write(stream, bytes);
      if (streams?.isFlooded) {
        mute();
        // The program may catch any exception, so the page ends this worker instead.
        postMessage({ run: { ending: "flooded" }, isSpent: true });
      }
      return bytes.length;
    },
  });
  pyodide.setStdout(writer("output"));
  pyodide.setStderr(writer("errors"));
  const runner = pyodide.pyimport("sandbox.runner").Runner(mute);
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (alarm)));

  self.onmessage = ({ data: { source, input, seconds, plan } }) => {
    streams = new Streams(BUILD.maxOutputBytes, (printed) => postMessage({ printed }));
    const stopwatch = new Stopwatch();
    alarm.isDue = () => stopwatch.isPast(seconds);
    try {
      const run = JSON.parse(runner.run(source, input, plan));
      mute();
      const megabytes = largestMemory / 2 ** 20;
      const isFull = megabytes > BUILD.maxMegabytes || run.cause === "MemoryError";
      const isSpent = run.ending === "unsupported" || isFull;
      postMessage({ run: { ...run, seconds: stopwatch.seconds, megabytes }, isSpent });
    } catch (error) {
      mute();
      // The interrupt can also land in the runner's own code.
      const run = stopwatch.isPast(seconds)
        ? { ending: "timed-out" }
        : { ending: "unsupported", errors: String(error) };
      postMessage({ run, isSpent: true });
    }
    alarm.isDue = null;
  };
}
