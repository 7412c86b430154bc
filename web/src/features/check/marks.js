/**
 * Errors and warnings that stand on their lines in the editor, until that line is edited.
 * @import { EditorState, StateEffectType } from "@codemirror/state"
 * @typedef {{line: number, severity: "error" | "warning", text?: string}} Mark
 */
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  WidgetType,
} from "@codemirror/view";
import { h } from "../../lib/dom.js";

/** @type {StateEffectType<Mark[]>} */
export const setMarks = StateEffect.define();

/** @type {StateEffectType<number | null>} The line that the debugger is looking at. */
export const setWatchedLine = StateEffect.define();

export const watchedLine = StateField.define({
  create: () => Decoration.none,
  update(shown, { docChanged, effects, state: { doc } }) {
    const line = effects.find((each) => each.is(setWatchedLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : shown;
    if (line === null || line > doc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "watched-line" }).range(doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

class Remark extends WidgetType {
  /** @param {Mark} mark */
  constructor(mark) {
    super();
    this.mark = mark;
  }

  toDOM() {
    return h("div", { class: `remark ${this.mark.severity}` }, h("span", {}, this.mark.text));
  }
}

/** @type {(state: EditorState, marks: Mark[]) => import("@codemirror/view").DecorationSet} */
function decorate({ doc }, marks) {
  const ranges = marks.flatMap((mark) => {
    if (mark.line > doc.lines) return [];
    const { from, to } = doc.line(mark.line);
    const tint = Decoration.line({ class: `${mark.severity}-line` }).range(from);
    const remark = Decoration.widget({ widget: new Remark(mark), block: true, side: 1 });
    return mark.text ? [tint, remark.range(to)] : [tint];
  });
  return Decoration.set(ranges, true);
}

export const markedLines = StateField.define({
  create: () => Decoration.none,
  update(shown, { changes, effects, startState, state }) {
    const effect = effects.find((each) => each.is(setMarks));
    if (effect) return decorate(state, effect.value);
    /** @param {number} at */
    function filter(at) {
      const { from, to } = startState.doc.lineAt(at);
      return !changes.touchesRange(from, to);
    }
    return changes.empty ? shown : shown.update({ filter }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {StateEffectType<number[]>} The lines whose number can be clicked. */
export const setDots = StateEffect.define();

class Dot extends GutterMarker {
  elementClass = "dotted";
}

export const dottedLines = StateField.define({
  create: () => /** @type {RangeSet<GutterMarker>} */ (RangeSet.empty),
  update(shown, { docChanged, effects, state: { doc } }) {
    const lines = effects.find((each) => each.is(setDots))?.value;
    if (!lines) return docChanged ? RangeSet.empty : shown;
    const within = lines.filter((line) => line > 0 && line <= doc.lines);
    return RangeSet.of(
      within.map((line) => new Dot().range(doc.line(line).from)),
      true,
    );
  },
  provide: (field) => gutterLineClass.from(field),
});
