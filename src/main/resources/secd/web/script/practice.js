import { contribute, keepAddress, newEntry } from "secd/address.js";
import { byId, el, numberIn, refill } from "secd/dom.js";
import { collectTask } from "secd/practice-collect.js";
import { compileTask } from "secd/practice-compile.js";
import { traceTask } from "secd/practice-trace.js";
import { showNotation } from "secd/form.js";
import { linkWith, wholeFields, wholeNumber } from "secd/link.js";
import { copy, messageView, notify } from "secd/messages.js";
import { remember, remembered } from "secd/storage.js";

const PROGRESS = "secd.practice";
const MOST_REMEMBERED = 20;
const TASKS = { trace: traceTask, compile: compileTask, collect: collectTask };

/** Takes the place of the panels with an exercise: a fresh problem, or one on the program in the editor. */
export class Practice {
  /** `{practice, topic, seed, in, from}`, as a link has them; null while the panels show. */
  #problem = null;
  #progress = {};
  #workbench;
  #engine;

  constructor(workbench, engine, notations) {
    this.#workbench = workbench;
    this.#engine = engine;
    byId("practice-in").append(
      ...Object.entries(notations).map(([value, name]) => el("option", { value }, name)),
    );
    byId("practise").onclick = () => this.#go(this.#problem ? null : this.#firstProblem());
    for (const id of ["practice", "topic", "in"]) {
      byId(`practice-${id}`).onchange = ({ target }) =>
        this.#go({ ...this.#problem, [id]: target.value });
    }
    for (const id of ["seed", "from"]) {
      byId(`practice-${id}`).onchange = ({ target }) =>
        this.#go({ ...this.#problem, [id]: numberIn(target) ?? this.#problem[id] });
    }
    byId("practice-link").onclick = () =>
      copy(this.#link, "The link is copied. It gives everyone this problem.");
    contribute("practice", () => ({
      fields: this.#problem,
      state: { progress: this.#problem && this.#progress },
    }));
  }

  /** Shows what an entry of the history holds. */
  restore(state, fields) {
    const topic =
      [...byId("practice-topic").options].find(({ value }) => value === fields.topic)?.value ?? "";
    const numbers = { seed: wholeNumber(fields.seed, 1), from: wholeNumber(fields.from, 0) };
    const isAsked = Object.hasOwn(TASKS, fields.practice);
    this.#show(
      isAsked ? { practice: fields.practice, topic, in: fields.in ?? "", ...numbers } : null,
      state.progress,
    );
  }

  /** From a step of a run, the exercise is on that run. */
  #firstProblem() {
    const { draft, step, origin, starter } = this.#workbench;
    const topic = step > 0 && !origin.snapshot ? "" : "arithmetic";
    return {
      practice: "trace",
      topic,
      in: draft.notation || starter.notation,
      seed: 1,
      from: step,
    };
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
    this.#problem = problem;
    document.body.classList.toggle("practising", Boolean(problem));
    byId("practise").textContent = problem ? "Leave practice" : "Practice";
    byId("practice").hidden = !problem;
    if (problem) {
      ["practice", "topic", "seed", "from"].forEach(
        (id) => (byId(`practice-${id}`).value = problem[id]),
      );
      showNotation(byId("practice-in"), problem.in);
      byId("practice").classList.toggle("fresh", Boolean(problem.topic));
      this.#progress = progress ?? remembered(PROGRESS)?.[this.#link] ?? {};
      this.#draw();
    }
    keepAddress();
  }

  async #draw() {
    const { draft, libraries, origin } = this.#workbench;
    const shown = this.#problem;
    const problem = shown.topic ? shown : { ...shown, draft, libraries };
    const done = this.#progress.marks?.length ?? 0;
    byId("task").ariaBusy = "true";
    const task = await this.#engine
      .ask({ op: "task", problem, done })
      .catch(({ message }) => notify(message));
    if (task && shown === this.#problem) {
      const session = {
        progress: this.#progress,
        judge: (answer) => this.#engine.ask({ op: "judge", problem, done, answer }),
        record: (changes) => this.#record(changes),
        redraw: () => this.#draw(),
        ending: () => this.#ending(),
        step: (source) =>
          this.#step({
            ...task,
            source,
            name: "my-code.secd",
            objectCode: true,
            input: draft.input,
          }),
      };
      const refusal =
        !shown.topic &&
        origin.snapshot &&
        el("p", { className: "message" }, "A snapshot makes no exercise. Choose a topic.");
      const errors = task.errors?.map(messageView);
      refill(
        byId("task"),
        refusal
          ? [refusal]
          : (errors ?? [programView(task), ...TASKS[task.exercise](task, session)]),
      );
      byId("task").ariaBusy = "false";
      if (!document.activeElement.closest("#practice .bar")) {
        byId("task").querySelector(".first")?.focus({ preventScroll: true });
      }
    }
  }

  #record(changes) {
    Object.assign(this.#progress, changes);
    const others = Object.entries(remembered(PROGRESS) ?? {}).filter(
      ([link]) => link !== this.#link,
    );
    remember(
      PROGRESS,
      Object.fromEntries([...others.slice(1 - MOST_REMEMBERED), [this.#link, this.#progress]]),
    );
    keepAddress();
  }

  /** The buttons under a summary. */
  #ending() {
    const again = () => {
      this.#progress = {};
      this.#record({});
      this.#draw();
    };
    const { topic, seed } = this.#problem;
    const next = () => this.#go({ ...this.#problem, seed: seed + 1 });
    return el(
      "div",
      { className: "actions" },
      topic &&
        el(
          "button",
          { id: "next-problem", className: "primary first", onclick: next },
          "Next problem",
        ),
      el("button", { id: "again", className: "first", onclick: again }, "Start again"),
    );
  }

  #step(draft) {
    this.#workbench.create(draft);
    this.#show(null);
  }
}

function programView({ source, arguments: given, exercise }) {
  const text = el(
    "pre",
    { id: "problem" },
    source,
    given && el("span", { className: "aside" }, `\nArguments: ${given}`),
  );
  return el(
    "details",
    { open: exercise === "compile" || source.length < 300 },
    el("summary", {}, "Program"),
    text,
  );
}
