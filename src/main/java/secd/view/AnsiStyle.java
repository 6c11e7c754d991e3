package secd.view;

/** How text is stressed: by colour on a terminal, and else not at all. */
public record AnsiStyle(boolean isColoured) {
  public String heading(String text) {
    return paint("1", text);
  }

  public String remark(String text) {
    return paint("36", text);
  }

  private String paint(String code, String text) {
    return isColoured ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
