import { button, el } from "secd/dom.js";

/** On a touch screen the focus would bring up a keyboard over the picks. */
const hasMouse = () => matchMedia("(pointer: fine), (pointer: none)").matches;

/** A field for each register. What is picked goes into the one that was last chosen. */
export class Answer {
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
    this.#target.classList.toggle("first", hasMouse());
  }

  get texts() {
    const entries = Object.entries(this.#fields);
    return Object.fromEntries(entries.map(([name, field]) => [name, field.value]));
  }

  get isEmpty() {
    return Object.values(this.texts).every((text) => !text.trim());
  }

  /** What counts as the answer for a register. */
  textOf(name) {
    return this.#fields[name].value.trim() ? this.#fields[name].value : this.#now[name];
  }

  rows() {
    return Object.entries(this.#fields).flatMap(([name, field]) => {
      const look = { className: "register", tabIndex: -1, title: `Pick into ${name}` };
      return [button(name, () => this.#aimAt(name), look), this.pick(this.#now[name]), field];
    });
  }

  pick(text) {
    return key(text, () => this.#insert(text), { className: "pick", tabIndex: -1 });
  }

  eraser() {
    return key("⌫", () => this.#erase(), { id: "erase", ariaLabel: "Erase" });
  }

  /** Selects the place of a mistake. */
  select({ part: register, from, to }) {
    for (const [name, field] of Object.entries(this.#fields)) {
      field.ariaInvalid = String(name === register);
    }
    this.#aimAt(register);
    this.#target.setSelectionRange(from, to);
    if (hasMouse()) {
      this.#target.focus({ preventScroll: true });
    }
    this.#followCaret();
  }

  #aimAt(name) {
    this.#target = this.#fields[name];
    for (const field of Object.values(this.#fields)) {
      field.classList.toggle("target", field === this.#target);
    }
  }

  #insert(text) {
    const { value, selectionStart, selectionEnd } = this.#target;
    const before = /[^\s(]$/.test(value.slice(0, selectionStart)) && text !== ")" ? " " : "";
    const after = /^[^\s)]/.test(value.slice(selectionEnd)) && text !== "(" ? " " : "";
    this.#replace(before + text + after, selectionStart, selectionEnd);
  }

  /** Erases the selection, or else the word or the parenthesis before the caret. */
  #erase() {
    const { value, selectionStart, selectionEnd } = this.#target;
    const kept = value.slice(0, selectionStart).replace(/\s*([^\s()]+|\S)?\s*$/, "");
    const start = selectionStart < selectionEnd ? selectionStart : kept.length;
    const joinsWords =
      /[^\s(]$/.test(value.slice(0, start)) && /^[^\s)]/.test(value.slice(selectionEnd));
    this.#replace(joinsWords ? " " : "", start, selectionEnd);
  }

  #replace(text, start, end) {
    this.#target.setRangeText(text, start, end, "end");
    this.#followCaret();
    this.#record();
  }

  /** A field follows its caret by itself only as keys are pressed. Its font is monospaced. */
  #followCaret() {
    const { value, selectionEnd, scrollWidth, clientWidth } = this.#target;
    this.#target.scrollLeft = (scrollWidth * selectionEnd) / value.length - 0.7 * clientWidth;
  }
}

/** A button that leaves the focus, and so the caret, in the field. */
function key(label, onclick, properties) {
  return button(label, onclick, { ...properties, onmousedown: (event) => event.preventDefault() });
}
