/** In a sealed worker: translates Java to JavaScript, and runs that. */
import { Stopwatch } from "./clock.js";
import { load } from "./java/run.js";
import { translate } from "./java/translate.js";
import { Streams } from "./streams.js";

/**
 * The policy forbids `eval`. WebKit takes the worker's own blob for another origin's.
 * @param {string} script
 */
const importScript = (script) =>
  import(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))).catch(
    () => import(`data:text/javascript,${encodeURIComponent(script)}`),
  );

export function main() {
  /** @type {Map<string, ReturnType<typeof load>>} */
  const programs = new Map();
  self.onmessage = async ({ data: { translate: request, script, input, plan } }) => {
    try {
      if (request) {
        if (!request.is_watched) programs.clear();
        return postMessage({ result: translate(request) });
      }
      const program = programs.get(script) ?? load((await importScript(script)).default);
      programs.set(script, program);
      const streams = new Streams(BUILD.maxOutputBytes, (printed) => postMessage({ printed }));
      const stopwatch = new Stopwatch();
      const run = program(input, plan, streams);
      streams.flush();
      postMessage({ run: { ...run, seconds: stopwatch.seconds } });
    } catch (error) {
      postMessage({ fatal: String(error) });
    }
  };
}
