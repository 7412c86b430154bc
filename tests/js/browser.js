/** Just enough of a browser to run the page's state: tabs with a history, and shared storage. */
import { TABS } from "../../web/src/app/features.js";
import { PUZZLES } from "../../web/src/app/puzzles.js";
import { createApp } from "../../web/src/state/app.js";
import { answer } from "./python.js";

export const SITE = "https://tilt.example/";

export class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

export class FullStorage extends Storage {
  setItem() {
    throw new Error("QuotaExceededError");
  }
}

/** Storage that is full or not, as the test says. */
export class SmallStorage extends Storage {
  #isFull = false;
  fill(isFull) {
    this.#isFull = isFull;
  }
  setItem(key, text) {
    if (this.#isFull) throw new Error("QuotaExceededError");
    super.setItem(key, text);
  }
}

export class Tab {
  entries = [];
  at = 0;
  writes = 0;
  mayPersist = true;
  #timers = new Map();
  #lastTimer = 0;
  #now = 0;
  #listeners = {};

  constructor(storage = new Storage(), hash = "", { startsPython = true } = {}) {
    this.storage = storage;
    this.startsPython = startsPython;
    this.entries = [{ hash, state: null }];
    this.reload();
  }

  get hash() {
    return this.entries[this.at].hash;
  }

  reload() {
    this.#timers.clear();
    this.#listeners = {};
    const createSolver = (onStatus) => ({
      ask: answer,
      start: () => onStatus({ status: "ready" }),
    });
    this.app = createApp({ puzzles: PUZZLES, tabs: TABS, window: this.#window(), createSolver });
    this.state = this.app.state;
    this.actions = this.app.actions;
    if (this.startsPython) this.actions.startPython();
  }

  /** A browser changes the address at once, and may tell the page only later. */
  go(hash, meanwhile = () => {}) {
    this.#push({ hash, state: null });
    meanwhile();
    this.#listeners.popstate();
  }

  /** What a browser does some time after another tab has written. */
  hearOfStorage() {
    this.#listeners.storage();
  }

  get items() {
    return this.app.library.items();
  }

  get programs() {
    return this.app.library.programs();
  }

  back() {
    if (this.at === 0) return;
    this.at--;
    this.#listeners.popstate();
  }

  /** Lets time pass, and Python answer. */
  async wait(milliseconds = 1000) {
    const end = this.#now + milliseconds;
    do {
      await new Promise(setImmediate);
    } while (this.fireTimer(end));
    this.#now = end;
  }

  fireTimer(end = Number.POSITIVE_INFINITY) {
    const [first] = [...this.#timers].sort((a, b) => a[1].due - b[1].due);
    if (!first || first[1].due > end) return false;
    this.#timers.delete(first[0]);
    this.#now = first[1].due;
    first[1].fire();
    return true;
  }

  #push(entry) {
    this.at++;
    this.entries = [...this.entries.slice(0, this.at), entry];
  }

  #window() {
    const tab = this;
    const entry = (state, hash) => {
      tab.writes++;
      return { hash, state: structuredClone(state) };
    };
    return {
      navigator: { languages: ["en-US"], storage: { persist: async () => tab.mayPersist } },
      get localStorage() {
        if (!tab.storage) throw new Error("SecurityError");
        return tab.storage;
      },
      location: {
        get hash() {
          return tab.hash;
        },
        get href() {
          return SITE + tab.hash;
        },
      },
      history: {
        get state() {
          return tab.entries[tab.at].state;
        },
        pushState: (state, _, hash) => tab.#push(entry(state, hash)),
        replaceState(state, _, hash) {
          tab.entries[tab.at] = entry(state, hash);
        },
      },
      addEventListener(type, listener) {
        tab.#listeners[type] = listener;
      },
      setTimeout(fire, delay) {
        tab.#timers.set(++tab.#lastTimer, { fire, due: tab.#now + delay });
        return tab.#lastTimer;
      },
      clearTimeout: (id) => tab.#timers.delete(id),
    };
  }
}
