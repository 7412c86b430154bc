/**
 * The moment that the picture shows. It chases the state's position, so input never waits for an
 * animation: the picture only hurries to catch up.
 * @import { Step } from "../core/types.js"
 */
import { clamp } from "../core/grid.js";
import { currentPuzzle, state, update, watch } from "../core/store.js";
import { timelineLength } from "../core/timeline.js";

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const MOST_BEHIND = 3;
const [REST, STILL_REST] = [110, 800]; // Milliseconds between moves, with and without motion.

/** @param {(moment: number) => void} draw */
export function animate(draw) {
  let [moment, rested, last, request] = [0, 0, 0, 0];
  /** @type {{setup: unknown, steps: Step[] | null}} */
  let known = { setup: null, steps: null };

  /** @param {number} elapsed */
  function chase(elapsed) {
    const target = state.position;
    if (REDUCED_MOTION.matches) moment = target;
    moment = clamp(moment, target - MOST_BEHIND, target + MOST_BEHIND);
    const gap = target - moment;
    if (!gap) return;
    const index = gap > 0 ? Math.floor(moment) : Math.ceil(moment) - 1;
    const step = state.steps?.[index] ?? state.rival?.[index];
    const hurry = Math.max(1, Math.abs(gap) * 2 - 1);
    const stride = step ? (elapsed * state.speed * hurry) / currentPuzzle().duration(step) : 1;
    moment = stride < Math.abs(gap) ? moment + Math.sign(gap) * stride : target;
    rested = 0;
  }

  /** @param {number} elapsed */
  function playOn(elapsed) {
    rested += elapsed * state.speed;
    if (state.position >= timelineLength()) update({ playing: false });
    else if (rested >= (REDUCED_MOTION.matches ? STILL_REST : REST)) {
      rested = 0;
      update({ position: state.position + 1 });
    }
  }

  /** @param {number} now */
  function tick(now) {
    const elapsed = clamp(now - last, 0, 100);
    last = now;
    if (state.steps) chase(elapsed);
    draw(state.steps ? moment : 0);
    if (state.steps && state.playing && moment === state.position) playOn(elapsed);
    const isMoving = state.steps && (state.playing || moment !== state.position);
    request = isMoving ? requestAnimationFrame(tick) : 0;
  }

  function wake() {
    if (request) return;
    last = performance.now();
    request = requestAnimationFrame(tick);
  }

  /** A new timeline is joined where it leaves the old one. */
  function rejoin() {
    const { setup, steps, position } = state;
    const old = known;
    known = { setup, steps };
    if (setup !== old.setup || !steps || !old.steps) moment = position;
    else if (steps !== old.steps) {
      const parting = steps.findIndex((step, index) => step !== old.steps?.[index]);
      moment = Math.min(moment, parting < 0 ? steps.length : parting);
    }
    // Playing from the end starts over, rather than rolling all the way back.
    if (state.playing && position < moment - 1) moment = position;
    wake();
  }

  watch(() => [state.setup, state.steps, state.rival, state.position, state.playing], rejoin);
  return wake;
}
