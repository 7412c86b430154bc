/**
 * How to run the same check on one's own computer, for what the page cannot run.
 * @import { App } from "../../state/app.js"
 * @import { Result } from "./checker.js"
 */
import { button } from "../../lib/controls.js";
import { download, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadAsset } from "../../runtime/assets.js";
import { copy } from "../../ui/clipboard.js";

const ZIPAPP = "pysolver.pyz";
const ICON = { "data-icon": "download" };

/** The single file has no site to link to, and holds the zipapp itself. */
function zipappLink() {
  if (BUILD.zipapp) return h("a", { href: BUILD.zipapp, download: ZIPAPP, ...ICON }, ZIPAPP);
  const click = async () => download(new Blob([await loadAsset(ZIPAPP)]), ZIPAPP);
  return h("button", { type: "button", click, ...ICON }, ZIPAPP);
}

/** @param {Result} result */
function commandLine({ problem, part, language }) {
  const python = navigator.userAgent.includes("Windows") ? "py" : "python3";
  const address = location.origin + location.pathname;
  // With the page's address, a failure ends with a link to it. A shell must find nothing to act on.
  const page = /^https?:[\w./:~-]+$/.test(address) ? ` --page ${address}` : "";
  const options = `--problem ${problem}${part === "move" ? " --part move" : ""}${page}`;
  const program = language.command ? `-- ${language.command}` : language.fileName;
  const check = `${python} ${ZIPAPP} check ${options} ${program}`;
  return language.compile ? `${language.compile} && ${check}` : check;
}

/** @type {(app: App, result: Result) => HTMLElement} */
export function commandSteps(app, result) {
  const { fileName } = result.language;
  const line = commandLine(result);
  const save = () => download(new Blob([result.source], { type: "text/plain" }), fileName);
  return h(
    "ol",
    { class: "command-steps" },
    h(
      "li",
      {},
      h("p", {}, t("check.step-files")),
      h(
        "div",
        { class: "row" },
        zipappLink(),
        h("button", { type: "button", click: save, ...ICON }, fileName),
      ),
    ),
    h(
      "li",
      {},
      h("p", {}, t("check.step-type")),
      h(
        "div",
        { class: "command" },
        h("code", {}, line),
        button("check.copy-command", () => copy(app, line)),
      ),
    ),
  );
}
