// The student is the machine. Each step ends with a mark: right at once, right with help, or shown.

import { byId, count, el, refill } from "secd/dom.js";
import { ruleView } from "secd/rule.js";

const PUNCTUATION = ["(", ")", ".", "NIL", "Ω"];

export function traceTask(task, session) {
  const { marks = [], typed = {}, hasRule = false, remark = "" } = session.progress;
  const feedback = el(
    "div",
    { id: "feedback", role: "status" },
    remark && el("p", { className: "message right" }, remark),
  );
  if (!task.next) {
    return [feedback, summaryOf(marks), session.ending()];
  }
  const answer = new Answer(task.state.registers, typed, session.record);
  const advance = (mark, said) => {
    session.record({
      marks: [...marks, { mark, name: task.rule.name }],
      typed: {},
      hasRule: false,
      wasWrong: false,
      remark: said,
    });
    session.redraw();
  };
  const check = async (event) => {
    event.preventDefault();
    const verdict = await session.judge(answer.texts);
    const { wasWrong, hasRule: wasHelped } = session.progress;
    if (
      verdict.grade === "right" &&
      form.isConnected &&
      session.progress.marks?.length !== marks.length + 1
    ) {
      advance(wasWrong || wasHelped ? "helped" : "right", `Right. ${changesOf(task)}`);
    } else if (verdict.grade !== "right") {
      session.record({ wasWrong: wasWrong || verdict.grade === "wrong", remark: "" });
      refill(feedback, [verdictView(verdict, answer)]);
      answer.select(verdict);
    }
  };
  const rule = el("div", { id: "hint", hidden: !hasRule }, ruleView(task.rule, true));
  const reveal = button("Answer", () => advance("shown", `The answer: ${changesOf(task)}`), {
    id: "show-answer",
    disabled: !hasRule,
  });
  const showRule = () => {
    session.record({ hasRule: true });
    rule.hidden = reveal.disabled = false;
  };
  const runUp =
    marks.length === 0 && task.state.step > 0
      ? ` The machine has taken ${count(task.state.step, "step")} already.`
      : "";
  const form = el(
    "form",
    { onsubmit: check, autocomplete: "off" },
    el(
      "p",
      { id: "question" },
      el("b", {}, `${marks.length + 1} of ${task.steps}.`),
      `${runUp} Give the state after ${task.rule.name}. Leave empty what does not change.`,
    ),
    el("div", { className: "state" }, ...answer.rows()),
    el(
      "div",
      { className: "picks" },
      ...[...new Set([...PUNCTUATION, ...task.state.parts])].map((text) => answer.pick(text)),
      button("⌫", () => answer.erase(), { ariaLabel: "Erase" }),
    ),
    el(
      "div",
      { className: "actions" },
      el("button", { id: "check", className: "primary" }, "Check"),
      button("Rule", showRule, { id: "show-rule" }),
      reveal,
    ),
  );
  const isCode = ([name]) => name.startsWith("c");
  const meanings = Object.entries(task.state.names).sort(
    (one, other) => isCode(one) - isCode(other),
  );
  const names = meanings.map(([name, text]) =>
    el("li", {}, answer.pick(name), " = ", answer.pick(text)),
  );
  return [form, feedback, rule, el("ul", { id: "names" }, ...names)];
}

const button = (label, onclick, properties = {}) =>
  el("button", { type: "button", onclick, ...properties }, label);

/** A field for each register. What is picked goes into the one that was last chosen. */
class Answer {
  #now;
  #fields;
  #target;
  #record;

  constructor(now, typed, record) {
    this.#now = now;
    this.#record = () => record({ typed: this.texts });
    const field = (name) =>
      el("input", {
        id: `answer-${name}`,
        value: typed[name] ?? "",
        placeholder: "unchanged",
        ariaLabel: `${name} after the step`,
        autocapitalize: "off",
        spellcheck: false,
        oninput: this.#record,
        onfocus: () => this.#aimAt(name),
      });
    this.#fields = Object.fromEntries(Object.keys(now).map((name) => [name, field(name)]));
    this.#aimAt("S");
    // On a touch screen the focus would bring up a keyboard over the picks.
    this.#target.classList.toggle("first", matchMedia("(pointer: fine), (pointer: none)").matches);
  }

  get texts() {
    return Object.fromEntries(
      Object.entries(this.#fields).map(([name, field]) => [name, field.value]),
    );
  }

  /** What counts as the answer for a register. */
  textOf(name) {
    return this.#fields[name].value.trim() ? this.#fields[name].value : this.#now[name];
  }

  rows() {
    return Object.entries(this.#fields).flatMap(([name, field]) => [
      button(name, () => this.#aimAt(name), {
        className: "register",
        tabIndex: -1,
        title: `Pick into ${name}`,
      }),
      this.pick(this.#now[name]),
      field,
    ]);
  }

  pick(text) {
    return button(text, () => this.#insert(text), {
      className: "pick",
      tabIndex: -1,
      onmousedown: (event) => event.preventDefault(),
    });
  }

  erase() {
    this.#target.value = this.#target.value.replace(/\s*([^\s()]+|\S)\s*$/, "");
    this.#record();
  }

  select({ register, from, to }) {
    Object.entries(this.#fields).forEach(
      ([name, field]) => (field.ariaInvalid = String(name === register)),
    );
    if (register) {
      this.#aimAt(register);
      this.#target.setSelectionRange(from, to);
      if (byId("answer-S").matches(".first")) {
        this.#target.focus({ preventScroll: true });
      }
    }
  }

  #aimAt(name) {
    this.#target = this.#fields[name];
    Object.values(this.#fields).forEach((field) =>
      field.classList.toggle("target", field === this.#target),
    );
  }

  #insert(text) {
    const { value, selectionStart, selectionEnd } = this.#target;
    const space = /[^\s(]$/.test(value.slice(0, selectionStart)) && text !== ")" ? " " : "";
    this.#target.setRangeText(space + text, selectionStart, selectionEnd, "end");
    this.#record();
  }
}

function verdictView({ grade, register, from, to, text, details = [], slip, errors }, answer) {
  if (errors) {
    return el("p", { className: "message" }, errors[0].text);
  }
  const given = answer.textOf(register);
  const place = el(
    "code",
    {},
    given.slice(0, from),
    el("mark", {}, given.slice(from, to)),
    given.slice(to),
  );
  if (grade === "unreadable") {
    return el(
      "div",
      { className: "message" },
      el("b", {}, `${register} cannot be read: `),
      [text, ...details].join("; "),
      el("div", {}, place),
    );
  }
  const where = answer.texts[register].trim()
    ? el("div", {}, "The first difference is marked: ", place)
    : el("div", {}, "It changes in this step.");
  return el(
    "div",
    { className: "message error" },
    el("b", {}, `${register} is not right.`),
    where,
    slip && el("div", {}, `That is the state of a machine that ${slip}.`),
  );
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
    `Of ${count(marks.length, "step")}: ${having("right")} right at once, ${having("helped")} after a mistake or the rule, ${having("shown")} shown.`,
    weak.length > 0 && ` Look again at ${weak.join(", ")}.`,
  );
}
