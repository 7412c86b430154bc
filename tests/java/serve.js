/** Answers a check's requests with the page's Java: a line of JSON in, a line of JSON out. */
import { createInterface } from "node:readline";
import { load } from "../../web/src/runtime/java/run.js";
import { translate } from "../../web/src/runtime/java/translate.js";

const builds = [];
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if ("source" in request) {
    const { status, script, log } = translate(request);
    const module = script && (await import(`data:text/javascript,${encodeURIComponent(script)}`));
    const build = builds.push(module && load(module.default)) - 1;
    console.log(JSON.stringify({ status, build, log }));
  } else {
    const printed = { output: "", errors: "" };
    const write = (stream, bytes) => {
      printed[stream] += Buffer.from(bytes);
    };
    const run = builds[request.build](request.input, request.plan, { write, isFlooded: false });
    console.log(
      JSON.stringify({ ...run, ...printed, errors: printed.errors + (run.errors ?? "") }),
    );
  }
}
