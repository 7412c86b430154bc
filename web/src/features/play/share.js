/**
 * Results as one line of text, with a link that lets the reader try the same boards.
 * @import { BoardSet } from "../../lib/types.js"
 * @import { App } from "../../state/app.js"
 * @import { Result } from "../../state/play-records.js"
 */
import { say, t } from "../../lib/i18n.js";
import { starsAsText } from "./stars.js";

const FRESH_GAME = {
  view: "play",
  moves: "",
  position: 0,
  wantsAnswer: false,
  unproven: null,
  tabDetail: "",
  comparison: null,
};

/** @param {(string | null | false)[]} parts */
const line = (...parts) => ["Tilt Lab", ...parts].filter(Boolean).join(" · ");

/** @param {Result} result */
export function resultInWords({ moves, hints, usedSolver }) {
  const made = moves ? t("play.move-count", { count: moves.length }) : t("play.called");
  if (usedSolver) return `${made}, ${t("play.with-solver")}`;
  return hints ? `${made}, ${t("play.hint-count", { count: hints })}` : made;
}

/** @param {Result} result */
const scored = (result) => `${starsAsText(result.stars)} ${resultInWords(result)}`;

/** @param {(Result | null)[]} results */
export const tally = (results) =>
  t("play.tally", { won: results.filter(Boolean).length, count: results.length });

/** @param {App} app */
export const challengeLink = (app) => app.linkTo({ ...FRESH_GAME, isChallenge: true });

/** @type {(app: App, title: string | null, result: Result, streak: number) => string} */
export const resultLine = (app, title, result, streak) =>
  line(
    t(`${app.state.setup.puzzle}.name`),
    title,
    scored(result),
    streak > 1 && t("play.streak", { count: streak }),
    app.linkTo(FRESH_GAME),
  );

/** @type {(app: App, set: BoardSet, results: (Result | null)[]) => string} */
export function summaryLine(app, set, results) {
  // The answers that a post states would give its homework away.
  const entries = set.entries.map(({ title, setup }) => ({ title, setup }));
  const { setup } = entries[0];
  const isChallenge = Boolean(set.hidesAnswers);
  return line(
    say(set.title),
    tally(results),
    ...results.map((result, index) => `${index + 1}) ${result ? scored(result) : "–"}`),
    app.linkTo({ ...FRESH_GAME, setup, isChallenge, set: { ...set, entries }, setIndex: 0 }),
  );
}
