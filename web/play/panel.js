/**
 * The Play tab.
 * @import { Message, Option } from "../core/types.js"
 * @import { Standing } from "./score.js"
 */
import { linkTo } from "../core/address.js";
import { button, byId, fill, h, setAvailable } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { state, update, watch } from "../core/store.js";
import { seek, showMoves } from "../core/timeline.js";
import { copy } from "../ui/clipboard.js";
import { viewKeys } from "../ui/keys.js";
import { openGenerator } from "../ui/sources.js";
import { makeThinker } from "../ui/thinker.js";
import { game, inTurn, makeMove, movesMade } from "./game.js";
import { makePad } from "./pad.js";
import { makeScore } from "./score.js";
import { watchSwipes } from "./swipe.js";

const TILT_KEYS = {
  L: "ArrowLeft KeyA",
  R: "ArrowRight KeyD",
  U: "ArrowUp KeyW",
  D: "ArrowDown KeyS",
};

/** @type {{standing: Standing | null, options: Option[], hinted: string | null, remark: Message | null}} */
const known = { standing: null, options: [], hinted: null, remark: null };

const status = h("p", { class: "verdict", role: "status", "data-label": "play.result" });
const [pad, score] = [makePad(tilt), makeScore(status)];
const wantsOptions = h("input", { type: "checkbox", change: () => think() });
const thinker = makeThinker((remark) => learn({ remark }));

const undo = () => inTurn(() => seek(state.position - 1));
const redo = () => inTurn(() => seek(state.position + 1));
const restart = () => inTurn(() => showMoves(""));
const hint = () => inTurn(() => void think(true));
const [undoButton, redoButton] = [
  button("edit.undo", undo, { "data-icon": "undo" }),
  button("edit.redo", redo, { "data-icon": "redo" }),
];

/** @param {string} move */
function tilt(move) {
  inTurn(async () => {
    const remark = await makeMove(move);
    if (remark && !known.standing?.verdict) learn({ remark });
  });
}

/** @param {Partial<typeof known>} news */
function learn(news) {
  const { standing, options, hinted, remark } = Object.assign(known, news);
  const slip = standing?.par_lost_at && {
    key: "play.slip",
    values: { number: standing.par_lost_at },
  };
  const messages = remark ? [remark] : [standing?.verdict, slip];
  const words = messages.flatMap((message) => (message ? say(message) : [])).join(" ");
  if (status.textContent !== words) status.textContent = words;
  status.dataset.outcome = standing?.outcome ?? "";
  score.show(standing);
  pad.show(options, hinted);
  setAvailable(undoButton, state.position > 0);
  setAvailable(redoButton, state.position < state.moves.length);
}

function think(wantsHint = false) {
  if (state.view !== "play") return thinker.cancel();
  thinker.run(async (ask) => {
    const standing = await ask("standing", game());
    // The mark stays while the player steps back to look at that move.
    if (standing.par_lost_at)
      update({ marked: { move: standing.par_lost_at, key: "play.slip-here" } });
    learn({ standing, ...(wantsOptions.checked ? {} : { options: [] }) });
    if (wantsOptions.checked) learn(await ask("options", game()));
    if (!wantsHint) return;
    const { move } = await ask("hint", game());
    learn({
      hinted: move,
      remark: { key: "play.hinted", values: { move: { key: `move.${move}` } } },
    });
  });
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  const challenge = () => linkTo({ moves: "", position: 0, solved: false, challenge: true });
  fill(
    panel,
    score.element,
    pad.element,
    h(
      "div",
      { class: "row even" },
      undoButton,
      redoButton,
      button("play.restart", restart),
      button("play.hint", hint),
    ),
    h("label", { class: "toggle" }, wantsOptions, h("span", { "data-text": "play.options" })),
    thinker.element,
    h(
      "div",
      { class: "row even last" },
      button("play.new", openGenerator),
      button("play.challenge", () => copy(challenge()), { "data-icon": "link" }),
    ),
  );
  const tilts = Object.entries(TILT_KEYS).flatMap(([move, codes]) =>
    codes.split(" ").map((code) => [code, () => tilt(move)]),
  );
  viewKeys.play = {
    ...Object.fromEntries(tilts),
    ...{ KeyZ: undo, KeyY: redo, KeyH: hint, KeyR: restart, "Ctrl+KeyZ": undo, "Ctrl+KeyY": redo },
  };
  watchSwipes(byId("board"), (move) => state.view === "play" && tilt(move));

  watch(
    () => [state.setup],
    () => learn({ standing: null }),
  );
  watch(
    () => [state.moves],
    () => state.view === "play" && update({ marked: null }),
  );
  watch(
    () => [state.setup, movesMade(), state.view],
    () => {
      const standing = known.standing && {
        ...known.standing,
        outcome: null,
        verdict: null,
        par_lost_at: null,
      };
      learn({ standing, options: [], hinted: null, remark: null });
      think();
    },
  );
  watch(
    () => [state.language, state.challenge, state.moves],
    () => learn({}),
  );
}
