// The File menu: source files, links, snapshots and documents.

import { byId, download } from "secd/dom.js";
import { stemOf } from "secd/draft.js";
import { linkWith, wholeFields } from "secd/link.js";
import { copy, notify, present } from "secd/messages.js";
import { keepSnapshot } from "secd/storage.js";

/** Enough for any snapshot of the page's largest heap. */
const LARGEST_SNAPSHOT = 128 << 20;
const LARGEST_SOURCE = 1 << 20;

const reporting = (action) => (event) => action(event).catch((error) => notify(error.message));

export function fileMenu(workbench, player, engine) {
  const stem = () => stemOf(workbench.draft.name);
  byId("new").onclick = () => workbench.create(workbench.starter);
  byId("save").onclick = reporting(() => save(workbench, engine));
  byId("rename").onclick = () => {
    const name = prompt("The program's name", workbench.draft.name)?.trim();
    if (name && name !== workbench.draft.name) {
      workbench.rename(name);
    }
  };
  byId("delete").onclick = () =>
    confirm(`Delete ${workbench.draft.name} from this browser?`) && workbench.forget();
  byId("copy-link").onclick = () =>
    copy(
      linkWith(wholeFields(workbench.draft, workbench.step)),
      "The link is copied. It opens wherever this page can be reached.",
    );
  byId("save-postscript").onclick = reporting(async () => {
    const { draft, libraries } = workbench;
    download(`${stem()}.ps`, (await engine.demand({ op: "postScript", draft, libraries })).text);
  });
  byId("save-snapshot").onclick = reporting(() =>
    player.whenSettled(() => saveSnapshot(workbench.draft, player.moment, engine)),
  );
  onFile("open", "source-file", LARGEST_SOURCE, async (name, source) => {
    const draft = { ...workbench.starter, name, source };
    const { notation } = workbench.draft;
    workbench.create(await engine.demand({ op: "classify", draft, notation }));
    if (workbench.draft.name !== name) {
      notify(`The name ${name} is in use, so this program is ${workbench.draft.name}.`);
    }
  });
  // A snapshot is tried first, so that one which cannot be read leaves the page as it was.
  onFile("open-snapshot", "snapshot-file", LARGEST_SNAPSHOT, async (name, text) => {
    await player.whenSettled(() => engine.demand({ op: "openSnapshot", name, input: "" }, text));
    workbench.openSnapshot({
      name,
      text,
      key: await keepSnapshot({ name, text }).catch(() => null),
    });
  });
}

async function saveSnapshot(draft, moment, engine) {
  if (!moment) {
    throw new Error("There is no run to save.");
  }
  const name = `${stemOf(draft.name)}-${moment.state.step}.json`;
  const { text, command } = await engine.demand({ op: "snapshot", name, input: draft.input });
  download(name, text);
  const caveat = draft.withoutW ? " It does not hold “without W”, so W is a root again." : "";
  notify(`The snapshot is saved, and this command runs on from it: ${command}.${caveat}`);
}

async function save({ draft, origin, libraries, starter }, engine) {
  if (origin.snapshot && !draft.source) {
    throw new Error("This snapshot holds no program text.");
  }
  const snapshot = origin.snapshot?.name ?? "";
  const name = snapshot ? stemOf(draft.name) : draft.name;
  const file = await engine.demand({
    op: "save",
    draft: { ...draft, name, cells: "" }, // No file holds the heap, so a mistake there is harmless.
    libraries,
    starter,
    snapshot,
  });
  download(file.name, file.text);
  if (file.missing.length > 0) {
    const missing = new Intl.ListFormat("en-GB").format(file.missing);
    const runs = snapshot ? "runs on from the snapshot" : "runs it as the page does";
    present(`${file.name} is saved, without ${missing}. This command ${runs}.`, file.command);
  }
}

function onFile(button, input, largest, open) {
  byId(button).onclick = () => byId(input).click();
  byId(input).onchange = reporting(async ({ target }) => {
    const [file] = target.files;
    const bytes = file.size > largest ? null : await file.arrayBuffer();
    target.value = "";
    if (!bytes) {
      throw new Error(`${file.name} is larger than the page's limit of ${largest >> 20} MiB.`);
    }
    await open(file.name, decode(file.name, bytes));
  });
}

function decode(name, bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${name} is not UTF-8 text; save it as UTF-8.`);
  }
}
