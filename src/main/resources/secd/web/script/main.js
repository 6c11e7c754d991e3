// Wires the views to a player, and the player to the engine.

import { onArrival } from "secd/address.js";
import { collectionBar } from "secd/collection.js";
import { diagram } from "secd/diagram.js";
import { byId } from "secd/dom.js";
import { Editor } from "secd/editor.js";
import { Engine } from "secd/engine.js";
import { fileMenu } from "secd/files.js";
import { frame } from "secd/frame.js";
import { Heap } from "secd/heap.js";
import { Player } from "secd/player.js";
import { Practice } from "secd/practice.js";
import { Program } from "secd/program.js";
import { registers } from "secd/registers.js";
import { ruleBar } from "secd/rule.js";
import { transport } from "secd/transport.js";
import { Workbench } from "secd/workbench.js";

function unpacked(id) {
  const bytes = Uint8Array.from(atob(byId(id).textContent), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

const data = await unpacked("data").json();
const engine = new Engine(data.worker, new Uint8Array(await unpacked("engine").arrayBuffer()));
const kinds = await engine.ask({ op: "kinds" });

const player = new Player(engine);
const editor = new Editor(byId("editor"), "Program");
const program = new Program(editor, player);
transport(player);
collectionBar(player);
ruleBar(player);
registers(player);
diagram(player);
new Heap(player, kinds);
frame();

const workbench = new Workbench({ engine, editor, program, player }, data);
const practice = new Practice(workbench, engine, data.notations);
fileMenu(workbench, player, engine);
onArrival(async (entry) => {
  await workbench.restore(entry);
  practice.restore(entry);
});
document.body.classList.add("started");
