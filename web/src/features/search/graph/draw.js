/**
 * Draws a search at one beat, for the page and for a file alike.
 * @import { Colour } from "../../../lib/drawing/palette.js"
 * @import { Pen, Theme } from "../../../lib/drawing/pen.js"
 * @import { PuzzleView } from "../../../lib/puzzle.js"
 * @import { Cells } from "../../../lib/types.js"
 * @import { Beat, Card, Walk } from "../walk.js"
 * @import { Box, Geometry, Point } from "./layout.js"
 *
 * @typedef {object} Scene
 * @property {PuzzleView} puzzle
 * @property {Cells} cells
 * @property {Walk} walk
 * @property {number} beat
 * @property {Card | undefined} chosen The card that was clicked.
 *
 * @typedef {object} Layout
 * @property {Geometry} geometry
 * @property {Map<Card, Point>} places Of the cards found so far.
 * @property {Box} view What is in sight.
 * @property {boolean} [isDistant] Whether cards are so small that only their colour shows.
 *
 * @typedef {Scene & Layout & {pen: Pen, theme: Theme, colours: Record<Colour, string>}} Drawing
 */
import { ARROWS } from "../../../lib/directions.js";
import { boardPicture } from "../../../lib/drawing/board.js";
import { PALETTES } from "../../../lib/drawing/palette.js";
import { boxPath } from "../../../lib/drawing/pen.js";
import { t } from "../../../lib/i18n.js";
import { isWaiting } from "../walk.js";
import { childArrow, returnArrow } from "./arrows.js";

// With more cards, the edges to visited states would hide the rest. Only the ringed card keeps its.
const MOST_CARDS_WITH_RETURNS = 30;
const CHIP = 0.29;
/** @type {Record<string, string>} */
const SKIP_SIGNS = { lookalike: "≈", sooner: "=" };

/** @type {(scene: Scene) => Card | undefined} */
export function ringedCard({ walk: { beats }, beat, chosen }) {
  return chosen ?? (beat < beats.length - 1 ? beats[beat].card : undefined);
}

/** @type {(pen: Pen, theme: Theme, scene: Scene, layout: Layout) => void} */
export function drawGraph(pen, theme, scene, layout) {
  const drawing = { ...scene, ...layout, pen, theme, colours: PALETTES[theme] };
  const { walk, beat, chosen, places, view } = drawing;
  const tried = walk.beats.slice(0, beat + 1);
  const ringed = ringedCard(scene);
  const inSight = [...places].filter(
    ([, { x, y }]) =>
      x > view.left - 1 && x < view.right + 1 && y > view.top - 1 && y < view.bottom + 1,
  );
  /** @param {Beat} each */
  const standsOut = (each) =>
    chosen
      ? each.card === chosen || each.made === chosen
      : each === tried[beat] || (!ringed && each.made !== undefined && each.made === walk.blamed);
  const returns = tried.filter(({ met }) => met);

  drawLayers(drawing, "bands");
  for (const each of returns) {
    const isWanted = places.size <= MOST_CARDS_WITH_RETURNS || each.card === ringed;
    if (isWanted && each.met !== (each.made ?? each.card)) drawReturn(drawing, each, false);
  }
  drawChildArrows(drawing);
  for (const [card, place] of inSight) drawCard(drawing, card, place);
  drawLosses(drawing, tried);
  for (const each of returns.filter(standsOut)) drawReturn(drawing, each, true);
  drawLayers(drawing, "names");
}

/** @type {(drawing: Drawing, part: "bands" | "names") => void} */
function drawLayers({ pen, colours, geometry: { layer, isDownward }, places, view }, part) {
  const deepest = Math.max(...[...places.keys()].map(({ depth }) => depth));
  for (let depth = 0; depth <= deepest; depth++) {
    const middle = depth * layer;
    const from = middle - layer / 2 - 0.2;
    if (part === "bands" && depth % 2) {
      if (isDownward) pen.box(view.left, from, view.right - view.left, layer, 0, colours.well);
      else pen.box(from, view.top, layer, view.bottom - view.top, 0, colours.well);
    } else if (part === "names") {
      const name = pen.at(
        isDownward ? view.left + 0.5 : middle,
        isDownward ? from + 0.17 : view.top + 0.17,
      );
      name.box(-0.48, -0.15, 0.96, 0.3, 0.08, depth % 2 ? colours.well : colours.paper);
      name.text(t("search.depth", { depth }), 0, 0, 0.2, colours.soft);
    }
  }
}

/** @param {Drawing} drawing */
function drawChildArrows(drawing) {
  const { pen, colours, geometry, places, walk, beat } = drawing;
  const route = new Set(beat === walk.beats.length - 1 ? walk.route : []);
  /** @type {[Point, string, Colour][]} */
  const labels = [];
  for (const [card, to] of places) {
    const from = card.parent && places.get(card.parent);
    if (!from || !card.step) continue;
    const isDropped = card.kind === "dropped";
    const isNew = card.foundAt === beat;
    const colour =
      (route.has(card) && "gold") || (isDropped && "bad") || (isNew && "accent") || "soft";
    const style = { width: route.has(card) || isNew ? 0.055 : 0.024, colour: colours[colour] };
    labels.push([childArrow(pen, geometry, from, to, style), card.step.move, colour]);
  }
  if (drawing.isDistant) return;
  for (const [place, move, colour] of labels) drawChip(drawing, place, ARROWS[move], colour);
}

