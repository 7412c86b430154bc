/**
 * The dialog that saves pictures and copies the snippet of an embedded player.
 * @import { App } from "../../state/app.js"
 * @import { Story } from "./story.js"
 */
import { download, fill, h } from "../../lib/dom.js";
import { canvasFor, paintPicture } from "../../lib/drawing/canvas.js";
import { pngFile, svgFile } from "../../lib/drawing/files.js";
import { say, t } from "../../lib/i18n.js";
import { Latest } from "../../lib/latest.js";
import { faultOf } from "../../runtime/client.js";
import { makeBusy } from "../../ui/busy.js";
import { copy } from "../../ui/clipboard.js";
import { openDialog } from "../../ui/dialog.js";
import { embedSnippet } from "./embed.js";
import { gifFile } from "./gif.js";
import { BOARD_SIDE, momentPicture, routePicture, titleOf } from "./picture.js";
import { gatherStory } from "./story.js";

const PREVIEW_PIXELS = 1200;
const LEAST_BOARD_PIXELS = 1024;
const LEAST_CELL_PIXELS = 48;

/** @param {App} app */
export function open(app) {
  const { state, actions } = app;
  if (state.playing) actions.seek(state.position); // The position that is saved is the one that shows.
  const job = new Latest();
  const status = h("p", { role: "status" });
  const preview = h("canvas", { role: "img", "data-label": "export.preview" });
  const busy = makeBusy(app, () => {
    job.cancel();
    busy.hide();
  });
  const scopes = ["route", "position"].map((value) =>
    h("input", { type: "radio", name: "export-scope", value, change: showPreview }),
  );
  const [wholeRoute] = scopes;
  wholeRoute.checked = true;
  /** @type {Map<boolean, Story>} By whether the route was wanted, which may take a search. */
  const stories = new Map();

  /** @type {(wantsRoute: boolean, use: (story: Story, signal: AbortSignal) => Promise<string>) => void} */
  function run(wantsRoute, use) {
    job.run(async (signal) => {
      fill(status);
      busy.showSearch(null);
      try {
        const listeners = { signal, onProgress: busy.showSearch.bind(busy) };
        const story = stories.get(wantsRoute) ?? (await gatherStory(app, wantsRoute, listeners));
        stories.set(wantsRoute, story);
        fill(status, await use(story, signal));
      } catch (error) {
        fill(status, say(faultOf(error).message));
      }
      busy.hide();
    });
  }

  /** @param {Story} story */
  const stillOf = (story) =>
    (wholeRoute.checked ? routePicture : momentPicture)(story, state.position);

  /** @param {Story} story */
  function paintPreview(story) {
    const picture = stillOf(story);
    paintPicture(canvasFor(picture, PREVIEW_PIXELS, preview), picture);
    return picture;
  }

  function showPreview() {
    preview.width = 0;
    run(wholeRoute.checked, async (story) => paintPreview(story) && "");
  }

  /** @type {(file: Blob, extension: string) => string} */
  function save(file, extension) {
    const { problem, limit } = state.setup;
    download(file, `tilt-lab-${limit === null ? problem : `limit-${limit}`}.${extension}`);
    return t("export.saved");
  }

  /** @type {Record<string, () => void>} */
  const exports = {
    png: () =>
      run(wholeRoute.checked, async (story) => {
        const cells = Math.max(story.cells.length, story.cells[0].length);
        const pixels = Math.max(LEAST_BOARD_PIXELS, LEAST_CELL_PIXELS * cells);
        return save(await pngFile(paintPreview(story), pixels / BOARD_SIDE), "png");
      }),
    svg: () =>
      run(wholeRoute.checked, async (story) =>
        save(svgFile(paintPreview(story), titleOf(story)), "svg"),
      ),
    gif: () =>
      run(true, async (story, signal) => {
        const onProgress = (/** @type {number} */ share) => busy.show(t("export.filming"), share);
        return save(await gifFile(story, { signal, onProgress }), "gif");
      }),
    embed: () =>
      run(true, async (story) => {
        if (!(await copy(app, embedSnippet(app, story)))) return t("export.embed.help");
        const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
        return t(isLocal ? "export.local" : "share.copied");
      }),
  };
  const choices = Object.entries(exports).map(([kind, click]) =>
    h(
      "button",
      { type: "button", click },
      h("b", {}, t(`export.${kind}`)),
      h("small", {}, ` ${t(`export.${kind}.help`)}`),
    ),
  );
  const labels = scopes.map((input) =>
    h("label", {}, input, h("span", {}, t(`export.${input.value}`))),
  );
  const dialog = openDialog(
    "export.title",
    h("fieldset", { class: "segments", "data-label": "export.scope" }, ...labels),
    h("div", { class: "export-preview" }, preview, busy.element),
    state.isChallenge && h("p", { class: "aside" }, t("export.secret")),
    h("div", { class: "choices" }, ...choices),
    status,
  );
  dialog.addEventListener("close", () => job.cancel());
  showPreview();
  return dialog;
}
