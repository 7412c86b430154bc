/**
 * Rewrites the translator's jdk.json from the JDK on the PATH: `node tests/java/names.js`.
 * With it the translator can tell a mistyped name from one that it only lacks.
 */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { libraryNames } from "../../web/src/runtime/java/types/library.js";

const PACKAGES = [
  "java.lang",
  "java.io",
  "java.util",
  "java.util.function",
  "java.util.stream",
  "java.math",
  "java.text",
  "java.awt",
];
const names = [...PACKAGES, ...libraryNames().filter((name) => name.startsWith("java."))];
const tool = fileURLToPath(new URL("Names.java", import.meta.url));
const lines = execFileSync("java", [tool, ...names], { encoding: "utf8" }).split(/\r?\n/);
const table = Object.fromEntries(names.map((name, at) => [name, lines[at]]));
const file = new URL("../../web/src/runtime/java/library/jdk.json", import.meta.url);
writeFileSync(file, `${JSON.stringify(table, null, 2)}\n`);
