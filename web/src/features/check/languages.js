/**
 * Tells a source's language before Python has loaded, by the signs of pysolver/languages/list.py.
 * @typedef {(typeof BUILD.languages)[number]} Language
 */

/** @type {(source: string, fileName?: string) => Language} Python, the last, needs no sign. */
export function languageOf(source, fileName = "") {
  const { languages } = BUILD;
  const code = source.replace(new RegExp(BUILD.notCode, "g"), "");
  return (
    languages.find(({ suffixes }) =>
      suffixes.some((end) => fileName.toLowerCase().endsWith(end)),
    ) ??
    languages.find(({ sign }) => new RegExp(sign, "m").test(code)) ??
    languages[languages.length - 1]
  );
}
