/**
 * The code editor.
 * @import { ReadonlySignal } from "@preact/signals-core"
 * @import { App } from "../../state/app.js"
 * @import { Code } from "./code.js"
 * @import { Mark } from "./marks.js"
 * @import { Runner } from "./runners/types.js"
 * @typedef {ReturnType<typeof makeEditor>} Editor
 */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { effect, signal, untracked } from "@preact/signals-core";
import { t } from "../../lib/i18n.js";
import {
  dottedLines,
  markedLines,
  setDots,
  setMarks,
  setWatchedLine,
  watchedLine,
} from "./marks.js";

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
 * @param {Code} code
 * @param {ReadonlySignal<Runner | undefined>} runner
 * @param {() => void} onSubmit
 */
export function makeEditor({ actions }, code, runner, onSubmit) {
  const wording = new Compartment();
  const grammar = new Compartment();
  const view = new EditorView();
  /** @type {Map<string, EditorState>} Each program has an undo history of its own. */
  const parked = new Map();
  let identity = "";
  /** A new object for each click on a line's number. */
  const clicked = signal(/** @type {{line: number} | null} */ (null));

  const submit = () => {
    onSubmit();
    return true;
  };
  /** @type {(view: EditorView, block: {from: number}) => boolean} */
  const clickNumber = ({ state }, { from }) => {
    clicked.value = { line: state.doc.lineAt(from).number };
    return true;
  };
  /** @param {DragEvent} event CodeMirror would join the files into one text. */
  function drop({ dataTransfer }) {
    const files = [...(dataTransfer?.files ?? [])];
    if (files.length) actions.takeSources(files);
    return files.length > 0;
  }
  const extensions = () => [
    lineNumbers({ domEventHandlers: { click: clickNumber } }),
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
    EditorView.domEventHandlers({ drop }),
    markedLines,
    watchedLine,
    dottedLines,
    wording.of([]),
    grammar.of([]),
    EditorView.updateListener.of(({ docChanged, changes, state }) => {
      const isNews = docChanged && !state.doc.eq(state.toText(code.text.peek()));
      if (isNews) code.write(state.doc.toString(), keepsMost(changes));
    }),
  ];

  const dress = () =>
    view.dispatch({
      effects: [wording.reconfigure(words()), grammar.reconfigure(runner.value?.grammar ?? [])],
    });

  effect(() => {
    const doc = code.text.value;
    if (code.identity.value !== identity) {
      parked.set(identity, view.state);
      identity = code.identity.value;
      view.setState(parked.get(identity) ?? EditorState.create({ doc, extensions: extensions() }));
      untracked(dress);
    }
    // Code that is set from outside comes as an edit, which can be undone.
    if (view.state.doc.eq(view.state.toText(doc))) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: doc } });
  });
  effect(dress);

  /** @param {number} line Not the editor's own scrolling, which would move the page as well. */
  function scrollTo(line) {
    if (line > view.state.doc.lines) return;
    const { top } = view.lineBlockAt(view.state.doc.line(line).from);
    view.scrollDOM.scrollTo(0, top - view.scrollDOM.clientHeight / 3);
  }
  /** @param {number | null} line */
  const watch = (line) => view.dispatch({ effects: setWatchedLine.of(line) });

  return {
    element: view.dom,
    clicked,
    scrollTo,
    watch,
    /** @type {(marks: Mark[], dots: number[]) => void} A dot says that a line has boards to show. */
    mark: (marks, dots) =>
      view.dispatch({ effects: [setMarks.of(marks), setDots.of(dots), setWatchedLine.of(null)] }),
    /** @param {number} line On a phone the editor itself may be out of sight. */
    reveal(line) {
      watch(line);
      view.dom.scrollIntoView({ block: "nearest" });
      scrollTo(line);
    },
  };
}
