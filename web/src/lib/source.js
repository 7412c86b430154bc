/** Tells a program from a board or a post, so that whatever is pasted or opened finds its tab. */

/** Also of languages that the page cannot run: Check says how to run those. */
const SOURCE_NAME = /\.(py|c|cc|cpp|cxx|java|js|mjs|ts|kt|swift|rs|go|cs|rb)$/i;
/** No program is longer, and a long post should not wait for this test. */
const LONGEST_SOURCE = 2 ** 20;

const BLOCK_COMMENT = /("""|''')[\s\S]*?(?:\1|$)|\/\*[\s\S]*?(?:\*\/|$)/g;
const LINE_COMMENT = /^\s*(\/\/|#(?!\s*(include|define|pragma)\b))/;
const KEYWORD =
  /^(#|(import|from|package|using|typedef|def|class|public|static|const|let|var|fun|func)\s)/;
const STATEMENT = /^[A-Za-z_][\w\s,.*[\]<>]{0,80}(=|\(|\{|;)/;
const CLOSING = /^\s|=|[;)}\]]\s*(#|\/\/|$)/;
const READS_INPUT = /\b(main|input|readLine|readline|scanf)\s*\(|\bstdin\b|\bopen\(0/;
const FUNCTION = /^\s{0,16}(def|void)\s+\w+\s*\(/m;
const LOOP = /\b(for|while)\b/;

/**
 * A post may quote a program, and a board may be written as a list. So the text has to begin and
 * end as code, and do some work of its own.
 * @param {string} text
 */
export function isSourceCode(text) {
  if (text.length > LONGEST_SOURCE) return false;
  const lines = text
    .replace(BLOCK_COMMENT, "")
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line) => line && !LINE_COMMENT.test(line));
  const [first = "", last = ""] = [lines[0]?.trimStart(), lines.at(-1)];
  if (!(KEYWORD.test(first) || STATEMENT.test(first)) || !CLOSING.test(last)) return false;
  const code = lines.join("\n");
  return READS_INPUT.test(code) || (FUNCTION.test(code) && LOOP.test(code));
}

/** @param {string} name */
export const isSourceName = (name) => SOURCE_NAME.test(name);

/**
 * By its name, or else by its text, as a program may be handed in as a .txt file.
 * @param {File} file
 */
export const isSourceFile = async (file) =>
  isSourceName(file.name) || (file.size <= LONGEST_SOURCE && isSourceCode(await file.text()));
