// The page's entry in the browser's history: its address, and a state that Back and a reload find.

import { debounced } from "secd/dom.js";
import { linkWith } from "secd/link.js";

const parts = new Map();
const writeSoon = debounced(300, write);

/** `describe()` gives the `fields` of the address and the `state` that one part of the page needs. */
export function contribute(name, describe) {
  parts.set(name, describe);
}

export function keepAddress(isUrgent = true) {
  return isUrgent ? write() : writeSoon();
}

/** Leaves the present entry as it is, and starts another. */
export function newEntry() {
  write();
  attempt(() => history.pushState(null, "", location.href));
}

/** Tells of the entry at the start and after each move in the history, before anything changes it. */
export function onArrival(listener) {
  const arrive = () => {
    writeSoon.cancel();
    listener(history.state ?? {});
  };
  addEventListener("popstate", arrive);
  arrive();
}

function write() {
  writeSoon.cancel();
  const described = [...parts.values()].map((describe) => describe());
  const merged = (key) => Object.assign({}, ...described.map((part) => part[key]));
  attempt(() => history.replaceState(merged("state"), "", linkWith(merged("fields"))));
}

/** A browser refuses when it is asked too often, and in some frames always. */
function attempt(change) {
  try {
    change();
  } catch {
    writeSoon();
  }
}
