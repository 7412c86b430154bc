/**
 * Says what happens at each beat of a search.
 * @import { Lesson } from "../../lib/bridge.js"
 * @import { Scene } from "./graph/draw.js"
 * @import { Card } from "./walk.js"
 */
import { ARROWS } from "../../lib/directions.js";
import { say, t } from "../../lib/i18n.js";
import { stepsTo } from "./walk.js";

const MOVES_NAMED = 12;

/** @param {Card} card */
export function describeCard(card) {
  const moves = stepsTo(card).map(({ move }) => ARROWS[move]);
  const shown = moves.length > MOVES_NAMED ? ["…", ...moves.slice(-MOVES_NAMED)] : moves;
  const way = shown.join(" ") || t("step.start");
  return t(`search.card.${card.kind}`, { number: card.number, depth: card.depth, way });
}

/** @type {(scene: Scene, lesson: Lesson) => string} */
export function describeBeat({ walk, beat, chosen, puzzle }, { newestFirst, answer }) {
  if (chosen) return describeCard(chosen);
  const { kind, card, step, made, met } = walk.beats[beat];
  const values = {
    state: card.number,
    move: step ? ARROWS[step.move] : "",
    target: (met ?? made)?.number ?? 0,
    made: made?.number ?? 0,
    waiting: t(newestFirst ? "lesson.stack" : "lesson.queue"),
    count: walk.states.length,
  };
  if (kind === "end" && answer) {
    return [answer.summary, answer.cause].flatMap((each) => (each ? say(each) : [])).join(" ");
  }
  if (kind === "won" || kind === "lost") {
    return t("search.beat.outcome", { ...values, outcome: t(`${puzzle.name}.${kind}`) });
  }
  if (kind === "start" || kind === "take") {
    return t(`search.beat.${kind}-${newestFirst ? "newest" : "oldest"}`, values);
  }
  if (kind === "new" && !made?.waits) return t("search.beat.at-limit", values);
  if (kind === "seen" && met === card) return t("search.beat.unchanged", values);
  return t(`search.beat.${kind}`, values);
}
