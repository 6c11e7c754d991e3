import { contribute, firstEntry, keepAddress } from "secd/address.js";
import { byId, debounced } from "secd/dom.js";
import { draftOf, extensionOf, isSameDraft, stemOf } from "secd/draft.js";
import { browserStore, tabStore } from "secd/storage.js";

const PROGRAM = "secd.program.";
const UNKEPT = "secd.unkept.";
const LAST_OPENED = "secd.last";
const MILLISECONDS_BETWEEN_TRIES = 1000;

/** A name as people and file systems tell it from others. */
const folded = (name) => name.normalize().toLowerCase();

/** A hash, which changes when the stored program does. */
function versionOf(name) {
  const text = JSON.stringify(browserStore.get(PROGRAM + name));
  return [...text].reduce((hash, it) => (Math.imul(hash, 31) + it.codePointAt(0)) | 0, 0);
}

/**
 * People's own programs. One that the browser's storage refuses is "unkept": it waits in the tab's
 * storage and history, where a reload finds it, and is tried again until there is room.
 */
export class Shelf {
  /** Drafts by name, each with the `version` of the stored program that it is to replace. */
  #unkept = new Map();
  #reserved;
  #onChange;
  #retrySoon = debounced(MILLISECONDS_BETWEEN_TRIES, () => this.#store());

  /**
   * `reserved` are names that no program may take. `onChange(name, draft)` hears that the program
   * `name` has become `draft` because of another tab: edited, renamed, or, if it is null, deleted.
   */
  constructor(reserved, onChange) {
    this.#reserved = reserved;
    this.#onChange = onChange;
    const inTab = tabStore.namesAfter(UNKEPT).map((name) => tabStore.get(UNKEPT + name));
    [...(firstEntry.state.unkept ?? []), ...inTab].forEach((it) => this.#unkept.set(it.name, it));
    contribute(() => ({ state: { unkept: this.#onlyInHistory } }));
    addEventListener("storage", (event) => this.#hear(event));
    addEventListener("beforeunload", (event) => this.#unkept.size > 0 && event.preventDefault());
    this.#warn();
    this.#retrySoon();
  }

  get names() {
    return [...new Set([...browserStore.namesAfter(PROGRAM), ...this.#unkept.keys()])].sort();
  }

  /** The name of the program that was last shown in any tab. */
  get last() {
    return browserStore.get(LAST_OPENED);
  }

  set last(name) {
    browserStore.set(LAST_OPENED, name);
  }

  get(name) {
    const stored = name && (this.#unkept.get(name) ?? browserStore.get(PROGRAM + name));
    return stored && draftOf(stored);
  }

  /** `wanted` if it is free, and else the first of "name-2.ext" and so on that is. */
  freeName(wanted, ...inUse) {
    const taken = [...this.names, ...this.#reserved, ...inUse].map(folded);
    let name = wanted;
    for (let number = 2; taken.includes(folded(name)); number++) {
      name = `${stemOf(wanted)}-${number}${extensionOf(wanted)}`;
    }
    return name;
  }

  keep(draft) {
    const version = this.#unkept.get(draft.name)?.version ?? versionOf(draft.name);
    this.#unkept.set(draft.name, { ...draft, version });
    this.#store();
  }

  /** Says whether that worked. The old entry goes only once the new one is there. */
  rename(formerName, draft) {
    const isKept = browserStore.set(PROGRAM + draft.name, { ...draft, formerName });
    if (isKept) {
      this.remove(formerName);
    }
    return isKept;
  }

  remove(name) {
    this.#release(name);
    browserStore.set(PROGRAM + name, null);
    this.#store();
  }

  get #onlyInHistory() {
    return [...this.#unkept.values()].filter(({ name }) => !tabStore.get(UNKEPT + name));
  }

  #hear({ storageArea, key, oldValue, newValue }) {
    if (storageArea === localStorage && key?.startsWith(PROGRAM)) {
      const stored = JSON.parse(newValue);
      const name = (oldValue === null && stored?.formerName) || key.slice(PROGRAM.length);
      this.#store();
      // The event may be older than an edit that this tab has stored since.
      const isCurrent = localStorage.getItem(key) === newValue;
      if (!this.#unkept.has(name) && (isCurrent || name !== stored?.name)) {
        this.#onChange(name, this.get(stored?.name ?? name));
      }
    }
  }

  /** Moves the unkept programs to the browser's storage, as far as there is room. */
  #store() {
    const moved = [...this.#unkept.values()].flatMap((waiting) => this.#setAside(waiting));
    const before = JSON.stringify(history.state?.unkept ?? []);
    for (const waiting of this.#unkept.values()) {
      if (browserStore.set(PROGRAM + waiting.name, draftOf(waiting))) {
        this.#release(waiting.name);
      } else if (!tabStore.set(UNKEPT + waiting.name, waiting)) {
        tabStore.set(UNKEPT + waiting.name, null);
      }
    }
    moved.forEach(({ from, draft }) => this.#onChange(from, draft));
    if (JSON.stringify(this.#onlyInHistory) !== before) {
      keepAddress();
    }
    this.#warn();
  }

  /** If another tab has changed the stored program, this tab's edit takes a new name. */
  #setAside(waiting) {
    const { name: from, version = versionOf(from) } = waiting;
    const stored = browserStore.get(PROGRAM + from);
    if (version === versionOf(from) || (stored && isSameDraft(draftOf(stored), waiting))) {
      return [];
    }
    const draft = draftOf(waiting, { name: this.freeName(from) });
    this.#release(from);
    this.#unkept.set(draft.name, { ...draft, version: versionOf(draft.name) });
    return [{ from, draft }];
  }

  #release(name) {
    this.#unkept.delete(name);
    tabStore.set(UNKEPT + name, null);
  }

  #warn() {
    const names = [...this.#unkept.keys()].join(", ");
    const warning =
      `This browser cannot keep ${names}: its storage is full or off. ` +
      "Delete other programs, or use File, Save before you close this tab.";
    byId("unkept").hidden = !names;
    if (names) {
      this.#retrySoon();
    }
    if (names && byId("unkept").textContent !== warning) {
      byId("unkept").textContent = warning;
    }
  }
}
