/**
 * Turns C or C++ into a WebAssembly program.
 * @import { Compile } from "../../lib/bridge.js"
 * @import { Tools } from "./tools.js"
 * @typedef {{program: Uint8Array | null, log: string}} Build
 */
import { COMPILE, CPP, headers, PRECOMPILED_STANDARD } from "./options.js";

const FILE = "solution";
const LIBRARIES = "/usr/lib/wasm32-wasip1";
const PRECOMPILED = `${LIBRARIES}/usual.pch`;
const LINK = [
  `-L${LIBRARIES}`,
  `${LIBRARIES}/crt1-command.o`,
  `${LIBRARIES}/support.o`,
  ...["-lc++", "-lc++abi", "-lc", "-lwasi-emulated-process-clocks", "-lwasi-emulated-signal"],
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  // An overflow of the stack then traps, and does not overwrite the globals.
  "--stack-first",
  `-zstack-size=${2 ** 26}`,
  // Growing is slow in a browser, so most programs should never need to.
  `--initial-heap=${2 ** 25}`,
  `--max-memory=${2 ** 31}`,
  // An object file spells out every zero of a global array. Bitcode does not.
  "--lto-O0",
  "--lto-CGO1",
];
const USE_PRECOMPILED = ["-include-pch", PRECOMPILED, "-Xclang", "-fno-validate-pch"];
const INCLUDES_CPP = /^\s*#\s*include\s*[<"](bits\/|\w+[>"])/m;
// Clang would otherwise work out each item of `State queue[1000000]` as it compiles.
const FEW_STEPS = "-fconstexpr-steps=2000";
const CODE_SECTION = 10;

/** @type {(tools: Tools, request: Compile, ours: typeof CPP_HEADERS) => Promise<Build>} */
export async function build(tools, { source, options, is_watched: isWatched }, ours) {
  const isCpp = options[0].includes("++");
  const isPrecompiled = options[0] === PRECOMPILED_STANDARD && INCLUDES_CPP.test(source);
  const flags = [
    ...[...COMPILE, ...(isCpp ? CPP : ["-xc"]), ...options, "-flto"],
    ...(isPrecompiled ? USE_PRECOMPILED : ["-include", "judge.h"]),
    ...(isWatched ? ["-include", "watch.h", "-O0", "-g0"] : []),
  ];
  /** @param {string[]} more */
  const compile = (...more) =>
    tools(["clang", "-c", ...flags, ...more, FILE, "-o", "-"], {
      ...headers(ours),
      [FILE]: source,
    });
  let compiled = await compile(FEW_STEPS);
  if (!compiled.ok && /constexpr|constant expression/.test(compiled.log))
    compiled = await compile();
  if (!compiled.ok) return { program: null, log: compiled.log };
  const link = [
    ...LINK,
    ...(isWatched ? [`${LIBRARIES}/watch.o`, "--lto-CGO0"] : []),
    // Left alone, the linker accepts a program with no main function.
    ...(/\bmain\b/.test(source) ? [] : ["--export=main"]),
  ];
  const linked = await tools(["wasm-ld", "object", ...link, "-o", "-"], {
    object: compiled.output,
  });
  return { program: linked.ok ? linked.output : null, log: compiled.log + linked.log };
}

/** @param {Uint8Array} program */
function codeStart(program) {
  for (let at = 8; ; ) {
    const section = program[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (program[at] & 127) << shift;
      more = program[at++] > 127;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
}

/**
 * The line of the program that a stack of calls is in.
 * @param {Tools} tools
 * @param {Uint8Array} program
 * @param {number[]} offsets Into the program's bytes, innermost first.
 */
export async function locate(tools, program, offsets) {
  const start = codeStart(program);
  const addresses = offsets.map((offset) => String(offset - start));
  const command = ["symbolizer", "--obj=program", "--functions=none", ...addresses];
  const places = new TextDecoder().decode((await tools(command, { program })).output);
  const line = places.match(new RegExp(`^/?${FILE}:([1-9]\\d*)`, "m"))?.[1];
  return line ? Number(line) : null;
}
