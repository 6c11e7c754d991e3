import { byId, el, grouped } from "secd/dom.js";

const TEXTS = ["arguments", "input", "cells"];
const CHOICES = ["dialect", "notation"];
const FLAGS = ["objectCode", "tailCalls", "withoutW", "gcStress"];

const plain = (id, text) => (id === "cells" ? text.replace(/[,\s]/g, "") : text);

/** Chooses a notation in a menu, which gains one that only a link has. */
export function showNotation(menu, spelling) {
  if (![...menu.options].some(({ value }) => value === spelling)) {
    menu.append(el("option", { value: spelling }, "of the link"));
  }
  menu.value = spelling;
}

/** The editor and the settings. They draw a draft, and tell of each change that is made to them. */
export class Form {
  #editor;

  /** `change(fields, isTyped)` is given the fields that have changed. */
  constructor(editor, notations, change) {
    this.#editor = editor;
    byId("notation").append(
      ...Object.entries(notations).map(([value, name]) => el("option", { value }, name)),
    );
    editor.onEdit(() => change({ source: editor.text }, true));
    TEXTS.forEach(
      (id) => (byId(id).oninput = () => change({ [id]: plain(id, byId(id).value) }, true)),
    );
    CHOICES.forEach((id) => (byId(id).onchange = () => change({ [id]: byId(id).value }, false)));
    FLAGS.forEach((id) => (byId(id).onchange = () => change({ [id]: byId(id).checked }, false)));
    byId("settings").onsubmit = (event) => event.preventDefault();
  }

  /** Undo does not lead out of a program that `isNew`. A snapshot's settings cannot be changed. */
  show(draft, { isNew, isOwn, isSnapshot }) {
    showNotation(byId("notation"), draft.notation);
    byId("dialect").value = draft.dialect;
    TEXTS.filter((id) => plain(id, byId(id).value) !== draft[id]).forEach(
      (id) => (byId(id).value = draft[id]),
    );
    FLAGS.forEach((id) => (byId(id).checked = draft[id]));
    this.#editor[isNew ? "load" : "respell"](draft.source);
    byId("input-field").hidden = draft.dialect !== "oxford";
    byId("name").textContent = draft.name;
    document.title = `${draft.name} – SECD machine`;
    byId("delete").disabled = !isOwn;
    ["copy-link", "save-postscript", "arguments", "cells", ...CHOICES, ...FLAGS].forEach(
      (id) => (byId(id).disabled = isSnapshot),
    );
  }

  /** Shows what the engine has made of the draft: an outline, or else errors. */
  report({ cells, errors = [] }) {
    byId("cells").placeholder = cells ? grouped(cells) : "to fit";
    TEXTS.forEach(
      (id) => (byId(id).ariaInvalid = String(errors.some(({ field }) => field === id))),
    );
    ["transport", "machine", "structure", "heap"].forEach(
      (id) => (byId(id).inert = errors.length > 0),
    );
  }
}
