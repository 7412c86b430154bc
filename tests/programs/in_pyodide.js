/** Runs each [source, input, looks] on standard input in the page's Python sandbox, and prints the runs. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
for (const [place, folder] of [
  ["/ours/pysolver/languages/python/harness", "../../pysolver/languages/python/harness"],
  ["/ours/sandbox", "../../web/src/runtime/sandbox"],
]) {
  pyodide.mountNodeFS(place, fileURLToPath(new URL(folder, import.meta.url)));
}
pyodide.runPython("import sys; sys.path.append('/ours'); sys.dont_write_bytecode = True");

let output = "";
let isMuted = false;
pyodide.setStdout({
  write(bytes) {
    if (!isMuted) output += Buffer.from(bytes).toString();
    return bytes.length;
  },
});
pyodide.setStderr({ write: (bytes) => bytes.length });
// The time is up after this many looks at the buffer, so that no clock decides a test.
let looksLeft = Infinity;
pyodide.setInterruptBuffer({
  get 0() {
    return --looksLeft === 0 ? 2 : 0;
  },
  set 0(_) {},
});
const runner = pyodide.pyimport("sandbox.runner").Runner(() => {
  isMuted = true;
});

const runs = JSON.parse(readFileSync(0, "utf8")).map(([source, input, looks]) => {
  output = "";
  isMuted = false;
  looksLeft = looks ?? Infinity;
  try {
    return { ...JSON.parse(runner.run(source, input)), output };
  } catch (error) {
    return { ending: "dead", errors: String(error) };
  }
});
console.log(JSON.stringify(runs));
