/** A sealed worker that starts when it is needed. Ending it stops whatever it does. */
export class HeldWorker {
  /** @type {Promise<Worker> | null} */
  #worker = null;
  #create;
  #life = new AbortController();
  /** Whether the running worker has been asked anything. */
  isUsed = false;

  /** @param {(signal: AbortSignal) => Promise<Worker>} create */
  constructor(create) {
    this.#create = create;
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Worker>}
   */
  start(signal) {
    return this.#settle(signal, (resolve, reject) => {
      this.#worker ??= this.#create(this.#life.signal);
      this.#worker.then(resolve, reject);
    });
  }

  /**
   * Sends a request, and hands over each message until `hear` returns a result.
   * @template Result
   * @param {object} request
   * @param {(data: any) => Result | undefined} hear
   * @param {AbortSignal} signal
   * @returns {Promise<Result>}
   */
  async ask(request, hear, signal) {
    const worker = await this.start(signal);
    this.isUsed = true;
    return this.#settle(signal, (resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (data?.fatal) return reject(new Error(data.fatal));
        const result = hear(data ?? {});
        if (result !== undefined) resolve(result);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      worker.postMessage(request);
    });
  }

  close() {
    this.#worker?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.#life.abort();
    this.#life = new AbortController();
    this.#worker = null;
    this.isUsed = false;
  }

  /**
   * A wait that fails or is aborted leaves no worker behind.
   * @template Result
   * @param {AbortSignal} signal
   * @param {(resolve: (result: Result) => void, reject: (error: unknown) => void) => void} wait
   * @returns {Promise<Result>}
   */
  async #settle(signal, wait) {
    signal.throwIfAborted();
    const done = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
        wait(resolve, reject);
      });
    } catch (error) {
      this.close();
      throw error;
    } finally {
      done.abort(null); // The default reason is an exception, which is slow to make for each board.
    }
  }
}
