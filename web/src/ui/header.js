/**
 * The choice of puzzle and language, and the ways to keep and share.
 * @import { App } from "../state/app.js"
 */
import { effect } from "@preact/signals-core";
import { byId, fill, h } from "../lib/dom.js";
import { languages, t, translate } from "../lib/i18n.js";
import { copy } from "./clipboard.js";

/** @param {string} language */
const languageAfter = (language) =>
  languages()[(languages().indexOf(language) + 1) % languages().length];

/** @param {string} language */
function showLanguage(language) {
  const next = languageAfter(language);
  document.documentElement.lang = language;
  document.title = t("header.title");
  translate(document);
  byId("language").lang = next;
  byId("language").textContent = BUILD.words[next]["header.language"];
}

/** @param {App} app */
export function mountHeader(app) {
  const { state, actions } = app;
  const choices = Object.keys(state.puzzles).map((name) => {
    const change = () => actions.switchPuzzle(name);
    const radio = h("input", { type: "radio", name: "puzzle", change });
    effect(() => {
      radio.checked = state.puzzle.name === name;
    });
    return h("label", {}, radio, h("span", { "data-text": `${name}.name` }));
  });
  fill(byId("puzzles"), ...choices);
  effect(() => showLanguage(state.language));
  byId("language").onclick = () => actions.setLanguage(languageAfter(state.language));
  byId("keys").onclick = () => actions.openDialog("help");
  byId("my-boards").onclick = () => actions.openDialog("my-boards");
  byId("export").onclick = () => actions.openDialog("export");
  byId("copy-link").onclick = () => copy(app, app.linkTo());
}
