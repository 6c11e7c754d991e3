// Wires the views to a player, and the player to the server or to the states that the page holds.

import { diagram } from "secd/diagram.js";
import { byId, count, el } from "secd/dom.js";
import { Editor } from "secd/editor.js";
import { frame } from "secd/frame.js";
import { HandoutRun } from "secd/handout.js";
import { Heap } from "secd/heap.js";
import { Player } from "secd/player.js";
import { Program } from "secd/program.js";
import { registers } from "secd/registers.js";
import { showRule } from "secd/rule.js";
import { transport } from "secd/transport.js";
import { Workbench } from "secd/workbench.js";

function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const { server, handout, vocabulary } = await unpack(byId("data").textContent);
document.body.className = server ? "server" : "handout";

const player = new Player();
const editor = new Editor(vocabulary, server ? false : "nocursor");
const program = new Program(editor, player);
transport(player);
player.onShow(showRule);
registers(player);
diagram(player);
new Heap(player);
frame();

if (server) {
  new Workbench({ editor, program, player }, server);
} else {
  const { name, outline } = handout;
  const facts = [
    outline.dialect === "book" ? "Book dialect" : "Oxford dialect",
    `at most ${count(outline.cells, "cell")}`,
    ...(outline.tailCalls ? ["tail calls"] : []),
    ...(outline.withoutW ? ["W left out of the roots"] : []),
  ].join(", ");
  document.title = `${name} on the SECD machine`;
  byId("caption").append(el("code", {}, `${name} ${handout.arguments}`), el("span", { className: "aside" }, facts));
  editor.show(outline.source, outline.dialect);
  program.show(outline.listing, outline.warnings);
  player.load(new HandoutRun(handout), handout.step);
}
