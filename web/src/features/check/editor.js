/**
 * The code editor. It shows the code of the chosen problem, which the page's state keeps.
 * @import { App } from "../../state/app.js"
 * @import { Mark } from "./marks.js"
 * @import { Runner } from "./runners/types.js"
 * @typedef {ReturnType<typeof makeEditor>} Editor
 */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { computed, effect, untracked } from "@preact/signals-core";
import { t } from "../../lib/i18n.js";
import { markedLines, setMarks, setWatchedLine, watchedLine } from "./marks.js";

const words = () => [
  placeholder(t("check.placeholder")),
  EditorView.contentAttributes.of({
    "aria-label": t("check.label"),
    "aria-describedby": "code-help",
    tabindex: "0",
  }),
];

/** @param {import("@codemirror/state").ChangeSet} changes Else another program takes its place. */
function keepsMost(changes) {
  let kept = 0;
  changes.iterGaps((_from, _to, length) => {
    kept += length;
  });
  return kept > changes.length / 2 || changes.length - kept <= 1;
}

/**
 * @param {App} app
 * @param {(source: string) => Runner} runnerFor
 * @param {() => void} onSubmit
 */
export function makeEditor({ state, actions }, runnerFor, onSubmit) {
  const source = computed(() => state.programs[state.chosenProblem]?.text ?? "");
  const runner = computed(() => runnerFor(source.value));
  const wording = new Compartment();
  const grammar = new Compartment();
  const view = new EditorView();
  /** @type {Map<number, EditorState>} Each problem has an undo history of its own. */
  const parked = new Map();
  let problem = 0;

  const submit = () => {
    onSubmit();
    return true;
  };
  const extensions = () => [
    lineNumbers(),
    history(),
    bracketMatching(),
    indentUnit.of("    "),
    syntaxHighlighting(classHighlighter),
    keymap.of([
      { key: "Mod-Enter", run: submit },
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    markedLines,
    watchedLine,
    wording.of([]),
    grammar.of([]),
    EditorView.updateListener.of(({ docChanged, changes, state: { doc } }) => {
      if (docChanged) actions.setCode(problem, doc.toString(), { isEdit: keepsMost(changes) });
    }),
  ];

  const dress = () =>
    view.dispatch({
      effects: [wording.reconfigure(words()), grammar.reconfigure(runner.value.grammar)],
    });

  effect(() => {
    const doc = source.value;
    if (state.chosenProblem !== problem) {
      parked.set(problem, view.state);
      problem = state.chosenProblem;
      view.setState(parked.get(problem) ?? EditorState.create({ doc, extensions: extensions() }));
      untracked(dress);
    }
    // Code that is set from outside comes as an edit, which can be undone.
    if (view.state.doc.eq(view.state.toText(doc))) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: doc } });
  });
  effect(dress);

  return {
    element: view.dom,
    source,
    runner,
    /** @param {Mark[]} marks */
    mark: (marks) => view.dispatch({ effects: setMarks.of(marks) }),
    /** @param {number | null} line */
    watch: (line) => view.dispatch({ effects: setWatchedLine.of(line) }),
    /** @param {number} line */
    reveal(line) {
      if (line > view.state.doc.lines) return;
      // Not the editor's own scrolling, which would move the page as well.
      const { top } = view.lineBlockAt(view.state.doc.line(line).from);
      view.scrollDOM.scrollTo(0, top - view.scrollDOM.clientHeight / 3);
    },
  };
}
