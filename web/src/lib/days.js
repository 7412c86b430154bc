/** Days by the player's own calendar, as numbers. Day 0 is 1 January 1970. */

const DAY = 86_400_000;

export const today = (now = new Date()) =>
  Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;

/** @param {number} day */
export const isoDate = (day) => new Date(day * DAY).toISOString().slice(0, 10);

/**
 * How many days in a row were won. A streak lives on while today's board is still to be played.
 * @type {(won: string[], day: number) => number}
 */
export function streak(won, day) {
  const dates = new Set(won);
  const last = dates.has(isoDate(day)) ? day : day - 1;
  let length = 0;
  while (dates.has(isoDate(last - length))) length += 1;
  return length;
}
