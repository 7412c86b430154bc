import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { csvOf, groupsOf } from "../../web/src/features/check/class/rows.js";
import { languageOf } from "../../web/src/features/check/languages.js";
import { showResult } from "../../web/src/features/check/on-stage.js";
import { runSession } from "../../web/src/features/check/session.js";
import { marksOf, toneOf } from "../../web/src/features/check/verdict.js";
import { draw, MAZE, marked } from "./boards.js";
import { Tab } from "./browser.js";

const program = (name) => readFileSync(new URL(`../programs/${name}`, import.meta.url), "utf8");

const reportOf = (conclusion, more) => ({
  conclusion,
  verdict: conclusion,
  cause: { key: `check.short-${conclusion}` },
  summary: { key: "fault.no-output" },
  diagnostics: [],
  warnings: [],
  line: null,
  ...more,
});
const row = (name, report) => ({ name, result: { value: report && { report } } });

test("a source's language is told from its code, or else from its file's name", () => {
  const titles = ["marbles.py", "marbles.cpp", "Marbles.java"].map(
    (name) => languageOf(program(name)).name,
  );
  assert.deepEqual(titles, ["python", "cpp", "java"]);
  assert.equal(languageOf('print("""\n#include <set>\n""")').name, "python");
  assert.equal(languageOf("fun main() {\n}").title, "Kotlin");
  assert.equal(languageOf("", "MAIN.JAVA").name, "java");
});

test("only Accepted is green, and what is neither passed nor failed is amber", () => {
  const tone = (conclusion, verdict) => toneOf({ report: { conclusion, verdict } });
  assert.equal(tone("passed", "passed"), "good");
  assert.equal(tone("right-here", "passed"), "plain");
  assert.equal(tone("incomplete", "passed"), "unsure");
  assert.equal(tone("time-limit", "time-limit"), "bad");
});

test("each line gets its gravest mark, and the first error's best line comes first", () => {
  const firstError = { kind: "wrong-move", lines: [9, 4] };
  const diagnostics = [9, 2].map((line) => ({ severity: "warning", line, text: "unused" }));
  const marks = marksOf({ report: reportOf("wrong-answer", { firstError, diagnostics }) });
  assert.deepEqual(
    marks.map(({ line, severity }) => `${line} ${severity}`),
    ["9 error", "4 warning", "2 warning"],
  );
});

test("a class is grouped by cause: the commonest failure first, the unchecked last", () => {
  const rows = [
    row("waiting", null),
    row("right", reportOf("passed")),
    row("slow", reportOf("time-limit")),
    row("a", reportOf("wrong-answer")),
    row("b", reportOf("wrong-answer")),
  ];
  assert.deepEqual(
    groupsOf(rows).map(([, members]) => members.map(({ name }) => name).join()),
    ["a,b", "slow", "right", "waiting"],
  );
});

test("a file's name stays text in the CSV", () => {
  const lines = csvOf([row('=HYPERLINK("x").py', reportOf("passed"))]).split("\r\n");
  assert.ok(lines[1].startsWith(`"'=HYPERLINK(""x"").py",`));
});

test("a check asks its language's runner for each run, and closes it whatever happens", async () => {
  const calls = [];
  const host = {
    run: async ({ input }) => calls.push(input),
    close: () => calls.push("closed"),
  };
  const services = {
    runners: { java: { open: () => host } },
    signal: new AbortController().signal,
    onProgress() {},
    async ask(_, { language }, { onTrial }) {
      await onTrial({ status: { phase: "testing" }, execute: { input: language } });
      throw new Error("The worker died");
    },
  };
  const source = program("Marbles.java");
  const outcome = await runSession({ source, language: languageOf(source) }, {}, services);
  assert.deepEqual(calls, ["java", "closed"]);
  assert.equal(outcome.obstacle.key, "check.not-started");
});

function verdictThenFirstError(tab, meanwhile = () => {}) {
  const result = { id: Symbol(), problem: 13460 };
  const report = { case: { cells: MAZE.cells, moves: "" } };
  const playback = { start: marked(MAZE, 9).cells, right: [], mistaken: null, here: 0 };
  showResult(tab.app, { ...result, report });
  meanwhile();
  showResult(tab.app, { ...result, report: { ...report, firstError: { playback } } });
  assert.deepEqual(tab.state.cells, playback.start);
}

const WAYS_BACK = { Back: (tab) => tab.back(), undo: (tab) => tab.actions.undo() };
for (const [name, goBack] of Object.entries(WAYS_BACK)) {
  test(`one ${name} leaves both a verdict's board and its first error's`, async () => {
    const tab = new Tab();
    const own = draw(tab, 1);
    verdictThenFirstError(tab);
    await tab.wait();
    goBack(tab);
    assert.deepEqual(tab.state.cells, own);
  });

  test(`${name} returns to an edit that was made before the first error came`, async () => {
    const tab = new Tab();
    verdictThenFirstError(tab, () => draw(tab, 2));
    await tab.wait();
    goBack(tab);
    assert.deepEqual(tab.state.cells, marked(MAZE, 2).cells);
  });
}
