/** Stands in for Python, where a test is about the state and not about the rules. */

export const ROUTE = "DR";

const step = (move) => ({ move, slides: [], pieces: [], outcome: null });

/** Boards in the judge's format, each under its title, with blank lines between. */
function read(text) {
  const entries = text.split("\n\n").flatMap((block) => {
    const lines = block.trim().split("\n");
    const size = lines.findIndex((line) => /^\d+( \d+)?$/.test(line));
    if (size < 0) return [];
    const puzzle = lines[size].includes(" ") ? "marbles" : "tiles";
    const cells = lines.slice(size + 1).map((row) => row.split(puzzle === "tiles" ? " " : ""));
    const title = lines[size - 1] ?? "";
    const entry = { line: 1, end_line: 1, puzzle, title, stated: null, notes: [], error: null };
    const stated = lines[size].split(" ").map(Number);
    if (stated[0] === cells.length) return { ...entry, cells };
    const error = { message: { key: "read.row-count" } };
    return { ...entry, cells: null, rows: cells, size: stated, error };
  });
  const error = entries.length ? null : { message: { key: "read.no-board" } };
  return { entries, total: entries.length, error };
}

const OPERATIONS = {
  "boards.inspect": () => ({ notes: [] }),
  "boards.replay": ({ moves }) => ({ steps: [...moves].map(step) }),
  "boards.solve": () => ({ solution: { answer: ROUTE.length, moves: ROUTE }, seconds: 0 }),
  "text.read": ({ text }) => read(text),
};

/** A search with a limit of 20 reports a best route, and never ends. */
export function answer(op, args, { signal, onProgress } = {}) {
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    const isEndless = op === "boards.solve" && args.setup.limit === 20;
    const progress = { states: 1, depth: 1, best: ["LL", 64] };
    setImmediate(() => (isEndless ? onProgress(progress) : resolve(OPERATIONS[op](args))));
  });
}
