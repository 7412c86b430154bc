/** In a worker: steps Python's jobs in turn, and listens for new ones between steps. */
import { boot } from "./boot.js";

/** @param {import("./boot.js").Files} files */
export async function main(files) {
  const bridge = (await boot(files)).pyimport("pysolver.bridge");
  const { start, step, cancel } = bridge;
  /** @type {Set<number>} */
  const live = new Set();
  // Unlike setTimeout, a channel lets other messages in without a wait.
  const { port1: queue, port2: turns } = new MessageChannel();

  /**
   * @param {number} id
   * @param {string} reply
   */
  function advance(id, reply = "null") {
    if (!live.has(id)) return;
    try {
      const event = JSON.parse(step(id, reply));
      if (event.progress) queue.postMessage(id);
      else if (!event.trial) live.delete(id);
      postMessage({ id, ...event });
    } catch (error) {
      postMessage({ fatal: String(error) });
    }
  }

  turns.onmessage = ({ data }) => advance(data);
  self.onmessage = ({ data: { id, request, reply } }) => {
    if (request) {
      live.add(id);
      start(id, request);
    } else if (!reply) {
      live.delete(id);
      cancel(id);
    }
    advance(id, reply);
  };
}
