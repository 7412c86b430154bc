/**
 * A debugger for boards: the program's first moves beside the right ones, where it leaves the
 * right route, and the boards that any line held. It proves nothing, and only shows.
 * @import { ReadonlySignal } from "@preact/signals-core"
 * @import { Debugger, FirstMove, LineBoards } from "../../../lib/bridge.js"
 * @import { Child } from "../../../lib/dom.js"
 * @import { Cells } from "../../../lib/types.js"
 * @import { App } from "../../../state/app.js"
 * @import { Result } from "../checker.js"
 * @import { Editor } from "../editor.js"
 * @typedef {{app: App, problem: number, cells: Cells}} Subject
 */
import { batch, effect, signal, untracked } from "@preact/signals-core";
import { button } from "../../../lib/controls.js";
import { ARROWS } from "../../../lib/directions.js";
import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { copy } from "../../../ui/clipboard.js";
import { bringBoardIntoSight, ensureBoard, play } from "../on-stage.js";
import { withCode } from "../verdict.js";
import { figuresOf } from "./figure.js";

/** @type {(subject: Subject, move: FirstMove) => HTMLElement} */
function firstMove({ app, problem, cells }, { right, mistaken, is_made: isMade }) {
  const figure = figuresOf(app, problem, cells);
  const arrow = ARROWS[right.move];
  const playback = { start: cells, right: [right], here: 0, mistaken: mistaken && [mistaken] };
  const fate = isMade ? "debug.same" : "debug.not-followed";
  return h(
    "button",
    { type: "button", click: () => play(app, problem, playback) },
    h("span", {}, ...figure(`${arrow} ${t("trace.by-the-rules")}`, right.pieces)),
    mistaken
      ? h("span", { class: "wrong" }, ...figure(`${arrow} ${t("trace.yours")}`, mistaken.pieces))
      : h("span", { class: "fate" }, t(fate)),
  );
}

/** @type {(subject: Subject, route: Debugger["route"]) => HTMLElement} */
function departure({ app, problem, cells }, route) {
  const here = route.length - 1;
  const values = { number: route.length, moves: route.map(({ move }) => ARROWS[move]).join(" ") };
  const playback = { start: cells, right: route, here, mistaken: null };
  return h(
    "div",
    { class: "row" },
    h("p", {}, t("debug.departure", values)),
    button("debug.play-that", () => play(app, problem, playback), { "data-icon": "play" }),
  );
}

/** @type {(subject: Subject, boards: Debugger["boards"], held: LineBoards) => HTMLElement} */
function strip({ app, problem, cells }, boards, held) {
  const figure = figuresOf(app, problem, cells);
  const items = held.boards.map((index, at) => {
    const { pieces, is_legal: isLegal } = boards[index];
    const click = () => {
      batch(() => {
        ensureBoard(app, problem, cells);
        app.actions.previewPieces(pieces);
      });
      bringBoardIntoSight();
    };
    const words = `${at + 1} ${t(isLegal ? "debug.legal" : "debug.illegal")}`;
    const attributes = { type: "button", class: !isLegal && "wrong", click };
    return h("li", {}, h("button", attributes, ...figure(words, pieces)));
  });
  return h("ol", { class: "film", "aria-label": t("debug.held") }, ...items);
}

/** @type {(app: App, line: string) => HTMLElement} */
const lineToAdd = (app, line) =>
  h(
    "div",
    { class: "line-to-add" },
    h("p", {}, t("trace.add-line")),
    h("code", {}, line),
    button("debug.copy-line", () => copy(app, line)),
  );

/** @type {(app: App, result: ReadonlySignal<Result | null>, editor: Editor) => HTMLElement} */
export function makeDebugger(app, result, editor) {
  const body = h("div", { class: "stack" });
  const held = h("div", { class: "stack held" });
  const summary = h("summary", { "data-text": "debug.title" });
  const element = h("details", { class: "debug" }, summary, body);
  const chosen = signal(0);

  /** @type {(lines: LineBoards[]) => Child[]} */
  function lineChoice(lines) {
    const options = lines.map(({ line, names }, value) =>
      h("option", { value }, line ? t("debug.line", { line, names }) : t("debug.printed")),
    );
    const select = h("select", { "data-label": "debug.held" }, ...options);
    select.selectedIndex = chosen.peek();
    select.onchange = () => {
      chosen.value = select.selectedIndex;
      const { line } = lines[chosen.value];
      editor.watch(line || null);
      if (line) editor.scrollTo(line);
    };
    return [
      h("h3", {}, t("debug.held")),
      h("p", { class: "aside" }, t("debug.held-help")),
      select,
      held,
    ];
  }

  effect(() => {
    const report = result.value?.report;
    const lines = report?.debugger?.lines ?? [];
    const watched = report?.watched?.values?.line;
    element.open = !report?.firstError;
    chosen.value = Math.max(
      lines.findIndex(({ line }) => line === watched),
      0,
    );
  });
  effect(() => {
    const { report, problem = 0 } = result.value ?? {};
    const { debugger: found, watched, printLine } = report ?? {};
    element.hidden = !report?.case || !(found?.lines.length || printLine);
    if (!report?.case || element.hidden) return fill(body);
    const subject = { app, problem, cells: report.case.cells };
    const moves = found?.first_moves.map((move) => firstMove(subject, move)) ?? [];
    fill(
      body,
      !report.firstError && found?.lines.length ? h("p", {}, t("trace.unproven")) : null,
      moves.length > 0 && h("h3", {}, t("debug.first-moves")),
      moves.length > 0 && h("div", { class: "first-moves" }, ...moves),
      found?.route.length ? departure(subject, found.route) : null,
      ...(found?.lines.length ? lineChoice(found.lines) : []),
      watched && h("p", { class: "aside" }, ...withCode(watched)),
      printLine && lineToAdd(app, printLine),
    );
  });
  effect(() => {
    const { report, problem = 0 } = result.value ?? {};
    const line = report?.debugger?.lines[chosen.value];
    if (!line || !report.case || !report.debugger) return;
    fill(held, strip({ app, problem, cells: report.case.cells }, report.debugger.boards, line));
    const select = body.querySelector("select");
    if (select) select.selectedIndex = chosen.value;
  });
  effect(() => {
    const click = editor.clicked.value;
    untracked(() => {
      const lines = result.value?.report?.debugger?.lines ?? [];
      // A line such as a closing brace holds nothing of its own, so the one above it stands in.
      const index = click ? lines.findLastIndex(({ line }) => line <= click.line) : -1;
      if (index < 0) return;
      chosen.value = index;
      element.open = true;
      editor.watch(lines[index].line || null);
      queueMicrotask(() => held.scrollIntoView({ block: "nearest" }));
    });
  });
  return element;
}
