/**
 * The shapes that the page's modules share. pysolver/bridge/wire.py writes those from Python.
 *
 * @typedef {[row: number, column: number]} Cell
 * @typedef {string[][]} Cells A draft grid, which may be invalid. Never changed in place.
 * @typedef {[mark: string, cell: Cell]} Piece
 * @typedef {[mark: string, start: Cell, end: Cell, fate: "rests" | "merges" | "falls"]} Slide
 * @typedef {"won" | "lost" | null} Outcome
 * @typedef {{move: string, slides: Slide[], pieces: Piece[], outcome: Outcome}} Step
 * @typedef {{[name: string]: string | number | Message}} Values
 * @typedef {{key: string, values?: Values}} Message
 * @typedef {{message: Message, cell?: Cell | null, line?: number | null, column?: number | null,
 *   moves?: string}} Fault
 * @typedef {{line: number, puzzle: string, cells: Cells | null, notes: Message[],
 *   error: Fault | null}} Entry
 * @typedef {{answer: number, output: string, moves: string, beyondLimit: boolean, states: number,
 *   summary: Message}} Solution
 * @typedef {{states: number, depth: number, best: [moves: string, score: number] | null}} Progress
 * @typedef {{step: Step, outlook: Message, is_best: boolean, can_go_on: boolean}} Option
 * @typedef {{right: Step[], mistaken: Step[], shared: number, expected: number,
 *   got: number}} Parting
 *
 * @typedef {object} Setup
 * @property {string} puzzle
 * @property {Cells} cells
 * @property {number} problem
 * @property {number | null} limit The user's own move limit, or null for the problem's.
 *
 * @typedef {"solve" | "play" | "search" | "check" | "embed"} ViewName
 *
 * @typedef {object} Shared What a link holds.
 * @property {Setup} setup
 * @property {string} moves
 * @property {number} position
 * @property {ViewName} view
 * @property {boolean} solved Whether the answer is asked for.
 * @property {boolean} challenge Whether par is kept back.
 *
 * @typedef {{status: "none"}
 *   | {status: "searching", progress: Progress | null}
 *   | {status: "done", solution: Solution, seconds: number}
 *   | {status: "unproven" | "refused", message: Message}} Answer
 *
 * @typedef {object} Typed The user's own text, which stands in the box until the grid is edited.
 * @property {string} text
 * @property {string} [file] The bytes that it came from, in base64.
 * @property {boolean} isRead
 * @property {Fault | null} error
 * @property {Message[]} notes
 * @property {unknown} gesture The run of typing that this belongs to, for undo.
 * @property {boolean} isPasted Whether it came whole, and so counts as an opened board.
 *
 * @typedef {{text: string, entries: Entry[], chosen: number}} Collection Many boards in one text.
 *
 * @typedef {object} Frame One moment of the animation.
 * @property {Piece[]} pieces What is on the board before `step`.
 * @property {Step | null} step
 * @property {number} time How far `step` has come, from 0 to 1.
 * @property {boolean} [isLast] Whether the timeline ends here.
 */
export {};
