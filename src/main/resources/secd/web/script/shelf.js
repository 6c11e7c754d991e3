// What the browser keeps: people's own programs, the theme, and the snapshots that were last opened.

import { notify } from "secd/messages.js";

const PROGRAM = "secd.program.";
const MOST_SNAPSHOTS = 3;

export function remembered(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null; // The browser allows no storage here.
  }
}

/** Keeps a value, or forgets the key if it is null. Says whether that worked. */
export function remember(key, value) {
  try {
    if (value === null) {
      localStorage.removeItem(key);
    } else {
      localStorage.setItem(key, JSON.stringify(value));
    }
    return true;
  } catch {
    return false;
  }
}

export const programKey = (name) => PROGRAM + name;

export function ownNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PROGRAM));
    return keys.map((key) => key.slice(PROGRAM.length)).sort();
  } catch {
    return [];
  }
}

export function keepProgram(draft) {
  if (!remember(programKey(draft.name), draft)) {
    notify("This browser cannot keep your program. Use File, Save, or copy a link.");
  }
}

/** `wanted` if it is not `taken`, and else the first of "name-2.ext" and so on that is not. */
export function freeName(wanted, taken) {
  const [, stem, extension] = wanted.match(/^(.*?)(\.[^.]*)?$/);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) {
    name = `${stem}-${number}${extension ?? ""}`;
  }
  return name;
}

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Snapshots are too large for local storage. */
async function snapshots() {
  const opening = indexedDB.open("secd", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("snapshots", { autoIncrement: true });
  return (await settled(opening)).transaction("snapshots", "readwrite").objectStore("snapshots");
}

/** Keeps `{name, text}`, and gives its key. */
export async function keepSnapshot(snapshot) {
  const store = await snapshots();
  const key = await settled(store.add(snapshot));
  await settled(store.delete(IDBKeyRange.upperBound(key - MOST_SNAPSHOTS)));
  return key;
}

export const keptSnapshot = async (key) => settled((await snapshots()).get(key));
