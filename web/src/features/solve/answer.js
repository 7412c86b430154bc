/**
 * The Solve button, and what comes of it.
 * @import { App } from "../../state/app.js"
 */
import { effect } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { byId, fill, h } from "../../lib/dom.js";
import { grouped, say, t } from "../../lib/i18n.js";
import { hasTool } from "../../lib/puzzle.js";
import { isLongAndUnread } from "../../state/reading.js";
import { makeBusy } from "../../ui/busy.js";
import { problemFields } from "../../ui/problem.js";

/** @param {number} seconds */
function duration(seconds) {
  if (seconds >= 1) return t("answer.seconds", { count: seconds.toFixed(1) });
  return t("answer.milliseconds", { count: Math.max(1, Math.round(seconds * 1000)) });
}

/** @param {App["state"]} state */
function showAnswer({ answer }) {
  if (answer.status === "done") {
    const { output, summary } = answer.solution;
    const [number, moves] = output.split("\n");
    const form = h("samp", {}, number, moves && h("small", {}, `\n${moves}`));
    fill(byId("answer"), form, " ", h("p", {}, say(summary)));
  } else if (answer.status === "unproven") {
    fill(byId("answer"), h("p", { class: "unproven" }, say(answer.message)));
  } else fill(byId("answer"));
}

/** @param {App["state"]} state */
function effort({ answer }) {
  if (answer.status !== "done") return "";
  const { states } = answer.solution;
  const time = duration(answer.seconds);
  return t("answer.effort", { count: states, states: grouped(states), time });
}

/** @param {App["state"]} state Whether there is no answer, and none on its way. */
const isWelcome = ({ answer, wantsAnswer, typed }) =>
  !["done", "unproven"].includes(answer.status) && !wantsAnswer && !isLongAndUnread(typed);

/**
 * For someone who did not come for an answer.
 * @param {App} app
 */
function waysOn({ state }) {
  const ways = Object.entries({ check: "code", play: "pad" }).map(([name, icon]) => {
    const tab = byId(`tab-${name}`);
    const go = () => {
      tab.focus(); // This button is about to be hidden.
      tab.click();
    };
    const way = button(`answer.to-${name}`, go, { "data-icon": icon });
    effect(() => {
      way.hidden = !hasTool(state.puzzle, name);
    });
    return way;
  });
  return h("div", { class: "ways-on" }, ...ways);
}

/** @param {App} app */
export function mountAnswer(app) {
  const { state, actions } = app;
  const busy = makeBusy(app, actions.stop);
  const words = h("p");
  const ways = waysOn(app);
  byId("problem-row").prepend(...problemFields(app));
  byId("solve").onclick = () => {
    actions.solve();
    byId("answer-card").scrollIntoView({ block: "nearest" });
  };
  fill(byId("answer-more"), words, ways, busy.element);
  effect(() => showAnswer(state));
  effect(() => {
    words.textContent = isWelcome(state) ? t(`${state.setup.puzzle}.invitation`) : effort(state);
    ways.hidden = !isWelcome(state);
    if (isLongAndUnread(state.typed)) busy.show(t("text.reading"), state.shareRead ?? undefined);
    else if (state.isSolving) busy.showSearch(state.progress);
    else busy.hide();
  });
}
