/** Written into the bundles by web/tooling/assemble.js. A worker gets only the facts, without words. */
declare const BUILD: {
  problems: { number: number; puzzle: string; limit: number | null }[];
  defaultProblems: Record<string, number>;
  tools: Record<string, string[]>;
  maxLimits: Record<string, number | null>;
  sides: Record<string, { least: number; most: number }>;
  words: Record<string, Record<string, string>>;
  maxTextBytes: number;
  maxOutputBytes: number;
  /** Of a long output, this much of its start and of its end. */
  keptOutput: [number, number];
  maxMegabytes: number;
  /** By puzzle: the seconds for each language, and the megabytes. */
  judgesLimits: Record<string, Record<string, number>>;
  maxFiles: number;
  maxSourceMegabytes: number;
  /** In the order in which a source is tested. One with no name can only be run as a command. */
  languages: {
    name?: string;
    title: string;
    fileName: string;
    suffixes: string[];
    sign: string;
    compile?: string;
    command?: string;
  }[];
  notCode: string;
  /** The runtime's files by name, with the size of each download. */
  assets: Record<string, { path: string; bytes: number }>;
  /** The path of the command as one file. The single file holds it as an asset instead. */
  zipapp: string | null;
  isSingleFile: boolean;
  isDev: boolean;
};
/** For the service worker. A file that is neither essential nor optional waits for its first use. */
declare const RELEASE: {
  id: string;
  hashes: Record<string, string>;
  essential: string[];
  optional: string[];
};
/** For the C++ compiler's worker: the headers of pysolver/languages/cpp. */
declare const CPP_HEADERS: import("./runtime/clang/options.js").OurHeaders;
declare const GUARD_WORDS: Record<string, Record<string, string>>;

interface Navigator {
  /** Only in Chromium. */
  connection?: { saveData: boolean };
}

declare module "pyodide/pyodide.asm.mjs" {
  import type { PyodideConfig } from "pyodide";

  const createPyodideModule: NonNullable<PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: {
        palette: Palette;
        delay: number;
        dispose: number;
        transparent: boolean;
        transparentIndex: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
