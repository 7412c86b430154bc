/**
 * What the user made: one record for each board, set and program. docs/links.md has the format.
 * @import { Puzzles } from "../lib/puzzle.js"
 * @import { BoardSet, Link } from "../lib/types.js"
 * @import { VersionedStorage } from "./storage.js"
 * @typedef {v.InferOutput<typeof ItemContent>} ItemContent A board, or a set.
 * @typedef {ItemContent & {id: string, updated: number}} Item
 * @typedef {v.InferOutput<typeof ProgramContent>} ProgramContent
 * @typedef {ProgramContent & {id: string, updated: number}} Program
 * @typedef {{link: Required<Link>, set: BoardSet | null}} Decoded
 */
import * as v from "valibot";
import { decodeLink, LinkError } from "../lib/link/index.js";
import { decodeSet, PlainSet } from "../lib/link/sets.js";
import { randomId } from "./storage.js";

/** Of each puzzle. Only single boards that have no name and were not imported count. */
export const MOST_RECENT = 50;
/** Browsers give a site about five times this, and one text should not take it all. */
export const LONGEST_KEPT_TEXT = 1_000_000;

export const ItemContent = v.object({
  title: v.string(),
  link: v.string(),
  text: v.optional(v.string()),
  set: v.optional(PlainSet),
  setIndex: v.optional(v.number()),
  isPost: v.optional(v.boolean()),
  isImported: v.optional(v.boolean()),
});
export const ProgramContent = v.object({
  problem: v.nullable(v.number()),
  part: v.optional(v.literal("move")),
  text: v.string(),
});
const StoredItem = v.object({ ...ItemContent.entries, updated: v.number() });
const StoredProgram = v.object({ ...ProgramContent.entries, updated: v.number() });

/** @param {ItemContent} item */
export const isRecent = ({ title, set, isImported }) => !title && !set && !isImported;

export class Library {
  #storage;
  #puzzles;
  #lastTime = 0;
  /** @type {WeakMap<object, Item | null>} By stored value, so that each is checked once. */
  #items = new WeakMap();
  /** @type {WeakMap<object, Program | null>} */
  #programs = new WeakMap();
  /** @type {WeakMap<ItemContent, Decoded | null>} */
  #decoded = new WeakMap();
  /** @type {Map<string, {plain: PlainSet, set: BoardSet}>} The last decoding of each set. */
  #sets = new Map();
  /** @type {Set<string>} The single boards that this page made, and so may write over. */
  madeByThisPage = new Set();

  /**
   * @param {VersionedStorage} storage
   * @param {Puzzles} puzzles
   */
  constructor(storage, puzzles) {
    this.#storage = storage;
    this.#puzzles = puzzles;
  }

  /** The time of a write. No two are the same, so that their order is known. */
  now() {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return this.#lastTime;
  }

  /** @type {(id: string | null) => Item | null} Null if it is gone or damaged. */
  get(id) {
    const value = id && this.#storage.load(`item:${id}`);
    if (!value || typeof value !== "object") return null;
    if (!this.#items.has(value)) {
      // The second release marked an imported item by giving it no time.
      const item = v.is(StoredItem, value) && {
        ...value,
        id,
        ...(value.updated <= 0 && { isImported: true }),
      };
      this.#items.set(value, item && this.decode(item) ? item : null);
    }
    return this.#items.get(value) ?? null;
  }

  /** The latest first. */
  items() {
    return this.#all("item:", (id) => this.get(id));
  }

  /** @type {(item: Item) => boolean} Whether the browser stored it. */
  put({ id, ...value }) {
    return this.#storage.save(`item:${id}`, value, withoutLongText(value));
  }

  /** @param {Item} item A change only of the place that the user has reached in it. */
  putPlace({ id, ...value }) {
    this.#storage.saveIfRoom(`item:${id}`, value, withoutLongText(value));
  }

  /** @param {ItemContent} content */
  add(content) {
    const item = { ...content, id: randomId(), updated: this.now() };
    this.madeByThisPage.add(item.id);
    // Nothing makes way for a board that the browser has refused.
    if (this.put(item) && isRecent(item)) {
      const puzzle = this.puzzleOf(item);
      const recent = this.items().filter(
        (each) => isRecent(each) && this.puzzleOf(each) === puzzle,
      );
      for (const { id } of recent.slice(MOST_RECENT)) this.remove(id);
    }
    return item.id;
  }

  /** @param {string} id */
  remove(id) {
    this.#storage.remove(`item:${id}`);
  }

  /** @param {string} id Of an item or a program. If not, it lasts only until the page is left. */
  isStored(id) {
    return !this.#storage.isRefused(`item:${id}`) && !this.#storage.isRefused(`program:${id}`);
  }

  /** @param {ItemContent} item Null if it is damaged. */
  puzzleOf(item) {
    return this.decode(item)?.link.setup.puzzle ?? null;
  }

  /** @type {(item: ItemContent & {id?: string}) => Decoded | null} Null if it is damaged. */
  decode(item) {
    if (!this.#decoded.has(item)) {
      try {
        const link = decodeLink(this.#puzzles, item.link);
        const post = item.isPost ? item.text : undefined;
        const set = item.set ? this.#decodeSet(item.id ?? "", item.set, post) : null;
        this.#decoded.set(item, { link, set });
      } catch (error) {
        if (!(error instanceof LinkError)) throw error;
        this.#decoded.set(item, null);
      }
    }
    return this.#decoded.get(item) ?? null;
  }

  /**
   * A step to another board rewrites the item. Its set stays the same object, so no list is rebuilt.
   * @type {(id: string, plain: PlainSet, post: string | undefined) => BoardSet}
   */
  #decodeSet(id, plain, post) {
    const last = this.#sets.get(id);
    const isSame = plain === last?.plain || JSON.stringify(plain) === JSON.stringify(last?.plain);
    const decoded = last && isSame ? last.set : decodeSet(this.#puzzles, plain);
    const set = decoded.post === post ? decoded : { ...decoded, post };
    this.#sets.set(id, { plain, set });
    return set;
  }

  /** @type {(id: string | null | undefined) => Program | null} */
  getProgram(id) {
    const value = id && this.#storage.load(`program:${id}`);
    if (!value || typeof value !== "object") return null;
    if (!this.#programs.has(value)) {
      this.#programs.set(value, v.is(StoredProgram, value) ? { ...value, id } : null);
    }
    return this.#programs.get(value) ?? null;
  }

  /** The latest first. */
  programs() {
    return this.#all("program:", (id) => this.getProgram(id));
  }

  /** @type {(program: Program) => boolean} Whether the browser stored it. */
  putProgram({ id, ...value }) {
    return this.#storage.save(`program:${id}`, value);
  }

  /** @param {string} id */
  removeProgram(id) {
    this.#storage.remove(`program:${id}`);
  }

  /**
   * @template {{updated: number}} Kind
   * @param {string} start
   * @param {(id: string) => Kind | null} get
   */
  #all(start, get) {
    const found = this.#storage.namesFrom(start).map((name) => get(name.slice(start.length)));
    return found.filter((each) => each !== null).sort((a, b) => b.updated - a.updated);
  }
}

/** @param {ItemContent} item */
const withoutLongText = (item) =>
  item.text && item.text.length > LONGEST_KEPT_TEXT
    ? { ...item, text: undefined, isPost: undefined }
    : item;
