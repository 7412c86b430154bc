/**
 * Starts Python in a worker that has no network and none of the page's storage.
 *
 * A `data:` worker has an origin of its own, and takes on the policy of the frame that makes it.
 * It can load nothing, so it is handed its script and the runtime as bytes.
 */
import { loadAsset } from "./assets.js";

const POLICY = "default-src 'none'; script-src blob: data: 'wasm-unsafe-eval'; worker-src data:";
// WebKit takes the worker's own blob for another origin's. It gets the slower data: address.
const BOOTSTRAP = `self.onmessage = ({ data }) => {
  const inline = () => encodeURIComponent(new TextDecoder().decode(data.script));
  import(URL.createObjectURL(new Blob([data.script], { type: "text/javascript" })))
    .catch(() => import("data:text/javascript," + inline()))
    .then((module) => module.main(data))
    .then(() => postMessage({ ready: true }), (error) => postMessage({ fatal: String(error) }));
};`;
// Pyodide can fail without ever saying so, and so can a download.
const STALL_MILLISECONDS = 30_000;

/** @type {Promise<typeof Worker> | undefined} */
let sealedWorkerClass;

function workerClass() {
  sealedWorkerClass ??= new Promise((resolve) => {
    const frame = document.createElement("iframe");
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    frame.onload = () => resolve(/** @type {any} */ (frame.contentWindow).Worker);
    document.body.append(frame);
  });
  return sealedWorkerClass;
}

/**
 * @param {"solver" | "sandbox"} role
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Worker>}
 */
export async function startPython(role, onProgress) {
  const names = [`${role}.js`, "pyodide.wasm", `${role}.zip`];
  const total = names.reduce((sum, name) => sum + BUILD.assets[name].bytes, 0);
  const stalled = new AbortController();
  let [loaded, timer] = [0, 0];
  const onChunk = (/** @type {number} */ bytes) => {
    loaded += bytes;
    onProgress(loaded / total);
    clearTimeout(timer);
    timer = window.setTimeout(() => stalled.abort(new Error("Timed out")), STALL_MILLISECONDS);
  };
  onChunk(0);
  const files = Promise.all(names.map((name) => loadAsset(name, onChunk, stalled.signal)));
  files.catch(() => {}); // Reported below, where it is awaited.
  const SealedWorker = await workerClass();
  const address = `data:text/javascript,${encodeURIComponent(BOOTSTRAP)}`;
  const worker = new SealedWorker(address, { type: "module", name: role });
  try {
    await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.ready ? resolve(null) : reject(new Error(data.fatal)));
      worker.onerror = (event) => reject(new Error(event.message ?? "The worker did not start"));
      stalled.signal.onabort = () => reject(stalled.signal.reason);
      files.then(([script, wasm, library]) => {
        worker.postMessage({ script, wasm, library }, [script, wasm, library]);
      }, reject);
    });
    return worker;
  } catch (error) {
    worker.terminate();
    stalled.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
