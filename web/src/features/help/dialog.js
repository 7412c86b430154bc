/** The `?` sheet: the rules, the problems, and the keys. */
import { h } from "../../lib/dom.js";
import { problemsOf } from "../../lib/problems.js";
import { openDialog } from "../../ui/dialog.js";
import { loaded } from "../../ui/notices.js";
import { keyList } from "./keys.js";
import { playScenes } from "./scenes.js";

/** @param {string} puzzle */
function problemList(puzzle) {
  const outputs = problemsOf(puzzle).flatMap(({ number }) => [
    h("dt", {}, number),
    h("dd", { "data-text": `${puzzle}.output.${number}` }),
  ]);
  return h(
    "section",
    { class: "help-part" },
    h("h3", { "data-text": "help.problems" }),
    h("p", { class: "aside", "data-text": "help.judge" }),
    h("dl", { class: "outputs" }, ...outputs),
  );
}

function licences() {
  // The single file carries them as it does the runtime.
  const packed = document.getElementById("asset:licenses.txt")?.textContent;
  const href = BUILD.isSingleFile ? `data:application/gzip;base64,${packed}` : "licenses.txt";
  const download = BUILD.isSingleFile && "licenses.txt.gz";
  return h("p", {}, h("a", { href, target: "_blank", download, "data-text": "keys.licences" }));
}

/** No browser tells of a keyboard, but a mouse comes with one, and a focus ring shows one in use. */
const hasKeyboard = () =>
  matchMedia("(any-pointer: fine)").matches ||
  document.querySelector(":focus-visible:not(input, textarea, [contenteditable])") !== null;

/** @param {import("../../state/app.js").App} app */
export async function open(app) {
  const { puzzle } = app.state;
  const keys = hasKeyboard() && keyList(app);
  const scenes = await loaded(app, puzzle.scenes());
  return openDialog(
    keys ? "keys.title" : "help.rules",
    scenes ? playScenes(puzzle, scenes) : null,
    problemList(puzzle.name),
    keys,
    licences(),
  );
}
