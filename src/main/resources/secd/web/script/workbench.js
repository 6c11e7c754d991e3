import { contribute, keepAddress, newEntry } from "secd/address.js";
import { Catalogue } from "secd/catalogue.js";
import { BLANK, draftOf, extensionOf, isNotationFile, reconciled } from "secd/draft.js";
import { entryOf, programAt } from "secd/entry.js";
import { Form } from "secd/form.js";
import { notify } from "secd/messages.js";
import { Shelf } from "secd/shelf.js";

/** A change of these leaves the steps of the run as they are, so the page stays at its step. */
const KEEP_THE_STEP = ["tailCalls", "withoutW", "gcStress", "input"];

/**
 * Holds the one draft that everything else draws, and knows where it is from: the page or a link,
 * which is never changed; one's own programs, which are kept at every edit; or a snapshot.
 */
export class Workbench {
  draft = BLANK;
  /** One of `{isOwn}`, `{given}`, `{snapshot: {key, name, text}}` and, for a link, `{}`. */
  origin = {};
  #parts;
  #data;
  #form;
  #catalogue;
  #shelf;

  constructor(parts, data) {
    this.#parts = parts;
    this.#data = data;
    this.#form = new Form(parts.editor, data, (fields, isTyped) => this.change(fields, isTyped));
    this.#catalogue = new Catalogue(data, (name, isOwn) => this.#choose(name, isOwn));
    this.#shelf = new Shelf(this.#catalogue.givenNames, (name, draft) => this.#follow(name, draft));
    parts.player.onShow(() => keepAddress(false));
    addEventListener("offer", ({ detail }) => this.change(detail, false));
    contribute(() => entryOf(this, data));
  }

  get step() {
    return this.#parts.player.step;
  }

  get libraries() {
    return this.#data.libraries;
  }

  /** A small program that runs, in the language of the course. */
  get starter() {
    return this.#data.starter;
  }

  /** Opens a new program of one's own, under a name that is free. */
  create(draft) {
    newEntry();
    const name = this.#shelf.freeName(draft.name, this.draft.name);
    this.#show(draftOf(draft, { name }), 0, { isOwn: true });
    this.#shelf.keep(this.draft);
    this.#draw(false);
  }

  /** The first edit of the text, or of a notation's, makes a program of one's own. */
  change(fields, isTyped) {
    const isWritten = "source" in fields || (isTyped && isNotationFile(fields.notation ?? ""));
    if (isWritten && !this.origin.isOwn) {
      this.#adopt();
    }
    this.draft = reconciled(
      { ...this.draft, ...fields },
      this.#data.notations,
      (it) => !(it in fields),
    );
    if (this.origin.isOwn) {
      this.#shelf.keep(this.draft);
    }
    if (isTyped) {
      this.#parts.player.loadSoon(() => this.#open());
    } else {
      this.#parts.player.load(
        () => this.#open(),
        Object.keys(fields).every((it) => KEEP_THE_STEP.includes(it)) ? this.step : 0,
      );
    }
    this.#draw(false);
    keepAddress(!isTyped || (this.origin.isOwn && history.state?.own !== this.draft.name));
  }

  rename(wanted) {
    const isRespelt = wanted.toLowerCase() === this.draft.name.toLowerCase();
    const name = isRespelt && !this.#shelf.get(wanted) ? wanted : this.#shelf.freeName(wanted);
    const renamed = { ...this.draft, name };
    if (!this.origin.isOwn) {
      this.create(renamed);
    } else if (this.#shelf.rename(this.draft.name, renamed)) {
      this.#show(renamed, this.step, { isOwn: true });
    } else {
      notify("This browser has no room for the new name, so the program keeps its old one.");
    }
  }

  /** Deletes one's own program from the browser, and leaves its text in the editor. */
  forget() {
    this.#shelf.remove(this.draft.name);
    this.#disown();
  }

  openSnapshot(snapshot) {
    newEntry();
    this.#show(draftOf({ name: snapshot.name }), 0, { snapshot });
  }

  /** Shows what an entry of the history holds. */
  async restore(entry) {
    const { draft, step, origin } = await programAt(
      entry,
      this.#data,
      this.#catalogue,
      this.#shelf,
    );
    this.#show(draft, step, origin);
  }

  #choose(name, isOwn) {
    const draft = isOwn ? this.#shelf.get(name) : this.#catalogue.given(name);
    if (draft) {
      newEntry();
      this.#show(draft, 0, isOwn ? { isOwn } : { given: draft });
    }
  }

  /** Another tab has made `draft` of the program `name`, or has deleted that. */
  #follow(name, draft) {
    const isShown = this.origin.isOwn && name === this.draft.name;
    if (isShown && draft) {
      this.#show(draft, 0, { isOwn: true });
    } else if (isShown) {
      this.#disown();
      notify(`${name} was deleted in another tab. Its text is still here.`);
    }
    this.#catalogue.show(this.#shelf.names);
  }

  #disown() {
    this.#show({ ...this.draft, name: `untitled${extensionOf(this.draft.name)}` }, this.step, {});
  }

  /** One's own copy has a name and a heap of its own. */
  #adopt() {
    const { snapshot } = this.origin;
    const given = this.#catalogue.given(this.draft.name);
    const name = snapshot ? `program.${this.draft.objectCode ? "secd" : "lsp"}` : this.draft.name;
    const cells = snapshot || this.draft.cells === given?.cells ? "" : this.draft.cells;
    this.draft = {
      ...this.draft,
      cells,
      name: this.#shelf.freeName(snapshot || given ? `my-${name}` : name),
    };
    this.origin = { isOwn: true };
  }

  #show(draft, step, origin) {
    this.draft = reconciled(draft, this.#data.notations, (field) => !draft[field]);
    this.origin = origin;
    this.#parts.player.load(() => this.#open(), step);
    this.#draw(true);
    keepAddress();
  }

  #draw(isNew) {
    const { isOwn, snapshot } = this.origin;
    const label = isOwn ? this.#catalogue.labelOf(this.draft.name) : this.draft.name;
    this.#form.show(this.draft, { label, isNew, isOwn, isSnapshot: Boolean(snapshot) });
    this.#catalogue.show(this.#shelf.names);
    if (isOwn) {
      this.#shelf.last = this.draft.name;
    }
  }

  async #open() {
    const { engine, editor, program } = this.#parts;
    const { draft, origin, libraries } = this;
    const { snapshot } = origin;
    const request = snapshot
      ? { op: "openSnapshot", name: snapshot.name, input: draft.input }
      : { op: "open", draft, libraries };
    const answer = await engine.ask(request, snapshot?.text);
    if (draft === this.draft) {
      // A snapshot says what its draft is. Any text takes the engine's spelling, which its
      // positions refer to.
      const told =
        snapshot && !answer.errors
          ? { ...answer, cells: String(answer.cells) }
          : { source: answer.source ?? draft.source };
      this.draft = draftOf(draft, told);
      this.#draw(Boolean(snapshot));
    }
    editor.highlight(answer);
    this.#form.report(answer);
    program.show(answer.listing ?? [], answer.errors ?? answer.warnings);
    return !answer.errors;
  }
}
