/** Under Node: has Pyodide compile the archive that is named on the command line, in place. */
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const archive = process.argv[2];
const pyodide = await loadPyodide();
pyodide.FS.writeFile("sources.zip", readFileSync(archive));
pyodide.runPython(readFileSync(new URL("compile_archive.py", import.meta.url), "utf8"));
writeFileSync(archive, pyodide.FS.readFile("bytecode.zip"));
