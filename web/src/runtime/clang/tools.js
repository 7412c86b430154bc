/**
 * Starts LLVM from the bytes that the page handed over.
 * @import { Tree } from "@yowasp/clang"
 * @typedef {{ok: boolean, output: Uint8Array, log: string}} Outcome
 * @typedef {(command: string[], files: Tree) => Promise<Outcome>} Tools
 */

/**
 * @param {Record<string, ArrayBuffer>} resources By the names that the package fetches.
 * @returns {Promise<Tools>}
 */
export async function loadTools(resources) {
  // The package keeps the `fetch` that it finds on import.
  globalThis.fetch = async (address) =>
    new Response(resources[String(address).replace(/.*\//, "")], {
      headers: { "Content-Type": "application/wasm" },
    });
  const { runLLVM, Exit } = await import("@yowasp/clang");
  return async (command, files) => {
    /** @type {Uint8Array[][]} Tools write to these, as the package copies a file for each write. */
    const [output, log] = [[], []];
    /** @type {(parts: Uint8Array[]) => (bytes: Uint8Array | null) => unknown} */
    const into = (parts) => (bytes) => bytes && parts.push(bytes.slice());
    const streams = { stdout: into(output), stderr: into(log) };
    let ok = true;
    try {
      await runLLVM(command, files, { ...streams, decodeASCII: false, fetchProgress() {} });
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      ok = false;
    }
    return { ok, output: joined(output), log: new TextDecoder().decode(joined(log)) };
  };
}

/** @param {Uint8Array[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
