import { byId, el } from "secd/dom.js";
import { draftOf } from "secd/draft.js";

/** The menu of programs: one's own, and those that came with the page. */
export class Catalogue {
  #given;

  /** `open(name, isOwn)` hears of a choice. */
  constructor({ draft, examples }, open) {
    this.#given = (
      draft ? [draft, ...examples.filter(({ name }) => name !== draft.name)] : examples
    ).map((it) => draftOf(it));
    // The menu always shows its title, so choosing the present program again reloads it.
    byId("programs").onchange = ({ target }) => {
      const [{ value: name, parentElement: group }] = target.selectedOptions;
      target.value = "";
      byId("forward").focus({ preventScroll: true }); // Here the arrow keys would open other programs.
      target.blur();
      open(name, group.id === "own");
    };
  }

  get givenNames() {
    return this.#given.map(({ name }) => name);
  }

  /** The program of this name that came with the page, if there is one. */
  given(wanted) {
    return this.#given.find(({ name }) => name === wanted);
  }

  show(ownNames) {
    const options = (names) => names.map((name) => el("option", { value: name }, name));
    byId("own").replaceChildren(...options(ownNames));
    byId("examples").replaceChildren(...options(this.givenNames));
  }
}
