/** In a sealed worker: runs compiled programs. */
import { Streams } from "./streams.js";
import { execute } from "./wasi/execute.js";
import { warnOnce } from "./wasi/reports.js";

export function main() {
  // The program's own line may lie beneath many calls within the library.
  Error.stackTraceLimit = 40;
  /** @type {WebAssembly.Module} */
  let module;
  self.onmessage = async ({ data: { program, input, plan } }) => {
    const streams = new Streams(BUILD.maxOutputBytes, (printed) => postMessage({ printed }));
    try {
      if (program) module = await WebAssembly.compile(program);
      const warn = warnOnce((warning) => postMessage({ warning }));
      const run = await execute(module, { input, plan }, streams, warn);
      streams.flush();
      postMessage({ run });
    } catch (error) {
      postMessage({ fatal: String(error) });
    }
  };
}
