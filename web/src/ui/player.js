/**
 * The controls of the timeline.
 * @import { App } from "../state/app.js"
 */
import { effect } from "@preact/signals-core";
import { iconButton, setAvailable } from "../lib/controls.js";
import { byId, fill, h } from "../lib/dom.js";
import { t, translateElement } from "../lib/i18n.js";
import { SPEEDS } from "../state/settings.js";

/** @param {App} app */
export function mountPlayer({ state, actions, linkTo }) {
  const { seek, togglePlaying } = actions;
  const first = iconButton("first", "player.first", () => seek(0));
  const back = iconButton("back", "player.back", () => seek(state.position - 1));
  const play = iconButton("play", "player.play", togglePlaying);
  const next = iconButton("next", "player.next", () => seek(state.position + 1));
  const slider = h("input", { type: "range", min: 0, "data-label": "player.position" });
  const count = h("span", { class: "count", "aria-hidden": true });
  const speeds = SPEEDS.map((value) => h("option", { value }, `${value}×`));
  const speed = h("select", { "data-label": "player.speed" }, ...speeds);
  const whole = h("a", { class: "whole", target: "_blank", "data-text": "player.open" });
  slider.oninput = () => seek(Number(slider.value));
  speed.onchange = () => actions.setSpeed(Number(speed.value));
  fill(byId("player"), first, back, play, next, slider, count, speed, whole);

  effect(() => {
    const { position, playing, timelineLength: length } = state;
    byId("player").classList.toggle("idle", !length && state.view !== "embed");
    for (const each of [first, back]) setAvailable(each, position > 0);
    setAvailable(next, position < length);
    setAvailable(play, length > 0);
    play.dataset.icon = playing ? "pause" : "play";
    play.dataset.label = `player.${play.dataset.icon}`;
    translateElement(play);
    Object.assign(slider, { max: length, value: position, disabled: !length });
    slider.setAttribute("aria-valuetext", t("player.at", { position, length }));
    count.textContent = `${position}/${length}`;
    speed.value = String(state.speed);
    if (state.view === "embed") whole.href = linkTo({ view: "solve", wantsAnswer: true });
  });
}
