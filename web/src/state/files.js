/**
 * Opens Tilt Lab's own files: one set that was sent, or a backup. docs/links.md has the format.
 * @import { BoardSet } from "../lib/types.js"
 * @import { Puzzles } from "../lib/puzzle.js"
 * @import { Store } from "./store.js"
 */
import { action } from "@preact/signals-core";
import * as v from "valibot";
import { LinkError } from "../lib/link/index.js";
import { decodeSet, encodeSet, PlainSet } from "../lib/link/sets.js";
import { BACKUP_VERSION, Backup, FORMAT, merge } from "./backup.js";
import { askToPersist } from "./persistence.js";
import { visitSet } from "./sets.js";

const MOST_FILE_MEGABYTES = 20;
const HEAD_BYTES = 1000;
// A browser numbers a second download: "homework.tiltlab (1).json".
const OWN_NAME = /\.tiltlab\b.*\.json$/i;
const OWN_HEAD = new RegExp(`^\\s*\\{[^]*"format"\\s*:\\s*"${FORMAT}"`);

const Head = v.object({ format: v.literal(FORMAT), version: v.number() });
const Body = v.object({ ...Backup.entries, set: v.optional(PlainSet) });

/** @type {(puzzles: Puzzles, set: BoardSet) => string} In version 1, which every release opens. */
export const setFile = (puzzles, set) =>
  JSON.stringify({ format: FORMAT, version: 1, set: encodeSet(puzzles, set) });

/** @param {File} file Whatever it has been renamed to. */
export const isOwnFile = async (file) =>
  OWN_NAME.test(file.name) || OWN_HEAD.test(await file.slice(0, HEAD_BYTES).text());

/**
 * Opens a set's file as a visit, or adds a backup to My boards. A damaged file changes nothing.
 * @param {Store} store
 * @param {File} file
 * @returns {Promise<{key: string, values: Record<string, string | number>}>} What came of it.
 */
export async function importFile(store, file) {
  const values = { name: file.name, most: MOST_FILE_MEGABYTES };
  if (file.size > MOST_FILE_MEGABYTES * 1e6) return { key: "file.too-large", values };
  try {
    const found = JSON.parse(await file.text());
    if (v.parse(Head, found).version > BACKUP_VERSION) return { key: "file.newer", values };
    const { set, ...backup } = v.parse(Body, found);
    if (!backup.items.every((item) => store.library.decode(item))) throw new LinkError();
    if (set) {
      action(visitSet)(store, decodeSet(store.puzzles, set));
      return { key: "file.opened", values };
    }
    const { stored: count, refused, results } = action(merge)(store, backup);
    askToPersist(store);
    if (refused) return { key: "file.partly-imported", values: { count, refused } };
    if (results) return { key: "file.imported-with-results", values: { count, results } };
    return { key: "file.imported", values: { count } };
  } catch (error) {
    const isDamage = [SyntaxError, v.ValiError, LinkError].some((kind) => error instanceof kind);
    if (isDamage) return { key: "file.damaged", values };
    throw error;
  }
}
