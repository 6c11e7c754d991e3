package secd.practice;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.ObjectCode;
import secd.loader.Loader;
import secd.syntax.Datum;
import secd.view.CodeText;
import secd.view.ResultView;
import secd.vm.Port;
import secd.vm.Settings;
import secd.vm.Vm;

/**
 * The student is the compiler.
 *
 * @param forms the compiler's own code, and any other form of it that counts as well
 * @param input gives each run its own copy of the input
 */
public record CompileExercise(List<ObjectCode> forms, List<Datum> arguments, Supplier<Port> input) {
  private static final int MOST_STEPS = 20_000_000;
  private static final int LONGEST_VALUE = 1_000_000;

  /** How code that was written by hand stands to the compiler's. */
  public enum Grade {
    OWN,
    SAME_VALUE,
    WRONG,
    /** It is other code, and the program gives nothing to compare its value with. */
    UNDECIDED
  }

  /** The texts are empty for the compiler's own code. */
  public record Verdict(Grade grade, String difference, String value) {}

  /** {@code whole} holds the output too. It is null if the run fails, or gives a function. */
  private record Outcome(@Nullable String whole, String description) {}

  /** Judges the text of object code. One that cannot be read is a {@link Fault}. */
  public Verdict judge(Source answer) {
    ObjectCode ours = forms.get(0);
    ObjectCode theirs = new Compiler(ours.language()).assemble(answer);
    if (forms.stream().anyMatch(form -> CodeText.firstDifference(form, theirs).isEmpty())) {
      return new Verdict(Grade.OWN, "", "");
    }
    String difference = CodeText.firstDifference(ours, theirs).orElseThrow();
    Outcome wanted = run(ours);
    if (wanted.whole() == null) {
      return new Verdict(
          Grade.UNDECIDED,
          difference,
          "the values cannot be compared, as the program " + wanted.description());
    }
    Outcome given = run(theirs);
    return wanted.whole().equals(given.whole())
        ? new Verdict(Grade.SAME_VALUE, difference, "it gives the same value")
        : new Verdict(
            Grade.WRONG,
            difference,
            "it " + given.description() + ", where the program " + wanted.description());
  }

  private Outcome run(ObjectCode program) {
    var output = new StringBuilder();
    Port source = input.get();
    try {
      Vm vm =
          Loader.start(
              program, arguments, Settings.ofCells(1_000_000).with(Settings.Option.TAIL_CALLS));
      vm.devices().port =
          new Port() {
            @Override
            public @Nullable Datum read() {
              return source.read();
            }

            @Override
            public void print(String atom) {
              if (output.append(atom).append(' ').length() > LONGEST_VALUE) {
                throw Fault.atRunTime("its output is too long to compare");
              }
            }
          };
      vm.run(MOST_STEPS);
      String value = ResultView.of(vm);
      if (value == null) {
        return new Outcome(null, "runs out of input");
      }
      String description =
          (output.isEmpty() ? "" : "prints " + Diagnostic.cut(output.toString()) + "and ")
              + "gives ";
      // A function prints as its name, which says nothing of what it does; nor does a cut value.
      boolean isComparable = !value.contains("#<") && !value.endsWith("…");
      return new Outcome(isComparable ? output + value : null, description + Diagnostic.cut(value));
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.INTERRUPTED) {
        throw fault;
      }
      return new Outcome(null, "fails (" + fault.first().message() + ")");
    }
  }
}
