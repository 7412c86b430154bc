/** The Solve button, and what comes of it. */
import { byId, fill, h } from "../core/dom.js";
import { grouped, say, t } from "../core/i18n.js";
import { isReadingLongText } from "../core/reading.js";
import { isWaitingForText, solve, stop } from "../core/solving.js";
import { state, watch } from "../core/store.js";
import { makeBusy } from "./busy.js";
import { problemFields } from "./problem.js";

/** @param {number} seconds */
function duration(seconds) {
  if (seconds >= 1) return t("answer.seconds", { count: seconds.toFixed(1) });
  return t("answer.milliseconds", { count: Math.max(1, Math.round(seconds * 1000)) });
}

function showAnswer() {
  const { answer } = state;
  if (answer.status === "done") {
    const { output, summary } = answer.solution;
    const [number, moves] = output.split("\n");
    const form = h("samp", {}, number, moves && h("small", {}, `\n${moves}`));
    fill(byId("answer"), form, " ", h("p", {}, say(summary)));
  } else if (answer.status === "unproven") {
    fill(byId("answer"), h("p", { class: "unproven" }, say(answer.message)));
  } else fill(byId("answer"));
}

function aside() {
  const { answer, runtime } = state;
  if (answer.status === "done") {
    const { states } = answer.solution;
    return t("answer.effort", {
      count: states,
      states: grouped(states),
      time: duration(answer.seconds),
    });
  }
  if (answer.status === "unproven" || state.solved || isReadingLongText()) return "";
  const loading = runtime.status === "loading" ? ` ${t("runtime.loading")}` : "";
  return t(`${state.setup.puzzle}.invitation`) + loading;
}

export function mountAnswer() {
  const [busy, words] = [makeBusy(stop), h("p")];
  byId("problem-row").prepend(...problemFields());
  byId("solve").onclick = solve;
  fill(byId("answer-more"), words, busy.element);
  watch(() => [state.answer, state.language], showAnswer);
  watch(
    () => {
      const { answer, solved, runtime, setup, language } = state;
      return [answer, solved, runtime, setup.puzzle, language, isReadingLongText()];
    },
    () => {
      words.textContent = aside();
      if (state.answer.status === "searching") busy.showSearch(state.answer.progress);
      else if (isReadingLongText()) busy.show(t("text.reading"));
      else if (isWaitingForText()) busy.showSearch(null);
      else busy.hide();
    },
  );
}
