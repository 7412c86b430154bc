import assert from "node:assert/strict";
import { test } from "node:test";
import { gatherStory } from "../../web/src/features/export/story.js";
import { say } from "../../web/src/lib/i18n.js";
import { firstSetup } from "../../web/src/lib/puzzle.js";
import { marbles } from "../../web/src/puzzles/marbles/view.js";

const ELEVEN = "LRLRLRLRLRL";
const SOLVED = { moves: "LU", beyondLimit: false, summary: "Escapes." };
const TOO_LONG = { moves: ELEVEN, beyondLimit: true, summary: "Too long." };
const NO_ESCAPE = { moves: "", beyondLimit: false, summary: "Impossible." };
const done = (solution) => ({ answer: { status: "done", solution } });

/** The moves, the summary and the warning of an export of a board that has this solution. */
async function told(solution, fields = {}, wantsRoute = true) {
  const state = {
    puzzle: marbles,
    setup: firstSetup(marbles),
    view: "solve",
    moves: "",
    steps: null,
    validity: { error: null },
    answer: { status: "none" },
    ...fields,
  };
  const ask = async (op, { moves }) =>
    op === "boards.solve" ? { solution } : { steps: [...moves].map((move) => ({ move })) };
  const { steps, summary, warning } = await gatherStory(
    { actions: { countSolver() {} }, state, ask },
    wantsRoute,
    {},
  );
  const words = [summary, warning].map((each) => each && say(each).trim());
  return [steps.map(({ move }) => move).join(""), ...words];
}

test("with no moves, the board is solved, and a failure is a warning", async () => {
  assert.deepEqual(await told(SOLVED), ["LU", "Escapes.", null]);
  assert.deepEqual(await told(TOO_LONG), [ELEVEN, null, "Too long."]);
  assert.deepEqual(await told(NO_ESCAPE), ["", null, "Impossible."]);
  assert.deepEqual(await told(SOLVED, {}, false), ["", null, null]);
});

test("one's own moves are not passed off as the solution", async () => {
  assert.deepEqual(await told(null, { moves: "D", ...done(SOLVED) }), ["D", "1 move.", null]);
  assert.equal((await told(null, { moves: "D", ...done(NO_ESCAPE) }))[2], "Impossible.");
  assert.equal((await told(null, { moves: ELEVEN }))[2], "That is beyond the limit of 10.");
  assert.equal((await told(null, { moves: ELEVEN.slice(1) }))[2], null);
});

test("a stopped search stays unproven", async () => {
  const answer = { status: "unproven", message: "Unproven." };
  assert.deepEqual(await told(SOLVED, { moves: "D", answer }), ["D", "1 move.", "Unproven."]);
});

test("a challenge tells nothing, even when its answer is known", async () => {
  for (const known of [{}, done(SOLVED), done(NO_ESCAPE)]) {
    assert.deepEqual(await told(SOLVED, { isChallenge: true, ...known }), ["", null, null]);
  }
});

test("a path in the search graph is not taken for the route", async () => {
  assert.deepEqual(await told(SOLVED, { view: "search", moves: "D" }), ["LU", "Escapes.", null]);
});
