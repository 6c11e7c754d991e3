import { byId, count, el, grouped, numberIn, refill, svg } from "secd/dom.js";
import { bindKey } from "secd/keys.js";
import { END } from "secd/player.js";

const JUMPS = [
  { landmark: "call", label: "call", key: "c" },
  { landmark: "rap", label: "RAP", key: "r" },
  { landmark: "collection", label: "collection", key: "g" },
  { landmark: "fault", label: "fault", key: "f" },
];

/** The buttons, the slider and the plot of cells in use. */
export function transport(player) {
  const paused = (move) => () => {
    player.playback.pause();
    move();
  };
  const control = (id, key, description, action) => {
    byId(id).onclick = action;
    bindKey(key, description, action);
  };
  control(
    "forward",
    "ArrowRight",
    "Step",
    paused(() => player.by(1)),
  );
  control(
    "back",
    "ArrowLeft",
    "Back",
    paused(() => player.by(-1)),
  );
  control(
    "first",
    "Home",
    "First",
    paused(() => player.goTo(0)),
  );
  control(
    "last",
    "End",
    "Last",
    paused(() => player.goTo(END)),
  );
  control("play", " ", "Play or pause", () => player.playback.toggle());
  bindKey(
    "PageDown",
    "Step, from a remote control",
    paused(() => player.by(1)),
  );
  bindKey(
    "PageUp",
    "Back, from a remote control",
    paused(() => player.by(-1)),
  );
  byId("slider").oninput = paused(() => player.goTo(Number(byId("slider").value)));
  byId("step").onfocus = paused(() => byId("step").select());
  byId("step").onchange = () => player.goTo(numberIn(byId("step")) ?? player.step);
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && !byId("progress").hidden && player.stop(),
  );

  for (const { landmark, label, key } of JUMPS) {
    const button = (forward) => {
      const name = `${forward ? "Next" : "Previous"} ${label}`;
      const pressed = forward ? key : key.toUpperCase();
      const onclick = paused(() => player.seek(landmark, forward));
      bindKey(pressed, name, onclick);
      const id = `${forward ? "next" : "previous"}-${landmark}`;
      const title = `${name} (${forward ? "" : "Shift+"}${key.toUpperCase()})`;
      return el("button", { id, title, ariaLabel: name, onclick }, forward ? `${label} ›` : "‹");
    };
    byId("jumps").append(el("div", { className: "group" }, button(false), button(true)));
  }
  player.onShow((moment) => show(moment, player));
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
