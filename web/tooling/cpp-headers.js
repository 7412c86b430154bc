/** Under Node: the C++ files that the page shares with the command. */
import { readFileSync } from "node:fs";

/** @param {string} name */
export const readIncluded = (name) =>
  readFileSync(new URL(`../../pysolver/languages/cpp/include/${name}`, import.meta.url), "utf8");

export const ourHeaders = () => ({
  judge: readIncluded("judge.h"),
  watch: readIncluded("watch.h"),
  usual: readIncluded("bits/stdc++.h"),
});
