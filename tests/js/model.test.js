/**
 * Two tabs do all that people do, in any order. After every step, what is stored is the user's last
 * edit, nothing else has changed, and nothing that they made is out of reach.
 */
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../../web/src/app/puzzles.js";
import { decodeBoard, encodeBoard } from "../../web/src/lib/link/board.js";
import { decodeLink, encodeLink } from "../../web/src/lib/link/index.js";
import { encodeSet } from "../../web/src/lib/link/sets.js";
import { draw, hashOf, MAZE, marked, TILES, textOf } from "./boards.js";
import { SmallStorage, Storage, Tab } from "./browser.js";
import fc from "./fast-check.js";

const either = (number) => (number % 2 ? MAZE : TILES);
const keyOf = ({ cells }) => JSON.stringify(cells);
const boardsOf = (set) => set.boards.map(([board]) => keyOf(decodeBoard(PUZZLES, board)));
const slotIn = (choice) => BUILD.problems[choice % 2].number;

/** A change to the user's set on show, and what it must make of that set. */
const onSet = (act, expected) => (tab, number, choice) => {
  const { ownSet, itemId } = tab.state;
  if (!ownSet) return {};
  const before = encodeSet(PUZZLES, ownSet);
  const index = choice % before.boards.length;
  act(tab.actions, index, number);
  const set = { ...before, ...expected(before, index, number) };
  const spent = boardsOf(before).filter((key) => !boardsOf(set).includes(key));
  return { changes: itemId, set, spent };
};

/**
 * Each may give what it `made`, what it knowingly `spent`, the one set that it `changes`, and what
 * that `set` must be afterwards.
 */
const DEEDS = {
  edit(tab, number) {
    const { setup, ownSet, setIndex, itemId } = tab.state;
    const made = [keyOf({ cells: draw(tab, number) })];
    if (!ownSet) return { made, spent: [keyOf(setup)] };
    const entry = ownSet.entries[setIndex];
    const edited = { ...entry, setup: { ...entry.setup, cells: tab.state.cells } };
    const set = encodeSet(PUZZLES, { ...ownSet, entries: ownSet.entries.with(setIndex, edited) });
    return { made, spent: [keyOf(setup)], changes: itemId, set };
  },
  clear(tab, number) {
    tab.actions.replaceBoard(marked(either(tab.state.puzzle.name !== "tiles"), number).cells);
    return { made: [keyOf(tab.state.setup)] };
  },
  paste(tab, number, choice) {
    const board = marked(either(choice), number);
    tab.actions.takeText(textOf(board));
    return { made: [keyOf(board)] };
  },
  pastePost(tab, number, choice) {
    const boards = [MAZE, marked(either(choice), number), marked(TILES, number + 500)];
    tab.actions.takeText(boards.map(textOf).join("\n"));
    return { made: boards.slice(1).map(keyOf) };
  },
  typeMore(tab, number, choice) {
    const { ownSet, itemId } = tab.state;
    if (!ownSet?.post) return {};
    const board = marked(either(choice), number);
    tab.actions.takeText(`${ownSet.post}\n${textOf(board)}`, { isPasted: false, isAmended: true });
    return { made: [keyOf(board)], changes: itemId };
  },
  typeOver: (tab) => tab.actions.takeText("no board", { isPasted: false }),
  rename: onSet(
    (actions, _, number) => actions.renameSet(`Set ${number}`),
    (_, __, number) => ({ title: `Set ${number}` }),
  ),
  homework: onSet(
    (actions) => actions.hideAnswers(true),
    () => ({ hidesAnswers: true }),
  ),
  reorder: onSet(
    (actions, index) => actions.moveEntry(index, 0),
    ({ boards }, index) => ({ boards: [boards[index], ...boards.toSpliced(index, 1)] }),
  ),
  remove: onSet(
    (actions, index) => actions.removeEntry(index),
    ({ boards }, index) => ({ boards: boards.length > 1 ? boards.toSpliced(index, 1) : boards }),
  ),
  addToSet(tab, number, choice) {
    const target = tab.items.filter(({ set }) => set)[choice];
    const { setup } = tab.state;
    const { id } = tab.actions.addToSet(
      target ? { id: target.id } : { title: `New ${number}` },
      "",
    );
    const before = target?.set ?? { title: `New ${number}`, boards: [] };
    const boards = [...before.boards, [encodeBoard(PUZZLES, setup), "", null]];
    return { changes: id, set: { ...before, boards } };
  },
  removeAndUndo(tab) {
    if (!(tab.state.ownSet?.entries.length > 1)) return;
    tab.actions.removeEntry(tab.state.setIndex);
    tab.actions.undo();
  },
  undo: (tab) => travel(tab, "undo"),
  redo: (tab) => travel(tab, "redo"),
  code(tab, number, choice) {
    tab.actions.setCode(slotIn(choice), `print(${number})`);
    return { made: [`print(${number})`] };
  },
  editCode(tab, number, choice) {
    const before = tab.state.programs[slotIn(choice)]?.text ?? "";
    tab.actions.setCode(slotIn(choice), `${before}#${number}`, { isEdit: true });
    return { made: [`${before}#${number}`], spent: [before] };
  },
  async import(tab, number, choice) {
    const setup = marked(either(choice), number);
    const items = [{ title: "", link: encodeLink(PUZZLES, { setup }) }];
    const programs = [{ problem: slotIn(choice), text: `import ${number}` }];
    const text = JSON.stringify({ format: "tilt-lab", version: 1, items, programs });
    await tab.actions.importFile(new File([text], "a.json"));
    return { made: [keyOf(setup), `import ${number}`] };
  },
  chooseProblem(tab, _, choice) {
    const { number, puzzle } = BUILD.problems[choice];
    tab.actions.switchPuzzle(puzzle);
    const { ownSet, itemId } = tab.state;
    tab.actions.chooseProblem(number);
    return ownSet && !ownSet.title ? { changes: itemId } : {};
  },
  save(tab, number) {
    tab.actions.saveBoard(`Board ${number}`);
    return { made: [keyOf(tab.state.setup)] };
  },
  link: (tab, number, choice) => tab.go(hashOf({ setup: marked(either(choice), number) })),
  example: (tab, _, choice) => tab.actions.visit(either(choice)),
  switchPuzzle: (tab, _, choice) => tab.actions.switchPuzzle(either(choice).puzzle),
  openEntry: (tab, _, choice) => tab.actions.openEntry(choice % 3),
  openItem: (tab, _, choice) => tab.actions.openItem(tab.items[choice]?.id ?? ""),
  showTab: (tab, _, choice) => tab.actions.showTab(["solve", "play", "search"][choice % 3]),
  solve: (tab) => tab.actions.solve(),
  back: (tab) => tab.back(),
  reload: (tab) => tab.reload(),
};

