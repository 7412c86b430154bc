/** Under Node: makes every file of the site. site.py gives the inputs on standard input. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { Bundler, filesIn } from "./bundle.js";
import { ourHeaders } from "./cpp-headers.js";
import { licences } from "./licences.js";
import { Output } from "./output.js";
import { singleFilePage, sitePage } from "./pages.js";

/**
 * @typedef {object} Inputs
 * @property {"release" | "wheel" | "dev"} kind
 * @property {string} site The folder to write.
 * @property {string} address Where the site will be published, or nothing.
 * @property {string} release
 * @property {string} compiler What made the bytecode.
 * @property {Pick<typeof BUILD, "words">} facts
 * @property {string} made The folder that holds Python's archives.
 * @property {string} gzippedPyodide
 * @property {Record<string, string>} clang The C++ compiler's files, by name.
 *
 * @typedef {Record<string, string | Buffer>} Contents
 */

const STATIC = "src/app/offline/static";
const ZIPAPP = "pysolver.pyz";
const SOLVER = ["solver.js", "pyodide.wasm", "solver.zip"];
const CLANG_WORKERS = ["clang.js", "wasi.js"];

/** @type {Inputs} */
const inputs = JSON.parse(readFileSync(0, "utf8"));
const { kind, release, facts } = inputs;
const bundler = new Bundler(kind === "dev");
const output = new Output();

/** @type {<From, To>(object: Record<string, From>, change: (value: From, name: string) => To) => Record<string, To>} */
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));

/** What the workers are handed: Python's files, and the C++ compiler's. */
async function runtimeFiles() {
  /** @type {Contents} */
  const python = {
    "pyodide.wasm": readFileSync("node_modules/pyodide/pyodide.asm.wasm"),
    "solver.zip": readFileSync(join(inputs.made, "solver.zip")),
    "sandbox.zip": readFileSync(join(inputs.made, "sandbox.zip")),
  };
  /** @type {Contents} */
  const clang = mapValues(inputs.clang, (path) => readFileSync(path));
  for (const entry of filesIn("src/runtime", "-worker.js")) {
    const name = basename(entry).replace("-worker", "");
    const isForClang = CLANG_WORKERS.includes(name);
    if (isForClang && kind === "wheel") continue;
    const script = await bundler.worker(entry, {
      BUILD: { ...facts, words: {} },
      CPP_HEADERS: ourHeaders(),
    });
    (isForClang ? clang : python)[name] = script;
  }
  return { python, clang };
}

function guardScript() {
  const own = mapValues(facts.words, (words) =>
    Object.fromEntries(Object.entries(words).filter(([key]) => key.startsWith("guard."))),
  );
  return bundler.oldScript("src/app/startup/guard.js", { GUARD_WORDS: own });
}

/** @type {(contents: Contents) => typeof BUILD.assets} */
const addAssets = (contents) => mapValues(contents, (each, name) => output.addAsset(name, each));

/** @type {(content: string | Buffer, name: string) => Buffer} */
function gzipped(content, name) {
  if (name === "pyodide.wasm") return readFileSync(inputs.gzippedPyodide);
  return gzipSync(content, name.endsWith(".zip") ? { level: 0 } : {});
}

const { python, clang } = await runtimeFiles();
const pythonAssets = addAssets(python);
const assets = { ...pythonAssets, ...addAssets(clang) };
const build = { ...facts, assets, zipapp: ZIPAPP, isDev: kind === "dev", isSingleFile: false };
const chunks = await bundler.page({ BUILD: build });
for (const { path, text } of chunks) output.add(path, text);
const [main] = chunks.filter((chunk) => chunk.isMain);
const notices = licences(bundler.packages);
output.add("licenses.txt", notices);
for (const name of readdirSync(STATIC).sort()) output.add(name, readFileSync(join(STATIC, name)));
const zipapp = readFileSync(join(inputs.made, ZIPAPP));
output.add(ZIPAPP, zipapp);
output.add("preview.png", readFileSync("tooling/preview.png"));

const shared = { css: await bundler.styles(), guard: await guardScript() };
const reload = kind === "dev" ? await bundler.script("tooling/reload.js") : "";
output.add("index.html", sitePage({ ...shared, ...inputs, main, reload }));

if (kind !== "dev") {
  const essential = ["index.html", main.path, ...main.imports];
  essential.push(...SOLVER.map((name) => assets[name].path));
  const onFirstUse = [...Object.values(assets).map(({ path }) => path), ZIPAPP, "preview.png"];
  const optional = output.paths.filter((path) => ![...essential, ...onFirstUse].includes(path));
  const RELEASE = { id: release, hashes: output.hashes(), essential, optional };
  output.add("sw.js", await bundler.script("src/app/offline/service-worker.js", { RELEASE }));
}
if (kind === "release") {
  const within = { ...pythonAssets, [ZIPAPP]: { path: ZIPAPP, bytes: zipapp.length } };
  const BUILD = { ...build, assets: within, zipapp: null, isSingleFile: true };
  const [{ text: code }] = await bundler.page({ BUILD }, false);
  const embedded = mapValues({ ...python, [ZIPAPP]: zipapp, "licenses.txt": notices }, gzipped);
  output.add("tilt-lab.html", singleFilePage({ ...shared, code, embedded }));
}
const files = output.paths;
output.add("release.json", JSON.stringify({ id: release, compiler: inputs.compiler, files }));
output.writeTo(inputs.site);
