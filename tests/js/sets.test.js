import assert from "node:assert/strict";
import { test } from "node:test";
import { toMarkdown, toTestFiles } from "../../web/src/features/sets/formats.js";
import { draw, hashOf, MAZE, marked, TILES, textOf } from "./boards.js";
import { SmallStorage, Storage, Tab } from "./browser.js";

const POST = `One\n${textOf(MAZE)}\nTwo\n${textOf(TILES)}\nThree\n${textOf(marked(MAZE, 3))}`;
const titles = ({ state }) => state.shownSet.entries.map(({ title }) => title);

async function withPost() {
  const tab = new Tab();
  tab.actions.takeText(POST);
  await tab.wait();
  return tab;
}

test("a pasted post is a set, which a reload keeps with its text and place", async () => {
  const tab = await withPost();
  tab.actions.openEntry(1);
  await tab.wait();
  tab.reload();
  await tab.wait();
  assert.deepEqual(
    [titles(tab), tab.state.typed.text, tab.state.setup],
    [["One", "Two", "Three"], POST, TILES],
  );
  assert.equal(tab.items.length, 1);
});

test("an edit on the grid mends the entry, and an example leaves the set", async () => {
  const tab = await withPost();
  const drawn = draw(tab, 9);
  tab.actions.openEntry(2);
  assert.deepEqual(new Tab(tab.storage).state.shownSet.entries[0].setup.cells, drawn);
  tab.actions.visit(MAZE);
  assert.equal(tab.state.shownSet, null);
});

test("the board on show stays so through reordering and removing, which undo", async () => {
  const tab = await withPost();
  tab.actions.moveEntry(0, 2);
  tab.actions.removeEntry(0);
  assert.deepEqual([titles(tab), tab.state.setIndex, tab.state.setup], [["Three", "One"], 1, MAZE]);
  tab.actions.undo();
  assert.deepEqual(titles(new Tab(tab.storage)), ["Two", "Three", "One"]);
});

test("adding the board on show to the set on show lists it at once", async () => {
  const tab = await withPost();
  tab.actions.addToSet({ id: tab.state.itemId }, "Copy");
  tab.actions.renameSet("Named");
  assert.deepEqual(titles(tab), ["One", "Two", "Three", "Copy"]);
  assert.equal(tab.items.length, 1);
});

test("a named set outlives text that is typed over it", async () => {
  const tab = await withPost();
  tab.actions.renameSet("Named");
  tab.actions.takeText("x", { isPasted: false });
  await tab.wait();
  assert.equal(tab.items.find(({ title }) => title === "Named").set.boards.length, 3);
});

async function withNamedSet() {
  const tab = await withPost();
  tab.actions.renameSet("Named");
  return tab;
}

const stored = (tab) => new Tab(tab.storage).items.filter(({ set }) => set).map(({ set }) => set);

test("two tabs change one set, and neither Next nor Undo takes back the other's change", async () => {
  const first = await withNamedSet();
  const second = new Tab(first.storage);
  first.actions.renameEntry(0, "by the first");
  second.actions.renameEntry(2, "by the second");
  first.actions.hideAnswers(true);
  second.actions.openEntry(1);
  for (const _ of ["Next", "the title"]) second.actions.undo();
  const [set, ...others] = stored(first);
  assert.deepEqual(
    [set.boards.map(([, title]) => title), set.hidesAnswers, others],
    [["by the first", "Two", "Three"], true, []],
  );
});

test("a change that was refused is kept beside another tab's, and replaces none", async () => {
  const storage = new SmallStorage();
  const first = new Tab(storage);
  first.actions.addToSet({ title: "Named" }, "");
  first.actions.openItem(first.items[0].id);
  storage.fill(true);
  first.actions.renameEntry(0, "refused");
  storage.fill(false);
  new Tab(storage).actions.renameEntry(0, "stored");
  first.hearOfStorage();
  const versions = new Map(first.items.map(({ id, set }) => [id, set.boards[0][1]]));
  assert.deepEqual([...versions.values()].sort(), ["refused", "stored"]);
});

test("undo leaves an entry that another tab has changed since, and says so", async () => {
  const first = await withNamedSet();
  draw(first, 1);
  const drawn = draw(new Tab(first.storage), 2);
  first.actions.undo();
  assert.deepEqual([first.state.cells, first.state.toast.key], [drawn, "notice.changed-since"]);
});

