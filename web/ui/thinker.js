/**
 * Asks Python on behalf of a tab, one task at a time, with progress and Stop once it takes a while.
 * @import { Message } from "../core/types.js"
 */
import { ask, Latest, Refusal } from "../runtime/solver.js";
import { makeBusy } from "./busy.js";

// Most answers come sooner, and a bar that flashes is worse than none.
const PATIENCE_MILLISECONDS = 250;

/** @param {(why: Message) => void} onFailure Hears of a refusal, or of Stop. */
export function makeThinker(onFailure) {
  const latest = new Latest();
  let timer = 0;
  const busy = makeBusy(() => {
    cancel();
    onFailure({ key: "search.stopped" });
  });

  function cancel() {
    latest.cancel();
    clearInterval(timer);
    busy.hide();
  }

  /** @param {(ask: (op: string, values: object) => Promise<any>) => Promise<unknown>} task */
  function run(task) {
    cancel();
    return latest.run(async (signal) => {
      /** @type {import("../core/types.js").Progress | null} */
      let latestProgress = null;
      const onProgress = (/** @type {typeof latestProgress} */ progress) => {
        latestProgress = progress;
      };
      timer = window.setInterval(() => busy.showSearch(latestProgress), PATIENCE_MILLISECONDS);
      try {
        await task((op, values) => ask(op, values, { signal, onProgress }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        onFailure(error.fault.message);
      } finally {
        if (!signal.aborted) cancel();
      }
    });
  }

  return { element: busy.element, run, cancel };
}
