import { byId, el, grouped } from "secd/dom.js";

const TEXTS = ["arguments", "input", "cells"];
const CHOICES = ["dialect", "notation"];
const FLAGS = ["objectCode", "tailCalls", "withoutW", "gcStress"];

/** The editor and the settings, which together hold a draft. */
export class Form {
  #editor;

  /** `on.edit` hears of the text, `on.typing` of a field, and `on.choice` of a menu or a checkbox. */
  constructor(editor, notations, on) {
    this.#editor = editor;
    byId("notation").append(...Object.entries(notations).map(([value, name]) => el("option", { value }, name)));
    editor.onEdit(on.edit);
    TEXTS.forEach((id) => (byId(id).oninput = on.typing));
    [...CHOICES, ...FLAGS].forEach((id) => (byId(id).onchange = () => on.choice(id)));
    byId("settings").onsubmit = (event) => event.preventDefault();
  }

  read(name) {
    return {
      name,
      ...Object.fromEntries([...TEXTS, ...CHOICES].map((id) => [id, byId(id).value])),
      ...Object.fromEntries(FLAGS.map((id) => [id, byId(id).checked])),
      cells: byId("cells").value.replace(/[,\s]/g, ""),
      source: this.#editor.text,
    };
  }

  fill(draft) {
    if (![...byId("notation").options].some(({ value }) => value === draft.notation)) {
      byId("notation").append(el("option", { value: draft.notation }, "of the link"));
    }
    [...TEXTS, ...CHOICES].forEach((id) => (byId(id).value = draft[id]));
    byId("dialect").value ||= "book";
    FLAGS.forEach((id) => (byId(id).checked = draft[id]));
    this.#editor.load(draft.source);
  }

  /** A snapshot has its settings in it, so they are shown but cannot be changed. */
  lock(isLocked) {
    ["arguments", "cells", ...CHOICES, ...FLAGS].forEach((id) => (byId(id).disabled = isLocked));
  }

  /** Shows what the engine has made of the draft: an outline, or else errors. */
  report({ cells, errors = [] }) {
    byId("cells").placeholder = cells ? grouped(cells) : "to fit";
    byId("input-field").hidden = byId("dialect").value !== "oxford";
    TEXTS.forEach((id) => (byId(id).ariaInvalid = String(errors.some(({ field }) => field === id))));
    ["transport", "machine", "structure", "heap"].forEach((id) => (byId(id).inert = errors.length > 0));
  }
}
