import { drawInView } from "secd/diagram.js";
import { byId, classes, el, refill } from "secd/dom.js";

const MAIN = { S: "stack", E: "environment", C: "control", D: "dump" };
const OTHERS = {
  NIL: "the symbol NIL",
  T: "the symbol T",
  F: "the symbol F",
  W: "the working register",
  FF: "the head of the free list",
  R: "the open choices",
};

/** S, E, C and D as lists, and the other registers as addresses. A click draws what it is on. */
export function registers(player) {
  const views = [];
  const pointer = (name, title, ...label) => {
    const address = el("span", { className: "address" });
    const button = el(
      "button",
      { title, onclick: () => drawInView(player, name) },
      ...label,
      address,
    );
    views.push((moment, changed) => {
      address.textContent = moment.registers[name];
      button.className = classes("register", changed.includes(name) && "changed");
      button.hidden = name === "R" && moment.registers.R === 0 && !changed.includes(name);
    });
    return button;
  };
  for (const [name, word] of Object.entries(MAIN)) {
    const rows = el("div", {
      id: `register-${name}`,
      className: "rows",
      tabIndex: 0,
      ariaLabel: word,
    });
    rows.onkeydown = moveFocus;
    const heading = pointer(
      name,
      `Draw ${name}`,
      el("b", {}, name),
      el("span", { className: "word" }, word),
    );
    byId("registers").append(el("div", { className: "column" }, heading, rows));
    views.push((moment) => {
      const children = moment.rows[name].map((row) => rowView(row, player));
      refill(rows, children.length > 0 ? children : [el("p", { className: "empty" }, "NIL")]);
    });
  }
  for (const [name, title] of Object.entries(OTHERS)) {
    byId("others").append(pointer(name, `Draw ${title}`, el("b", {}, name)));
  }
  player.onShow((moment) => views.forEach((view) => view(moment, moment.changed)));
}

function rowView({ name, text, cell, heading, fresh }, player) {
  return el(
    "button",
    {
      className: classes("row", heading && "heading", fresh && "fresh"),
      title: `${name} ${text}`.trim(),
      tabIndex: -1,
      disabled: cell < 0,
      onclick: () => drawInView(player, cell),
    },
    name && el("i", {}, name),
    el("span", {}, text),
  );
}

/** A list is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event) {
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (move) {
    event.preventDefault();
    const rows = [...event.currentTarget.querySelectorAll("button:enabled")];
    rows[rows.indexOf(event.target) + move]?.focus();
  }
}
