package secd.check;

import java.util.Map;
import secd.syntax.LexicalSyntax;

/** Someone's machine or compiler. */
public interface Candidate {
  /** Runs it once. {@code inputs} are its texts by name, in the order in which it reads them. */
  Reply ask(Map<String, String> inputs, LexicalSyntax syntax);
}
