/**
 * The user's code. Each part of each problem has a slot, which shows one stored program.
 * @import { Store } from "./store.js"
 * @typedef {"whole" | "move"} Part The whole problem, or a program that makes one move.
 * @typedef {{id: string | null, text: string}} Code The text is as this tab last saw it.
 */
import * as v from "valibot";
import { randomId } from "./storage.js";

/** @type {(problem: number | null, part?: Part) => string} */
export const slotOf = (problem, part) => (part === "move" ? `${problem}-move` : `${problem}`);

/**
 * Gives each slot that has no code its latest program, or the one that it had before a reload.
 * @param {Store} store
 * @param {Record<string, string | null>} earlier Ids by slot. Null where it had been emptied.
 */
export function restorePrograms({ library, state, set }, earlier = {}) {
  const stored = library.programs();
  const programs = { ...state.programs };
  for (const { number } of BUILD.problems) {
    for (const part of /** @type {const} */ (["whole", "move"])) {
      const slot = slotOf(number, part);
      if (programs[slot]?.text) continue;
      const found =
        stored.find(({ id }) => id === earlier[slot]) ??
        stored.find((each) => slotOf(each.problem, each.part) === slot) ??
        // The first release kept one program for all problems.
        stored.find(({ problem }) => problem === null && part === "whole");
      if (earlier[slot] === null) programs[slot] = { id: null, text: "" };
      else if (found) programs[slot] = { id: found.id, text: found.text };
    }
  }
  set({ programs });
}

/**
 * An edit changes the stored program, unless another tab has changed that: then both are kept.
 * @param {Store} store
 * @param {number} problem
 * @param {string} text
 * @param {{part?: Part, isEdit?: boolean}} how Unless it is an edit, the old code stays in My boards.
 */
export function setCode({ state, set, library }, problem, text, { part, isEdit = false } = {}) {
  const slot = slotOf(problem, part);
  const before = state.programs[slot];
  if (text === (before?.text ?? "")) return;
  /** @type {(program: import("./library.js").Program | null, text?: string) => boolean} */
  const holds = (program, text) =>
    program !== null && slotOf(program.problem, program.part) === slot && program.text === text;
  const old = library.getProgram(before?.id);
  const existing =
    isEdit && holds(old, before?.text) ? old : library.programs().find((each) => holds(each, text));
  const id = text ? (existing?.id ?? randomId()) : null;
  if (id) {
    library.putProgram({
      id,
      problem,
      ...(part === "move" && { part }),
      text,
      updated: library.now(),
    });
  } else if (existing) library.removeProgram(existing.id);
  set({ programs: { ...state.programs, [slot]: { id, text } } });
}

export const Slots = v.fallback(v.array(v.string()), []);

/** @param {Store} store */
export const acceptedSlots = ({ storage }) => v.parse(Slots, storage.load("accepted"));

/** @type {(store: Store, slots: string[]) => boolean} Whether they are stored. */
export function addAccepted(store, slots) {
  const before = acceptedSlots(store);
  const after = [...new Set([...before, ...slots])];
  return after.length === before.length || store.storage.save("accepted", after);
}

/** @type {(store: Store, problem: number, part: Part) => void} */
export function markAccepted(store, problem, part) {
  addAccepted(store, [slotOf(problem, part)]);
}

/** @type {(store: Store, part: Part) => void} */
export function choosePart({ set }, part) {
  set({ part });
}
