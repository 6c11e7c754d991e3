// Wires the views to a player, and the player to the engine.

import { Collection } from "secd/collection.js";
import { diagram } from "secd/diagram.js";
import { byId } from "secd/dom.js";
import { Editor } from "secd/editor.js";
import { Engine } from "secd/engine.js";
import { fileMenu } from "secd/files.js";
import { frame } from "secd/frame.js";
import { Heap } from "secd/heap.js";
import { notify } from "secd/messages.js";
import { Player } from "secd/player.js";
import { Program } from "secd/program.js";
import { registers } from "secd/registers.js";
import { showRule } from "secd/rule.js";
import { transport } from "secd/transport.js";
import { Workbench } from "secd/workbench.js";

function unpacked(id) {
  const bytes = Uint8Array.from(atob(byId(id).textContent), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

const data = await unpacked("data").json();
const engine = new Engine(data.worker, new Uint8Array(await unpacked("engine").arrayBuffer()));
const kinds = await engine.ask({ op: "kinds" }).catch((error) => {
  notify(error.message, true);
  throw error;
});

const player = new Player(engine);
const editor = new Editor();
const program = new Program(editor, player);
transport(player);
const collection = new Collection(player); // It decides the moment that the views after it show.
player.onShow((shown) => showRule(shown, player));
registers(player);
diagram(player);
new Heap(player, collection, kinds);
frame();
fileMenu(new Workbench({ engine, editor, program, player }, data), player, engine);
