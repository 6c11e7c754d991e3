import { bringIntoView, byId, el, isTyping, refill, reveal } from "secd/dom.js";
import { messageView } from "secd/messages.js";

const isInProgram = ({ field, from }) => !field && from >= 0;

/** The compiled code beside the editor. Pointing at either highlights the other. */
export class Program {
  #editor;
  #lines = [];
  #pointed = -1;
  #opcode = null;
  #messages = [];

  constructor(editor, player) {
    this.#editor = editor;
    const list = byId("listing");
    editor.onPoint((offset) => this.#pointAtSource(offset));
    list.onmouseover = ({ target }) =>
      this.#pointAtLine([...list.children].indexOf(target.closest("li")));
    list.onmouseleave = list.onblur = () => this.#pointAtLine(-1);
    list.onkeydown = (event) => {
      const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (move && this.#lines.length > 0) {
        event.preventDefault();
        this.#pointAtLine(Math.max(0, Math.min(this.#lines.length - 1, this.#pointed + move)));
        reveal(list.children[this.#pointed], list);
      }
    };
    player.onShow(({ state, extent, opcode }) => {
      this.#showMessages([...this.#messages, ...extent.warnings]);
      this.#showState(opcode, state.fault);
    });
  }

  /** Shows the code, which is empty if the program does not compile, and what is wrong with it. */
  show(lines, messages) {
    this.#lines = lines;
    this.#opcode = null;
    refill(byId("listing"), lines.map(lineView));
    this.#messages = messages;
    this.#showMessages(messages);
    ["mark-current", "mark-fault", "mark-pointed"].forEach((name) => this.#editor.mark(name, []));
    this.#editor.reveal(messages.find(isInProgram));
    if (messages.some(({ error }) => error) && !isTyping()) {
      bringIntoView(byId("messages"));
    }
  }

  #showMessages(messages) {
    const view = (message) =>
      messageView(message, isInProgram(message) && (() => this.#editor.goTo(message)));
    refill(byId("messages"), messages.map(view));
    this.#editor.markMessages(messages.filter(isInProgram));
  }

  #showState(opcode, fault) {
    this.#editor.mark("mark-fault", fault.filter(isInProgram));
    if (opcode !== this.#opcode) {
      this.#opcode = opcode;
      const line = this.#lines.find((it) => it.opcode === opcode);
      this.#highlight("current", (it) => it === line, true);
      this.#editor.mark("mark-current", [line]);
      this.#editor.reveal(line);
    }
    this.#editor.reveal(fault.find(isInProgram));
  }

  #pointAtLine(index) {
    this.#pointed = index;
    const line = this.#lines[index];
    this.#highlight("pointed", (it) => it === line, false);
    this.#editor.mark("mark-pointed", [line]);
    this.#editor.reveal(line);
  }

  /** Highlights the smallest form around an offset, and all the code that it compiles to. */
  #pointAtSource(offset) {
    const [form] = this.#lines
      .filter(({ from, to }) => from <= offset && offset < to)
      .sort((a, b) => a.to - a.from - (b.to - b.from));
    this.#highlight(
      "pointed",
      ({ from, to }) => Boolean(form) && form.from <= from && to <= form.to,
      true,
    );
    this.#editor.mark("mark-pointed", [form]);
  }

  #highlight(className, isWanted, scrolls) {
    const list = byId("listing");
    this.#lines.forEach((line, index) =>
      list.children[index].classList.toggle(className, isWanted(line)),
    );
    const first = list.querySelector(`.${className}`);
    if (first && scrolls) {
      reveal(first, list);
    }
  }
}

function lineView({ depth, text, name }) {
  const line = el(
    "li",
    { title: text, className: text === "JOIN" ? "ends-branch" : "" },
    text,
    name && el("i", {}, name),
  );
  line.style.setProperty("--depth", Math.min(depth, 8));
  return line;
}
