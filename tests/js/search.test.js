import assert from "node:assert/strict";
import { test } from "node:test";
import { aim, viewOf } from "../../web/src/features/search/graph/camera.js";
import { bestGeometry, geometryOf, layOut } from "../../web/src/features/search/graph/layout.js";
import { decodePlace, encodePlace } from "../../web/src/features/search/place.js";
import { endOf, isWaiting, walkOf } from "../../web/src/features/search/walk.js";

const SQUARE = { width: 8, height: 8 };

/** Edges are written as source, move, result and target. */
function walk(text, more = {}) {
  const edges = text.split(", ").map((edge) => {
    const [source, move, result, target] = edge.split(" ");
    return { source: +source, step: { move }, result, target: target ? +target : null };
  });
  return walkOf({ edges, limit: null, answer: null, ...more });
}

const BRANCHING = "0 L new 1, 0 R new 2, 1 L seen 0, 1 U new 3, 2 U lookalike 1, 3 D won";
const tree = (count, children) =>
  Array.from({ length: count }, (_, n) => `${Math.floor(n / children)} L new ${n + 1}`).join(", ");

test("each state is taken once, before its moves", () => {
  const { beats, route } = walk(BRANCHING, { answer: { moves: "LUD" } });
  const kinds = "start take new new take seen new take lookalike take won end";
  assert.equal(beats.map(({ kind }) => kind).join(" "), kinds);
  assert.equal(route.map(({ number, kind }) => number || kind).join(" "), "1 2 4 goal");
  assert.equal(walk(BRANCHING).beats.at(-1).kind, "cut");
});

test("a state waits from when it is found until it is taken, unless it is at the limit", () => {
  const waiting = ({ states }, beat) =>
    states.filter((card) => isWaiting(card, beat)).map(({ number }) => number);
  const free = walk(BRANCHING);
  assert.deepEqual(
    [0, 1, 3, 4, 6].map((beat) => waiting(free, beat)),
    [[1], [], [2, 3], [3], [3, 4]],
  );
  assert.deepEqual(waiting(walk("0 L new 1, 1 U new 2", { limit: 2 }), 4), []);
});

test("a leap ends with a state or a layer, and always moves on", () => {
  const leaps = (unit) => [0, 3, 6, 8].map((from) => endOf(walk(BRANCHING), from, unit));
  assert.deepEqual(leaps("number"), [3, 6, 8, 11]);
  assert.deepEqual(leaps("depth"), [3, 8, 8, 11]);
});

test("the blame falls on the skipped position, or on the state that was left waiting", () => {
  const answer = { moves: null, cause: {}, blamed_state: 2 };
  assert.equal(walk(BRANCHING, { answer: { ...answer, blamed_move: "U" } }).blamed.kind, "dropped");
  assert.equal(walk(BRANCHING, { answer }).blamed.number, 3);
});

test("cards never overlap, and the newest is near its parent however wide the layer", () => {
  const { cards } = walk(tree(120, 3));
  const geometry = geometryOf(SQUARE, false);
  for (let count = 2; count <= cards.length; count++) {
    const places = layOut(cards.slice(0, count), geometry);
    const [newest, ...others] = [...places.values()].reverse();
    assert.ok(Math.abs(newest.y - places.get(cards[count - 1].parent).y) < 2.01 * geometry.slot);
    assert.ok(others.every(({ x, y }) => Math.hypot(x - newest.x, y - newest.y) > 1));
  }
});

test("a deep graph lies along the longer side of its room", () => {
  const { cards } = walk(tree(8, 1));
  assert.equal(bestGeometry(cards, SQUARE, { width: 900, height: 400 }).isDownward, false);
  assert.equal(bestGeometry(cards, SQUARE, { width: 330, height: 500 }).isDownward, true);
});

test("the camera shows all that fits, and else moves no further than it must", () => {
  const room = { width: 400, height: 200 };
  const box = (left, right) => ({ left, right, top: 0, bottom: 2 });
  const scales = { least: 50, most: 100 };
  const sides = (x, whole, focus) => {
    const { left, right } = viewOf(aim({ x, y: 0 }, room, { whole, focus }, scales), room);
    return [left, right];
  };
  assert.deepEqual(sides(0, box(0, 5), box(4, 5)), [0, 5]);
  assert.deepEqual(sides(10, box(0, 100), box(11, 12)), [6, 14]);
  assert.deepEqual(sides(10, box(0, 100), box(30, 31)), [23, 31]);
  assert.deepEqual(sides(-50, box(0, 100), null), [0, 8]);
});

test("a place goes through the link, and nonsense is the start", () => {
  for (const chosen of [0, 3]) {
    const place = { method: "dfs", beat: 12, chosen };
    assert.deepEqual(decodePlace(encodePlace(place)), place);
  }
  assert.deepEqual(decodePlace("solver"), { method: "solver", beat: 0, chosen: 0 });
  assert.deepEqual(decodePlace("9X"), { method: "", beat: 0, chosen: 0 });
});
