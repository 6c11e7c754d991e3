// The File menu: source files, links, snapshots and documents.

import { byId, download } from "secd/dom.js";
import { BLANK, linkTo } from "secd/link.js";
import { notify } from "secd/messages.js";
import { keepSnapshot } from "secd/shelf.js";

/** Enough for any snapshot of the page's largest heap. */
const LARGEST_SNAPSHOT = 128 << 20;
const LARGEST_SOURCE = 1 << 20;

const reporting = (action) => (event) => action(event).catch((error) => notify(error.message));

export function fileMenu(workbench, player, engine) {
  const stem = () => workbench.name.replace(/\.[^.]*$/, "");
  byId("new").onclick = () => workbench.create({ name: "program.lsp" });
  byId("save").onclick = () => download(workbench.snapshot ? `${stem()}.lsp` : workbench.name, workbench.draft.source);
  byId("rename").onclick = () => {
    const name = prompt("The program's name", workbench.name)?.trim();
    if (name && name !== workbench.name) {
      workbench.rename(name);
    }
  };
  byId("delete").onclick = () => confirm(`Delete ${workbench.name} from this browser?`) && workbench.forget();
  byId("copy-link").onclick = reporting(async () => {
    await navigator.clipboard.writeText(linkTo(workbench.draft, workbench.step));
    notify("The link is copied. It opens wherever this page can be reached.");
  });
  byId("save-postscript").onclick = reporting(async () => {
    const { draft, libraries } = workbench;
    download(`${stem()}.ps`, (await engine.demand({ op: "postScript", draft, libraries })).text);
  });
  byId("save-snapshot").onclick = reporting(() =>
    player.whenSettled(async () => {
      if (!player.shown) {
        throw new Error("There is no run to save.");
      }
      download(`${stem()}-${player.shown.state.step}.json`, (await engine.demand({ op: "snapshot" })).text);
      notify(workbench.draft.withoutW ? "A snapshot does not hold “without W”: it runs on with W as a root." : "");
    }),
  );
  onFile("open", "source-file", LARGEST_SOURCE, async (name, source) =>
    workbench.create(await engine.demand({ op: "classify", draft: { ...BLANK, name, source } })),
  );
  // A snapshot is tried first, so that one which cannot be read leaves the page as it was.
  onFile("open-snapshot", "snapshot-file", LARGEST_SNAPSHOT, async (name, text) => {
    await player.whenSettled(() => engine.demand({ op: "openSnapshot", name, input: "" }, text));
    workbench.openSnapshot({ name, text, key: await keepSnapshot({ name, text }).catch(() => null) });
  });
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
