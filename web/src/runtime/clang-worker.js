/** In a sealed worker: compiles C and C++, and finds the line of a crash. */
import { build, locate } from "./clang/build.js";
import { loadTools } from "./clang/tools.js";

/** @param {Promise<Record<string, ArrayBuffer>>} files */
export async function main(files) {
  const tools = await loadTools(await files);
  self.onmessage = async ({ data: { request, program, offsets } }) => {
    try {
      const job = program ? locate(tools, program, offsets) : build(tools, request, CPP_HEADERS);
      postMessage({ result: await job });
    } catch (error) {
      postMessage({ fatal: String(error) });
    }
  };
}
