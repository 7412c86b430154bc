/** Under Node: compiles the usual headers and the support code into the folder that is named. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runLLVM } from "@yowasp/clang";
import { COMPILE, CPP, headers, PRECOMPILED_STANDARD } from "../src/runtime/clang/options.js";
import { ourHeaders, readIncluded } from "./cpp-headers.js";

const FILES = {
  ...headers(ourHeaders()),
  "watch.c": readIncluded("watch.c"),
  "support.c": readFileSync("tooling/clang-support.c", "utf8"),
};

/** @type {(source: string, output: string, flags: string[]) => Promise<void>} */
async function compile(source, output, flags) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  // Through standard output, since the package copies a whole file for each write to it.
  await runLLVM(["clang", "-c", ...flags, source, "-o", "-"], FILES, {
    stdout: (bytes) => bytes && chunks.push(bytes.slice()),
    fetchProgress() {},
  });
  writeFileSync(join(process.argv[2], output), Buffer.concat(chunks));
}

await compile("support.c", "support.o", ["-xc", "-O2"]);
await compile("watch.c", "watch.o", ["-xc", "-O2"]);
await compile("usual.h", "usual.pch", [
  ...COMPILE,
  ...CPP,
  PRECOMPILED_STANDARD,
  "-xc++-header",
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "-fpch-instantiate-templates",
]);
