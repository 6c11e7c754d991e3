package secd.practice;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.check.CodeDifference;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Decoded;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.loader.Loader;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Datum;
import secd.view.CodeText;
import secd.view.ResultView;
import secd.vm.Port;
import secd.vm.Settings;
import secd.vm.Vm;

/**
 * The student is the compiler. The answer has the one field {@link #FIELD}.
 *
 * @param forms the compiler's own code, and any other form of it that counts as well
 * @param input gives each run its own copy of the input
 */
public record CompileExercise(List<ObjectCode> forms, List<Datum> arguments, Supplier<Port> input)
    implements Exercise {
  public static final String FIELD = "code";

  private static final int MOST_STEPS = 20_000_000;
  private static final int MOST_CELLS = 1_000_000;
  private static final int LONGEST_VALUE = 1_000_000;

  /** {@code whole} holds the output too. It is null if the run fails, or gives a function. */
  private record Outcome(@Nullable String whole, String description) {}

  @Override
  public Map<String, String> answer(int question) {
    ObjectCode code = forms.get(0);
    String text = CodeText.spelt(code, code.language().notation());
    return Map.of(FIELD, code.dialect().programIsClosure() ? "(" + text + ")" : text);
  }

  @Override
  public Judgement check(int question, Map<String, String> answer) {
    return check(new Source(FIELD, answer.getOrDefault(FIELD, "")));
  }

  /** Judges the text of object code. A mistake's details say what the code does when it is run. */
  public Judgement check(Source answer) {
    Notation notation = forms.get(0).language().notation();
    String declared = FileKinds.declaredName(answer);
    if (!declared.isEmpty() && !notation.declaration().equalsIgnoreCase("notation: " + declared)) {
      return Judgement.of(
          Judgement.Grade.WRONG,
          FIELD,
          Diagnostic.error(
              null,
              "it is written in the notation " + Diagnostic.cut(declared),
              "the program's notation is " + notation.name()));
    }
    ObjectCode theirs;
    try {
      theirs = new Compiler(forms.get(0).language()).assemble(answer);
    } catch (Fault fault) {
      return Judgement.of(Judgement.Grade.UNREADABLE, FIELD, fault.first());
    }
    dotIndices(theirs);
    List<Optional<CodeDifference>> differences =
        forms.stream().map(form -> CodeDifference.between(form, theirs)).toList();
    if (differences.stream().anyMatch(Optional::isEmpty)) {
      return Judgement.RIGHT;
    }
    return compareRuns(
        theirs,
        differences.stream()
            .map(Optional::orElseThrow)
            .max(Comparator.comparingInt(CodeDifference::number))
            .orElseThrow());
  }

  /** A person may write {@code LD (0 1)} for {@code LD (0 . 1)}, even where no machine reads it. */
  private static void dotIndices(ObjectCode code) {
    Memory memory = code.memory();
    for (CodeText.Item item : CodeText.items(code)) {
      Decoded load = item.decoded();
      if (load != null && load.instruction() == Op.LD && memory.isPair(load.operand(0))) {
        int index = load.operand(0);
        int rest = memory.cdr(index);
        if (memory.isPair(rest) && memory.isNil(memory.cdr(rest))) {
          memory.rewrite(index, Tag.CONS, memory.car(index), memory.car(rest));
        }
      }
    }
  }

  private Judgement compareRuns(ObjectCode theirs, CodeDifference difference) {
    Outcome wanted = run(forms.get(0));
    if (wanted.whole() == null) {
      return graded(
          Judgement.Grade.UNDECIDED,
          difference,
          "the values cannot be compared, as the program " + wanted.description());
    }
    Outcome given = run(theirs);
    return wanted.whole().equals(given.whole())
        ? compareBranches(theirs, difference)
        : graded(
            Judgement.Grade.WRONG,
            difference,
            "it " + given.description() + ", where the program " + wanted.description());
  }

  /** The same result says nothing of code that has not run. */
  private Judgement compareBranches(ObjectCode theirs, CodeDifference difference) {
    var ours = new UntakenBranches(() -> start(forms.get(0), new StringBuilder()));
    var given = new UntakenBranches(() -> start(theirs, new StringBuilder()));
    List<String> missing = ours.without(given);
    List<String> strange = given.without(ours);
    Position at = difference.at();
    if (!missing.isEmpty() && !strange.isEmpty()) {
      return graded(
          Judgement.Grade.WRONG,
          difference,
          "a branch that this run does not take "
              + Diagnostic.cut(strange.get(0))
              + ", where the program's "
              + Diagnostic.cut(missing.get(0)));
    }
    return at == null || given.hasExecuted(at)
        ? graded(Judgement.Grade.SAME_VALUE, difference, "it gives the same value")
        : graded(
            Judgement.Grade.UNDECIDED,
            difference,
            "that instruction never runs here, so the result cannot show whether it is right");
  }

  private static Judgement graded(Judgement.Grade grade, CodeDifference difference, String effect) {
    return Judgement.of(
        grade, FIELD, Diagnostic.error(difference.at(), difference.toString(), effect));
  }

  private Vm start(ObjectCode program, StringBuilder output) {
    Port source = input.get();
    Vm vm =
        Loader.start(
            program, arguments, Settings.ofCells(MOST_CELLS).with(Settings.Option.TAIL_CALLS));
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
    return vm;
  }

  private Outcome run(ObjectCode program) {
    var output = new StringBuilder();
    try {
      Vm vm = start(program, output);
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
