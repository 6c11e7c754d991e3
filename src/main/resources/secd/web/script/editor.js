import { byId } from "secd/dom.js";

/** The program's text, with named groups of marks on it. */
export class Editor {
  #mirror;
  #marks = new Map();

  constructor() {
    this.#mirror = CodeMirror(byId("editor"), {
      lineNumbers: true,
      lineWrapping: true,
      matchBrackets: true,
      screenReaderLabel: "Program",
      smartIndent: false,
      extraKeys: { Tab: false, "Shift-Tab": false, Enter: startLine }, // Tab moves the focus, as everywhere else.
    });
    // The rest of a wrapped line hangs to the right of its start, so the program keeps its shape.
    this.#mirror.on("renderLine", (_, line, element) => {
      const hang = `${Math.min(20, CodeMirror.countColumn(line.text, null, 4)) + 2}ch`;
      Object.assign(element.style, {
        textIndent: `-${hang}`,
        paddingLeft: `calc(${hang} + 0.4em)`,
      });
    });
    new ResizeObserver(() => this.#mirror.refresh()).observe(byId("editor"));
  }

  get text() {
    return this.#mirror.getValue();
  }

  /** Puts another program in the editor, which Undo does not lead back out of. */
  load(text) {
    if (text !== this.text) {
      this.#mirror.setValue(text);
      this.#mirror.clearHistory();
    }
  }

  /** Takes another spelling of the same text, such as one with composed accents, and keeps the cursor. */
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

  /** Colours the text by a lexical syntax, whose `words` are the keywords and the prelude's names. */
  highlight({ syntax, words }) {
    if (syntax && syntax !== this.#mirror.getOption("mode")) {
      CodeMirror.defineSimpleMode(syntax, { start: rules(syntax !== "OXFORD", new Set(words)) });
      this.#mirror.setOption("mode", syntax);
    }
  }

  onEdit(listener) {
    this.#mirror.on("change", (_, change) => change.origin !== "setValue" && listener());
  }

  /** Tells of the offset that the mouse or the cursor is at, or -1 when there is none. */
  onPoint(listener) {
    const mirror = this.#mirror;
    byId("editor").onmousemove = ({ clientX: left, clientY: top }) => {
      const at = mirror.coordsChar({ left, top }, "window");
      listener(at.outside ? -1 : mirror.indexFromPos(at) - (at.xRel < 0 ? 1 : 0));
    };
    byId("editor").onmouseleave = () => listener(-1);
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

  /** Scrolls the editor, and never the page, to a span, unless someone is typing. */
  reveal(span) {
    if (span?.from >= 0 && !this.#mirror.hasFocus()) {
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

/**
 * A new line starts under the last, or a little in if that opens a program. An indentation that
 * followed the parentheses could not show where one is missing.
 */
function startLine(mirror) {
  const { line, ch } = mirror.getCursor("from");
  const before = mirror.getLine(line).slice(0, ch);
  const opensProgram =
    before.startsWith("(") && before.split("(").length > before.split(")").length;
  mirror.replaceSelection(`\n${opensProgram ? "  " : before.match(/^\s*/)[0]}`, null, "+input");
}

function rules(isBook, words) {
  const word = isBook ? /[^\s().;]+/ : /[^\s().]+/;
  const kind = ([text]) => {
    if (/^[-+]?\d+$/.test(text)) {
      return "number";
    }
    return words.has(isBook ? text.toUpperCase() : text) ? "keyword" : null;
  };
  const bookOnly = [
    { regex: /;.*/, token: "comment" },
    { regex: /'[^\s().;]*/, token: "atom" },
  ];
  return [
    ...(isBook ? bookOnly : []),
    { regex: /[()]/, token: "bracket" },
    { regex: word, token: kind },
  ];
}
