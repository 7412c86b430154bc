/**
 * Keeps the board beside the graph on the position that the search is looking at.
 * @import { Step } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 * @import { Scene } from "./graph/draw.js"
 */
import { effect } from "@preact/signals-core";
import { stepsTo } from "./walk.js";

/** @type {(scene: Scene) => Step[]} */
function stepsOf({ walk, beat, chosen }) {
  const { kind, card, step } = walk.beats[beat];
  const pointedOut = chosen ?? (kind === "end" && !walk.route.length && walk.blamed);
  return pointedOut ? stepsTo(pointedOut) : [...stepsTo(card), ...(step ? [step] : [])];
}

/** @type {(app: App, scene: {readonly value: Scene | null}) => void} */
export function followOnBoard({ state, actions }, scene) {
  effect(() => {
    if (state.view === "search" && scene.value) actions.showSteps(stepsOf(scene.value));
  });
}
