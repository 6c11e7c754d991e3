import { bringIntoView, byId, download, el, refill } from "secd/dom.js";
import { isNotationFile } from "secd/draft.js";
import { Editor } from "secd/editor.js";
import { messageView } from "secd/messages.js";

const WORDS = `RULE FORM WHERE WHEN SET-CAR SET-CDR -> NAMES LACKS SOURCE SYMBOLS TRUE FALSE INDEX
  FIRST-INDEX TOP-OPERAND`.split(/\s+/);

/** Lists the page's `notations` in a menu. */
export function fillNotations(menu, notations) {
  menu.append(...Object.entries(notations).map(([value, name]) => el("option", { value }, name)));
}

/** Chooses a notation in a menu, which has one more entry for a notation that the page lacks. */
export function showNotation(menu, spelling) {
  if (![...menu.options].some(({ value }) => value === spelling)) {
    menu.querySelector(".custom")?.remove();
    menu.append(el("option", { value: spelling, className: "custom" }, "custom"));
  }
  menu.value = spelling;
}

/** The menu of notations, and an editor for the text of the chosen one. */
export class NotationEditor {
  #editor = new Editor(byId("notation-editor"), "Notation");
  #texts;

  /** `notationTexts` has the file of each of the page's notations. An edit makes a custom one. */
  constructor({ notations, notationTexts }, change) {
    this.#texts = new Map(Object.entries(notationTexts));
    fillNotations(byId("notation"), notations);
    byId("notation").onchange = ({ target }) => change({ notation: target.value }, false);
    byId("edit-notation").onclick = () => this.#setOpen(byId("notation-pane").hidden);
    byId("close-notation").onclick = () => this.#setOpen(false);
    byId("save-notation").onclick = () => download("course.notation", this.#editor.text);
    this.#editor.highlight({ syntax: "BOOK", words: WORDS });
    this.#editor.onEdit(() => change({ notation: this.#spelling }, true));
  }

  show(notation, isSnapshot) {
    showNotation(byId("notation"), notation);
    if (notation !== this.#spelling) {
      this.#editor.load(this.#texts.get(notation) ?? (isNotationFile(notation) ? notation : ""));
    }
    byId("notation").disabled = isSnapshot;
    this.#editor.isReadOnly = isSnapshot;
  }

  /** Marks the mistakes in the notation, and opens the editor if there are any. */
  mark(errors) {
    this.#editor.markMessages(errors);
    refill(
      byId("notation-messages"),
      errors.map((error) => messageView(error)),
    );
    if (errors.length > 0 && byId("notation-pane").hidden) {
      this.#setOpen(true);
    }
    this.#editor.reveal(errors[0]);
  }

  /** The text, in a form that cannot be taken for the name of a notation. */
  get #spelling() {
    const { text } = this.#editor;
    return isNotationFile(text) ? text : `${text}\n`;
  }

  #setOpen(isOpen) {
    byId("notation-pane").hidden = !isOpen;
    byId("edit-notation").ariaPressed = String(isOpen);
    if (isOpen) {
      document.querySelector(".enlarged")?.classList.remove("enlarged");
      bringIntoView(byId("notation-pane"));
    }
  }
}
