import { cppRunner } from "./cpp.js";
import { javaRunner } from "./java.js";
import { pythonRunner } from "./python.js";

/** @returns {Record<string, import("./types.js").Runner>} By the name of the language. */
export const makeRunners = () => ({ python: pythonRunner(), cpp: cppRunner(), java: javaRunner() });
