import { byId, el } from "secd/dom.js";
import { freeName, ownNames, programKey, remembered } from "secd/shelf.js";

/** The menu of programs: one's own, and those that came with the page. */
export class Catalogue {
  #given;

  /** `open(draft, isOwn)` hears of a choice. */
  constructor({ draft, examples }, open) {
    this.#given = draft ? [draft, ...examples.filter(({ name }) => name !== draft.name)] : examples;
    // The menu always shows its title, so choosing the present program again reloads it.
    byId("programs").onchange = ({ target }) => {
      const [{ value: name, parentElement: group }] = target.selectedOptions;
      const chosen = group.id === "own" ? remembered(programKey(name)) : this.given(name);
      target.value = "";
      if (chosen) {
        open(chosen, group.id === "own");
      }
    };
  }

  /** The program of this name that came with the page, if there is one. */
  given(wanted) {
    return this.#given.find(({ name }) => name === wanted);
  }

  /** `wanted`, or a name like it that no program has. */
  freeName(wanted) {
    return freeName(wanted, [...ownNames(), ...this.#given.map(({ name }) => name)]);
  }

  refresh() {
    const options = (names) => names.map((name) => el("option", { value: name }, name));
    byId("own").replaceChildren(...options(ownNames()));
    byId("examples").replaceChildren(...options(this.#given.map(({ name }) => name)));
  }
}
