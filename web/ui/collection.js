/**
 * The boards of one long paste, each with its answer or its fault.
 * @import { Collection, Entry } from "../core/types.js"
 */
import { byId, fill, h, iconButton, reveal, setAvailable } from "../core/dom.js";
import { setupOf } from "../core/editing.js";
import { say, t } from "../core/i18n.js";
import { PUZZLES } from "../core/puzzles.js";
import { openEntry, setupFor } from "../core/reading.js";
import { solve } from "../core/solving.js";
import { state, update, watch } from "../core/store.js";
import { thumbnail } from "../drawing/canvas.js";
import { ask, Latest, Refusal } from "../runtime/solver.js";
import { scrollToLine } from "./text.js";

const PAGE = 50;
// These run unasked, beside the user's own search. A board that needs more is solved when opened.
const MEMORY_MB = 16;

const answering = new Latest();

/** @type {(collection: Collection, chosen: number) => void} */
function choose(collection, chosen) {
  const entry = collection.entries[chosen];
  openEntry({ ...collection, chosen }, { gesture: {}, isPasted: true }, false);
  scrollToLine(entry.error?.line ?? entry.line);
  if (!entry.error) solve();
}

/** @type {(collection: Collection, index: number) => HTMLButtonElement} */
function item(collection, index) {
  const entry = collection.entries[index];
  const setup = setupFor(entry);
  const size = setup && `${setup.cells.length}×${setup.cells[0].length}`;
  const about = t("list.entry", { line: entry.line, puzzle: t(`puzzle.${entry.puzzle}`) });
  return h(
    "button",
    { type: "button", class: entry.error ? "damaged" : "", click: () => choose(collection, index) },
    setup
      ? thumbnail(PUZZLES[entry.puzzle], setup.cells, 36)
      : h("i", { "aria-hidden": true }, "!"),
    h("span", {}, entry.error ? say(entry.error.message) : `${about} ${size} `),
    !entry.error && h("samp", {}, "…"),
  );
}

/** @type {(entries: Entry[], items: HTMLElement[]) => void} */
function answerAll(entries, items) {
  answering.run(async (signal) => {
    for (const [index, entry] of entries.entries()) {
      const place = items[index].querySelector("samp");
      if (!place) continue;
      try {
        const { solution } = await ask(
          "solve",
          { setup: setupFor(entry), memory: MEMORY_MB },
          { signal },
        );
        place.textContent = solution.answer;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        place.textContent = t("list.open-to-see");
      }
    }
  });
}

/** @param {number} first The index of the first board to show. */
function showPage(first) {
  const { collection } = state;
  answering.cancel();
  if (!collection) return fill(byId("collection"));
  const { length } = collection.entries;
  const entries = collection.entries.slice(first, first + PAGE);
  const items = entries.map((_, offset) => item(collection, first + offset));
  const damaged = collection.entries.filter((entry) => entry.error).length;
  const title = t(damaged ? "list.with-damaged" : "list.count", { count: length, damaged });
  const turners = [-1, 1].map((way) => {
    const name = way < 0 ? "back" : "next";
    const turner = iconButton(name, `list.${name}`, () => {
      showPage(first + way * PAGE);
      byId(`list-${name}`).focus();
    });
    turner.id = `list-${name}`;
    setAvailable(turner, first + way * PAGE >= 0 && first + way * PAGE < length);
    return turner;
  });
  const close = iconButton("close", "list.close", () => update({ collection: null }));
  fill(
    byId("collection"),
    h("div", { class: "title" }, h("h2", {}, title), ...(length > PAGE ? turners : []), close),
    h(
      "ol",
      { start: first + 1, "data-label": "list.name" },
      ...items.map((each) => h("li", {}, each)),
    ),
  );
  markChosen();
  answerAll(entries, items);
}

function markChosen() {
  const list = byId("collection").querySelector("ol");
  const isShowing = state.typed?.text === state.collection?.text;
  list?.querySelectorAll("button").forEach((each, offset) => {
    const isChosen = isShowing && list.start - 1 + offset === state.collection?.chosen;
    each.setAttribute("aria-current", String(isChosen));
    if (isChosen) reveal(list, each, 0);
  });
}

export function mountCollection() {
  const problems = () =>
    Object.keys(PUZZLES).flatMap((name) => [setupOf(name).problem, setupOf(name).limit]);
  watch(
    () => [state.collection?.entries, state.language, ...problems()],
    () => showPage(Math.floor((state.collection?.chosen ?? 0) / PAGE) * PAGE),
  );
  watch(() => [state.collection, state.typed], markChosen);
}
