/**
 * A story as a picture. The longer side of a board is 10 units, whatever its cells.
 * @import { Frame, Step } from "../../lib/types.js"
 * @import { Colour } from "../../lib/drawing/palette.js"
 * @import { Picture } from "../../lib/drawing/pen.js"
 * @import { Story } from "./story.js"
 */
import { ARROWS } from "../../lib/directions.js";
import { boardPicture, underLimit } from "../../lib/drawing/board.js";
import { PALETTES } from "../../lib/drawing/palette.js";
import { boxPath } from "../../lib/drawing/pen.js";
import { column, grid, onPaper, paragraph, resized } from "../../lib/drawing/sheet.js";
import { frameAt, markDifferences, panelsOf } from "../../lib/frames.js";
import { say, t } from "../../lib/i18n.js";

export const BOARD_SIDE = 10;
const MOST_COLUMNS = 4;
const CHIP_PITCH = 0.8;
const MOST_CHIPS = 24;

/** @param {Story} story */
export const titleOf = ({ puzzle, problem, limit }) =>
  t(problem ? "export.heading" : "export.heading-own-limit", {
    puzzle: t(`${puzzle.name}.name`),
    problem: problem ?? "",
    limit: limit ?? "",
  });

/**
 * The whole route. A comparison shows where its boards part, or any later position.
 * @type {(story: Story, position: number) => Picture}
 */
export function routePicture(story, position) {
  const { puzzle, cells, steps, comparison } = story;
  if (comparison) return momentPicture(story, Math.max(position, comparison.shared + 1));
  const panels = panelsOf(puzzle, cells, steps);
  if (panels.length === 1) return momentPicture(story, steps.length);
  const boards = panels.map(({ from, position, frame }) => {
    const isBeyond = position > (story.limit ?? Infinity);
    return captioned(story, frame, panelName(steps, from, position), isBeyond ? "bad" : "ink");
  });
  const rows = Math.ceil(boards.length / Math.max(MOST_COLUMNS, Math.ceil(boards.length ** 0.5)));
  return sheet(story, grid(boards, Math.ceil(boards.length / rows), 0.9), []);
}

/**
 * One moment. Its size is the same at every moment, so that a film can be made of it.
 * @type {(story: Story, moment: number) => Picture}
 */
export function momentPicture(story, moment) {
  const { puzzle, cells, steps, comparison } = story;
  const frame = frameAt(puzzle, cells, steps, moment);
  frame.pieces = story.preview ?? frame.pieces;
  if (!comparison) {
    return sheet(story, board(story, frame), steps.length ? [chips(story, steps, moment)] : []);
  }
  const frames = markDifferences(frame, frameAt(puzzle, cells, comparison.steps, moment));
  const [right, other] = frames.map((each) => ({ ...each, isNumbered: true }));
  /** @type {(side: Picture, moves: Step[]) => Picture} */
  const withMoves = (side, moves) => column([side, chips(story, moves, moment)], 0.35);
  const sides = [
    withMoves(captioned(story, right, t("check.right"), "accent"), steps),
    withMoves(captioned(story, other, t(`stage.${comparison.source}`), "bad"), comparison.steps),
  ];
  const pair = grid(sides, 2, 0.9);
  return sheet(story, pair, [paragraph(t("export.differences"), pair.width, 0.45, "mark")]);
}

/** @type {(steps: Step[], from: number, to: number) => string} */
function panelName(steps, from, to) {
  if (!to) return t("step.start");
  if (to - from > 1) return t("export.moves", { first: from + 1, last: to });
  return `${to}  ${ARROWS[steps[from].move]}`;
}

/** @type {(story: Story, frame: Frame) => Picture} */
function board({ puzzle, cells, limit }, frame) {
  const picture = boardPicture(puzzle, cells, underLimit(frame, limit));
  return resized(picture, BOARD_SIDE / Math.max(picture.width, picture.height));
}

/** @type {(story: Story, frame: Frame, caption: string, colour: Colour) => Picture} */
function captioned(story, frame, caption, colour) {
  const picture = board(story, frame);
  return column([paragraph(caption, Math.max(picture.width, 8), 0.8, colour), picture], 0.1);
}

/**
 * The moves as numbered arrows. Of a long route, those around this moment.
 * @type {(story: Story, steps: Step[], moment: number) => Picture}
 */
function chips({ limit }, steps, moment) {
  const count = Math.min(steps.length, MOST_CHIPS);
  const first = Math.max(0, Math.min(Math.ceil(moment - count / 2), steps.length - count));
  /** @type {Picture[]} */
  const all = steps.slice(first, first + count).map(({ move }, offset) => ({
    width: 0.72,
    height: 1.1,
    draw(pen, theme) {
      const index = first + offset;
      const {
        paper,
        soft,
        [index < (limit ?? Infinity) ? "accent" : "bad"]: colour,
      } = PALETTES[theme];
      if (index < moment) pen.box(0, 0, 0.72, 0.72, 0.16, colour);
      else pen.stroke(boxPath(0.02, 0.02, 0.68, 0.68, 0.14), 0.04, colour);
      pen.text(ARROWS[move], 0.36, 0.34, 0.5, index < moment ? paper : colour);
      pen.text(String(index + 1), 0.36, 0.96, 0.29, soft);
    },
  }));
  return all.length ? grid(all, MOST_CHIPS / 2, CHIP_PITCH - 0.72) : paragraph("", 1, 0.8, "ink");
}

/** @type {(story: Story, body: Picture, below: Picture[]) => Picture} */
function sheet(story, body, below) {
  const { summary, warning } = story;
  const width = Math.max(body.width, BOARD_SIDE);
  const size = 0.46 * (width / BOARD_SIDE) ** 0.55;
  const heading = [
    paragraph(titleOf(story), width, size * 0.75, "soft"),
    ...(summary ? [paragraph(say(summary).trim(), width, size, "ink")] : []),
    ...(warning ? [paragraph(say(warning), width, size, "bad")] : []),
  ];
  return onPaper(column([column(heading, 0), body, ...below], size * 0.8), size * 1.2);
}
