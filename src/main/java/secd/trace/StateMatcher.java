package secd.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.replay.Replay;
import secd.replay.Transition;
import secd.syntax.Datum;
import secd.syntax.Printer;
import secd.view.CompleteGraph;
import secd.view.LegibleGraph;
import secd.view.Reading;
import secd.vm.Register;
import secd.vm.Vm;

/** Compares the states of someone's trace with a machine's, and counts what it has compared. */
final class StateMatcher {
  static final int SHOWN = 200;
  private static final String OP = "op";

  private final TheirStates states;

  /** For each register, and for op, how many states have given it. */
  private final Map<String, Long> timesGiven = new HashMap<>();

  private final List<Register> abridged = new ArrayList<>();
  private Set<ValueMatcher.Visit> verified = new HashSet<>();
  private long compared;
  private long gaps;

  /**
   * The first part of a state that is wrong, with both sides' text.
   *
   * @param within where in that text they first differ; null for an instruction or an unreadable
   *     text
   * @param remark what else there is to say; perhaps empty
   */
  record Mismatch(
      String message,
      String ours,
      String theirs,
      ValueMatcher.@Nullable Difference within,
      String remark) {
    /** The lines for someone who compares two machines. */
    List<String> details() {
      return Stream.of(
              "ours:   " + ours, "theirs: " + theirs, within == null ? remark : within.toString())
          .filter(line -> !line.isEmpty())
          .toList();
    }

    /** The text for a student. */
    String feedback() {
      String more =
          within == null
              ? remark
              : "first difference: you have " + within.theirs() + " in place of " + within.ours();
      return message
          + "\n  right: "
          + ours
          + "\n  yours: "
          + theirs
          + (more.isEmpty() ? "" : "\n  " + more);
    }
  }

  StateMatcher(TheirStates states) {
    this.states = states;
  }

  /** Empty if {@code theirs} is the state of {@code vm}. One that cannot be read is a fault. */
  Optional<Mismatch> compare(TheirStates.State theirs, Vm vm) {
    if (theirs.flaw() != null) {
      throw theirs.flaw();
    }
    compared++;
    abridged.clear();
    boolean givesAny = false;
    for (var written : theirs.registers().entrySet()) {
      Register register = written.getKey();
      ValueMatcher matcher = matcherFor(vm);
      Optional<Mismatch> mismatch =
          compareRegister(theirs, register, written.getValue(), matcher, vm);
      if (mismatch.isPresent()) {
        return mismatch;
      }
      timesGiven.merge(register.name(), 1L, Long::sum);
      gaps += matcher.gaps();
      givesAny |= matcher.gaps() == 0 || matcher.hasMatchedAnAtom();
      if (matcher.omitsData() || (states.isTyped() && matcher.omitsClosure())) {
        abridged.add(register);
      }
    }
    Position op = theirs.op();
    if (op != null && theirs.givesInstruction()) {
      timesGiven.merge(OP, 1L, Long::sum);
      return compareInstruction(theirs, op, vm);
    } else if (!givesAny) {
      throw new Fault(Fault.Kind.FILE, place(theirs) + " gives nothing to compare");
    }
    return Optional.empty();
  }

  private ValueMatcher matcherFor(Vm vm) {
    long step = vm.steps();
    return new ValueMatcher(vm, name -> states.meaning(name, step), verified);
  }

  /** Takes note of a step. What was verified may not hold once cells or names have changed. */
  void observe(Replay replay) {
    Transition step = replay.transition();
    if (step.collections() > 0 || step.overwritten() >= 0 || states.redefinesAt(replay.step())) {
      verified = new HashSet<>();
    }
  }

