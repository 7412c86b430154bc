import { resolveObjectURL } from "node:buffer";

/** The text of the file that Export all saves. */
export function backupOf(tab) {
  let address = "";
  const link = {
    setAttribute: (name, value) => {
      if (name === "href") address = value;
    },
    getAttribute: () => null,
    replaceChildren() {},
    click() {},
  };
  const { setTimeout } = globalThis;
  Object.assign(globalThis, { document: { createElement: () => link }, setTimeout() {} });
  tab.actions.exportAll();
  Object.assign(globalThis, { document: undefined, setTimeout });
  return resolveObjectURL(address).text();
}
