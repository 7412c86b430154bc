/**
 * The Search tab: chooses a search, asks Python for it, and shows it.
 * @import { Lesson } from "../../lib/bridge.js"
 * @import { Message, Setup } from "../../lib/types.js"
 */
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { makeTask } from "../../ui/task.js";
import { makeLesson } from "./lesson.js";
import { decodePlace } from "./place.js";
import { makeSolverView } from "./solver/view.js";

/** Stands after the puzzle's plain searches. */
const SOLVER = "solver";

/** @type {import("../../ui/tabs.js").MountTab} */
export function mount(app, panel) {
  const { state, actions } = app;
  const isOpen = computed(() => state.view === "search" && !state.isChallenge);
  const wanted = computed(() => decodePlace(state.tabDetail).method);
  const methods = signal(/** @type {{puzzle: string, names: string[]} | null} */ (null));
  const names = computed(() =>
    methods.value?.puzzle === state.setup.puzzle ? methods.value.names : [],
  );
  const method = computed(() =>
    names.value.includes(wanted.value) ? wanted.value : names.value[0],
  );
  const taught = signal(
    /** @type {{setup: Setup, method: string, lesson: Lesson} | null} */ (null),
  );
  const loaded = computed(() => {
    const isCurrent = taught.value?.setup === state.setup && taught.value.method === method.value;
    return isOpen.value && isCurrent ? taught.value : null;
  });
  const failure = signal(/** @type {Message | null} */ (null));
  const task = makeTask(app, (why) => {
    failure.value = why;
  });
  const lesson = makeLesson(app, loaded, () => actions.setTabDetail(SOLVER));
  const solver = makeSolverView(app);

  /** Asks for whatever the tab lacks. Each answer changes a signal, which calls this again. */
  function load() {
    const { setup } = state;
    const name = method.value;
    failure.value = null;
    if (!isOpen.value || name !== SOLVER) solver.clear();
    if (!isOpen.value || loaded.peek()) return task.cancel();
    untracked(() =>
      task.run(async (ask) => {
        if (!name) {
          const plain = await ask("search.methods", { puzzle: setup.puzzle });
          methods.value = { puzzle: setup.puzzle, names: [...plain, SOLVER] };
        } else if (name === SOLVER) await solver.load(ask);
        else
          taught.value = {
            setup,
            method: name,
            lesson: await ask("search.lesson", { setup, method: name }),
          };
      }),
    );
  }

  const switches = h("fieldset", { class: "segments methods", "data-label": "search.method" });
  const fault = h("p", { class: "fault", role: "alert" });
  const retry = button("common.retry", load);
  const secret = h(
    "div",
    { class: "search-secret" },
    h("p", { "data-text": "search.secret" }),
    button("search.reveal", actions.revealChallenge),
  );
  fill(panel, secret, switches, task.element, fault, retry, lesson.element, solver.element);

  effect(load);
  effect(() => {
    const choices = names.value.map((name) =>
      h(
        "label",
        {},
        h("input", {
          type: "radio",
          name: "method",
          value: name,
          change: () => actions.setTabDetail(name),
        }),
        h("span", {
          "data-text":
            name === SOLVER ? "lesson.method.solver" : `${state.puzzle.name}.method.${name}`,
        }),
      ),
    );
    fill(switches, ...choices);
  });
  effect(() => {
    names.value;
    for (const each of switches.querySelectorAll("input"))
      each.checked = each.value === method.value;
    secret.hidden = !state.isChallenge;
    switches.hidden = state.isChallenge || !method.value;
    lesson.element.hidden = !loaded.value;
    fault.textContent = failure.value ? say(failure.value) : "";
    retry.hidden = !failure.value || state.validity.error !== null;
  });
  placeNotes(lesson.notes, panel);
  keepClickerKeys(panel, lesson.graph, loaded);

  const keys = {
    Escape() {
      lesson.controls.pause();
      task.stop();
      solver.stop();
      actions.stop();
    },
  };
  // With no search to step through, these keys scroll the page as usual.
  for (const [name, act] of Object.entries(lesson.controls.keys)) {
    const get = () => (loaded.value ? act : undefined);
    Object.defineProperty(keys, name, { enumerable: true, get });
  }
  return keys;
}

/**
 * The pseudocode stands under the board where the layout has room there, and else under the graph.
 * @type {(notes: HTMLElement, panel: HTMLElement) => void}
 */
function placeNotes(notes, panel) {
  const slot = document.getElementById("stage-notes");
  panel.append(notes);
  if (slot) new ResizeObserver(() => (slot.clientWidth ? slot : panel).append(notes)).observe(slot);
}

/**
 * After a click, the clicked control would take the arrows and Space for itself.
 * @type {(panel: HTMLElement, graph: HTMLElement, loaded: {readonly value: unknown}) => void}
 */
function keepClickerKeys(panel, graph, loaded) {
  function release() {
    const held = document.activeElement;
    if (held?.matches(":is(button, input):not(:focus-visible)"))
      graph.focus({ preventScroll: true });
  }
  panel.addEventListener("click", release);
  // A menu is done with only once something is chosen from it.
  panel.addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    target.addEventListener("change", () => graph.focus({ preventScroll: true }), { once: true });
  });
  effect(() => {
    if (loaded.value) queueMicrotask(release);
  });
}
