// The student is the machine. Each step ends with a mark: right at once, right with help, or shown.

import { Answer } from "secd/answer.js";
import { bringIntoView, button, count, el } from "secd/dom.js";
import { ruleView } from "secd/rule.js";
import { markedText, sentence } from "secd/statement.js";

const PUNCTUATION = ["(", ")", ".", "NIL", "Ω"];

export function traceTask(task, session) {
  const { marks = [], typed = {}, hasRule = false, remark = "" } = session.progress;
  const praise = remark && el("p", { className: "message right" }, remark);
  const feedback = el("div", { id: "feedback", role: "status" }, praise);
  if (!task.next) {
    return [feedback, summaryOf(marks), session.ending()];
  }
  const answer = new Answer(task.state.registers, typed, (changes) => session.record(changes));
  const hint = el("div", { id: "hint", hidden: !hasRule }, ruleView(task.rule, true));
  const showAnswer = () => advance(task, session, "shown", "The answer:");
  const reveal = button("Answer", showAnswer, { id: "show-answer", disabled: !hasRule });
  const showRule = () => {
    session.record({ hasRule: true });
    hint.hidden = reveal.disabled = false;
    bringIntoView(hint);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    // Every step changes something, so an empty answer is a stray press and no mistake.
    if (answer.isEmpty) {
      session.say(praise, el("p", { className: "aside" }, "Fill in the registers that change."));
    } else {
      session.judge(answer.texts, (verdict) => hear(verdict, task, session, answer));
    }
  };
  const picks = [...new Set([...PUNCTUATION, ...task.state.parts])].map((it) => answer.pick(it));
  const check = el("button", { id: "check", className: "primary" }, "Check");
  const rule = button("Rule", showRule, { id: "show-rule" });
  const form = el(
    "form",
    { onsubmit, autocomplete: "off" },
    questionOf(task, marks.length),
    el("div", { className: "state" }, ...answer.rows()),
    el("div", { className: "picks" }, ...picks, answer.eraser()),
    el("div", { className: "actions" }, check, rule, reveal),
  );
  return [form, feedback, hint, namesOf(task.state.names, answer)];
}

function questionOf({ state, steps, rule }, done) {
  const hasRunUp = done === 0 && state.step > 0;
  return el(
    "p",
    { id: "question" },
    el("b", {}, `${done + 1} of ${steps}.`),
    hasRunUp && ` The machine has taken ${count(state.step, "step")} already.`,
    ` Give the state after ${rule.name}. Leave empty what does not change.`,
  );
}

/** What the short names in the registers stand for; those of code come last. */
function namesOf(names, answer) {
  const isCode = ([name]) => name.startsWith("c");
  const meanings = Object.entries(names).sort((one, other) => isCode(one) - isCode(other));
  const view = ([name, text]) => el("li", {}, answer.pick(name), " = ", answer.pick(text));
  return el("ul", { id: "names" }, ...meanings.map(view));
}

function hear(verdict, task, session, answer) {
  const { wasWrong, hasRule } = session.progress;
  if (verdict.grade === "right") {
    advance(task, session, wasWrong || hasRule ? "helped" : "right", "Right.");
  } else {
    session.record({ wasWrong: wasWrong || verdict.grade === "wrong", remark: "" });
    session.say(mistakeView(verdict.grade, verdict.mistakes[0], answer));
    answer.select(verdict.mistakes[0]);
  }
}

function advance(task, session, mark, said) {
  const marks = [...(session.progress.marks ?? []), { mark, name: task.rule.name }];
  const remark = `${said} ${changesOf(task)}`;
  session.record({ marks, remark, typed: {}, hasRule: false, wasWrong: false });
  session.redraw();
}

/** The text of a wrong answer's mistake would give the right one away, so only its place shows. */
function mistakeView(grade, mistake, answer) {
  const { part: register, text, details } = mistake;
  const place = markedText(answer.textOf(register), mistake);
  if (grade === "unreadable") {
    const heading = el("b", {}, `${register} cannot be read: `);
    const cause = [text, ...details].join("; ");
    return el("div", { className: "message" }, heading, cause, el("div", {}, place));
  }
  const where = answer.texts[register].trim()
    ? el("div", {}, "The first difference is marked: ", place)
    : el("div", {}, "It changes in this step.");
  const heading = el("b", {}, `${register} is not right.`);
  const slips = details.map((line) => el("div", {}, sentence(line)));
  return el("div", { className: "message error" }, heading, where, ...slips);
}

/** The registers that a step changes, and the names whose meaning it does. */
function changesOf({ state, next, rule }) {
  const changed = (before, after) =>
    Object.entries(after).filter(([name, text]) => name in before && before[name] !== text);
  const changes = [
    ...changed(state.registers, next.registers),
    ...changed(state.names, next.names),
  ];
  return `${rule.name} gives ${changes.map(([name, text]) => `${name} = ${text}`).join(", ")}`;
}

function summaryOf(marks) {
  const having = (wanted) => marks.filter(({ mark }) => mark === wanted).length;
  const weak = [...new Set(marks.filter(({ mark }) => mark !== "right").map(({ name }) => name))];
  return el(
    "p",
    { id: "summary" },
    el("b", {}, "Finished. "),
    `Of ${count(marks.length, "step")}: ${having("right")} right at once, `,
    `${having("helped")} after a mistake or the rule, ${having("shown")} shown.`,
    weak.length > 0 && ` Look again at ${weak.join(", ")}.`,
  );
}
