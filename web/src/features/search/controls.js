/**
 * The buttons and keys that move through a search, and autoplay.
 * @import { App } from "../../state/app.js"
 * @import { Walk } from "./walk.js"
 */
import { effect, signal } from "@preact/signals-core";
import { button, iconButton, setAvailable } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, translateElement } from "../../lib/i18n.js";
import { endOf } from "./walk.js";

const BEAT_MILLISECONDS = 1100;

/**
 * @param {App} app
 * @param {{readonly value: {walk: Walk, beat: number} | null}} scene
 * @param {{goTo: (beat: number) => void, showAnswer: () => void}} moves
 */
export function makeControls({ state }, scene, { goTo, showAnswer }) {
  const isPlaying = signal(false);
  const beat = () => scene.value?.beat ?? 0;
  const last = () => (scene.value?.walk.beats.length ?? 1) - 1;
  const pause = () => {
    isPlaying.value = false;
  };
  /** @type {(target: (walk: Walk) => number) => () => void} */
  const seek = (target) => () => {
    pause();
    if (scene.value) goTo(target(scene.value.walk));
  };
  const restart = seek(() => 0);
  const back = seek(() => beat() - 1);
  const forward = seek(() => beat() + 1);
  const nextState = seek((walk) => endOf(walk, beat(), "number"));
  const nextLayer = seek((walk) => endOf(walk, beat(), "depth"));
  function togglePlaying() {
    if (!isPlaying.value) goTo(beat() < last() ? beat() + 1 : 0);
    isPlaying.value = !isPlaying.value;
  }

  const backwards = iconButton("back", "search.back", back);
  const play = iconButton("play", "search.play", togglePlaying);
  const next = iconButton("next", "search.next", forward);
  const byLayer = button("search.next-layer", nextLayer);
  const answer = button("search.answer", showAnswer, { class: "primary" });
  const slider = h("input", { type: "range", min: 0, "data-label": "search.step" });
  slider.oninput = seek(() => Number(slider.value));

  effect(() => {
    setAvailable(backwards, beat() > 0);
    for (const each of [next, byLayer]) setAvailable(each, beat() < last());
    setAvailable(answer, beat() < last() || scene.value?.walk.beats[last()].kind === "cut");
    Object.assign(slider, { max: last(), value: beat() });
    slider.setAttribute("aria-valuetext", t("search.step-of", { step: beat(), steps: last() }));
    play.dataset.icon = isPlaying.value ? "pause" : "play";
    play.dataset.label = `search.${play.dataset.icon}`;
    translateElement(play);
  });
  effect(() => {
    if (!isPlaying.value) return;
    if (beat() >= last()) return pause();
    const timer = setTimeout(() => goTo(beat() + 1), BEAT_MILLISECONDS / state.speed);
    return () => clearTimeout(timer);
  });

  return {
    element: h(
      "div",
      { class: "search-controls" },
      h("div", { class: "transport" }, backwards, play, next, slider),
      h("div", { class: "leaps" }, byLayer, answer),
    ),
    pause,
    isPlaying: () => isPlaying.value,
    /** @param {boolean} hasLayers Whether the search finishes one depth before the next. */
    offerLayers(hasLayers) {
      byLayer.hidden = !hasLayers;
    },
    keys: {
      PageDown: forward,
      ArrowRight: forward,
      Space: forward,
      PageUp: back,
      ArrowLeft: back,
      ArrowDown: nextState,
      Home: restart,
      End: seek(last),
      KeyP: togglePlaying,
    },
  };
}
