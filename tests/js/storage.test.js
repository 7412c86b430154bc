import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MOST_RECENT } from "../../web/src/state/library.js";
import { backupOf } from "./backup.js";
import { draw, hashOf, MAZE, marked, TILES } from "./boards.js";
import { FullStorage, SmallStorage, Storage, Tab } from "./browser.js";
import { ROUTE } from "./python.js";

// What the first release stored. People have this, so it must open as it does here for good.
const FIRST_RELEASE = {
  "board:marbles": "v1-p13460-s5x6-cV3MDOV-x7y52-x10y42-x21y4f-k1g6bo4s",
  "board:tiles": "v1-p12094-l7-s3x3-c202334425-k1uuwobk",
  puzzle: "tiles",
  speed: 2,
  letterKeys: false,
  code: "print(1)",
};
// And what the release after it stored.
const LIBRARY = {
  "item:a": {
    title: "Mine",
    link: FIRST_RELEASE["board:marbles"],
    text: "half typed",
    revision: "r",
    updated: 1,
  },
  "item:b": {
    title: "Week 1",
    link: FIRST_RELEASE["board:tiles"],
    set: {
      title: "Week 1",
      boards: [
        ["p12100-s1x1-c2", "One", "2"],
        ["p12094-l7-s3x3-c202334425", "Two", null],
      ],
      hidesAnswers: true,
    },
    setIndex: 1,
    isPost: false,
    revision: "r",
    updated: 2,
  },
  "program:c": { problem: 12094, text: "print(2)", updated: 3 },
};

function holding(values, { version = 1, storage = new Storage() } = {}) {
  for (const [name, value] of Object.entries(values)) {
    storage[`tilt-lab:${name}`] = JSON.stringify({ version, value });
  }
  return storage;
}

for (const Kind of [Storage, FullStorage]) {
  test(`the first release's ${Kind.name} opens whole, and again after that`, () => {
    const storage = holding(FIRST_RELEASE, { storage: new Kind() });
    for (const _ of ["first", "second"]) {
      const { state, app } = new Tab(storage);
      assert.deepEqual(state.setup, { ...TILES, problem: 12094, limit: 7 });
      assert.deepEqual(state.parked.marbles.setup, MAZE);
      assert.deepEqual([state.speed, state.letterKeys], [2, false]);
      for (const { number } of BUILD.problems)
        assert.equal(state.programs[number].text, "print(1)");
      assert.equal(app.library.items().length, 2);
    }
  });
}

test("a pinned library opens whole", () => {
  const { state } = new Tab(holding(LIBRARY));
  const { title, entries, hidesAnswers } = state.shownSet;
  assert.deepEqual([title, hidesAnswers, state.setIndex], ["Week 1", true, 1]);
  assert.deepEqual(
    [entries[0].title, entries[0].stated, entries[0].setup.cells],
    ["One", "2", [["2"]]],
  );
  assert.equal(state.parked.marbles.typed.text, "half typed");
  assert.equal(state.programs[12094].text, "print(2)");
});

test("an entry of a later release is neither read nor overwritten", () => {
  const storage = holding({ speed: 4 }, { version: 99 });
  const before = { ...storage };
  const { state, actions } = new Tab(storage);
  assert.equal(state.speed, 1);
  actions.setSpeed(2);
  assert.deepEqual({ ...storage }, before);
});

test("damaged entries are passed over", () => {
  const names = Object.keys({ ...FIRST_RELEASE, ...LIBRARY }).map((name) => `tilt-lab:${name}`);
  const badLink = JSON.stringify({ version: 1, value: { ...LIBRARY["item:a"], link: "v1-" } });
  for (const text of ['{"version":1,"val', '{"version":1,"value":{"toString":[]}}', badLink]) {
    const tab = new Tab(
      Object.assign(new Storage(), Object.fromEntries(names.map((name) => [name, text]))),
    );
    assert.deepEqual(tab.items, []);
    assert.deepEqual(draw(tab, 1), new Tab(tab.storage).state.cells);
  }
});

for (const [name, storage] of Object.entries({ full: new FullStorage(), blocked: null })) {
  test(`${name} storage is said at each attempt, and My boards works until the page is left`, () => {
    const tab = new Tab(storage);
    for (const attempt of [() => draw(tab, 1), () => tab.actions.saveBoard("Kept")]) {
      attempt();
      const [notice, ...others] = tab.state.notices;
      assert.deepEqual([notice.id, notice.remedy[0], others], ["storage", "sets.export-all", []]);
      tab.actions.dismiss("storage");
    }
    const [item, ...others] = tab.items;
    assert.deepEqual([item.title, tab.app.library.isStored(item.id), others], ["Kept", false, []]);
  });
}

test("what was refused is stored once a deletion has made room", () => {
  const storage = new SmallStorage();
  const tab = new Tab(storage);
  const old = tab.actions.saveBoard("Old");
  storage.fill(true);
  const drawn = draw(tab, 1);
  storage.fill(false);
  tab.actions.deleteItem(old);
  assert.deepEqual([new Tab(storage).state.cells, tab.state.notices], [drawn, []]);
});

