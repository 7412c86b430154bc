/**
 * What stands beside the graph: the pseudocode with its current line lit, and the queue.
 * @import { CodeLine, Lesson } from "../../lib/bridge.js"
 * @import { Scene } from "./graph/draw.js"
 */
import { fill, h } from "../../lib/dom.js";
import { say, t } from "../../lib/i18n.js";
import { foundBy, isWaiting } from "./walk.js";

const MOST_WAITING_SHOWN = 7;

/** @type {(scene: Scene) => CodeLine["role"][]} */
function litLines({ walk: { beats }, beat }) {
  const { kind } = beats[beat];
  if (kind === "end") return [beats[beat - 1].kind === "won" ? "won" : "end"];
  if (kind === "cut") return ["loop"];
  if (kind === "lookalike" || kind === "sooner") return ["seen"];
  if (kind === "again") return ["seen", "wait"];
  return kind === "new" ? ["new", "wait"] : [kind];
}

/** @type {(scene: Scene, newestFirst: boolean) => (HTMLElement | string)[]} */
function waitingList({ walk, beat }, newestFirst) {
  const waiting = walk.states.filter((card) => isWaiting(card, beat));
  const chips = waiting.map(({ number }) => h("i", {}, number));
  chips.at(newestFirst ? -1 : 0)?.classList.add("next");
  // Both ends stay in sight, as one is added to and the other may be taken from.
  const hidden = chips.length - MOST_WAITING_SHOWN + 1;
  if (hidden > 1) chips.splice(3, hidden, h("span", {}, `+${hidden}`));
  return chips.length ? chips : [t("search.empty")];
}

export function makeNotes() {
  const code = h("ol", { class: "pseudocode", "data-label": "search.pseudocode" });
  const queue = h("p", { class: "queue" });
  const counts = h("p", { id: "search-counts" });
  return {
    element: h("div", { class: "search-notes" }, code, queue, counts),
    /** @type {(scene: Scene, lesson: Lesson) => void} */
    show(scene, { code: lines, newestFirst, scores }) {
      const lit = litLines(scene);
      const items = lines.map(({ role, text, is_flaw }) =>
        h(
          "li",
          { "data-role": role, "aria-current": lit.includes(role) ? "step" : null },
          is_flaw ? h("mark", {}, say(text)) : say(text),
        ),
      );
      fill(code, ...items);
      const name = h("b", {}, t(newestFirst ? "lesson.stack" : "lesson.queue"));
      fill(queue, name, ...waitingList(scene, newestFirst));
      const count = foundBy(scene.walk.states, scene.beat).length;
      const best = scores && t("search.best", { best: Math.max(...scores.slice(0, count)) });
      counts.textContent = [t("search.visited", { count }), best].filter(Boolean).join(" · ");
    },
  };
}