  private Optional<Mismatch> compareRegister(
      TheirStates.State state, Register register, Position written, ValueMatcher matcher, Vm vm) {
    String theirs = written.text();
    // An exact print needs no reading, which a symbol with a space in it would not survive.
    if (Printer.text(new CompleteGraph(vm.memory()), vm.get(register), theirs.length() + 2)
        .equals(theirs)) {
      return Optional.empty();
    }
    ValueMatcher.Difference within = null;
    String remark = "";
    try {
      within = matcher.difference(new Shorthand(written, vm.language()), register).orElse(null);
    } catch (Fault unreadable) {
      if (states.isTyped()) {
        throw unreadable;
      }
      remark = "theirs is not one S-expression: " + unreadable.first().message();
    }
    return within == null && remark.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Mismatch(
                differsIn(register.name(), state, vm),
                printedLike(theirs, register, vm),
                cut(theirs),
                within,
                remark));
  }

  /** Our register, with mnemonics and names if theirs has any, and else in numbers. */
  private String printedLike(String theirs, Register register, Vm vm) {
    boolean holdsCode = register == Register.C || register == Register.D;
    boolean isLegible =
        Stream.of(theirs.split("[\\s().\\[\\],]+", -1))
            .anyMatch(
                word ->
                    (!holdsCode && (word.equals("_") || word.equals("Ω") || word.startsWith("#<")))
                        || vm.language().notation().instructionNamed(word) != null);
    return isLegible || states.isTyped()
        ? LegibleGraph.register(vm, register, SHOWN)
        : Printer.text(new CompleteGraph(vm.memory()), vm.get(register), SHOWN);
  }

  private Optional<Mismatch> compareInstruction(TheirStates.State theirs, Position op, Vm vm) {
    String text = op.text().strip();
    boolean saysNone = text.equals(TheirStates.NO_INSTRUCTION);
    if (vm.next() == null ? saysNone || text.equals("-") : !saysNone && isNext(text, vm)) {
      return Optional.empty();
    }
    var next = vm.code().decode(vm.get(Register.C));
    String ours =
        next != null && text.contains(" ")
            ? LegibleGraph.instruction(vm, next, SHOWN)
            : Objects.requireNonNullElse(vm.nextName(), "no instruction");
    return Optional.of(
        new Mismatch(
            differsIn(OP, theirs, vm),
            ours,
            saysNone && !states.isTyped() ? "null" : cut(text),
            null,
            ""));
  }

  /** Whether {@code text} is the next instruction: its name or number, and perhaps its operands. */
  private boolean isNext(String text, Vm vm) {
    Instruction named =
        text.matches("[0-9]{1,9}")
            ? Instructions.withOpcode(Integer.parseInt(text))
            : vm.language().notation().instructionNamed(text);
    if (named != null) {
      return named.equals(vm.next());
    }
    String items = text.matches("(?s)\\(.*\\)") ? text.substring(1, text.length() - 1) : text;
    try {
      String rest = items.endsWith("...") || items.endsWith(Shorthand.REST) ? ")" : " ...)";
      Shorthand start = Shorthand.of(OP, "(" + items + rest, vm.language());
      List<Datum> written = start.datum().items();
      return written.size() > 1
          && !Shorthand.isOpen(written.get(0))
          && matcherFor(vm).difference(start, Register.C).isEmpty();
    } catch (Fault unreadable) {
      return false;
    }
  }

  /** Empty unless the trace names another result than that of the halted {@code vm}. */
  Optional<Fault> compareResult(Vm vm) {
    Position result = states.result();
    return result == null || vm.hasRunOutOfInput()
        ? Optional.empty()
        : matcherFor(vm)
            .difference(new Shorthand(result, vm.language()), vm.result(), Reading.VALUE)
            .map(it -> new Fault(Fault.Kind.RUN_TIME, result, "the result differs", it.toString()));
  }

  private String differsIn(String part, TheirStates.State state, Vm vm) {
    return "step " + vm.steps() + " differs in " + part + " (" + place(state) + ")";
  }

  /** The registers of the last state that leave out more than the end of some code. */
  List<Register> abridged() {
    return abridged;
  }

  /** As in "compared S, E and C; 2 values were left out". A column's empty places count too. */
  String coverage() {
    List<String> parts =
        Stream.concat(Register.SHOWN.stream().map(Register::name), Stream.of(OP))
            .filter(timesGiven::containsKey)
            .toList();
    long leftOut = gaps;
    for (String part : parts) {
      // R is written only while a choice is open, so its absence leaves nothing out.
      leftOut += part.equals("R") ? 0 : compared - timesGiven.getOrDefault(part, 0L);
    }
    int last = parts.size() - 1;
    return "compared "
        + (last < 1 ? "" : String.join(", ", parts.subList(0, last)) + " and ")
        + parts.get(last)
        + "; "
        + Diagnostic.count(leftOut, "value")
        + " left out"
        + (gaps == 0 ? "" : " (as _, ... or #<…>)");
  }

  String place(TheirStates.State state) {
    return states.name() + ", line " + state.line();
  }

  static String cut(@Nullable String text) {
    String whole = String.valueOf(text);
    return Diagnostic.printable(
        whole.length() > SHOWN ? whole.substring(0, SHOWN - 1) + "…" : whole, ' ');
  }
}
