/** The code editor. Its text stays on this device, in the browser's storage. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { t } from "../core/i18n.js";
import { load, save } from "../core/storage.js";
import { state, watch } from "../core/store.js";
import { dismiss, notify } from "../ui/notices.js";

/** @type {import("@codemirror/state").StateEffectType<number | null>} */
const markAt = StateEffect.define();
const failingLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const effect = effects.find((each) => each.is(markAt));
    if (!effect) return docChanged ? Decoration.none : marks;
    const mark = Decoration.line({ class: "failing-line" });
    return Decoration.set(effect.value === null ? [] : mark.range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @param {import("@codemirror/view").ViewUpdate} update */
function keep({ docChanged, state: { doc } }) {
  if (!docChanged) return;
  if (save("code", doc.toString())) dismiss("code");
  else notify("code", { key: "notice.code-not-kept" });
}

const words = () => [
  placeholder(t("code.placeholder")),
  EditorView.contentAttributes.of({
    "aria-label": t("code.label"),
    "aria-describedby": "code-help",
    tabindex: "0",
  }),
];

/** @param {() => void} onSubmit */
export function makeEditor(onSubmit) {
  const [wording, kept] = [new Compartment(), load("code")];
  const submit = () => {
    onSubmit();
    return true;
  };
  const view = new EditorView({
    doc: typeof kept === "string" ? kept : "",
    extensions: [
      lineNumbers(),
      history(),
      bracketMatching(),
      pythonLanguage,
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([
        { key: "Mod-Enter", run: submit },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      failingLine,
      wording.of([]),
      EditorView.updateListener.of(keep),
    ],
  });
  watch(
    () => [state.language],
    () => view.dispatch({ effects: wording.reconfigure(words()) }),
  );
  return {
    element: view.dom,
    text: () => view.state.doc.toString(),
    /** @param {string} insert */
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    /** @param {number | null | undefined} line */
    markLine(line) {
      const at = line && line <= view.state.doc.lines ? view.state.doc.line(line).from : null;
      view.dispatch({ effects: markAt.of(at) });
      if (at !== null) view.scrollDOM.scrollTop = view.lineBlockAt(at).top - 60;
    },
  };
}
