/**
 * One plain search, to step through: the graph, what is said of it, and the controls.
 * @import { Lesson } from "../../lib/bridge.js"
 * @import { App } from "../../state/app.js"
 * @import { Scene } from "./graph/draw.js"
 * @import { Place } from "./place.js"
 * @typedef {{readonly value: {method: string, lesson: Lesson} | null}} Loaded
 */
import { computed, effect, signal } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { download, h } from "../../lib/dom.js";
import { pngFile, svgFile } from "../../lib/drawing/files.js";
import { clamp } from "../../lib/grid.js";
import { t } from "../../lib/i18n.js";
import { followOnBoard } from "./board.js";
import { makeControls } from "./controls.js";
import { graphPicture } from "./graph/picture.js";
import { makeViewport } from "./graph/viewport.js";
import { describeBeat } from "./narration.js";
import { makeNotes } from "./notes.js";
import { decodePlace, encodePlace } from "./place.js";
import { walkOf } from "./walk.js";

const PIXELS_PER_CARD = 180;

/**
 * @param {App} app
 * @param {Loaded} loaded
 * @param {() => void} showSolver For a search whose end is too far to draw.
 */
export function makeLesson(app, loaded, showSolver) {
  const { state, actions } = app;
  const walk = computed(() => loaded.value && walkOf(loaded.value.lesson));
  /** @type {{readonly value: Scene | null}} */
  const scene = computed(() => {
    if (!walk.value) return null;
    const place = decodePlace(state.tabDetail);
    const beat = Math.min(place.beat, walk.value.beats.length - 1);
    const card = walk.value.cards[place.chosen - 1];
    const chosen = card?.foundAt <= beat ? card : undefined;
    return { puzzle: state.puzzle, cells: state.cells, walk: walk.value, beat, chosen };
  });
  const lastBeat = () => (walk.value?.beats.length ?? 1) - 1;

  /** @type {(beat: number, chosen?: number) => void} */
  function goTo(beat, chosen = 0) {
    if (!loaded.value) return;
    const { method } = loaded.value;
    actions.setTabDetail(encodePlace({ method, beat: clamp(beat, 0, lastBeat()), chosen }));
  }

  const controls = makeControls(app, scene, {
    goTo,
    showAnswer: () => (loaded.value?.lesson.answer ? goTo(lastBeat()) : showSolver()),
  });
  const isWhole = signal(false);
  const wholeBox = h("input", { type: "checkbox" });
  wholeBox.onchange = () => {
    isWhole.value = wholeBox.checked;
  };
  const zoom = h(
    "label",
    { class: "toggle" },
    wholeBox,
    h("span", { "data-text": "search.zoom-out" }),
  );
  const viewport = makeViewport(
    (card) => {
      controls.pause();
      if (scene.value) goTo(scene.value.beat, scene.value.walk.cards.indexOf(card) + 1);
    },
    (isTooLarge) => {
      zoom.hidden = !isTooLarge;
    },
  );
  const notes = makeNotes();
  const account = h("p", { role: "status", "data-label": "search.account" });
  const counterexample = button("search.counterexample", () => {
    const { lesson, method } = loaded.value ?? {};
    if (lesson?.counterexample) actions.visit(lesson.counterexample, { tabDetail: method });
  });

  /** @param {"png" | "svg"} format */
  async function save(format) {
    if (!scene.value || !loaded.value) return;
    const { method, lesson } = loaded.value;
    const { puzzle, limit } = state.setup;
    const problem = limit === null ? state.setup.problem : null;
    const title = t(problem ? "search.picture-title" : "search.picture-own-limit", {
      method: t(`${puzzle}.method.${method}`),
      problem: problem ?? "",
      limit: limit ?? "",
    });
    const picture = graphPicture(scene.value, {
      title,
      account: describeBeat(scene.value, lesson),
      legend: t("search.picture-legend"),
    });
    const file =
      format === "png" ? await pngFile(picture, PIXELS_PER_CARD) : svgFile(picture, title);
    download(file, `tilt-lab-${puzzle}-${method}.${format}`);
  }
  const savers = /** @type {const} */ (["png", "svg"]).map((format) =>
    h(
      "button",
      {
        type: "button",
        class: "quiet",
        "data-label": `search.save-${format}`,
        click: () => save(format),
      },
      format.toUpperCase(),
    ),
  );

  const caption = h("div", { class: "account" }, account, counterexample);
  effect(() => {
    const now = scene.value;
    notes.element.hidden = !now;
    if (!now || !loaded.value) return;
    const { lesson } = loaded.value;
    const isEnd = now.beat === lastBeat() && !now.chosen;
    const isWrong = lesson.answer?.is_right === false;
    viewport.show(now, isWhole.value);
    notes.show(now, lesson);
    controls.offerLayers(!lesson.newestFirst);
    account.textContent = describeBeat(now, lesson);
    caption.dataset.kind = now.chosen
      ? ""
      : isEnd && isWrong
        ? "wrong"
        : now.walk.beats[now.beat].kind;
    counterexample.hidden = !isEnd || isWrong || !lesson.counterexample;
  });
  followOnBoard(app, scene);

  const keys = ["waiting", "new", "seen", "skipped"].map((name) =>
    h("li", { class: name, "data-text": `search.legend.${name}` }),
  );
  const legend = h("ul", { class: "legend" }, ...keys);
  const footer = h("div", { class: "graph-footer" }, legend, zoom, ...savers);
  const frame = h("div", { class: "graph-frame" }, viewport.element, footer);
  return {
    element: h("div", { class: "lesson" }, frame, caption, controls.element),
    notes: notes.element,
    graph: viewport.element,
    controls,
  };
}
