/** The tabs and dialogs. Each loads when it is first opened. */

/** @type {import("../ui/tabs.js").Tab[]} */
export const TABS = [
  { name: "solve", icon: "bulb", board: "edit" },
  { name: "play", icon: "pad", board: "play", load: () => import("../features/play/panel.js") },
  {
    name: "search",
    icon: "tree",
    board: "watch",
    load: () => import("../features/search/panel.js"),
  },
  { name: "check", icon: "code", board: "watch", load: () => import("../features/check/panel.js") },
];

export const DIALOGS = {
  examples: () => import("../features/solve/examples.js"),
  export: () => import("../features/export/dialog.js"),
  generate: () => import("../features/generate/dialog.js"),
  help: () => import("../features/help/dialog.js"),
  levels: () => import("../features/play/levels-dialog.js"),
  summary: () => import("../features/play/summary-dialog.js"),
  "my-boards": () => import("../features/sets/my-boards.js"),
  set: () => import("../features/sets/set-dialog.js"),
};
