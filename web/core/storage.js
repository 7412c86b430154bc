/** Versioned entries in the browser's storage. Each stands alone, so one cannot spoil another. */

const PREFIX = "tilt-lab:";
const VERSION = 1;

/** @param {string} name */
function entry(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null; // Blocked or damaged.
  }
}

/**
 * @param {string} name
 * @returns {unknown}
 */
export function load(name) {
  const found = entry(name);
  return found?.version === VERSION ? found.value : undefined;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether it was kept.
 */
export function save(name, value) {
  if (entry(name)?.version > VERSION) return false; // A later release wrote this.
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false; // Blocked or full.
  }
}
