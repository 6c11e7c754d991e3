package secd.figure;

import secd.diagnostic.Diagnostic;

/** What the figures share of Graphviz's language. */
final class Dot {
  private Dot() {}

  static String graph(String settings, CharSequence body) {
    return "digraph secd {\n  "
        + settings
        + "\n  node [shape=plain, fontname=Helvetica, fontsize=11]\n"
        + body
        + "}\n";
  }

  /** Text for an HTML-like label, in which a backslash starts an escape too. */
  static String text(String text) {
    return Diagnostic.printable(text, '?')
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("]", "&#93;")
        .replace("\\", "\\\\")
        .replaceAll("[\\x{FFFE}\\x{FFFF}]", "?");
  }

  /** Graphviz takes no empty font element. */
  static String small(String text) {
    return "<font point-size=\"8\">" + (text.isEmpty() ? " " : text(text)) + "</font>";
  }
}
