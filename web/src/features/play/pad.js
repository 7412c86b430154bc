/** The four direction buttons. Each can show what its move leads to. */
import { effect } from "@preact/signals-core";
import { ARROWS } from "../../lib/directions.js";
import { fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";

/** @param {import("./state.js").Game} game */
export function makePad(game) {
  const keys = [..."LUDR"].map((move) => {
    const key = h("button", { type: "button", "data-move": move, click: () => game.tilt(move) });
    // The arrow stays in place: a press that began on a replaced element would be lost.
    const outlook = h("small");
    fill(key, h("b", {}, ARROWS[move]), outlook);
    effect(() => {
      const option = game.options.find(({ step }) => step.move === move);
      const isBest = option?.is_best || move === game.hint?.move;
      outlook.textContent = option ? say(option.outlook) : "";
      const name = [t(`play.tilt.${move}`), outlook.textContent, isBest && t("play.best")];
      key.setAttribute("aria-label", name.filter(Boolean).join(", "));
      key.classList.toggle("best", isBest);
    });
    return key;
  });
  return h("div", { class: "pad", role: "group", "data-label": "play.pad" }, ...keys);
}