/** Undo and redo may take back only what the step that they cross had put there. */
function travel(tab, way) {
  const { change, editsBoard, puzzle } = tab.state.history[way].at(-1) ?? {};
  const left = puzzle && puzzle !== tab.state.setup.puzzle ? tab.state.parked[puzzle] : tab.state;
  const edited = editsBoard ? [keyOf(left.setup)] : [];
  tab.actions[way]();
  const before = change?.before ? boardsOf(change.before) : [];
  const added = change?.after ? boardsOf(change.after).filter((key) => !before.includes(key)) : [];
  return { changes: change?.id, spent: change ? added : edited };
}

// Most ways to lose work need a few of these in a row.
const COMMON = ["edit", "edit", "edit", "pastePost", "undo", "undo", "openItem", "openEntry"];

const freshVisit = (storage) =>
  new Tab(Object.assign(new Storage(), storage), "", { startsPython: false });

const reachable = ({ items, programs }) => [
  ...items.flatMap(({ link, set }) =>
    set ? boardsOf(set) : keyOf(decodeLink(PUZZLES, link).setup),
  ),
  ...programs.map(({ text }) => text),
];

/** The sets and the named boards, which change only when the user changes them. */
const documents = ({ items }) =>
  Object.fromEntries(
    items
      .filter(({ title, set }) => title || set)
      .map(({ id, link, set }) => [
        id,
        set ?? encodeBoard(PUZZLES, decodeLink(PUZZLES, link).setup),
      ]),
  );

const plain = (value) => JSON.parse(JSON.stringify(value));

async function follow(deeds, mayFill) {
  const storage = new SmallStorage();
  const tabs = [new Tab(storage), new Tab(storage)];
  const owed = new Set();
  let hasBeenFull = false;
  let visit = freshVisit(storage);
  for (const [number, [which, name, choice, isFull]] of deeds.entries()) {
    const tab = tabs[which];
    // A reload loses what the browser refused, as the page has said it would.
    if (name === "reload" && hasBeenFull) continue;
    storage.fill(mayFill && isFull);
    hasBeenFull ||= mayFill && isFull;
    const before = documents(hasBeenFull ? tab : visit);
    const { made = [], spent = [], changes, set } = (await DEEDS[name](tab, number, choice)) ?? {};
    await tab.wait(130 + choice * 100);
    for (const each of tabs) {
      each.hearOfStorage();
      await each.wait(0);
    }
    const where = `after deed ${number}`;

    visit = freshVisit(storage);
    const after = documents(hasBeenFull ? tab : visit);
    if (set) assert.deepEqual(plain(after[changes]), plain(set), where);
    for (const [id, kept] of Object.entries(before)) {
      if (id !== changes) assert.deepEqual(plain(after[id]), plain(kept), where);
    }
    for (const { state, items } of tabs) {
      if (!state.ownSet) continue;
      const stored = items.find(({ id }) => id === state.itemId).set;
      assert.equal(boardsOf(stored)[state.setIndex], keyOf(state.setup), where);
    }
    const names = Object.values(after).flatMap(({ title }) => title || []);
    if (!hasBeenFull) assert.equal(new Set(names).size, names.length, where);

    for (const key of spent) owed.delete(key);
    for (const key of made) owed.add(key);
    const found = new Set((hasBeenFull ? tabs : [visit]).flatMap(reachable));
    for (const key of owed) assert.ok(found.has(key), `${key} is lost ${where}`);
    const isWarned = ({ state }) => state.notices.some(({ id }) => id === "storage");
    const stored = new Set(reachable(visit));
    assert.ok([...owed].every((key) => stored.has(key)) || tabs.some(isWarned), where);
  }
}

const deed = fc.tuple(
  fc.nat(1),
  fc.constantFrom(...Object.keys(DEEDS), ...COMMON),
  fc.nat(5),
  fc.nat(3).map((number) => number === 3),
);

for (const mayFill of [false, true]) {
  test(`nothing is lost or overwritten${mayFill ? ", when storage fills up" : ""}`, async () => {
    const deeds = fc.array(deed, { maxLength: 40, size: "max" });
    const property = fc.asyncProperty(deeds, (each) => follow(each, mayFill));
    const numRuns = Number(process.env.MODEL_RUNS ?? 25);
    await fc.assert(property, { seed: 1, numRuns, unbiased: true });
  });
}
