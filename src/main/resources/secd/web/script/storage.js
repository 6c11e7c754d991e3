// What the browser keeps: small values, and the snapshots that were last opened.

const MOST_SNAPSHOTS = 3;

/** JSON values in one of the browser's storages, which may be full or switched off. */
class Store {
  #name;

  /** The storage is looked up at each use, since even that throws where it is off. */
  constructor(name) {
    this.#name = name;
  }

  get(key) {
    try {
      return JSON.parse(window[this.#name].getItem(key));
    } catch {
      return null;
    }
  }

  /** Keeps a value, or forgets the key if it is null. Says whether that worked. */
  set(key, value) {
    try {
      if (value === null) {
        window[this.#name].removeItem(key);
      } else {
        window[this.#name].setItem(key, JSON.stringify(value));
      }
      return true;
    } catch {
      return false;
    }
  }

  /** What follows `prefix` in each key that starts with it. */
  namesAfter(prefix) {
    try {
      const keys = Object.keys(window[this.#name]).filter((key) => key.startsWith(prefix));
      return keys.map((key) => key.slice(prefix.length));
    } catch {
      return [];
    }
  }
}

/** All tabs share this, and it outlives them. */
export const browserStore = new Store("localStorage");

/** This lasts as long as the tab, through reloads. It has room of its own. */
export const tabStore = new Store("sessionStorage");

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
