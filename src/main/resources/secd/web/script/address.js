// The page's entry in the browser's history: the `fields` of its address, and a `state`. Back and
// Forward find the entry there. A browser limits how often that may be written, and forgets it when
// an outer page is reloaded. So each change is also copied to the tab's storage, for a reload.

import { debounced } from "secd/dom.js";
import { linkedFields, linkWith, pageAddress } from "secd/link.js";
import { tabStore } from "secd/storage.js";

const isFramed = window !== parent;
const frameNumber = Array.from({ length: parent.length }).findIndex((_, i) => parent[i] === window);
const COPY = `secd.entry.${frameNumber}.${pageAddress()}`;

const parts = [];
const writeSoon = debounced(300, write);
const copyAtStart = copyIfReloaded();

/** The address that the outer page gives this frame. */
const firstAddress = copyAtStart?.firstAddress ?? location.href;

/** Whether the next write is to start another entry. */
let isNewEntry = false;

/** The entry that the page starts at. */
export const firstEntry = copyAtStart?.entry ?? historyEntry();

/** `describe()` gives the `fields` and the `state` that one part of the page needs. */
export function contribute(describe) {
  parts.push(describe);
}

/** The entry has changed. Unless that `isUrgent`, the history is written once changes pause. */
export function keepAddress(isUrgent = true) {
  if (isUrgent || isNewEntry) {
    write();
  } else {
    copy(presentEntry());
    writeSoon();
  }
}

/** Leaves the present entry as it is; the next change starts another. */
export function newEntry() {
  write();
  isNewEntry = true;
}

/** Tells of the entry at the start and after each move in the history. */
export function onArrival(listener) {
  addEventListener("popstate", () => {
    writeSoon.cancel();
    isNewEntry = false;
    listener(historyEntry());
  });
  listener(firstEntry);
}

function historyEntry() {
  return { fields: linkedFields(), state: history.state ?? {} };
}

function presentEntry() {
  const described = parts.map((describe) => describe());
  const merged = (key) => Object.assign({}, ...described.map((part) => part[key]));
  return { fields: merged("fields"), state: merged("state") };
}

/** A frame is loaded again at its first address, or at the one that it has come to. */
function copyIfReloaded() {
  const kept = tabStore.get(COPY);
  const isReloaded = isFramed
    ? [kept?.firstAddress, kept?.address].includes(location.href)
    : performance.getEntriesByType("navigation")[0]?.type === "reload";
  return isReloaded ? kept : null;
}

function copy(entry) {
  if (!tabStore.set(COPY, { entry, firstAddress, address: location.href })) {
    tabStore.set(COPY, null); // An older copy must not be taken for the present one.
  }
}

function write() {
  writeSoon.cancel();
  const entry = presentEntry();
  if (isAccepted(entry)) {
    isNewEntry = false;
  } else {
    writeSoon();
  }
  copy(entry);
}

/** Firefox and Safari refuse by throwing, and Chromium by doing nothing. */
function isAccepted({ fields, state }) {
  const stamp = Math.random();
  try {
    history[isNewEntry ? "pushState" : "replaceState"]({ ...state, stamp }, "", linkWith(fields));
    return history.state?.stamp === stamp;
  } catch {
    return false;
  }
}
