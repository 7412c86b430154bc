/**
 * The rules, as short moving pictures.
 * @import { PuzzleView, Scene } from "../../lib/puzzle.js"
 */
import { iconButton } from "../../lib/controls.js";
import { ARROWS } from "../../lib/directions.js";
import { h } from "../../lib/dom.js";
import { boardCanvas, paint } from "../../lib/drawing/canvas.js";
import { frameAt } from "../../lib/frames.js";
import { clamp } from "../../lib/grid.js";
import { translateElement } from "../../lib/i18n.js";

const PIXELS = 480;
// In milliseconds. Each beat is a rest and then a move.
const BEAT = 1500;
const REST = 700;

/** @type {(puzzle: PuzzleView, scene: Scene) => {element: HTMLElement, draw: (time: number) => void}} */
function makeScene(puzzle, { name, cells, steps }) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const canvas = boardCanvas(puzzle, cells, PIXELS);
  const arrows = steps.map(({ move }) => h("i", {}, ARROWS[move]));
  const picture = h("div", { "aria-hidden": true }, canvas, h("p", { class: "tilts" }, ...arrows));
  let drawn = -1;

  /** @param {number} time */
  function draw(time) {
    const beat = Math.floor(time / BEAT) % (steps.length + 1); // The last one shows the end.
    const share = clamp(((time % BEAT) - REST) / (BEAT - REST), 0, 1);
    const moment = Math.min(beat + (reducedMotion.matches ? 0 : share), steps.length);
    if (moment === drawn) return;
    drawn = moment;
    const frame = frameAt(puzzle, cells, steps, moment);
    paint(canvas, puzzle, cells, { ...frame, trail: undefined, isLast: false });
    for (const [index, arrow] of arrows.entries()) {
      arrow.classList.toggle("now", index === Math.ceil(moment) - 1);
    }
  }
  const caption = h("figcaption", { "data-text": `${puzzle.name}.rule.${name}` });
  return { element: h("figure", {}, picture, caption), draw };
}

/**
 * They play until they leave the page.
 * @type {(puzzle: PuzzleView, scenes: Scene[]) => HTMLElement}
 */
export function playScenes(puzzle, scenes) {
  const players = scenes.map((scene) => makeScene(puzzle, scene));
  let isPlaying = true;
  let time = 0;
  let last = performance.now();
  const toggle = iconButton("pause", "player.pause", () => {
    isPlaying = !isPlaying;
    toggle.dataset.icon = isPlaying ? "pause" : "play";
    toggle.dataset.label = `player.${toggle.dataset.icon}`;
    translateElement(toggle);
  });
  const element = h(
    "section",
    {},
    h("div", { class: "title" }, h("h3", { "data-text": `${puzzle.name}.name` }), toggle),
    h("div", { class: "scenes" }, ...players.map((player) => player.element)),
  );

  /** @param {number} now */
  function tick(now) {
    if (!element.isConnected) return;
    if (isPlaying) time += Math.max(now - last, 0);
    last = now;
    for (const player of players) player.draw(time);
    requestAnimationFrame(tick);
  }
  requestAnimationFrame(tick);
  return element;
}