/** @type {(drawing: Drawing, beat: Beat, isBold: boolean) => void} */
function drawReturn(drawing, { kind, card, made, met, step }, isBold) {
  const { pen, colours, geometry, places } = drawing;
  const from = places.get(made ?? card);
  const to = met && places.get(met);
  if (!from || !to || !step) return;
  const colour = made ? "bad" : "seen";
  const style = isBold
    ? { width: 0.045, colour: colours[colour], dash: 0.085 }
    : { width: 0.018, colour: `${colours[colour]}80`, dash: 0.05 };
  const middle = returnArrow(pen, geometry, from, to, style);
  if (isBold) drawChip(drawing, middle, SKIP_SIGNS[kind] ?? ARROWS[step.move], colour);
}

/** @type {(drawing: Drawing, tried: Beat[]) => void} Each hangs on its card, and leads nowhere. */
function drawLosses(drawing, tried) {
  const { places, geometry } = drawing;
  /** @type {Map<Card, string>} */
  const losses = new Map();
  for (const { kind, card, step } of tried) {
    if (kind === "lost" && step) losses.set(card, (losses.get(card) ?? "") + ARROWS[step.move]);
  }
  for (const [card, moves] of losses) {
    const { x, y } = /** @type {Point} */ (places.get(card));
    const right = x + geometry.width / 2;
    const bottom = y + geometry.height / 2;
    const place = geometry.isDownward
      ? { x: right - 0.15, y: bottom + 0.12 }
      : { x: right + 0.1 + 0.09 * moves.length, y: bottom - 0.14 };
    drawChip(drawing, place, `${moves}✕`, "bad");
  }
}

/** @type {(drawing: Drawing, place: Point, text: string, colour: Colour) => void} */
function drawChip({ pen, colours }, { x, y }, text, colour) {
  const width = CHIP + (text.length - 1) * 0.18;
  const path = boxPath(x - width / 2, y - CHIP / 2, width, CHIP, 0.07);
  const isPlain = colour === "soft";
  pen.box(
    x - width / 2,
    y - CHIP / 2,
    width,
    CHIP,
    0.07,
    isPlain ? colours.paper : colours[colour],
  );
  if (isPlain) pen.stroke(path, 0.014, colours.soft);
  pen.label(text, x, y - 0.005, 0.23, isPlain ? colours.ink : colours.paper);
}

/** @type {(drawing: Drawing, card: Card, place: Point) => void} */
function drawCard(drawing, card, { x, y }) {
  const { pen, theme, colours, geometry, puzzle, cells, walk, beat } = drawing;
  const { width, height } = geometry;
  const corner = pen.at(x - width / 2, y - height / 2);
  const { colour, ring, dash } = lookOf(drawing, card);
  if (drawing.isDistant) return corner.box(0, 0, width, height, 0.1, colours[colour]);
  const board = boardPicture(puzzle, cells, {
    pieces: card.step?.pieces ?? puzzle.piecesOf(cells),
    step: null,
    time: 0,
    isSmall: true,
    previous: card.step ?? undefined,
    isLast: beat === walk.beats.length - 1 && card === walk.route.at(-1),
  });
  board.draw(corner.at(0, 0, width / board.width), theme);

  const frame = boxPath(-0.045, -0.045, width + 0.09, height + 0.09, 0.08);
  if (ring) corner.stroke(frame, ring, colours[colour], dash);
  const name = { state: String(card.number), goal: "✓", dropped: "✕" }[card.kind];
  const across = 0.36 + Math.max(name.length - 2, 0) * 0.15;
  // It stands in the gap between layers, where it hides no piece.
  const badge = geometry.isDownward ? corner.at(-0.1, -0.3) : corner.at(0.03 - across, -0.08);
  badge.box(-0.02, -0.02, across + 0.04, 0.38, 0.19, colours.paper);
  badge.box(0, 0, across, 0.34, 0.17, colours[colour]);
  badge.label(name, across / 2, 0.17, 0.23, colours.paper);
}

/** @type {(scene: Scene, card: Card) => {colour: Colour, ring?: number, dash?: number}} */
function lookOf(scene, card) {
  const { walk, beat, chosen } = scene;
  const isEnd = beat === walk.beats.length - 1;
  if (card === ringedCard(scene)) return { colour: "ink", ring: 0.06 };
  if (card.kind === "goal") return { colour: "good", ring: 0.06 };
  if (isEnd && card === walk.blamed) return { colour: "bad", ring: 0.06 };
  if (isEnd && walk.route.includes(card)) return { colour: "gold", ring: 0.045 };
  if (!chosen && card === walk.beats[beat].met) return { colour: "seen", ring: 0.045 };
  if (card.kind === "dropped") return { colour: "bad", ring: 0.025, dash: 0.06 };
  if (isWaiting(card, beat)) return { colour: "accent", ring: 0.025, dash: 0.06 };
  return { colour: "soft" };
}
