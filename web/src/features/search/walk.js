/**
 * A recorded search, as the cards that are drawn and the beats that a class steps through.
 * @import { Lesson, SearchEdge } from "../../lib/bridge.js"
 * @import { Step } from "../../lib/types.js"
 *
 * @typedef {object} Card A position in the graph.
 * @property {"state" | "goal" | "dropped"} kind A dropped one was wrongly taken for visited.
 * @property {number} number Of a state, from 1 in the order found. Others have 0.
 * @property {Card | null} parent
 * @property {Step | null} step From the parent.
 * @property {number} depth
 * @property {number} foundAt The index of a beat.
 * @property {number} takenAt Infinity if it was never taken up.
 * @property {boolean} waits Whether it was put in the queue.
 *
 * @typedef {object} Beat
 * @property {"start" | "take" | SearchEdge["result"] | "end" | "cut"} kind
 * @property {Card} card The state in hand. At the end, the last card of the route.
 * @property {Step} [step] The move that is tried.
 * @property {Card} [made] The card that the move adds.
 * @property {Card} [met] The visited state that the move comes upon.
 *
 * @typedef {object} Walk
 * @property {Card[]} cards In the order found.
 * @property {Card[]} states
 * @property {Beat[]} beats
 * @property {Card[]} route The cards of the search's answer.
 * @property {Card | undefined} blamed Where a mistaken search lost the right route.
 */

/** @type {Partial<Record<SearchEdge["result"], Card["kind"]>>} */
const CARD_KINDS = {
  new: "state",
  again: "state",
  won: "goal",
  lookalike: "dropped",
  sooner: "dropped",
};

/** @type {(lesson: Pick<Lesson, "edges" | "limit" | "answer">) => Walk} */
export function walkOf({ edges, limit, answer }) {
  /** @type {Card[]} */
  const cards = [];
  /** @type {Card[]} */
  const states = [];
  /** @type {Beat[]} */
  const beats = [];

  /** @type {(kind: Card["kind"], parent: Card | null, step: Step | null) => Card} */
  function addCard(kind, parent, step) {
    const depth = parent ? parent.depth + 1 : 0;
    const isState = kind === "state";
    const card = {
      kind,
      number: isState ? states.length + 1 : 0,
      parent,
      step,
      depth,
      foundAt: beats.length,
      takenAt: Infinity,
      waits: isState && depth !== limit,
    };
    cards.push(card);
    if (isState) states.push(card);
    return card;
  }

  const start = addCard("state", null, null);
  beats.push({ kind: "start", card: start });
  for (const { source, step, result, target } of edges) {
    const card = states[source];
    if (card.takenAt === Infinity) card.takenAt = beats.push({ kind: "take", card }) - 1;
    const met = target === null ? undefined : states[target];
    const kind = CARD_KINDS[result];
    beats.push({ kind: result, card, step, met, made: kind && addCard(kind, card, step) });
  }

  /** @type {(card: Card, move: string) => Card} */
  const after = (card, move) =>
    cards.find((each) => each.parent === card && each.step?.move === move) ?? card;
  const last = [...(answer?.moves ?? "")].reduce(after, start);
  beats.push({ kind: answer ? "end" : "cut", card: last });
  const blamed = answer?.cause ? states[answer.blamed_state ?? 0] : undefined;
  return {
    cards,
    states,
    beats,
    route: answer?.moves ? pathTo(last) : [],
    blamed: blamed && answer?.blamed_move ? after(blamed, answer.blamed_move) : blamed,
  };
}

/** @type {(card: Card) => Card[]} From the start. */
function pathTo(card) {
  const path = [card];
  for (let above = card.parent; above; above = above.parent) path.push(above);
  return path.reverse();
}

/** @type {(card: Card) => Step[]} */
export const stepsTo = (card) => pathTo(card).flatMap(({ step }) => step ?? []);

/** @type {(cards: Card[], beat: number) => Card[]} */
export const foundBy = (cards, beat) => cards.filter(({ foundAt }) => foundAt <= beat);

/** @type {(card: Card, beat: number) => boolean} */
export const isWaiting = (card, beat) => card.waits && card.foundAt <= beat && beat < card.takenAt;

/**
 * The next beat after which the search turns to another state, or to another depth.
 * @type {(walk: Walk, from: number, unit: "number" | "depth") => number}
 */
export function endOf({ beats }, from, unit) {
  const end = beats.findIndex(({ card }, index) => {
    const next = beats[index + 1];
    return index > from && next?.kind === "take" && next.card[unit] !== card[unit];
  });
  return end < 0 ? beats.length - 1 : end;
}
