import { byId, el } from "secd/dom.js";
import { draftOf } from "secd/draft.js";

/** The menu of programs: one's own, and those that came with the page. */
export class Catalogue {
  #given;
  #listed = null;

  /** `open(name, isOwn)` hears of a choice. */
  constructor({ draft, examples }, open) {
    const others = examples.filter(({ name }) => name !== draft?.name);
    this.#given = (draft ? [draft, ...others] : others).map((it) => draftOf(it));
    const menu = byId("programs");
    const choose = () => {
      const [{ value: name, parentElement: group }] = menu.selectedOptions;
      menu.value = ""; // The menu shows its title, so choosing the present program reloads it.
      byId("forward").focus({ preventScroll: true }); // The arrow keys now step.
      menu.blur();
      open(name, group.id === "own");
    };
    // An arrow or a letter changes a closed menu at once. That only browses, and Enter chooses.
    let isBrowsing = false;
    menu.onkeydown = menu.onkeypress = (event) => {
      if (event.key === "Enter" && menu.value) {
        event.preventDefault();
        choose();
      } else if (event.key !== "Enter") {
        isBrowsing = true;
        setTimeout(() => (isBrowsing = false));
      }
    };
    menu.onchange = () => isBrowsing || choose();
    menu.onblur = () => (menu.value = "");
  }

  get givenNames() {
    return this.#given.map(({ name }) => name);
  }

  /** The program of this name that came with the page, if there is one. */
  given(wanted) {
    return this.#given.find(({ name }) => name === wanted);
  }

  /** What one's own program is called. Another page may have stored it under a name of this one. */
  labelOf(ownName) {
    return this.given(ownName) ? `${ownName} (yours)` : ownName;
  }

  show(ownNames) {
    if (JSON.stringify(ownNames) !== this.#listed) {
      this.#listed = JSON.stringify(ownNames);
      const option = (value, label) => el("option", { value }, label);
      byId("own").replaceChildren(...ownNames.map((name) => option(name, this.labelOf(name))));
      byId("examples").replaceChildren(...this.givenNames.map((name) => option(name, name)));
    }
  }
}