test("a browser that will not promise to keep things is named once", async () => {
  const tab = Object.assign(new Tab(), { mayPersist: false });
  for (const expected of [["persistence"], []]) {
    tab.actions.saveBoard("Named");
    await tab.wait();
    assert.deepEqual(
      tab.state.notices.map(({ id }) => id),
      expected,
    );
    tab.reload();
  }
});

test("the bare address brings back one's own board, with its moves and position", async () => {
  const tab = new Tab();
  const drawn = draw(tab, 1);
  tab.actions.solve();
  await tab.wait();
  tab.actions.seek(1);
  tab.go(hashOf({ setup: MAZE }));
  tab.actions.chooseProblem(15653);
  tab.actions.switchPuzzle("tiles");
  const { state } = new Tab(tab.storage);
  assert.deepEqual(
    [state.cells, state.moves, state.position, state.wantsAnswer],
    [drawn, ROUTE, 1, true],
  );
});

test("text survives a reload, valid or not", async () => {
  const tab = new Tab();
  tab.actions.takeText("5 6 and then", { isPasted: false });
  tab.reload();
  await tab.wait();
  assert.deepEqual(
    [tab.state.typed.text, tab.state.typed.error.message.key],
    ["5 6 and then", "read.no-board"],
  );
});

test("only boards with no name make way, and only for their own puzzle", () => {
  const tab = new Tab();
  draw(tab, 0);
  tab.actions.saveBoard("Named");
  tab.actions.create(TILES);
  tab.actions.createSet({ title: "", entries: [{ title: "", setup: MAZE }] });
  for (let number = 1; number <= MOST_RECENT + 5; number++)
    tab.actions.create(marked(MAZE, number));
  const items = tab.items;
  assert.deepEqual([items.length, items.at(-1).title], [MOST_RECENT + 3, "Named"]);
});

test("an edit leaves a named board as it was saved", () => {
  const tab = new Tab();
  const saved = draw(tab, 1);
  tab.actions.saveBoard("Named");
  tab.actions.saveBoard("Named");
  tab.actions.chooseProblem(15653);
  draw(tab, 2);
  assert.equal(tab.items.filter(({ title }) => title).length, 1);
  tab.actions.openItem(tab.items.find(({ title }) => title).id);
  assert.deepEqual([tab.state.cells, tab.state.setup.problem], [saved, 13460]);
});

test("code is kept for each problem and for each tab", () => {
  const first = new Tab();
  first.actions.setCode(13460, "first");
  first.actions.setCode(12100, "tiles");
  const second = new Tab(first.storage);
  second.actions.setCode(13460, "second");
  for (const tab of [first, second]) tab.reload();
  assert.deepEqual(
    [first, second].map(({ state }) => state.programs[13460].text),
    ["first", "second"],
  );
  assert.equal(second.state.programs[12100].text, "tiles");
});

test("an edit changes its program, and other code leaves it in My boards", () => {
  const tab = new Tab();
  for (let number = 0; number < 30; number++) {
    tab.actions.setCode(13460, `print(${number}`);
    tab.actions.setCode(13460, `print(${number})`, { isEdit: true });
  }
  tab.actions.setCode(13460, "print(0)");
  tab.actions.setCode(13460, "");
  tab.reload();
  assert.deepEqual([tab.programs.length, tab.programs[0].text], [30, "print(0)"]);
  assert.equal(tab.state.programs[13460].text, "");
});

const take = (tab, text) => tab.actions.importFile(new File([text], "a.json"));

test("a backup brings all back once, and a damaged or newer one changes nothing", async () => {
  const text = await backupOf(new Tab(holding({ ...LIBRARY, speed: 2 })));
  const other = new Tab();
  assert.equal((await take(other, text.slice(0, -9))).key, "file.damaged");
  assert.equal((await take(other, text.replace('"version":2', '"version":3'))).key, "file.newer");
  assert.deepEqual((await take(other, `\ufeff${text}`)).values, { count: 3 });
  assert.deepEqual((await take(other, text)).values, { count: 0 });
  assert.deepEqual([other.state.speed, other.state.programs[12094].text], [2, "print(2)"]);
  assert.equal((await backupOf(other)).replaceAll(',"isImported":true', ""), text);
});

test("nothing imported makes way, and an import that does not fit says so", async () => {
  const source = new Tab();
  for (let number = 0; number < MOST_RECENT; number++) {
    source.actions.create(marked(MAZE, number));
    source.actions.setCode(13460, `print(${number})`);
  }
  const text = await backupOf(source);
  const tab = new Tab();
  await take(tab, text);
  draw(tab, 99);
  assert.deepEqual([tab.items.length, tab.programs.length], [MOST_RECENT + 1, MOST_RECENT]);
  assert.deepEqual(await take(new Tab(new FullStorage()), text), {
    key: "file.partly-imported",
    values: { count: 0, refused: 2 * MOST_RECENT },
  });
});

