/** The dialog that saves pictures and copies the snippet of an embedded player. */
import { linkTo } from "../core/address.js";
import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { currentPuzzle, state } from "../core/store.js";
import { frameAt, seek } from "../core/timeline.js";
import { boardCanvas, paint } from "../drawing/canvas.js";
import { toSvg } from "../drawing/svg.js";
import { ask, Latest, Refusal } from "../runtime/solver.js";
import { makeBusy } from "../ui/busy.js";
import { copy } from "../ui/clipboard.js";
import { openDialog } from "../ui/dialog.js";
import { toGif } from "./gif.js";

/** @typedef {{signal: AbortSignal, busy: ReturnType<typeof makeBusy>}} Work */

const shownFrame = () =>
  frameAt(currentPuzzle(), state.setup.cells, state.steps ?? [], state.position);

/** @type {(blob: Blob, ending: string) => void} */
function download(blob, ending) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: `tilt-lab-${state.setup.problem}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The moves on the timeline, or else the solution's.
 * @param {Work} work
 * @returns {Promise<string>}
 */
async function movesToShow({ signal, busy }) {
  if (state.moves) return state.moves;
  busy.showSearch(null);
  const onProgress = busy.showSearch.bind(busy);
  return (await ask("solve", { setup: state.setup }, { signal, onProgress })).solution.moves;
}

/** @type {Record<string, (work: Work) => Promise<string>>} Each gives the key of what to say. */
const EXPORTS = {
  async png() {
    const [puzzle, { cells }] = [currentPuzzle(), state.setup];
    const canvas = boardCanvas(
      puzzle,
      cells,
      Math.max(1024, 48 * Math.max(cells.length, cells[0].length)),
    );
    paint(canvas, puzzle, cells, shownFrame());
    download(await new Promise((resolve) => canvas.toBlob((blob) => blob && resolve(blob))), "png");
    return "export.saved";
  },
  async svg() {
    const text = toSvg(currentPuzzle(), state.setup.cells, shownFrame());
    download(new Blob([text], { type: "image/svg+xml" }), "svg");
    return "export.saved";
  },
  async gif(work) {
    const [{ setup }, { signal, busy }] = [state, work];
    const { steps } = await ask("replay", { setup, moves: await movesToShow(work) }, { signal });
    if (!steps.length) return "export.no-moves";
    const onProgress = (/** @type {number} */ share) => busy.show(t("export.filming"), share);
    download(await toGif(currentPuzzle(), setup.cells, steps, { signal, onProgress }), "gif");
    return "export.saved";
  },
  async embed(work) {
    const moves = await movesToShow(work);
    const src = linkTo({ view: "embed", moves, position: 0, solved: false, challenge: false });
    const style = "border:0;max-width:100%";
    const frame = h("iframe", {
      loading: "lazy",
      src,
      title: "Tilt Lab",
      width: 420,
      height: 480,
      style,
    });
    if (!(await copy(frame.outerHTML))) return "export.embed.help";
    const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
    return isLocal ? "export.local" : "share.copied";
  },
};

export function openExport() {
  seek(state.position); // The picture that is saved is the one that shows.
  const [job, status] = [new Latest(), h("p", { role: "status" })];
  const busy = makeBusy(() => {
    job.cancel();
    busy.hide();
  });
  /** @param {string} kind */
  const run = (kind) =>
    job.run(async (signal) => {
      fill(status);
      try {
        fill(status, t(await EXPORTS[kind]({ signal, busy })));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fill(status, say(error.fault.message));
      }
      busy.hide();
    });
  const choices = Object.keys(EXPORTS).map((kind) =>
    h(
      "button",
      { type: "button", click: () => run(kind) },
      h("b", {}, t(`export.${kind}`)),
      h("small", {}, ` ${t(`export.${kind}.help`)}`),
    ),
  );
  const dialog = openDialog(
    "export.title",
    h("div", { class: "choices" }, ...choices),
    busy.element,
    status,
  );
  dialog.addEventListener("close", () => job.cancel());
}
