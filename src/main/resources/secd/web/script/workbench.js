import { Catalogue } from "secd/catalogue.js";
import { byId, debounced } from "secd/dom.js";
import { Form } from "secd/form.js";
import { BLANK, linked, linkTo, pageAddress } from "secd/link.js";
import { keepProgram, keptSnapshot, programKey, remember, remembered } from "secd/shelf.js";

const LAST_OPENED = "secd.last";

/**
 * What the editor holds: an example or a link, which is never changed; one's own program, which is
 * kept at every edit; or a snapshot. Each has an entry in the browser's history, whose state names
 * the last two, so that Back and a reload find them as they were left.
 */
export class Workbench {
  name = "";
  isOwn = false;
  /** `{key, name, text}` while a snapshot is open. */
  snapshot = null;
  #parts;
  #data;
  #form;
  #catalogue;
  #examplesHeap = "";
  #keepAddressSoon = debounced(300, () => this.#keepAddress());

  constructor(parts, data) {
    this.#parts = parts;
    this.#data = data;
    this.#form = new Form(parts.editor, data.notations, {
      edit: () => this.#edited(),
      typing: () => this.#changed(),
      choice: (id) => this.#changed(["tailCalls", "withoutW", "gcStress"].includes(id) ? this.step : 0),
    });
    parts.program.onOffer = (change) => {
      this.#form.fill({ ...this.draft, ...change });
      this.#changed(0);
    };
    this.#catalogue = new Catalogue(data, (draft, isOwn) => this.#visit(() => this.#show(draft, 0, isOwn)));
    parts.player.onShow(this.#keepAddressSoon);
    addEventListener("popstate", () => this.#restore());
    addEventListener("storage", ({ key, newValue }) => {
      if (this.isOwn && key === programKey(this.name) && newValue) {
        this.#show(JSON.parse(newValue), 0, true); // Another tab has edited it.
      }
    });
    this.#restore();
  }

  get draft() {
    return this.#form.read(this.name);
  }

  get step() {
    const { target, shown } = this.#parts.player;
    return target ?? shown?.state.step ?? 0;
  }

  get libraries() {
    return this.#data.libraries;
  }

  /** Opens a new program of one's own, under a name that is free. */
  create(draft) {
    const own = { ...BLANK, notation: this.#data.notation, ...draft, name: this.#catalogue.freeName(draft.name) };
    keepProgram(own);
    this.#visit(() => this.#show(own, 0, true));
  }

  rename(wanted) {
    const before = this.isOwn && this.name;
    this.name = this.#catalogue.freeName(wanted);
    this.#adopt();
    if (before) {
      remember(programKey(before), null);
    }
    this.#changed(0);
  }

  /** Deletes one's own program from the browser, and leaves its text in the editor. */
  forget() {
    remember(programKey(this.name), null);
    this.#show(this.draft, this.step, false);
  }

  openSnapshot(snapshot) {
    this.#visit(() => this.#showSnapshot(snapshot, 0));
  }

  async #restore() {
    this.#keepAddressSoon.cancel();
    const { own, snapshot, step } = history.state ?? {};
    const kept = own && remembered(programKey(own));
    const link = linked();
    const last = !this.#data.draft && remembered(programKey(remembered(LAST_OPENED)));
    const stored = snapshot && (await keptSnapshot(snapshot).catch(() => null));
    if (stored) {
      this.#showSnapshot({ ...stored, key: snapshot }, step);
    } else if (kept || link || last) {
      this.#show(kept || link?.draft || last, kept ? step : (link?.step ?? 0), Boolean(kept || !link));
    } else {
      const first = this.#data.draft ?? this.#catalogue.given(this.#data.firstExample);
      this.#show(first, this.#data.step, false);
    }
  }

  #visit(show) {
    this.#keepAddress();
    history.pushState(null, "", pageAddress());
    show();
  }

  #show(draft, step, isOwn) {
    Object.assign(this, { name: draft.name, isOwn, snapshot: null });
    this.#examplesHeap = isOwn ? "" : (this.#catalogue.given(draft.name)?.cells ?? "");
    this.#form.fill({ ...BLANK, ...draft });
    this.#parts.player.load(() => this.#open(), step);
    this.#announce();
  }

  #showSnapshot(snapshot, step) {
    Object.assign(this, { name: snapshot.name, isOwn: false, snapshot });
    this.#parts.player.load(() => this.#open(), step);
    this.#announce();
  }

  /** The first edit of anything else makes a program of one's own, with a name and a heap of its own. */
  #edited() {
    if (!this.isOwn) {
      const isBorrowed = this.snapshot || this.#catalogue.given(this.name);
      const name = this.snapshot ? "program.lsp" : this.name;
      this.name = this.#catalogue.freeName(isBorrowed ? `my-${name}` : name);
      if (this.snapshot || byId("cells").value === this.#examplesHeap) {
        byId("cells").value = "";
      }
      this.#adopt();
    }
    this.#changed();
  }

  #adopt() {
    Object.assign(this, { isOwn: true, snapshot: null });
    keepProgram(this.draft);
    this.#announce();
  }

  /** Runs the draft afresh: at once from `step`, or else when the typing pauses. */
  #changed(step) {
    if (this.isOwn) {
      keepProgram(this.draft);
    }
    const open = () => this.#open();
    if (step === undefined) {
      this.#parts.player.loadSoon(open);
    } else {
      this.#parts.player.load(open, step);
    }
    if (this.isOwn) {
      this.#keepAddressSoon();
    } else {
      this.#keepAddress();
    }
  }

  #announce() {
    this.#catalogue.refresh();
    byId("name").textContent = this.name;
    document.title = `${this.name} – SECD machine`;
    byId("delete").disabled = !this.isOwn;
    ["copy-link", "save-postscript"].forEach((id) => (byId(id).disabled = Boolean(this.snapshot)));
    this.#form.lock(Boolean(this.snapshot));
    remember(LAST_OPENED, this.isOwn ? this.name : remembered(LAST_OPENED));
    this.#keepAddress();
  }

  async #open() {
    const { engine, editor, program } = this.#parts;
    const { draft, snapshot, libraries } = this;
    const request = snapshot ? { op: "openSnapshot", name: snapshot.name, input: draft.input } : { op: "open", draft, libraries };
    const answer = await engine.ask(request, snapshot?.text);
    if (snapshot && snapshot === this.snapshot && !answer.errors) {
      this.#form.fill({ ...BLANK, ...answer, input: draft.input });
    } else if (draft.source === editor.text) {
      editor.respell(answer.source ?? draft.source); // The engine's positions are those of its own spelling.
    }
    editor.highlight(answer);
    this.#form.report(answer);
    program.show(answer.listing ?? [], answer.errors ?? answer.warnings);
    return !answer.errors;
  }

  #keepAddress() {
    this.#keepAddressSoon.cancel();
    const state = { own: this.isOwn && this.name, snapshot: this.snapshot?.key, step: this.step };
    history.replaceState(state, "", this.snapshot ? pageAddress() : linkTo(this.draft, this.step));
  }
}
