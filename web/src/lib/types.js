/**
 * The shapes that the page's modules share. Those from bridge.d.ts are generated from Python.
 *
 * @typedef {import("./bridge.js").Cell} Cell
 * @typedef {import("./bridge.js").Cells} Cells A draft, which may be invalid. Never changed in place.
 * @typedef {import("./bridge.js").Piece} Piece
 * @typedef {import("./bridge.js").Slide} Slide
 * @typedef {import("./bridge.js").Step} Step
 * @typedef {import("./bridge.js").Message} Message
 * @typedef {import("./bridge.js").Fault} Fault
 * @typedef {import("./bridge.js").Solution} Solution
 * @typedef {import("./bridge.js").Progress} Progress
 * @typedef {import("./bridge.js").Setup} Setup A board, its problem, and any limit of one's own.
 *
 * @typedef {object} Comparison A second board, which plays beside the right one.
 * @property {Step[]} steps
 * @property {"mistake" | "program"} source A classic mistake, or the user's own program.
 * @property {number} shared How many steps both boards have in common.
 *
 * @typedef {object} SetEntry
 * @property {string | Message} title A message for built-in boards, so that it is translated.
 * @property {Setup} setup
 * @property {string | null} [stated] The answer that the board's author gives.
 *
 * @typedef {object} BoardSet
 * @property {string | Message} title
 * @property {SetEntry[]} entries
 * @property {boolean} [hidesAnswers] As homework.
 * @property {string} [post] The pasted text, for as long as the entries are what it holds.
 * @property {string} [id] Names a set that comes with the page, such as the levels.
 *
 * @typedef {object} Link What a link holds.
 * @property {Setup} setup
 * @property {string} [moves]
 * @property {number} [position]
 * @property {string} [view] A tab's name, or "embed".
 * @property {boolean} [wantsAnswer]
 * @property {boolean} [isChallenge] Whether the answer is kept back.
 * @property {number | null} [unproven] The best score of a search that was stopped.
 * @property {string} [tabDetail] Letters and digits that mean something to the tab.
 * @property {Comparison | null} [comparison]
 * @property {BoardSet | null} [set]
 * @property {number} [setIndex]
 *
 * @typedef {object} Frame What a board shows at one moment.
 * @property {Piece[]} pieces What is on the board before `step`.
 * @property {Step | null} step
 * @property {number} time How far `step` has come, from 0 to 1.
 * @property {Step} [previous] The step that led to `pieces`.
 * @property {{steps: Step[], firstNumber: number}} [trail] The latest steps before `step`.
 * @property {boolean} [isLast] Whether the timeline ends here.
 * @property {Step["outcome"]} [outcome] How the game ended, if it ends here.
 * @property {boolean} [isSmall] Whether it is drawn so small that its pieces need to stand out.
 * @property {Cell[]} [marked] Cells to point out.
 * @property {boolean} [isNumbered] Whether rows and columns show their indices, from 0.
 */
export {};
