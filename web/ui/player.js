/** The controls of the timeline. */
import { linkTo } from "../core/address.js";
import { byId, fill, h, iconButton, setAvailable } from "../core/dom.js";
import { t, translateElement } from "../core/i18n.js";
import { state, update, watch } from "../core/store.js";
import { SPEEDS, seek, timelineLength, togglePlaying } from "../core/timeline.js";

export function mountPlayer() {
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
  speed.onchange = () => update({ speed: Number(speed.value) });
  fill(byId("player"), first, back, play, next, slider, count, speed, whole);

  watch(
    () => [
      state.position,
      timelineLength(),
      state.playing,
      state.speed,
      state.language,
      state.view,
    ],
    () => {
      const [{ position, playing }, length] = [state, timelineLength()];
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
      if (state.view === "embed") whole.href = linkTo({ view: "solve", solved: true });
    },
  );
}
