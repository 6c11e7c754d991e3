// The student is the compiler.

import { button, count, el } from "secd/dom.js";
import { markedText, sentence } from "secd/statement.js";

const HEADINGS = {
  unreadable: "Cannot be read.",
  same_value: "It works, but it is not the compiler's code.",
  wrong: "This code is wrong.",
  undecided: "This is not the compiler's code.",
};

export function compileTask(task, session) {
  const { outcome, tries = 0, typed = "" } = session.progress;
  if (outcome) {
    const summary =
      outcome === "own"
        ? `That is the compiler's own code, at try ${tries}.`
        : `The compiler's code, after ${count(tries, "attempt")}:`;
    return [
      el("p", { id: "summary" }, el("b", {}, "Finished. "), summary),
      el("pre", {}, task.code),
      session.ending(),
    ];
  }
  const field = el("textarea", {
    id: "answer-code",
    className: "first",
    value: typed,
    rows: 4,
    spellcheck: false,
    autocapitalize: "off",
    ariaLabel: "Code",
    oninput: () => session.record({ typed: field.value }),
  });
  const check = () => {
    const code = field.value;
    session.say(el("p", {}, "Checking…"));
    session.judge({ code }, (verdict) => hear(verdict, code, field, session));
  };
  const actions = [
    button("Check", check, { id: "check", className: "primary" }),
    button("Answer", () => finish("shown", session), { id: "show-answer" }),
  ];
  return [
    el("p", { id: "question" }, `Write the program's code as ${formOf(task.code)}.`),
    field,
    el("div", { className: "actions" }, ...actions),
    el("div", { id: "feedback", role: "status" }),
  ];
}

function finish(outcome, session) {
  session.record({ outcome });
  session.redraw();
}

function hear({ grade, mistakes: [mistake] }, code, field, session) {
  if (grade !== "unreadable") {
    session.countTry(code);
  }
  if (grade === "right") {
    finish("own", session);
    return;
  }
  const { text, details, from, to } = mistake;
  const step = () => session.step(code);
  field.setSelectionRange(from, to);
  session.say(
    el(
      "div",
      { className: grade === "wrong" ? "message error" : "message" },
      el("b", {}, HEADINGS[grade]),
      from >= 0 && el("div", { className: "place" }, markedText(code, mistake)),
      ...[text, ...details].map((line) => el("div", {}, sentence(line))),
      grade !== "unreadable" &&
        button("Step this code", step, { id: "step-code", className: "offer" }),
    ),
  );
}

const formOf = (code) =>
  code.startsWith("((")
    ? "a closure, ((…))"
    : `one list that ends with ${code.match(/([^\s()]+)\)$/)[1]}`;
