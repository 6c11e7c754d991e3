import { contribute, keepAddress } from "secd/address.js";
import { byId } from "secd/dom.js";
import { draftOf, extensionOf, stemOf } from "secd/draft.js";
import { remember, remembered, rememberedKeys } from "secd/storage.js";

const PROGRAM = "secd.program.";

/**
 * People's own programs. One that the storage refuses stays in this tab's history, where a reload
 * finds it, and a warning stays for as long as it does.
 */
export class Shelf {
  #unkept = new Map((history.state?.unkept ?? []).map((draft) => [draft.name, draft]));
  #reserved;

  /**
   * `reserved` are names that no program may take. `onElsewhere(name, draft)` hears that another tab
   * has made `draft` of the program `name`: edited it, renamed it, or, if it is null, deleted it.
   */
  constructor(reserved, onElsewhere) {
    this.#reserved = reserved;
    contribute("shelf", () => ({ state: { unkept: [...this.#unkept.values()] } }));
    addEventListener("storage", ({ key, oldValue, newValue }) => {
      if (key?.startsWith(PROGRAM)) {
        const stored = JSON.parse(newValue);
        const name = (oldValue === null && stored?.formerName) || key.slice(PROGRAM.length);
        this.#setAside(key.slice(PROGRAM.length), onElsewhere);
        this.#setAside(name, onElsewhere);
        onElsewhere(name, stored && draftOf(stored));
      }
    });
    this.#warn();
  }

  get names() {
    const stored = rememberedKeys().filter((key) => key.startsWith(PROGRAM));
    return [
      ...new Set([...stored.map((key) => key.slice(PROGRAM.length)), ...this.#unkept.keys()]),
    ].sort();
  }

  get(name) {
    const stored = this.#unkept.get(name) ?? remembered(PROGRAM + name);
    return stored && draftOf(stored);
  }

  /** `wanted` if no program has that name, and else the first of "name-2.ext" and so on that none has. */
  freeName(wanted) {
    const taken = [...this.names, ...this.#reserved];
    let name = wanted;
    for (let number = 2; taken.includes(name); number++) {
      name = `${stemOf(wanted)}-${number}${extensionOf(wanted)}`;
    }
    return name;
  }

  keep(draft) {
    const hadUnkept = this.#unkept.size > 0;
    this.#unkept.set(draft.name, draft);
    for (const waiting of this.#unkept.values()) {
      if (remember(PROGRAM + waiting.name, waiting)) {
        this.#unkept.delete(waiting.name);
      }
    }
    this.#warn();
    keepAddress(hadUnkept || this.#unkept.size > 0);
  }

  /** Says whether that worked. The old entry goes only once the new one is there. */
  rename(formerName, draft) {
    const isKept = remember(PROGRAM + draft.name, { ...draft, formerName });
    if (isKept) {
      this.remove(formerName);
    }
    return isKept;
  }

  remove(name) {
    this.#unkept.delete(name);
    remember(PROGRAM + name, null);
    this.#warn();
  }

  /** An edit that only this tab holds must not give way to another tab's, so it takes a new name. */
  #setAside(name, onElsewhere) {
    const unkept = this.#unkept.get(name);
    if (unkept) {
      const moved = { ...unkept, name: this.freeName(name) };
      this.#unkept.delete(name);
      this.keep(moved);
      onElsewhere(name, moved);
    }
  }

  #warn() {
    const names = [...this.#unkept.keys()].join(", ");
    byId("unkept").hidden = !names;
    byId("unkept").textContent =
      `This browser cannot keep ${names}: its storage is full or off. Use File, Save before you close this tab.`;
  }
}
