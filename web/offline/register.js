/** Has the service worker keep the whole site, and says when a newer release is ready. */
import { state, watch } from "../core/store.js";
import { notify } from "../ui/notices.js";

const IDLE_MILLISECONDS = 3000;

async function register() {
  // Where it is refused, as in some private windows, the page still works online.
  const registration = await navigator.serviceWorker.register("sw.js").catch(() => null);
  await registration?.update().catch(() => {});
}

export function workOffline() {
  if (BUILD.isSingleFile || state.view === "embed" || !("serviceWorker" in navigator)) return;
  const ours = document.querySelector("meta[name=release]")?.getAttribute("content");
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data.release !== ours)
      notify("release", { key: "notice.release" }, ["common.reload", () => location.reload()]);
  };
  // The rest of the site must not hold up the first answer.
  let isAsked = false;
  const askOnce = () => {
    if (!isAsked) register();
    isAsked = true;
  };
  watch(
    () => [state.runtime.status, state.answer.status],
    () => {
      if (state.answer.status === "done") askOnce();
      else if (state.runtime.status !== "loading") setTimeout(askOnce, IDLE_MILLISECONDS);
    },
  );
}
