/**
 * The arrow that stands for each move.
 * @type {Record<string, string>}
 */
export const ARROWS = { L: "←", R: "→", U: "↑", D: "↓" };
