/**
 * What the editor holds: the user's own code for this problem and part, or a file of a class.
 * Such a file is a visit. Edits to it last as long as its table, and never reach the user's code.
 * @import { Signal } from "@preact/signals-core"
 * @import { App } from "../../state/app.js"
 * @typedef {{id: number, name: string, text: Signal<string>}} ClassFile
 * @typedef {ReturnType<typeof makeCode>} Code
 */
import { computed, signal } from "@preact/signals-core";
import { slotOf } from "../../state/programs.js";
import { languageOf } from "./languages.js";

/** @param {App} app */
export function makeCode({ state, actions }) {
  const classFile = signal(/** @type {ClassFile | null} */ (null));
  const slot = computed(() => slotOf(state.chosenProblem, state.part));
  const text = computed(
    () => classFile.value?.text.value ?? state.programs[slot.value]?.text ?? "",
  );
  const language = computed(() => languageOf(text.value, classFile.value?.name));
  return {
    classFile,
    slot,
    text,
    language,
    /** Changes whenever another program takes the editor. */
    identity: computed(() => (classFile.value ? `file ${classFile.value.id}` : slot.value)),
    /** @type {(next: string, isEdit?: boolean) => void} */
    write(next, isEdit = false) {
      if (classFile.value) classFile.value.text.value = next;
      else actions.setCode(state.chosenProblem, next, { part: state.part, isEdit });
    },
    /** @returns {import("./session.js").Submission} */
    submission: () => ({
      source: text.value,
      name: classFile.value?.name ?? "",
      language: language.value,
      problem: state.chosenProblem,
      part: state.part,
    }),
  };
}
