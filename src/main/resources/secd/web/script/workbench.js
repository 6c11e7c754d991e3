import { byId, debounced, el, grouped } from "secd/dom.js";
import { linked, linkTo } from "secd/link.js";
import { notify } from "secd/messages.js";
import { ServedRun } from "secd/served.js";

const FLAGS = ["objectCode", "tailCalls", "withoutW"];
const LARGEST_SNAPSHOT = 8 << 20;

/** What only a served page has: editing, examples, links and files. */
export class Workbench {
  #editor;
  #program;
  #player;
  #name = "";
  #latest = null;
  #isSnapshot = false;

  constructor({ editor, program, player }, { draft, examples }) {
    this.#editor = editor;
    this.#program = program;
    this.#player = player;
    const openSoon = debounced(400, () => this.#open(0));
    editor.onEdit(openSoon);
    byId("arguments").oninput = byId("cells").oninput = openSoon;
    byId("dialect").onchange = byId("objectCode").onchange = () => this.#open(0);
    byId("tailCalls").onchange = byId("withoutW").onchange = () => this.#open(player.shown?.state.step ?? 0);
    byId("settings").onsubmit = (event) => event.preventDefault();
    byId("examples").append(...examples.map(({ name }, index) => el("option", { value: index }, name)));
    byId("examples").onchange = ({ target }) => target.value && this.#openExample(examples[target.value]);
    this.#offerSharing();

    // The address always restores the page, so reloading it loses nothing.
    player.onShow(debounced(300, () => this.#keepAddress()));
    addEventListener("hashchange", () => linked() && this.#edit(linked()));
    this.#edit(linked() ?? { draft, step: 0 });
  }

  get #draft() {
    return {
      name: this.#name,
      dialect: byId("dialect").value,
      arguments: byId("arguments").value,
      cells: byId("cells").value.replace(/[,\s]/g, ""),
      ...Object.fromEntries(FLAGS.map((flag) => [flag, byId(flag).checked])),
      source: this.#editor.text,
    };
  }

  get #step() {
    return this.#player.run ? (this.#player.shown?.state.step ?? 0) : 0;
  }

  #fill(draft) {
    this.#name = draft.name;
    byId("name").textContent = draft.name;
    byId("dialect").value = draft.dialect === "oxford" ? "oxford" : "book";
    byId("arguments").value = draft.arguments;
    byId("cells").value = draft.cells || "";
    FLAGS.forEach((flag) => (byId(flag).checked = draft[flag]));
    byId("examples").value = [...byId("examples").options].find(({ text }) => text === draft.name)?.value ?? "";
    this.#editor.show(draft.source, byId("dialect").value);
  }

  #edit({ draft, step }) {
    this.#fill(draft);
    this.#open(step);
  }

  #openExample(draft) {
    this.#leaveInHistory();
    this.#edit({ draft, step: 0 });
  }

  /** The browser's Back button then returns to what the editor holds now. */
  #leaveInHistory() {
    this.#keepAddress();
    history.pushState(null, "", "/");
  }

  async #open(step) {
    const draft = this.#draft;
    const run = (this.#latest = new ServedRun(draft));
    const { outline, errors } = await run.open(this.#player.run).catch(asErrors);
    if (run === this.#latest) {
      // The server's positions are those of its own spelling of the text.
      const isUnchanged = outline && draft.source === this.#editor.text;
      this.#editor.show(isUnchanged ? outline.source : this.#editor.text, draft.dialect);
      this.#isSnapshot = false;
      this.#start(outline && run, outline, errors, step);
    }
  }

  /** A snapshot that cannot be read leaves the page as it was. */
  async #openSnapshot(file) {
    if (file.size > LARGEST_SNAPSHOT) {
      throw new Error(`${file.name} is larger than the page's limit of ${LARGEST_SNAPSHOT >> 20} MiB.`);
    } else if (file.size === 0) {
      throw new Error(`${file.name} is empty.`);
    }
    const run = new ServedRun({ name: file.name, snapshot: await file.text() });
    const { outline, errors } = await run.open();
    if (!outline) {
      throw new Error(errors[0].text);
    }
    this.#leaveInHistory();
    this.#latest = run;
    this.#isSnapshot = true;
    this.#fill({ ...outline, name: file.name, arguments: "" });
    this.#start(run, outline, [], 0);
  }

  #start(run, outline, errors, step) {
    this.#program.show(outline?.listing ?? [], outline?.warnings ?? errors);
    byId("cells").placeholder = outline ? grouped(outline.cells) : "to fit";
    ["transport", "machine", "structure", "heap"].forEach((id) => (byId(id).inert = !run));
    ["copy-link", "save-postscript"].forEach((id) => (byId(id).disabled = this.#isSnapshot));
    byId("save-snapshot").disabled = !run;
    this.#player.load(run, step);
    if (!run) {
      this.#keepAddress();
    }
  }

  #keepAddress() {
    if (!this.#isSnapshot) {
      history.replaceState(null, "", linkTo(this.#draft, this.#step));
    }
  }

  #offerSharing() {
    const reporting = (action) => (event) => action(event).catch((error) => notify(error.message));
    const stem = () => this.#name.replace(/\.[^.]*$/, "");
    byId("copy-link").onclick = reporting(async () => {
      this.#keepAddress();
      await navigator.clipboard.writeText(location.href);
      notify("The link is copied. It opens wherever secd serve runs on this port.");
    });
    byId("save-snapshot").onclick = reporting(async () =>
      download(`${stem()}-${this.#step}.json`, await this.#player.run.snapshot(this.#step)),
    );
    byId("save-postscript").onclick = reporting(async () =>
      download(`${stem()}.ps`, await new ServedRun(this.#draft).postScript()),
    );
    byId("open-snapshot").onclick = () => byId("snapshot-file").click();
    byId("snapshot-file").onchange = reporting(({ target }) =>
      this.#openSnapshot(target.files[0]).finally(() => (target.value = "")),
    );
  }
}

function asErrors({ message }) {
  return { outline: null, errors: [{ error: true, place: "", text: message, details: [], from: -1 }] };
}

function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
