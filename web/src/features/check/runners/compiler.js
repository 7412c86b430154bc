/**
 * The page's hold on Clang. It loads when C++ is first checked, and stays for later checks.
 * @import { Compile } from "../../../lib/bridge.js"
 * @import { Build } from "../../../runtime/clang/build.js"
 * @import { OnProgress } from "./types.js"
 */
import { hasAsset } from "../../../runtime/assets.js";
import { startWorker } from "../../../runtime/sealed.js";
import { HeldWorker } from "./held-worker.js";

/** By the names under which @yowasp/clang asks for them. */
const FILES = {
  "llvm.core.wasm": "clang.wasm.gz",
  "llvm.core2.wasm": "clang2.wasm.gz",
  "llvm.core3.wasm": "clang3.wasm.gz",
  "llvm.core4.wasm": "clang4.wasm.gz",
  "llvm-resources.tar": "clang.tar.gz",
};

export const hasCompiler = () => Object.values(FILES).every(hasAsset);

function megabytes() {
  const bytes = Object.values(FILES).reduce((sum, name) => sum + BUILD.assets[name].bytes, 0);
  return Math.round(bytes / 1e6);
}

export class Compiler {
  /** @type {Parameters<typeof startWorker>[2]} */
  #onLoading = () => {};

  #worker = new HeldWorker((signal) => startWorker("clang.js", FILES, this.#onLoading, signal));

  /** @type {(signal: AbortSignal, onProgress: OnProgress) => Promise<void>} */
  async load(signal, onProgress) {
    const size = megabytes();

    this.#onLoading = (share) => {
      const values = { done: Math.floor(share * size), size };
      onProgress({ key: "check.loading-compiler", values }, share);
    };
    try {
      await this.#worker.start(signal);
    } finally {
      this.#onLoading = () => {};
    }
    onProgress({ key: this.#worker.isUsed ? "phase.compiling" : "check.compiling-first" });
  }

  /** @type {(request: Compile, signal: AbortSignal) => Promise<Build>} */
  build(request, signal) {
    return this.#worker.ask({ request }, ({ result }) => result, signal);
  }

  /** @type {(program: Uint8Array, offsets: number[], signal: AbortSignal) => Promise<number | null>} */
  locate(program, offsets, signal) {
    return this.#worker.ask({ program, offsets }, ({ result }) => result, signal);
  }
}