/** Taken from the real pages of those releases. */
const released = (name) => readFileSync(new URL(`releases/${name}`, import.meta.url), "utf8");
const storageOf = (release) =>
  Object.assign(new Storage(), JSON.parse(released(`${release}/storage.json`)));
const summary = ({ items, programs }) => [
  ...items.map(({ title, link, text, set }) => JSON.stringify([title, link, text, set])),
  ...programs.map(({ problem, text }) => `${problem} ${text}`),
];

test("the second release's storage and its backup open whole", async () => {
  const tab = new Tab(storageOf("second"));
  const other = new Tab();
  await take(other, released("second/my-boards.tiltlab.json"));
  assert.equal(summary(tab).length, 8);
  assert.deepEqual(summary(other), summary(tab));
  assert.equal(tab.app.playRecords.best(MAZE).moves, "DR");
  tab.actions.visit({ ...MAZE, problem: 15653 });
  assert.deepEqual(tab.app.helpSoFar(), { hints: 0, usedSolver: true });
  await take(other, released("second/homework.tiltlab.json"));
  assert.deepEqual([other.state.shownSet.entries.length, other.state.isChallenge], [3, true]);
});

test("a maze that the second release stored without its last row is damaged again", async () => {
  const tab = new Tab(storageOf("second"));
  tab.actions.openItem(tab.items.find(({ isPost }) => isPost).id);
  await tab.wait();
  assert.equal(tab.state.shownSet.entries[0].setup.cells.at(-1).join(""), "???????");
});

for (const release of ["first", "second"]) {
  test(`the ${release} release's links open over its storage`, () => {
    for (const link of Object.values(JSON.parse(released(`${release}/links.json`)))) {
      const { state } = new Tab(storageOf(release), `#${link}`);
      assert.deepEqual([state.notices, state.moves], [[], link.match(/-m(\w+)/)?.[1] ?? ""]);
      assert.equal(state.setup.problem, Number(link.match(/-p(\d+)/)[1]));
    }
  });
}

test("two tabs that edit one unnamed board both keep theirs", () => {
  const first = new Tab();
  draw(first, 1);
  const second = new Tab(first.storage);
  const boards = [draw(first, 2), draw(second, 3)];
  const stored = first.items.map((item) => first.app.library.decode(item).link.setup.cells);
  assert.deepEqual(stored.toSorted(), boards.toSorted());
});

test("two tabs that edit one program both keep theirs", () => {
  const first = new Tab();
  first.actions.setCode(13460, "print(1)");
  const second = new Tab(first.storage);
  first.actions.setCode(13460, "print(12)", { isEdit: true });
  second.actions.setCode(13460, "print(13)", { isEdit: true });
  assert.deepEqual(first.programs.map(({ text }) => text).toSorted(), ["print(12)", "print(13)"]);
});

test("moves on a board that another tab has changed since do not bring the old board back", () => {
  const first = new Tab();
  draw(first, 1);
  const second = new Tab(first.storage);
  const edited = draw(first, 2);
  second.actions.showMoves("LR");
  assert.deepEqual(new Tab(first.storage).state.cells, edited);
});

test("a backup changes no setting that was chosen here", async () => {
  const text = await backupOf(new Tab(holding({ speed: 2, letterKeys: false })));
  const other = new Tab(holding({ speed: 4 }));
  await take(other, text);
  assert.deepEqual([other.state.speed, other.state.letterKeys], [4, false]);
});

test("undoing a deletion keeps what has been stored under that id since", () => {
  const tab = new Tab(holding(LIBRARY));
  const [item, program] = [tab.items.find(({ id }) => id === "a"), tab.programs[0]];
  tab.actions.renameItem("a", "Renamed");
  tab.actions.setCode(12094, "print(3)", { isEdit: true });
  tab.actions.restoreItem(item);
  tab.actions.restoreProgram(program);
  assert.deepEqual(tab.items.map(({ title }) => title).toSorted(), ["Mine", "Renamed", "Week 1"]);
  assert.deepEqual(tab.programs.map(({ text }) => text).toSorted(), ["print(2)", "print(3)"]);
});

test("one source file goes to the editor, several to a table, and a huge one nowhere", async () => {
  globalThis.FileReader = class {
    async readAsText(file) {
      this.result = await file.text();
      this.onloadend();
    }
  };
  const { state, actions } = new Tab();
  const file = (text) => new File([text], "a.py");
  await actions.takeSources([file("#".repeat(BUILD.maxSourceMegabytes * 2 ** 20 + 1))]);
  assert.deepEqual([state.notices[0].message.key, state.view], ["file.too-large", "solve"]);
  await actions.takeSources([file("print(1)")]);
  await actions.takeSources([file("print(2)"), file("print(3)")]);
  assert.deepEqual([state.programs[13460].text, state.classFiles.length], ["print(1)", 2]);
});
