// The student is the compiler.

import { count, el, refill } from "secd/dom.js";
import { messageView } from "secd/messages.js";

const HEADINGS = {
  same_value: "It works, but it is not the compiler's code.",
  wrong: "This code is wrong.",
  undecided: "This is not the compiler's code.",
};

export function compileTask(task, session) {
  const { progress } = session;
  if (progress.outcome) {
    const outcome =
      progress.outcome === "own"
        ? `That is the compiler's own code, at try ${progress.tries}.`
        : `The compiler's code, after ${count(progress.tries ?? 0, "attempt")}:`;
    return [
      el("p", { id: "summary" }, el("b", {}, "Finished. "), outcome),
      el("pre", {}, task.code),
      session.ending(),
    ];
  }
  const feedback = el("div", { id: "feedback", role: "status" });
  const finish = (outcome) => {
    session.record({ outcome });
    session.redraw();
  };
  const check = async () => {
    refill(feedback, [el("p", {}, "Checking…")]);
    const { grade, difference, value, errors } = await session.judge(code.value);
    if (errors) {
      refill(
        feedback,
        errors.map((error) =>
          messageView({ ...error, error: false, offers: [], heading: "Cannot be read: " }),
        ),
      );
      return;
    }
    session.record({ tries: (progress.tries ?? 0) + 1 });
    if (grade === "own") {
      finish(grade);
      return;
    }
    const step = el(
      "button",
      { id: "step-code", className: "offer", onclick: () => session.step(code.value) },
      "Step this code",
    );
    const lines = [difference, value].map((line) => el("div", {}, line));
    refill(feedback, [
      el(
        "div",
        { className: grade === "wrong" ? "message error" : "message" },
        el("b", {}, HEADINGS[grade]),
        ...lines,
        step,
      ),
    ]);
  };
  const code = el("textarea", {
    id: "answer-code",
    className: "first",
    value: progress.typed ?? "",
    rows: 4,
    spellcheck: false,
    autocapitalize: "off",
    ariaLabel: "Code",
  });
  code.oninput = () => session.record({ typed: code.value });
  return [
    el("p", { id: "question" }, `Write the program's code as ${formOf(task.code)}.`),
    code,
    el(
      "div",
      { className: "actions" },
      el("button", { id: "check", className: "primary", onclick: check }, "Check"),
      el("button", { id: "show-answer", onclick: () => finish("shown") }, "Answer"),
    ),
    feedback,
  ];
}

const formOf = (code) =>
  code.startsWith("((")
    ? "a closure, ((…))"
    : `one list that ends with ${code.match(/([^\s()]+)\)$/)[1]}`;
