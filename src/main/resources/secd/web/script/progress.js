import { browserStore } from "secd/storage.js";

const PROGRESS = "secd.practice";

/** The oldest problems are forgotten once all together take more characters than this. */
const MOST_CHARACTERS = 500_000;

/**
 * How far the student has come with one problem. All tabs share it through the browser's storage.
 * Each change raises its `revision`, so an older copy never replaces a newer one.
 */
export class Progress {
  #link;
  #value;

  /** `link` names the problem, and `inHistory` is the copy that the history's entry holds. */
  constructor(link, inHistory) {
    this.#link = link;
    this.#value = inHistory ?? browserStore.get(PROGRESS)?.[link] ?? {};
    this.catchUp();
  }

  get value() {
    return this.#value;
  }

  /** Takes over what another tab has stored, if that is newer. Says whether it was. */
  catchUp() {
    const stored = browserStore.get(PROGRESS)?.[this.#link];
    const isNewer = (stored?.revision ?? 0) > (this.#value.revision ?? 0);
    this.#value = isNewer ? stored : this.#value;
    return isNewer;
  }

  /** Sets the whole progress. */
  replace(value) {
    this.#value = { ...value, revision: (this.#value.revision ?? 0) + 1 };
    const stored = Object.entries(browserStore.get(PROGRESS) ?? {});
    const newestFirst = stored.filter(([link]) => link !== this.#link).reverse();
    let size = 0;
    const kept = newestFirst.filter((it) => (size += JSON.stringify(it).length) < MOST_CHARACTERS);
    browserStore.set(PROGRESS, Object.fromEntries([...kept.reverse(), [this.#link, this.#value]]));
  }
}
