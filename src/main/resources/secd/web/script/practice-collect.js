// The student is the collector.

import { button, count, el } from "secd/dom.js";
import { sentence } from "secd/statement.js";

const QUESTION =
  "The heap is full. Pick the cells that survive a collection. " +
  "→3 points to cell 3. Code is left out; any constants that it holds are among the roots.";

export function collectTask({ roots, cells }, session) {
  const { isDone = false, tries } = session.progress;
  const picked = new Set(session.progress.picked);
  const buttons = cells.map((fields, index) => cellView(index + 1, fields, picked, session));
  const rootView = ([name, held]) => el("code", {}, el("b", {}, name), ` ${held}`);
  const heap = [
    el("p", { id: "exercise-roots" }, "Roots: ", ...Object.entries(roots).map(rootView)),
    el("div", { id: "exercise-cells", inert: isDone }, ...buttons),
  ];
  if (isDone) {
    const survivors = `${picked.size} of ${count(cells.length, "cell")} survive.`;
    const summary = [el("b", {}, "Finished. "), `${survivors} You had it right at try ${tries}.`];
    return [el("p", { id: "summary" }, ...summary), ...heap, session.ending()];
  }
  const check = () => {
    const answer = { survivors: [...picked].sort().join(" ") };
    session.judge(answer, ({ mistakes }) => {
      session.countTry(answer);
      if (mistakes.length === 0) {
        session.record({ isDone: true });
        session.redraw();
      } else {
        session.say(showMistake(mistakes, buttons));
      }
    });
  };
  buttons[0]?.classList.add("first");
  const action = button("Check", check, { id: "check", className: "primary" });
  return [
    el("p", { id: "question" }, QUESTION),
    ...heap,
    el("div", { className: "actions" }, action),
    el("div", { id: "feedback", role: "status" }),
  ];
}

/** One mistake at a time, and of survivors the nearest to its root, leaves the rest to be found. */
function showMistake(mistakes, buttons) {
  const [{ part, text, path }] = mistakes.toSorted((a, b) => a.path.length - b.path.length);
  buttons.forEach(({ classList }, index) => {
    classList.toggle("mistaken", index + 1 === Number(part));
    classList.toggle("on-path", path.includes(index + 1));
  });
  const wrong = `${count(mistakes.length, "cell")} ${mistakes.length === 1 ? "is" : "are"} wrong. `;
  return el("p", { className: "message error" }, el("b", {}, wrong), sentence(text));
}

function cellView(number, fields, picked, session) {
  const toggle = () => {
    picked[picked.has(number) ? "delete" : "add"](number);
    cell.ariaPressed = String(picked.has(number));
    session.record({ picked: [...picked] });
  };
  const cell = el(
    "button",
    { ariaPressed: String(picked.has(number)), onclick: toggle },
    el("i", {}, String(number)),
    ...fields.map((text) => el("span", {}, text)),
  );
  return cell;
}
