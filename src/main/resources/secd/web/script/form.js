import { byId, grouped } from "secd/dom.js";
import { NotationEditor } from "secd/notation.js";

const TEXTS = ["arguments", "input", "cells"];
const CHOICES = ["dialect", "strategy"];
const FLAGS = ["objectCode", "tailCalls", "withoutW", "gcStress"];

const plain = (id, text) => (id === "cells" ? text.replace(/[,\s]/g, "") : text);

/** The editor and the settings. They draw a draft, and tell of each change that is made to them. */
export class Form {
  #editor;
  #notation;

  /** `change(fields, isTyped)` is given the fields that have changed. */
  constructor(editor, data, change) {
    this.#editor = editor;
    this.#notation = new NotationEditor(data, change);
    editor.onEdit(() => change({ source: editor.text }, true));
    TEXTS.forEach(
      (id) => (byId(id).oninput = () => change({ [id]: plain(id, byId(id).value) }, true)),
    );
    CHOICES.forEach((id) => (byId(id).onchange = () => change({ [id]: byId(id).value }, false)));
    FLAGS.forEach((id) => (byId(id).onchange = () => change({ [id]: byId(id).checked }, false)));
    byId("settings").onsubmit = (event) => event.preventDefault();
  }

  /** Undo does not lead out of a program that `isNew`. A snapshot's settings cannot be changed. */
  show(draft, { label, isNew, isOwn, isSnapshot }) {
    this.#notation.show(draft.notation, isSnapshot);
    CHOICES.forEach((id) => (byId(id).value = draft[id]));
    TEXTS.filter((id) => plain(id, byId(id).value) !== draft[id]).forEach(
      (id) => (byId(id).value = draft[id]),
    );
    FLAGS.forEach((id) => (byId(id).checked = draft[id]));
    this.#editor[isNew ? "load" : "respell"](draft.source);
    byId("edit-notation").hidden = draft.dialect === "oxford";
    byId("input-field").hidden = draft.dialect !== "oxford";
    byId("name").textContent = label;
    document.title = `${label} – SECD machine`;
    byId("delete").disabled = !isOwn;
    ["copy-link", "save-postscript", "arguments", "cells", ...CHOICES, ...FLAGS].forEach(
      (id) => (byId(id).disabled = isSnapshot),
    );
  }

  /** Shows what the engine has made of the draft: an outline, or else errors. */
  report({ cells, hasStrategies, hasSchemeSource, errors = [] }) {
    if (errors.length === 0) {
      document.body.classList.toggle("scheme", hasSchemeSource);
    }
    const isInUse = byId("strategy").value !== "";
    byId("strategy").hidden =
      errors.length > 0 ? byId("strategy").hidden && !isInUse : !hasStrategies;
    byId("cells").placeholder = cells ? grouped(cells) : "to fit";
    this.#notation.mark(errors.filter(({ field }) => field === "notation"));
    TEXTS.forEach(
      (id) => (byId(id).ariaInvalid = String(errors.some(({ field }) => field === id))),
    );
    ["transport", "machine", "structure", "heap"].forEach(
      (id) => (byId(id).inert = errors.length > 0),
    );
  }
}
