/** The Play tab: its parts in their places, and its keys. */
import { effect, untracked } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { byId, fill, h } from "../../lib/dom.js";
import { copy } from "../../ui/clipboard.js";
import { burst } from "./burst.js";
import { makeControls, makeExtras, makeRewind } from "./controls.js";
import { createCourse } from "./course.js";
import { makeInput } from "./input.js";
import { makeMenu, makeWayBack } from "./menu.js";
import { makePad } from "./pad.js";
import { makeScore } from "./score.js";
import { challengeLink } from "./share.js";
import { createGame } from "./state.js";
import { watchSwipes } from "./swipe.js";
import { makeWin } from "./win.js";

const TILT_KEYS = {
  L: ["ArrowLeft", "KeyA"],
  R: ["ArrowRight", "KeyD"],
  U: ["ArrowUp", "KeyW"],
  D: ["ArrowDown", "KeyS"],
};

/** @type {import("../../ui/tabs.js").MountTab} */
export function mount(app, panel) {
  const { state, actions } = app;
  const course = createCourse(app);
  const game = createGame(app, (stars, moves) => {
    actions.winGame(stars, moves, course.daily?.day);
    burst(app);
    win.querySelector("button")?.focus({ preventScroll: true });
  });
  const win = makeWin(app, game, course);
  const challenge = button("play.challenge", () => copy(app, challengeLink(app)), {
    class: "quiet",
    "data-icon": "link",
  });
  const [outlook, claim] = makeExtras(app, game);
  fill(
    panel,
    makeScore(app, game, course),
    makeInput(game, makePad(game), win),
    makeControls(app, game),
    claim,
    makeRewind(app, game),
    game.busy,
    h(
      "div",
      { class: "play-more" },
      makeMenu(app, game, course),
      outlook,
      h("div", { class: "row spread" }, challenge, makeWayBack(app)),
    ),
  );
  // On a phone, the menu that opens a board lies below both that board and its goal.
  effect(() => {
    state.opened;
    if (untracked(() => state.view) !== "play") return;
    panel.scrollTo(0, 0);
    scrollTo(0, 0);
  });
  watchSwipes(byId("board"), (move) => state.view === "play" && game.tilt(move));

  const tilts = Object.entries(TILT_KEYS).flatMap(([move, codes]) =>
    codes.map((code) => [code, () => game.tilt(move)]),
  );
  return {
    ...Object.fromEntries(tilts),
    KeyZ: game.undo,
    KeyY: game.redo,
    "Ctrl+KeyZ": game.undo,
    "Ctrl+KeyY": game.redo,
    KeyH: game.askHint,
    KeyR: game.restart,
    Escape: () => {
      game.stop();
      actions.stop();
    },
  };
}
