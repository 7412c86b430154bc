/**
 * Several files at once: checks them in turn, and shows a table from which each opens.
 * @import { App } from "../../../state/app.js"
 * @import { Checker } from "../checker.js"
 * @import { Code } from "../code.js"
 * @import { Services } from "../session.js"
 * @import { Row } from "./rows.js"
 */
import { action, computed, effect, signal, untracked } from "@preact/signals-core";
import { button } from "../../../lib/controls.js";
import { download, fill, h } from "../../../lib/dom.js";
import { thumbnail } from "../../../lib/drawing/canvas.js";
import { t } from "../../../lib/i18n.js";
import { makeBusy } from "../../../ui/busy.js";
import { languageOf } from "../languages.js";
import { runSession } from "../session.js";
import { toneOf } from "../verdict.js";
import { csvOf, explanationOf, groupsOf, verdictOf } from "./rows.js";

const BOARD_PIXELS = 48;
const COLUMNS = ["file", "verdict", "board", "error"];

/**
 * @param {App} app
 * @param {Pick<Services, "ask" | "runners">} services
 * @param {Code} code
 * @param {Checker} checker
 */
export function makeClassView(app, services, code, checker) {
  const { state, actions } = app;
  const rows = signal(/** @type {Row[]} */ ([]));
  const running = signal(/** @type {AbortController | null} */ (null));
  const isLeft = signal(false);
  const isShown = computed(() => rows.value.length > 0 && !code.classFile.value && !isLeft.value);
  const waiting = computed(() => rows.value.filter(({ result }) => !result.value));
  let ended = Promise.resolve();
  let lastId = 0;

  function stop() {
    running.value?.abort();
    running.value = null;
  }

  function checkWaiting() {
    stop();
    checker.clear();
    const job = new AbortController();
    const { chosenProblem: problem, part } = state;
    running.value = job;
    ended = Promise.all([ended, checker.idle()]).then(async () => {
      for (const { name, text, result } of job.signal.aborted ? [] : waiting.value) {
        const submission = {
          name,
          source: text.value,
          language: languageOf(text.value, name),
          problem,
          part,
        };
        const listeners = { signal: job.signal, onProgress() {} };
        const outcome = await runSession(
          submission,
          { several: true },
          { ...services, ...listeners },
        );
        if (job.signal.aborted) return;
        result.value = { ...submission, ...outcome };
      }
      if (running.value === job) running.value = null;
    });
  }

  const open = action((/** @type {Row} */ row) => {
    code.classFile.value = row;
    if (row.result.value) checker.adopt(row.result.value);
    else checker.clear();
  });
  const leave = action(() => {
    if (code.classFile.value) checker.clear();
    code.classFile.value = null;
    isLeft.value = true;
  });
  const back = action(() => {
    leave();
    isLeft.value = false;
    queueMicrotask(() => element.focus());
  });

  /** @param {Row} row */
  function tableRow(row) {
    const result = row.result.value;
    const shown = result?.report?.case;
    return h(
      "tr",
      { "data-tone": result && toneOf(result) },
      h("th", { scope: "row" }, h("button", { type: "button", click: () => open(row) }, row.name)),
      h("td", {}, result && verdictOf(result)),
      h(
        "td",
        {},
        shown &&
          h(
            "span",
            { role: "img", "aria-label": shown.input },
            thumbnail(state.puzzle, shown.cells, BOARD_PIXELS),
          ),
      ),
      h("td", {}, result && explanationOf(result)),
    );
  }

  const busy = makeBusy(app, stop);
  const table = h("table", { "data-label": "class.table" });
  const title = h("h2", { role: "status" });
  const goOn = button("check.keep-going", checkWaiting, { class: "primary" });
  const save = () => {
    const file = new Blob([csvOf(rows.value)], { type: "text/csv" });
    download(file, `tilt-lab-${state.chosenProblem}.csv`);
  };
  const tools = [
    goOn,
    button("class.export", save, { "data-icon": "download" }),
    button("class.close", actions.closeClass),
  ];
  const element = h(
    "section",
    { class: "class stack", tabindex: -1 },
    h("div", { class: "row spread" }, title, h("div", { class: "row" }, ...tools)),
    busy.element,
    table,
  );
  const banner = h("div", { class: "offer" });

  // Another problem is another question, so every file is checked anew.
  effect(() => {
    const files = state.classFiles ?? [];
    code.slot.value;
    untracked(() => {
      stop();
      if (code.classFile.value) leave();
      rows.value = files.map(({ name, text }) => ({
        id: ++lastId,
        name,
        text: signal(text),
        result: signal(null),
      }));
      if (files.length && !isLeft.value) checkWaiting();
    });
  });
  effect(() => {
    if (!state.classFiles) return;
    untracked(() => {
      back();
      if (!running.value) checkWaiting();
    });
  });
  effect(() => {
    const count = rows.value.length;
    const done = count - waiting.value.length;
    const passed = rows.value.filter(({ result }) => result.value?.report?.conclusion === "passed");
    element.hidden = !isShown.value;
    title.textContent = t("class.title", { passed: passed.length, count });
    goOn.hidden = running.value !== null || done === count;
    if (running.value) busy.show(t("check.class-progress", { done, count }), done / count);
    else busy.hide();
  });
  effect(() => {
    const heads = COLUMNS.map((name) => h("th", { scope: "col" }, t(`check.column-${name}`)));
    const groups = groupsOf(rows.value).map(([cause, members]) => {
      const words = t("check.group", { cause, count: members.length });
      const head = h("th", { scope: "rowgroup", colspan: COLUMNS.length }, words);
      return h("tbody", {}, h("tr", {}, head), ...untracked(() => members.map(tableRow)));
    });
    fill(table, h("thead", {}, h("tr", {}, ...heads)), ...groups);
  });
  effect(() => {
    const classFile = code.classFile.value;
    const words = classFile ? t("class.visiting", { name: classFile.name }) : t("class.kept");
    fill(banner, ...(rows.value.length ? [h("p", {}, words), button("class.back", back)] : []));
  });

  return {
    element,
    banner,
    isShown,
    isRunning: computed(() => running.value !== null),
    stop,
    leave,
  };
}
