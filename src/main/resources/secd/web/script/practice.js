import { contribute, keepAddress, newEntry } from "secd/address.js";
import { button, byId, el, numberIn, refill } from "secd/dom.js";
import { linkWith, pageAddress, wholeFields, wholeNumber } from "secd/link.js";
import { copy, messageView, notify } from "secd/messages.js";
import { fillNotations, showNotation } from "secd/notation.js";
import { collectTask } from "secd/practice-collect.js";
import { compileTask } from "secd/practice-compile.js";
import { traceTask } from "secd/practice-trace.js";
import { Progress } from "secd/progress.js";
import { Session } from "secd/session.js";
import { statementOf } from "secd/statement.js";
import { browserStore } from "secd/storage.js";

const LAST_PROBLEM = `secd.problem.${pageAddress()}`;
const TASKS = { trace: traceTask, compile: compileTask, collect: collectTask };

/** Replaces the panels with an exercise: a numbered problem, or one on the present program. */
export class Practice {
  /** `{practice, topic, seed, in, from}`, as a link has them; null while the panels show. */
  #problem = null;
  /** The problem that was last left, and the draft and the step that the panels then showed. */
  #left = null;
  #progress = null;
  #session = null;
  #workbench;
  #engine;

  constructor(workbench, engine, notations) {
    this.#workbench = workbench;
    this.#engine = engine;
    fillNotations(byId("practice-in"), notations);
    byId("practise").onclick = () => this.#go(this.#problem ? null : this.#problemToEnter());
    for (const id of ["practice", "topic", "in", "seed", "from"]) {
      byId(`practice-${id}`).onchange = ({ target }) => {
        const value = target.matches("select") ? target.value : numberIn(target);
        this.#go({ ...this.#problem, [id]: value ?? this.#problem[id] });
      };
    }
    byId("practice-link").onclick = () =>
      copy(this.#link, "The link is copied. It gives everyone this problem.");
    addEventListener("storage", () => this.#problem && this.#progress.catchUp() && this.#draw());
    ignoreSecondTapOfCheck();
    contribute(() => ({
      fields: this.#problem,
      state: { progress: this.#problem && this.#progress.value },
    }));
  }

  /** Shows what an entry of the history holds. */
  restore({ state, fields }) {
    const isTopic = [...byId("practice-topic").options].some(({ value }) => value === fields.topic);
    const problem = {
      practice: fields.practice,
      topic: isTopic ? fields.topic : "",
      in: fields.in ?? "",
      seed: wholeNumber(fields.seed, 1),
      from: wholeNumber(fields.from, 0),
    };
    this.#show(Object.hasOwn(TASKS, fields.practice) ? problem : null, state.progress);
  }

  /** The problem that was left, unless the panels have moved to a step since: then one on that. */
  #problemToEnter() {
    const { draft, step, origin, starter } = this.#workbench;
    const left = this.#left;
    const isSameRun = left?.draft.source === draft.source && left.step === step;
    if (left && (isSameRun || (left.problem.topic && draft.name === left.stepped))) {
      return left.problem;
    }
    const notation = draft.notation || starter.notation;
    const first = { practice: "trace", topic: "arithmetic", seed: 1, in: notation };
    const last = { ...first, ...browserStore.get(LAST_PROBLEM), from: step };
    return step > 0 && !origin.snapshot ? { ...last, practice: "trace", topic: "" } : last;
  }

  get #link() {
    const { practice, topic, seed, from, in: notation } = this.#problem;
    return linkWith(
      topic
        ? { practice, topic, seed, in: notation }
        : { ...wholeFields(this.#workbench.draft, from), practice, from },
    );
  }

  #go(problem) {
    newEntry();
    this.#show(problem);
  }

  #show(problem, progress) {
    const { draft, step } = this.#workbench;
    this.#left = this.#problem && !problem ? { problem: this.#problem, draft, step } : this.#left;
    this.#problem = problem;
    this.#session?.end();
    document.body.classList.toggle("practising", Boolean(problem));
    byId("practise").textContent = problem ? "Leave practice" : "Practice";
    byId("practice").hidden = !problem;
    if (problem) {
      for (const id of ["practice", "topic", "seed", "from"]) {
        byId(`practice-${id}`).value = problem[id];
      }
      showNotation(byId("practice-in"), problem.in);
      byId("practice").classList.toggle("fresh", Boolean(problem.topic));
      this.#progress = new Progress(this.#link, progress);
      this.#draw();
    }
    if (problem?.topic) {
      browserStore.set(LAST_PROBLEM, problem);
    }
    keepAddress();
  }

  async #draw() {
    const { draft, libraries, origin } = this.#workbench;
    const shown = this.#problem;
    const problem = shown.topic ? shown : { ...shown, draft, libraries };
    const request = { problem, done: this.#progress.value.marks?.length ?? 0 };
    const session = new Session(request, this.#engine, this.#progress, {
      redraw: () => this.#draw(),
      ending: () => this.#ending(),
      step: (source) => this.#step({ ...task, source, input: draft.input }),
    });
    this.#session?.end();
    this.#session = session;
    byId("task").ariaBusy = "true";
    const asked = this.#engine.ask({ op: "task", ...request });
    const task = await asked.catch(({ message }) => notify(message));
    if (task && session === this.#session && shown === this.#problem) {
      refill(byId("task"), taskViews(task, session, !shown.topic && origin.snapshot));
      byId("task").ariaBusy = "false";
      if (!document.activeElement.closest("#practice .bar")) {
        byId("task").querySelector(".first")?.focus({ preventScroll: true });
      }
    }
  }

  /** The buttons under a summary. */
  #ending() {
    const again = () => {
      this.#progress.replace({});
      keepAddress();
      this.#draw();
    };
    const { topic, seed } = this.#problem;
    const next = () => this.#go({ ...this.#problem, seed: seed + 1 });
    return el(
      "div",
      { className: "actions" },
      topic && button("Next problem", next, { id: "next-problem", className: "primary first" }),
      button("Start again", again, { id: "again", className: "first" }),
    );
  }

  /** Opens the student's own code in the panels. */
  #step(draft) {
    this.#workbench.create({ ...draft, name: "my-code.secd", objectCode: true });
    this.#show(null);
    this.#left = { ...this.#left, draft, step: -1, stepped: this.#workbench.draft.name };
  }
}

function taskViews(task, session, isSnapshot) {
  if (isSnapshot) {
    return [el("p", { className: "message" }, "A snapshot makes no exercise. Choose a topic.")];
  }
  const errors = task.errors?.map((error) => messageView({ ...error, offers: [] }));
  return errors ?? [...statementOf(task), ...TASKS[task.exercise](task, session)];
}

/** The second tap of a double tap would land on whatever has taken the button's place. */
function ignoreSecondTapOfCheck() {
  let wasCheck = false;
  const filter = (event) => {
    if (wasCheck && event.detail > 1) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      wasCheck = event.target.id === "check";
    }
  };
  byId("task").addEventListener("click", filter, true);
}
