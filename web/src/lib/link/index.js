/**
 * The page's state as an address fragment, and back. docs/links.md describes the format.
 * @import { Link } from "../types.js"
 * @import { Puzzles } from "../puzzle.js"
 */
import { BOARD_FORM, decodeBoard, encodeBoard } from "./board.js";
import { LinkError } from "./error.js";
import { decodePayload, encodePayload } from "./payload.js";

export { LinkError };

const NEWEST_VERSION = 2;
const FORM = new RegExp(
  `^v[12]-(?<board>${BOARD_FORM})` +
    "(?:-m(?<moves>[LRUD]+))?(?:-a(?<position>\\d+))?(?:-t(?<view>[a-z]+))?" +
    "(?<wantsAnswer>-r)?(?<isChallenge>-h)?" +
    "(?:-u(?<unproven>\\d+))?(?:-d(?<tabDetail>[0-9A-Za-z]+))?(?:-i(?<setIndex>\\d+))?" +
    "(?:-z(?<payload>[0-9A-Za-z-]+))?$",
);

/** @type {(puzzles: Puzzles, link: Link) => string} */
export function encodeLink(puzzles, link) {
  const { moves = "", view = "solve", unproven = null, set, comparison } = link;
  const position = Math.min(
    link.position ?? 0,
    Math.max(moves.length, comparison?.steps.length ?? 0),
  );
  const fields = [
    encodeBoard(puzzles, link.setup),
    moves && `m${moves}`,
    position && `a${position}`,
    view !== "solve" && `t${view}`,
    link.wantsAnswer && "r",
    link.isChallenge && "h",
  ].filter(Boolean);
  const laterFields = [
    unproven !== null && `u${unproven}`,
    link.tabDetail && `d${link.tabDetail}`,
    set && link.setIndex && `i${link.setIndex}`,
    (set || comparison) && `z${encodePayload(puzzles, { set, comparison })}`,
  ].filter(Boolean);
  // What version 1 can hold stays version 1, so that a copy of an older release opens it too.
  const body = [laterFields.length ? "v2" : "v1", ...fields, ...laterFields].join("-");
  return `${body}-k${checksum(body)}`;
}

/**
 * @param {Puzzles} puzzles
 * @param {string} fragment Without the `#`.
 * @returns {Required<Link>}
 * @throws {LinkError}
 */
export function decodeLink(puzzles, fragment) {
  // Chat apps take a closing bracket or full stop for part of the link, and some escape hyphens.
  const text = fragment.replace(/%2D/gi, "-").match(/^[0-9A-Za-z-]*/)?.[0] ?? "";
  if (Number(text.match(/^v(\d+)-/)?.[1]) > NEWEST_VERSION) throw new LinkError("link.newer");
  const end = text.lastIndexOf("-k");
  const body = text.slice(0, end);
  const parts = text.slice(end + 2) === checksum(body) && body.match(FORM)?.groups;
  if (!parts) throw new LinkError();

  const { set = null, comparison = null } = parts.payload
    ? decodePayload(puzzles, parts.payload)
    : {};
  const link = {
    setup: decodeBoard(puzzles, parts.board),
    moves: parts.moves ?? "",
    position: Number(parts.position ?? 0),
    view: parts.view ?? "solve",
    wantsAnswer: Boolean(parts.wantsAnswer),
    isChallenge: Boolean(parts.isChallenge),
    unproven: parts.unproven ? Number(parts.unproven) : null,
    tabDetail: parts.tabDetail ?? "",
    comparison,
    set,
    setIndex: Number(parts.setIndex ?? 0),
  };
  const length = Math.max(link.moves.length, comparison?.steps.length ?? 0);
  if (link.position > length || link.setIndex >= (set?.entries.length ?? 1)) throw new LinkError();
  return link;
}

/**
 * The fragment of a text that is nothing but a Tilt Lab link.
 * @param {string} text
 */
export const fragmentIn = (text) => text.trim().match(/^[^\s#]*#(v\d+-p\S*)$/)?.[1];

/**
 * CRC-32, as seven digits of base 36.
 * @param {string} text
 */
export function checksum(text) {
  let crc = ~0;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(36).padStart(7, "0");
}
