/**
 * Versioned entries in the browser's storage. Each stands alone, so one cannot spoil another.
 * Every read goes to the browser, so it is never behind another tab, and an effect follows it.
 */
import { signal } from "@preact/signals-core";

const PREFIX = "tilt-lab:";
const VERSION = 1;
/** Entries with an id, of which there can be a second version beside the first. */
const HAS_ID = /^(item|program):/;

export const randomId = () => Math.random().toString(36).slice(2, 12);

export class VersionedStorage {
  /** @type {Map<string, {text: string | null, version: number, value: unknown}>} */
  #parsed = new Map();
  /**
   * Writes that the browser refused, kept in memory, each with the text that is stored `instead`.
   * @type {Map<string, {value: unknown, stored: unknown, instead: string | null}>}
   */
  #refused = new Map();
  #changes = signal(0);
  #window;
  #onRefusal;

  /**
   * @param {Pick<Window, "localStorage" | "addEventListener">} window
   * @param {() => void} onRefusal Hears of each write that the browser refuses.
   */
  constructor(window, onRefusal) {
    this.#window = window;
    this.#onRefusal = onRefusal;
    window.addEventListener("storage", () => this.#changed());
    // A page that Back has brought out of the browser's cache heard nothing while it was there.
    window.addEventListener("pageshow", () => this.#changed());
  }

  /**
   * The same object for as long as the entry stays the same.
   * @param {string} name
   * @returns {unknown}
   */
  load(name) {
    this.#changes.value;
    this.#setConflictAside(name);
    if (this.#refused.has(name)) return this.#refused.get(name)?.value;
    const { version, value } = this.#entry(name);
    return version === VERSION ? value : undefined;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   * @param {unknown} stored A smaller value to store. This page still reads the whole one.
   * @returns {boolean} Whether it will outlast the page.
   */
  save(name, value, stored = value) {
    this.#setConflictAside(name);
    const isKept = this.#write(name, value, stored);
    if (!isKept) this.#refused.set(name, { value, stored, instead: this.#text(name) });
    this.#changed();
    if (!isKept) this.#onRefusal();
    return isKept;
  }

  /** @type {(name: string, value: unknown, stored?: unknown) => void} A refusal is not reported. */
  saveIfRoom(name, value, stored = value) {
    const refused = this.#refused.get(name);
    if (!this.#write(name, value, stored) && refused) Object.assign(refused, { value, stored });
    this.#changed();
  }

  /** @param {string} name Refused writes are then tried again, as there may be room. */
  remove(name) {
    this.#refused.delete(name);
    this.#parsed.delete(name);
    this.#attempt(undefined, (storage) => storage.removeItem(PREFIX + name));
    this.#setConflictsAside();
    for (const [other, { value, stored }] of this.#refused) this.#write(other, value, stored);
    this.#changed();
  }

  /** @param {string} start */
  namesFrom(start) {
    this.#changes.value;
    this.#setConflictsAside();
    const names = this.#attempt(/** @type {string[]} */ ([]), Object.keys)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...names, ...this.#refused.keys()])].filter((name) =>
      name.startsWith(start),
    );
  }

  /** @param {string} [name] Without one, whether any entry is. */
  isRefused(name) {
    this.#changes.value;
    return name ? this.#refused.has(name) : this.#refused.size > 0;
  }

  #changed() {
    this.#changes.value = this.#changes.peek() + 1;
  }

  /** @param {string} name Another tab has stored a change, which a refused one must not replace. */
  #setConflictAside(name) {
    const refused = this.#refused.get(name);
    if (!refused || refused.instead === this.#text(name)) return;
    this.#refused.delete(name);
    const [kind] = name.match(HAS_ID) ?? [];
    if (kind) this.#refused.set(kind + randomId(), { ...structuredClone(refused), instead: null });
  }

  #setConflictsAside() {
    for (const name of [...this.#refused.keys()]) this.#setConflictAside(name);
  }

  /** @type {(name: string, value: unknown, stored: unknown) => boolean} */
  #write(name, value, stored) {
    if (this.#entry(name).version > VERSION) return false;
    const text = JSON.stringify({ version: VERSION, value: stored });
    return this.#attempt(false, (storage) => {
      storage.setItem(PREFIX + name, text);
      this.#parsed.set(name, { text, version: VERSION, value });
      this.#refused.delete(name);
      return true;
    });
  }

  /** @param {string} name */
  #text(name) {
    return this.#attempt(null, (storage) => storage.getItem(PREFIX + name));
  }

  /** @param {string} name */
  #entry(name) {
    const text = this.#text(name);
    const known = this.#parsed.get(name);
    if (known?.text === text) return known;
    const found = this.#attempt(null, () => JSON.parse(text ?? "null"));
    const entry = { text, version: found?.version, value: found?.value };
    this.#parsed.set(name, entry);
    return entry;
  }

  /**
   * Storage may be blocked or full, and an entry may be damaged.
   * @template Result
   * @param {Result} fallback
   * @param {(storage: Storage) => Result} use
   */
  #attempt(fallback, use) {
    try {
      return use(this.#window.localStorage);
    } catch {
      return fallback;
    }
  }
}
