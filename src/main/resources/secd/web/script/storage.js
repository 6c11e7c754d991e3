// What the browser keeps: small values, and the snapshots that were last opened.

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

export function rememberedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Snapshots are too large for local storage. */
async function snapshots() {
  const opening = indexedDB.open("secd", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("snapshots", { autoIncrement: true });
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
