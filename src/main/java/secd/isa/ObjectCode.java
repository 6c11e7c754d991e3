package secd.isa;

import java.util.ArrayList;
import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.memory.Memory;

/**
 * A program, ready to run. Its memory and debug information never change: each machine works on
 * copies.
 *
 * @param root the code list or, in the Oxford dialect, the closure
 * @param arity how many arguments it takes, or {@link #UNKNOWN_ARITY}
 * @param insistsOnArity whether it is a predefined function, for which a wrong count is an error
 */
public record ObjectCode(
    Source source,
    Language language,
    Memory memory,
    int root,
    DebugInfo debugInfo,
    int arity,
    boolean insistsOnArity,
    List<Diagnostic> warnings) {
  public static final int UNKNOWN_ARITY = -1;

  /**
   * The label of a TRACE that gives one of a file's several results. No Scheme source can spell it.
   */
  public static final String RESULT_LABEL = "#RESULT";

  /** The program's own warnings, and one more if it is given the wrong number of arguments. */
  public List<Diagnostic> warningsFor(int arguments) {
    checkCount(arguments);
    var all = new ArrayList<>(warnings);
    if (arity != UNKNOWN_ARITY && arity != arguments) {
      all.add(Diagnostic.warning(null, miscount(arguments)));
    }
    return all;
  }

  /** Faults on a wrong number of arguments, if it {@link #insistsOnArity}. */
  public void checkCount(int arguments) {
    if (insistsOnArity && arity != arguments) {
      throw new Fault(Fault.Kind.COMPILE, miscount(arguments));
    }
  }

  private String miscount(int given) {
    return source.name()
        + " takes "
        + Diagnostic.count(arity, "argument")
        + " but is given "
        + given;
  }

  /** The code list that runs first. */
  public int code() {
    return dialect().programIsClosure() ? memory.car(root) : root;
  }

  public Dialect dialect() {
    return language.dialect();
  }

  public CodeReader codeReader() {
    return new CodeReader(memory, language);
  }
}
