/** The choice of puzzle and language, and the ways to share. */
import { linkTo } from "../core/address.js";
import { byId, fill, h } from "../core/dom.js";
import { switchPuzzle } from "../core/editing.js";
import { CATALOGUES, t, translate } from "../core/i18n.js";
import { PUZZLES } from "../core/puzzles.js";
import { state, update, watch } from "../core/store.js";
import { copy } from "./clipboard.js";
import { loaded } from "./notices.js";

function nextLanguage() {
  const languages = Object.keys(CATALOGUES);
  return languages[(languages.indexOf(state.language) + 1) % languages.length];
}

function showLanguage() {
  document.documentElement.lang = state.language;
  document.title = t("header.title");
  translate(document);
  byId("language").lang = nextLanguage();
  byId("language").textContent = CATALOGUES[nextLanguage()]["header.language"];
}

export function mountHeader() {
  const choices = Object.keys(PUZZLES).map((name) => {
    const radio = h("input", { type: "radio", name: "puzzle", change: () => switchPuzzle(name) });
    watch(
      () => [state.setup.puzzle],
      () => {
        radio.checked = state.setup.puzzle === name;
      },
    );
    return h("label", {}, radio, h("span", { "data-text": `puzzle.${name}` }));
  });
  fill(byId("puzzles"), ...choices);
  watch(() => [state.language], showLanguage);
  byId("language").onclick = () => update({ language: nextLanguage() });
  byId("copy-link").onclick = () => copy(linkTo());
  byId("export").onclick = async () => (await loaded(import("../export/dialog.js")))?.openExport();
}