test("a removal that brings on the other puzzle outlasts the switch back, and can be undone", async () => {
  const tab = await withNamedSet();
  tab.actions.removeEntry(0);
  assert.deepEqual(tab.state.setup, TILES);
  tab.actions.renameSet("Renamed");
  tab.actions.switchPuzzle("marbles");
  assert.deepEqual([tab.state.shownSet.title, titles(tab)], ["Renamed", ["Two", "Three"]]);
  for (const _ of ["the name", "the removal"]) tab.actions.undo();
  assert.deepEqual([tab.state.setup, titles(tab)], [MAZE, ["One", "Two", "Three"]]);
  assert.deepEqual(
    stored(tab).map(({ title }) => title),
    ["Named"],
  );
});

test("a board added from the other puzzle is in the set that is waiting there", async () => {
  const tab = await withNamedSet();
  const { itemId: id } = tab.state;
  tab.actions.switchPuzzle("tiles");
  tab.actions.addToSet({ id }, "Four");
  tab.actions.switchPuzzle("marbles");
  tab.actions.moveEntry(0, 1);
  for (const _ of ["the move", "the name"]) tab.actions.undo();
  assert.deepEqual([titles(tab), stored(tab).length], [["One", "Two", "Three", "Four"], 1]);
});

test("a post that begins like a named set is another set", async () => {
  const tab = await withNamedSet();
  tab.actions.takeText(POST.slice(0, POST.indexOf("Three")));
  await tab.wait();
  assert.deepEqual(
    stored(tab).map(({ title, boards }) => [title, boards.length]),
    [
      ["", 2],
      ["Named", 3],
    ],
  );
});

test("typing in a post changes its set, and undoes with it", async () => {
  const tab = await withNamedSet();
  tab.actions.takeText(POST.replace("Two", "2nd"), { isPasted: false, isAmended: true });
  await tab.wait();
  assert.equal(stored(tab)[0].boards[1][1], "2nd");
  tab.actions.undo();
  assert.deepEqual([stored(tab)[0].boards[1][1], tab.state.typed.text], ["Two", POST]);
});

test("a problem is chosen for a post with no name, and for a named set only on request", async () => {
  const tab = await withPost();
  const problems = () => tab.state.shownSet.entries.map(({ setup }) => setup.problem);
  tab.actions.chooseProblem(13459);
  assert.deepEqual(problems(), [13459, 12100, 13459]);
  tab.actions.renameSet("Named");
  tab.actions.chooseProblem(15653);
  await tab.wait();
  tab.reload();
  await tab.wait();
  assert.deepEqual([tab.state.setup.problem, problems()], [15653, [13459, 12100, 13459]]);
  tab.actions.keepProblem();
  assert.deepEqual(problems(), [15653, 12100, 15653]);
});

test("choosing a problem leaves a set that was sent open, and as it was", () => {
  const set = { title: "Sent", entries: [MAZE, TILES].map((setup) => ({ title: "", setup })) };
  const { state, actions } = new Tab(new Storage(), hashOf({ setup: MAZE, set }));
  actions.chooseProblem(15653);
  assert.deepEqual([state.setup.problem, state.shownSet.entries[0].setup], [15653, MAZE]);
});

test("a maze that lacks a row is still damaged after an edit to its set", async () => {
  const tab = new Tab();
  tab.actions.takeText(`${textOf(MAZE).replace("5 6", "6 6")}\n${textOf(TILES)}`);
  await tab.wait();
  tab.actions.moveEntry(0, 1);
  const { cells } = new Tab(tab.storage).state.shownSet.entries[1].setup;
  assert.deepEqual(cells, [...MAZE.cells, Array(6).fill("?")]);
});

test("homework is a visit whose every board is a challenge, also after a reload", async () => {
  const set = {
    title: "",
    hidesAnswers: true,
    entries: [MAZE, TILES].map((setup) => ({ title: "", setup })),
  };
  const tab = new Tab(new Storage(), hashOf({ setup: MAZE, set, isChallenge: true }));
  tab.actions.openEntry(1);
  await tab.wait();
  tab.reload();
  assert.deepEqual([tab.state.setIndex, tab.state.isChallenge, tab.items], [1, true, []]);
});

test("titles stay text in Markdown and in file names", () => {
  const entry = {
    title: "../<b>[x](y) *답*",
    input: "```\n",
    output: "2\nDR",
    remark: "",
    link: "l",
  };
  const markdown = toMarkdown("# www.a.example", [entry]);
  assert.ok(
    markdown.startsWith(
      "# \\# www\\.a\\.example\n\n## ../\\<b\\>\\[x\\](y) \\*답\\*\n\n````\n```\n````\n",
    ),
    markdown,
  );
  const files = toTestFiles([{ ...entry, output: null }, entry]);
  assert.deepEqual(files, { "02-b-x-y-답.in": "```\n", "02-b-x-y-답.out": "2\nDR\n" });
});
