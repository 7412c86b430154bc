/**
 * The page's state as an address fragment, and back. docs/links.md describes the format.
 * @import { Cells, Shared, ViewName } from "./types.js"
 */
import { makeGrid } from "./grid.js";
import { allowsSize, findProblem, MAX_LIMITS, PUZZLES } from "./puzzles.js";

const VERSION = 1;
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const FORM = new RegExp(
  "^v1-p(?<problem>\\d+)(?:-l(?<limit>\\d+))?-s(?<height>\\d+)x(?<width>\\d+)" +
    "-c(?<common>[0-9A-Za-z]+)(?<others>(?:-x\\d+y(?:[0-9a-f]{2})+)*)" +
    "(?:-m(?<moves>[LRUD]+))?(?:-a(?<position>\\d+))?(?:-t(?<view>play|search|check|embed))?" +
    "(?<solved>-r)?(?<challenge>-h)?$",
);

export class LinkError extends Error {
  /** @param {"link.damaged" | "link.newer"} key */
  constructor(key) {
    super(key);
    this.key = key;
  }
}

/** @param {Shared} shared */
export function encodeLink({ setup, moves, position, view, solved, challenge }) {
  const { cells, problem, limit } = setup;
  const at = Math.min(position, moves.length);
  const body = [
    `v${VERSION}-p${problem}`,
    limit !== null && `l${limit}`,
    `s${cells.length}x${cells[0].length}`,
    packCells(cells.flat(), PUZZLES[setup.puzzle].commonCells),
    moves && `m${moves}`,
    at && `a${at}`,
    view !== "solve" && `t${view}`,
    solved && "r",
    challenge && "h",
  ]
    .filter(Boolean)
    .join("-");
  return `${body}-k${checksum(body)}`;
}

/**
 * @param {string} fragment Without the `#`.
 * @returns {Shared}
 */
export function decodeLink(fragment) {
  // Chat apps take a closing bracket or full stop for part of the link, and some escape hyphens.
  const link = fragment.replace(/%2D/gi, "-").match(/^[0-9A-Za-z-]*/)?.[0] ?? "";
  if (Number(link.match(/^v(\d+)-/)?.[1]) > VERSION) throw new LinkError("link.newer");
  const end = link.lastIndexOf("-k");
  const body = link.slice(0, end);
  const parts = link.slice(end + 2) === checksum(body) && body.match(FORM)?.groups;
  const problem = parts && findProblem(Number(parts.problem));
  if (!parts || !problem) throw new LinkError("link.damaged");

  const { commonCells } = PUZZLES[problem.puzzle];
  const [height, width] = [Number(parts.height), Number(parts.width)];
  const limit = parts.limit ? Number(parts.limit) : null;
  const [moves, position] = [parts.moves ?? "", Number(parts.position ?? 0)];
  const isSound =
    allowsSize(problem.puzzle, height, width) &&
    (limit ?? 0) <= (MAX_LIMITS[problem.puzzle] ?? Number.MAX_SAFE_INTEGER) &&
    position <= moves.length;
  if (!isSound) throw new LinkError("link.damaged");
  const cells = unpackCells(parts.common, parts.others, commonCells, height, width);
  return {
    setup: { puzzle: problem.puzzle, cells, problem: problem.number, limit },
    moves,
    position,
    view: /** @type {ViewName} */ (parts.view ?? "solve"),
    solved: Boolean(parts.solved),
    challenge: Boolean(parts.challenge),
  };
}

/** @param {string[]} common */
const cellsPerDigit = (common) => Math.floor(Math.log(DIGITS.length) / Math.log(common.length));

/**
 * @param {string[]} flat
 * @param {string[]} common
 */
function packCells(flat, common) {
  const count = cellsPerDigit(common);
  const digits = Array(Math.ceil(flat.length / count)).fill(0);
  let others = "";
  flat.forEach((cell, index) => {
    const code = common.indexOf(cell);
    if (code >= 0) digits[Math.floor(index / count)] += code * common.length ** (index % count);
    else others += `-x${index}y${toHex(cell)}`;
  });
  return `c${digits.map((digit) => DIGITS[digit]).join("")}${others}`;
}

/**
 * @param {string} digits
 * @param {string} others
 * @param {string[]} common
 * @param {number} height
 * @param {number} width
 * @returns {Cells}
 */
function unpackCells(digits, others, common, height, width) {
  const count = cellsPerDigit(common);
  const values = [...digits].map((digit) => DIGITS.indexOf(digit));
  const marks = new Map([...others.matchAll(/-x(\d+)y(\w+)/g)].map((m) => [+m[1], fromHex(m[2])]));
  const isSound =
    values.length === Math.ceil((height * width) / count) &&
    values.every((value) => value < common.length ** count) &&
    [...marks.keys()].every((index) => index < height * width);
  if (!isSound) throw new LinkError("link.damaged");
  return makeGrid(height, width, (y, x) => {
    const index = y * width + x;
    const shifted = values[Math.floor(index / count)] / common.length ** (index % count);
    return marks.get(index) ?? common[Math.floor(shifted) % common.length];
  });
}

/** @param {string} text */
const toHex = (text) =>
  Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} hex */
const fromHex = (hex) =>
  new TextDecoder().decode(Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16)));

/**
 * CRC-32, as seven digits of base 36.
 * @param {string} text
 */
function checksum(text) {
  let crc = ~0;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(36).padStart(7, "0");
}
