// The student is the collector.

import { count, el, refill } from "secd/dom.js";

export function collectTask({ roots, cells }, session) {
  const { progress } = session;
  const picked = new Set(progress.picked);
  const feedback = el("div", { id: "feedback", role: "status" });
  const buttons = cells.map((fields, index) => cellView(index + 1, fields, picked, session));
  const heap = [
    el(
      "p",
      { id: "exercise-roots" },
      "Roots: ",
      ...Object.entries(roots).map(([name, held]) => el("code", {}, el("b", {}, name), ` ${held}`)),
    ),
    el("div", { id: "exercise-cells", inert: Boolean(progress.isDone) }, ...buttons),
  ];
  if (progress.isDone) {
    const outcome = `${picked.size} of ${count(cells.length, "cell")} survive. You had it right at try ${progress.tries}.`;
    return [
      el("p", { id: "summary" }, el("b", {}, "Finished. "), outcome),
      ...heap,
      session.ending(),
    ];
  }
  const outline = (className, numbers) =>
    buttons.forEach((it, index) => it.classList.toggle(className, numbers.includes(index + 1)));
  const check = async () => {
    const { mistakes } = await session.judge([...picked]);
    session.record({ tries: (progress.tries ?? 0) + 1, isDone: mistakes.length === 0 });
    if (progress.isDone) {
      session.redraw();
      return;
    }
    // One mistake at a time, and of survivors the nearest to its root, leaves the rest to be found.
    const [{ number, reason, path }] = mistakes.sort((a, b) => a.path.length - b.path.length);
    outline("mistaken", [number]);
    outline("on-path", path);
    const heading = el(
      "b",
      {},
      `${count(mistakes.length, "cell")} ${mistakes.length === 1 ? "is" : "are"} wrong. `,
    );
    refill(feedback, [
      el("p", { className: "message error" }, heading, `Cell ${number} ${reason}.`),
    ]);
  };
  buttons[0]?.classList.add("first");
  return [
    el(
      "p",
      { id: "question" },
      "The heap is full. Pick the cells that survive a collection. Code is left out, and →3 points to cell 3.",
    ),
    ...heap,
    el(
      "div",
      { className: "actions" },
      el("button", { id: "check", className: "primary", onclick: check }, "Check"),
    ),
    feedback,
  ];
}

function cellView(number, fields, picked, session) {
  const toggle = () => {
    picked[picked.has(number) ? "delete" : "add"](number);
    button.ariaPressed = String(picked.has(number));
    session.record({ picked: [...picked] });
  };
  const button = el(
    "button",
    { ariaPressed: String(picked.has(number)), onclick: toggle },
    el("i", {}, String(number)),
    ...fields.map((text) => el("span", {}, text)),
  );
  return button;
}
