/**
 * The move tree. A branch is solved when it is opened.
 * @import { Option } from "../core/types.js"
 */
import { ARROWS, fill, h, iconButton } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { currentPuzzle, state, watch } from "../core/store.js";
import { thumbnail } from "../drawing/canvas.js";
import { makeThinker } from "../ui/thinker.js";
import { putOnBoard } from "./graph.js";

const failure = h("p", { class: "fault", role: "alert" });
const thinker = makeThinker((message) => fill(failure, say(message)));
watch(() => [state.setup], thinker.cancel);

/** @type {(moves: string, label: HTMLElement) => HTMLLIElement} */
function branch(moves, label) {
  const children = h("ul");
  const opener = iconButton("next", "explore.open", () => {
    const isOpen = opener.getAttribute("aria-expanded") === "true";
    // One open branch a level caps what is drawn at four boards for each move of the limit.
    for (const other of item.parentElement?.children ?? []) {
      other.querySelector("[aria-expanded]")?.setAttribute("aria-expanded", "false");
      other.querySelector("ul")?.replaceChildren();
    }
    if (isOpen) return thinker.cancel();
    fill(failure);
    thinker.run(async (ask) => {
      /** @type {{options: Option[]}} */
      const { options } = await ask("options", { setup: state.setup, moves });
      fill(children, ...options.map((option) => optionItem(moves, option)));
      opener.setAttribute("aria-expanded", "true");
    });
  });
  opener.setAttribute("aria-expanded", "false");
  const item = h("li", {}, h("div", {}, opener, label), children);
  return item;
}

/** @type {(before: string, option: Option) => HTMLLIElement} */
function optionItem(before, { step, outlook, is_best, can_go_on }) {
  const moves = before + step.move;
  const name = [t(`play.tilt.${step.move}`), say(outlook), is_best && t("play.best")];
  const label = h(
    "button",
    {
      type: "button",
      class: is_best ? "best" : "",
      "aria-label": name.filter(Boolean).join(", "),
      click: () => putOnBoard(moves),
    },
    h("b", {}, ARROWS[step.move]),
    thumbnail(currentPuzzle(), state.setup.cells, 48, step.pieces),
    say(outlook),
  );
  return can_go_on ? branch(moves, label) : h("li", { class: "leaf" }, h("div", {}, label));
}

export function moveTree() {
  const picture = thumbnail(currentPuzzle(), state.setup.cells, 48);
  const root = branch(
    "",
    h("button", { type: "button", click: () => putOnBoard("") }, picture, t("step.start")),
  );
  const tree = h("ul", { class: "tree", "data-label": "explore.tree" }, root);
  root.querySelector("button")?.click();
  return [
    h("h2", {}, t("explore.tree")),
    h("p", { class: "aside" }, t("explore.tree-help")),
    thinker.element,
    failure,
    tree,
  ];
}
