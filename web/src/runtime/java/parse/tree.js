/**
 * Reads java-parser's concrete tree. Its nodes keep their children by the name of their rule.
 * @typedef {any} Cst A node, or a token with an `image`.
 * @typedef {{kind: string, line: number, [field: string]: any}} Node Of the syntax tree.
 *
 * @typedef {object} TypeName A type as it is written.
 * @property {string} name Perhaps with dots.
 * @property {TypeName[] | null} args Empty for `<>`.
 * @property {number} dims
 * @property {number} line
 * @property {boolean} [isWildcard] `? extends T` and `? super T` are read as T, with this.
 */

/** @type {(node: Cst, name: string) => Cst} */
export const child = (node, name) => node?.children[name]?.[0];

/** @type {(node: Cst, ...path: string[]) => Cst[]} The children at the end of a path of rules. */
export const all = (node, ...path) =>
  path.reduce(
    (nodes, name) => nodes.flatMap((each) => each.children[name] ?? []),
    node ? [node] : [],
  );

/** @param {Cst} node */
export const offsetOf = (node) => node.startOffset ?? node.location.startOffset;

/** @type {(node: Cst) => number} */
export const lineOf = (node) => node.startLine ?? node.location.startLine;

/** @type {(node: Cst) => Cst[]} In the order of the source. */
export const children = (node) =>
  Object.values(node.children)
    .flat()
    .sort((a, b) => offsetOf(a) - offsetOf(b));

/** @type {(node: Cst) => string[]} Without annotations. */
export function wordsOf(node) {
  if (!node || node.name === "annotation") return [];
  return node.image ? [node.image] : children(node).flatMap(wordsOf);
}

/** @param {Cst} node */
export const dimsOf = (node) => wordsOf(child(node, "dims")).length / 2;

/** @type {(node: Cst, moreDims?: number) => TypeName} */
export function typeOf(node, moreDims = 0) {
  const type = readType(wordsOf(node), lineOf(node));
  return { ...type, dims: type.dims + moreDims };
}

/** @type {(words: string[], line: number) => TypeName} Takes one type off the front of the words. */
export function readType(words, line) {
  /** @param {string} word */
  const accept = (word) => words[0] === word && words.shift();
  if (accept("?")) {
    const isBounded = accept("extends") || accept("super");
    const bound = isBounded ? readType(words, line) : readType(["java.lang.Object"], line);
    return { ...bound, isWildcard: true };
  }
  /** @type {TypeName} */
  const type = { name: words.shift() ?? "", args: null, dims: 0, line };
  while (accept(".")) type.name += `.${words.shift()}`;
  if (accept("<")) {
    type.args = [];
    while (words.length && !accept(">")) {
      type.args.push(readType(words, line));
      accept(",");
    }
  }
  while (accept("[") && accept("]")) type.dims++;
  return type;
}
