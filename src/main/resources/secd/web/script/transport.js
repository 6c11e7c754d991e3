import {
  bringIntoView,
  button,
  byId,
  classes,
  count,
  el,
  grouped,
  numberIn,
  refill,
  svg,
} from "secd/dom.js";
import { bindKey } from "secd/keys.js";
import { END } from "secd/player.js";

const JUMPS = [
  { landmark: "call", label: "call", key: "c" },
  { landmark: "rap", label: "RAP", key: "r", panel: "machine" },
  { landmark: "assignment", label: "set!", key: "a", panel: "machine", isScheme: true },
  { landmark: "continuation", label: "call/cc", key: "k", panel: "machine", isScheme: true },
  { landmark: "collection", label: "collection", key: "g", panel: "heap" },
  { landmark: "fault", label: "fault", key: "f", panel: "machine" },
];

const MOVES = [
  { id: "forward", key: "ArrowRight", name: "Step", move: (player) => player.by(1) },
  { id: "back", key: "ArrowLeft", name: "Back", move: (player) => player.by(-1) },
  { id: "first", key: "Home", name: "First", move: (player) => player.goTo(0) },
  { id: "last", key: "End", name: "Last", move: (player) => player.goTo(END) },
];

/** The buttons, the slider and the plot of cells in use. */
export function transport(player) {
  const paused = (move) => () => {
    player.playback.pause();
    move(player);
  };
  for (const { id, key, name, move } of MOVES) {
    byId(id).onclick = paused(move);
    bindKey(key, name, byId(id).onclick);
  }
  byId("play").onclick = () => player.playback.toggle();
  bindKey(" ", "Play or pause", byId("play").onclick);
  bindKey("PageDown", "Step, from a remote control", byId("forward").onclick);
  bindKey("PageUp", "Back, from a remote control", byId("back").onclick);
  byId("slider").oninput = paused(() => player.goTo(Number(byId("slider").value)));
  byId("step").onfocus = paused(() => byId("step").select());
  byId("step").onchange = () => player.goTo(numberIn(byId("step")) ?? player.step);
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !byId("progress").hidden) {
      player.stop();
    }
  });
  byId("jumps").append(...JUMPS.map((jump) => jumpButtons(jump, paused)));
  player.onShow((moment) => show(moment, player));
}

/** The buttons that go to the previous and the next landmark, and to the panel that shows it. */
function jumpButtons({ landmark, label, key, panel, isScheme }, paused) {
  const towards = (forward) => {
    const name = `${forward ? "Next" : "Previous"} ${label}`;
    const jump = paused((player) => {
      player.seek(landmark, forward);
      // Any enlarged panel shows a state well enough, but only the heap's shows a collection.
      if (panel === "heap" || (panel && !document.querySelector(".enlarged"))) {
        bringIntoView(byId(panel));
      }
    });
    bindKey(forward ? key : key.toUpperCase(), name, jump);
    const id = `${forward ? "next" : "previous"}-${landmark}`;
    const title = `${name} (${forward ? "" : "Shift+"}${key.toUpperCase()})`;
    return button(forward ? `${label} ›` : "‹", jump, { id, title, ariaLabel: name });
  };
  return el(
    "div",
    { className: classes("group", isScheme && "scheme-only") },
    towards(false),
    towards(true),
  );
}

function show({ state, extent }, player) {
  const slider = byId("slider");
  Object.assign(slider, { min: extent.first, max: extent.last });
  if (!slider.matches(":active")) {
    slider.value = state.step;
  }
  if (document.activeElement !== byId("step")) {
    byId("step").value = grouped(state.step);
  }
  byId("step").style.width = `${Math.max(3, grouped(extent.last).length) + 2}ch`;
  byId("extent").textContent = `of ${grouped(extent.last)}${extent.ends ? "" : "+"}`;
  for (const id of ["first", "back"]) {
    byId(id).ariaDisabled = String(state.step === extent.first);
  }
  for (const id of ["forward", "last"]) {
    byId(id).ariaDisabled = String(player.isAtEnd);
  }
  plot(extent, state.step);
}

/** Each collection is a drop in the line, and a tick beneath it. */
function plot({ first, last, usage }, now) {
  const peak = Math.max(...usage.map((span) => span.high));
  const x = (step) => (1000 * (step - first)) / Math.max(1, last - first);
  const y = (cells) => 100 - (96 * cells) / peak;
  const line = usage
    .map(({ step, low, high }) => `${x(step)},${y(high)} ${x(step)},${y(low)}`)
    .join(" ");
  const ticks = usage.filter((span) => span.collects).map(({ step }) => `M${x(step)} 100v-14`);
  refill(byId("plot"), [
    svg("polygon", { class: "area", points: `0,100 ${line} 1000,${y(usage.at(-1).low)} 1000,100` }),
    svg("polyline", { class: "line", points: line }),
    svg("path", { class: "ticks", d: ticks.join("") }),
    svg("path", { class: "now", d: `M${x(now)} 0v100` }),
  ]);
  byId("plot-label").textContent = `in use: up to ${count(peak, "cell")}`;
}
