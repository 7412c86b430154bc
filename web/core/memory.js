/** Brings back the last boards and settings, and stores them as they change. */
import { browserLanguage, CATALOGUES } from "./i18n.js";
import { decodeLink, encodeLink, LinkError } from "./link.js";
import { PUZZLES } from "./puzzles.js";
import { load, save } from "./storage.js";
import { state, update, watch } from "./store.js";
import { SPEEDS } from "./timeline.js";

const BARE = /** @type {const} */ ({
  moves: "",
  position: 0,
  view: "solve",
  solved: false,
  challenge: false,
});

export function restore() {
  const shelf = { ...state.shelf };
  for (const name of Object.keys(PUZZLES)) {
    try {
      const link = load(`board:${name}`);
      const { setup } = decodeLink(typeof link === "string" ? link : "");
      if (setup.puzzle === name) shelf[name] = setup;
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
    }
  }
  update({
    shelf,
    setup: shelf[choice("puzzle", Object.keys(PUZZLES), state.setup.puzzle)],
    language: choice("language", Object.keys(CATALOGUES), browserLanguage()),
    speed: choice("speed", SPEEDS, state.speed),
    letterKeys: choice("letterKeys", [true, false], state.letterKeys),
  });
}

/**
 * @template Value
 * @param {string} name
 * @param {readonly Value[]} allowed
 * @param {Value} fallback
 */
function choice(name, allowed, fallback) {
  const found = load(name);
  return allowed.find((value) => value === found) ?? fallback;
}

/** Only what changes is written, so that an idle tab never undoes the work of another. */
export function remember() {
  const stored = { ...state.shelf };
  const onChange = (/** @type {() => unknown} */ select, /** @type {() => void} */ store) => {
    const first = select();
    let hasChanged = false;
    watch(
      () => [select()],
      () => {
        hasChanged ||= select() !== first;
        if (hasChanged && state.view !== "embed") store();
      },
    );
  };
  for (const name of /** @type {const} */ (["language", "speed", "letterKeys"])) {
    onChange(
      () => state[name],
      () => save(name, state[name]),
    );
  }
  onChange(
    () => state.setup,
    () => {
      const { setup } = state;
      save("puzzle", setup.puzzle);
      if (setup !== stored[setup.puzzle])
        save(`board:${setup.puzzle}`, encodeLink({ ...BARE, setup }));
      stored[setup.puzzle] = setup;
    },
  );
}
