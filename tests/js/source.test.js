import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isSourceCode, isSourceFile } from "../../web/src/lib/source.js";

const MAZE = "5 6\n######\n#R..B#\n#.##.#\n#..O.#\n######\n";
const PYTHON = "n = int(input())\nprint(n)\n";

test("whole programs in each language are source code", () => {
  const folder = new URL("../programs/", import.meta.url);
  for (const name of ["marbles.py", "tiles.py", "marbles.cpp", "Marbles.java"]) {
    assert.ok(isSourceCode(readFileSync(new URL(name, folder), "utf8")), name);
  }
});

test("so are drafts, and programs that keep a board in a comment or a string", () => {
  for (const text of [
    "def tilt(board):\n    for row in board:\n        row.sort()\n",
    `# 구슬 탈출\r\n${PYTHON.replaceAll("\n", "\r\n")}`,
    `${PYTHON}"""\n${MAZE}"""\n`,
    `/* ${MAZE} */\n#include <cstdio>\nint main() {\n}\n`,
    `import io, sys\nsys.stdin = io.StringIO("""${MAZE}""")\n${PYTHON}`,
    "const text = require('fs').readFileSync('/dev/stdin');\nconsole.log(-1);",
  ]) {
    assert.ok(isSourceCode(text), text);
  }
});

test("boards and posts are not, even where they are written as code or quote some", () => {
  for (const text of [
    "",
    MAZE,
    "board = [[2, 0], [0, 2]]\nprint(solution(board))\n",
    "def test_merge():\n    assert solve([[2, 0], [0, 2]]) == 4\n",
    "int board[2][2] = {\n  {2, 0},\n  {0, 2},\n};\n",
    `Why is this wrong?\n\n${PYTHON}`,
    `${PYTHON}\nThis one breaks it:\n\n${MAZE}answer: 2\n`,
  ]) {
    assert.ok(!isSourceCode(text), text);
  }
});

test("a file is told by its name, or else by its text", async () => {
  assert.ok(await isSourceFile(new File([""], "Main.JAVA")));
  assert.ok(await isSourceFile(new File([PYTHON], "homework.txt")));
  assert.ok(!(await isSourceFile(new File([MAZE], "board.txt"))));
});
