import assert from "node:assert/strict";
import { test } from "node:test";
import { isoDate, streak, today } from "../../web/src/lib/days.js";
import { backupOf } from "./backup.js";
import { hashOf, MAZE, TILES } from "./boards.js";
import { Storage, Tab } from "./browser.js";
import { ROUTE } from "./python.js";

const step = (move) => ({ move, slides: [], pieces: [], outcome: null });
const NONE = { hints: 0, usedSolver: false };
const SOLVER = { hints: 0, usedSolver: true };

function playing(setup = MAZE, storage = new Storage()) {
  return new Tab(storage, hashOf({ setup, view: "play" }));
}

function win({ actions, state }, moves, stars = 3, day = undefined) {
  for (const move of moves) actions.makeMove(step(move));
  actions.winGame(stars, state.moves, day);
}

test("a day is the player's own date, from midnight to midnight", () => {
  assert.equal(isoDate(today(new Date(2028, 1, 29, 0, 0))), "2028-02-29");
  assert.equal(isoDate(today(new Date(2028, 1, 29, 23, 59))), "2028-02-29");
});

test("a streak waits for today's board, and ends with a missed day", () => {
  const won = ["2026-12-28", "2027-01-01", "2026-12-30", "2026-12-31"];
  const onJanuary = (day) => streak(won, today(new Date(2027, 0, day)));
  assert.deepEqual([1, 2, 3].map(onJanuary), [3, 3, 0]);
});

test("the best win stays: most stars first, then fewest moves", () => {
  const tab = playing();
  const bestAfter = ([moves, stars]) => {
    tab.actions.restartGame();
    win(tab, moves, stars);
    return tab.app.playRecords.best(MAZE).moves;
  };
  const wins = Object.entries({ LRLR: 1, UDUDU: 2, LR: 1, UDU: 2, DUDUD: 2 });
  assert.deepEqual(wins.map(bestAfter), ["LRLR", "UDUDU", "UDUDU", "UDU", "UDU"]);
  assert.equal(tab.app.playRecords.best({ ...MAZE, limit: 3 }), null);
});

test("two tabs add to each other's results, help and days, and so does a backup", async () => {
  const first = playing();
  const second = playing(TILES, first.storage);
  win(first, "L", 3, today() - 1);
  win(second, "R", 2, today());
  first.actions.countHint();
  const other = playing();
  const outcome = await other.actions.importFile(new File([await backupOf(second)], "a.json"));
  assert.deepEqual(outcome.values, { count: 0, results: 2 });
  const { playRecords, helpSoFar } = other.app;
  assert.deepEqual(
    [playRecords.best(MAZE).moves, playRecords.best(TILES).stars, playRecords.streak()],
    ["L", 2, 2],
  );
  assert.equal(helpSoFar().hints, 1);
});

test("Solve under any problem is help, though Play was never opened", async () => {
  const tab = new Tab(new Storage(), hashOf({ setup: { ...MAZE, problem: 15653 } }));
  tab.actions.solve();
  await tab.wait();
  assert.deepEqual(playing(MAZE, tab.storage).app.helpSoFar(), SOLVER);
  assert.deepEqual(playing(TILES, tab.storage).app.helpSoFar(), NONE);
});

test("each tab keeps its own moves, also through a reload", async () => {
  const tab = playing();
  tab.actions.makeMove(step("U"));
  tab.actions.showTab("search");
  tab.actions.showSteps([..."LLL"].map(step));
  tab.actions.showTab("solve");
  tab.actions.solve();
  await tab.wait();
  tab.reload();
  const moves = ["play", "search", "solve"].map((name) => {
    tab.actions.showTab(name);
    return tab.state.moves;
  });
  assert.deepEqual(moves, ["U", "LLL", ROUTE]);
});

test("a search that is stopped puts no moves into the game", async () => {
  const tab = new Tab();
  tab.actions.chooseProblem(12100, 20);
  tab.actions.solve();
  await tab.wait();
  tab.actions.showTab("play");
  tab.actions.stop();
  assert.deepEqual([tab.state.moves, tab.app.helpSoFar()], ["", NONE]);
});

test("help stays until a win, and with the game that took it until Restart", () => {
  const tab = playing();
  tab.actions.countHint();
  tab.actions.restartGame();
  win(tab, "DR", 2);
  tab.actions.seek(1);
  assert.equal(tab.app.helpSoFar().hints, 1);
  tab.actions.restartGame();
  assert.deepEqual(tab.app.helpSoFar(), NONE);
});

test("Show counts after a win too", () => {
  const tab = new Tab(new Storage(), hashOf({ setup: MAZE, view: "play", isChallenge: true }));
  win(tab, "DUDR", 2);
  tab.actions.revealChallenge();
  tab.actions.restartGame();
  assert.equal(tab.app.helpSoFar().hints, 1);
});

test("a game that came with a link is not one's own win, but one's own is after a reload", async () => {
  const friend = playing();
  friend.actions.makeMove(step("D"));
  await friend.wait();
  const tab = new Tab(new Storage(), friend.hash);
  for (const each of [tab, friend]) {
    each.reload();
    win(each, "R");
  }
  assert.deepEqual(
    [tab, friend].map(({ app }) => app.playRecords.best(MAZE)?.moves),
    [undefined, "DR"],
  );
  tab.actions.seek(0);
  win(tab, "DR");
  assert.equal(tab.app.playRecords.best(MAZE).stars, 3);
});

test("damaged records cost only what is damaged", () => {
  const storage = new Storage();
  const stored = { "play:helped": [], "play:days": [7, isoDate(today())], "play:results": "?" };
  for (const [name, value] of Object.entries(stored)) {
    storage[`tilt-lab:${name}`] = JSON.stringify({ version: 1, value });
  }
  win(playing(MAZE, storage), "L");
  win(playing(TILES, storage), "R");
  storage["tilt-lab:play:results"] = storage["tilt-lab:play:results"].replace('s":3', 's":99');
  const { playRecords, helpSoFar } = playing(MAZE, storage).app;
  assert.deepEqual([playRecords.best(MAZE), playRecords.best(TILES).moves], [null, "R"]);
  assert.deepEqual([helpSoFar(), playRecords.streak()], [NONE, 1]);
});
