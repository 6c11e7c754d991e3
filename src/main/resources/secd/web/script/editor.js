import { onResize } from "secd/dom.js";
import { indentAfter } from "secd/indent.js";

/** A Lisp text, with named groups of marks on it. */
export class Editor {
  #mirror;
  #frame;
  #marks = new Map();
  /** Whether the last edit was typed, so that the cursor must stay in sight. */
  #isTyped = false;

  constructor(frame, label) {
    this.#frame = frame;
    this.#mirror = CodeMirror(this.#frame, {
      lineNumbers: true,
      lineWrapping: true,
      matchBrackets: true,
      screenReaderLabel: label,
      smartIndent: false,
      // Tab moves the focus, as everywhere else.
      extraKeys: { Tab: false, "Shift-Tab": false, Enter: startLine },
    });
    this.#mirror.on("change", (_, { origin }) => (this.#isTyped = origin !== "paste"));
    // The rest of a wrapped line hangs to the right of its start, so the program keeps its shape.
    this.#mirror.on("renderLine", (_, line, element) => {
      const hang = `${Math.min(20, CodeMirror.countColumn(line.text, null, 4)) + 2}ch`;
      Object.assign(element.style, {
        textIndent: `-${hang}`,
        paddingLeft: `calc(${hang} + 0.4em)`,
      });
    });
    onResize(frame, () => this.#mirror.refresh());
  }

  get text() {
    return this.#mirror.getValue();
  }

  set isReadOnly(isReadOnly) {
    this.#mirror.setOption("readOnly", isReadOnly);
  }

  /** Puts another program in the editor, which Undo does not lead back out of. */
  load(text) {
    if (text !== this.text) {
      this.#mirror.setValue(text);
      this.#mirror.clearHistory();
    }
  }

  /** Takes another spelling of the same text, such as with composed accents. The cursor stays. */
  respell(text) {
    const mirror = this.#mirror;
    if (text !== this.text) {
      const fromEnd = this.text.length - mirror.indexFromPos(mirror.getCursor());
      mirror.replaceRange(
        text,
        mirror.posFromIndex(0),
        mirror.posFromIndex(this.text.length),
        "setValue",
      );
      mirror.setCursor(mirror.posFromIndex(text.length - fromEnd));
    }
  }

  /** Colours the text by a lexical syntax, whose `words` are its predefined names. */
  highlight({ syntax, words }) {
    const mode = `${syntax} ${words}`;
    if (syntax && mode !== this.#mirror.getOption("mode")) {
      CodeMirror.defineSimpleMode(mode, { start: rules(syntax, words) });
      this.#mirror.setOption("mode", mode);
    }
  }

  onEdit(listener) {
    this.#mirror.on("change", (_, change) => change.origin !== "setValue" && listener());
  }

  /** Tells of the offset that the mouse or the cursor is at, or -1 when there is none. */
  onPoint(listener) {
    const mirror = this.#mirror;
    this.#frame.onmousemove = ({ clientX: left, clientY: top }) => {
      const at = mirror.coordsChar({ left, top }, "window");
      listener(at.outside ? -1 : mirror.indexFromPos(at) - (at.xRel < 0 ? 1 : 0));
    };
    this.#frame.onmouseleave = () => listener(-1);
    mirror.on("blur", () => listener(-1));
    mirror.on(
      "cursorActivity",
      () => mirror.hasFocus() && listener(mirror.indexFromPos(mirror.getCursor())),
    );
  }

  /** Replaces the marks of the class `className`. A span that starts at -1 is not in this text. */
  mark(className, spans) {
    const mirror = this.#mirror;
    this.#marks.get(className)?.forEach((mark) => mark.clear());
    const marks = spans
      .filter((span) => span?.from >= 0)
      .map(({ from, to, error, text }) =>
        mirror.markText(mirror.posFromIndex(from), mirror.posFromIndex(Math.max(to, from + 1)), {
          className,
          attributes: error === undefined ? {} : { title: text },
        }),
      );
    this.#marks.set(className, marks);
  }

  /** Marks the places of errors and warnings. */
  markMessages(messages) {
    const errors = messages.filter(({ error }) => error);
    const warnings = messages.filter(({ error }) => !error);
    this.mark("mark-error", errors);
    this.mark("mark-warning", warnings);
  }

  /** Puts the cursor at the start of a span. */
  goTo({ from }) {
    this.#mirror.focus();
    this.#mirror.setCursor(this.#mirror.posFromIndex(from));
  }

  /** Scrolls the editor, and never the page, to a span, unless someone is typing. */
  reveal(span) {
    if (span?.from >= 0 && !(this.#mirror.hasFocus() && (this.#isTyped || !span.error))) {
      const { top, bottom } = this.#mirror.charCoords(
        this.#mirror.posFromIndex(span.from),
        "local",
      );
      const { top: scrolled, clientHeight } = this.#mirror.getScrollInfo();
      const margin = Math.min(30, clientHeight / 4);
      this.#mirror.scrollTo(
        null,
        Math.min(top - margin, Math.max(scrolled, bottom + margin - clientHeight)),
      );
    }
  }
}

function startLine(mirror) {
  const end = mirror.getCursor("to");
  const blanks = mirror.getLine(end.line).slice(end.ch).match(/^\s*/)[0].length;
  const start = mirror.getCursor("from");
  const indent = indentAfter(mirror.getRange({ line: 0, ch: 0 }, start));
  mirror.replaceRange(`\n${" ".repeat(indent)}`, start, { ...end, ch: end.ch + blanks }, "+input");
  mirror.setCursor(start.line + 1, indent);
}

function rules(syntax, words) {
  const isOxford = syntax === "OXFORD";
  const spelt = (word) => (isOxford ? word : word.toUpperCase());
  const known = new Set(words.map(spelt));
  const kind = ([text]) => {
    if (/^[-+]?\d+([./]\d+)?$/.test(text)) {
      return "number";
    }
    return known.has(spelt(text)) ? "keyword" : null;
  };
  const comments = [
    { regex: /;.*/, token: "comment" },
    { regex: /'[^\s().;]*|"(?:\\.|[^"\\])*"|#\\.[^\s()]*/, token: "atom" },
  ];
  return [
    ...(isOxford ? [] : comments),
    { regex: /[()]/, token: "bracket" },
    { regex: isOxford ? /[^\s().]+/ : /\d+\.\d+|[^\s().;]+/, token: kind },
  ];
}
