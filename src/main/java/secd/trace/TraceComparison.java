package secd.trace;

import static secd.trace.StateMatcher.SHOWN;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Language;
import secd.isa.Rule;
import secd.isa.SourceInfo;
import secd.replay.Replay;
import secd.view.LegibleGraph;
import secd.vm.Register;
import secd.vm.Vm;

/** Compares someone's trace with a run, and stops at the first difference. */
public final class TraceComparison extends Trace {
  private final TheirStates states;
  private final StateMatcher matcher;
  private final long from;
  private long agreed;
  private String ending = "";

  private TraceComparison(Replay replay, TheirStates states, long from) {
    super(replay);
    this.states = states;
    this.matcher = new StateMatcher(states);
    this.from = from;
  }

  /** Gives lines that say what was compared, if all of it agrees. A difference is a fault. */
  public static String compare(Replay replay, TheirStates theirs, long from, long to)
      throws IOException {
    if (!theirs.strayLines().isEmpty()) {
      throw theirs.strayLines().get(0);
    }
    var comparison = new TraceComparison(replay, theirs, from);
    comparison.run(from, to);
    return "the traces agree on "
        + Diagnostic.count(comparison.agreed, "step")
        + "\n"
        + comparison.matcher.coverage()
        + "\n"
        + comparison.ending;
  }

  @Override
  void stepped() {
    matcher.observe(replay);
  }

  @Override
  void state() throws IOException {
    TheirStates.State theirs = nextState();
    if (theirs == null) {
      endTheirs();
      return;
    }
    Long number = theirs.number();
    if (theirs.flaw() == null
        && theirs.step() != null
        && (number == null || number != replay.step())) {
      throw new Fault(
          Fault.Kind.FILE,
          matcher.place(theirs)
              + " has step "
              + StateMatcher.cut(theirs.step())
              + " where step "
              + replay.step()
              + " is due",
          "steps count from 0; for a trace that starts later, give --from");
    }
    Optional<StateMatcher.Mismatch> mismatch = matcher.compare(theirs, replay.vm());
    if (mismatch.isPresent()) {
      throw differs(mismatch.get().message(), mismatch.get().details());
    }
    agreed++;
  }

  /** A machine prints before each instruction, so it prints nothing once its code has run out. */
  private void endTheirs() {
    boolean isLast = replay.vm().nextCase() == Rule.Case.END_OF_CODE;
    if (isLast && !states.isTyped() && agreed > 0) {
      ending = "the state after the last instruction is not given, so it was not compared\n";
      return;
    }
    var details = new ArrayList<String>();
    details.add("ours:   C = " + LegibleGraph.register(replay.vm(), Register.C, SHOWN));
    if (states.isTyped() && agreed > 0) {
      details.add("its rows agree; to check no more, give --to " + (replay.step() - 1));
    }
    throw differs(
        states.name()
            + " ends before step "
            + replay.step()
            + (isLast
                ? ", which is the state after the last instruction"
                : ", but the run goes on"),
        details);
  }

  @Override
  void end() throws IOException {
    Fault fault = replay.fault();
    if (fault != null && (agreed == 0 || isLimit(fault))) {
      throw fault;
    } else if (agreed == 0) {
      throw new Fault(
          Fault.Kind.FILE,
          "nothing was compared, as the run ends before step " + from,
          "it takes " + Diagnostic.count(replay.step(), "step"));
    }
    TheirStates.State more = replay.isAtEnd() ? nextState() : null;
    if (more != null && more.flaw() != null) {
      throw more.flaw();
    } else if (more != null && fault != null) {
      throw Fault.atRunTime(matcher.place(more) + " goes on, but " + describe(fault));
    } else if (more != null) {
      throw differs(
          matcher.place(more)
              + " goes on, but the run halts after "
              + Diagnostic.count(replay.step(), "step"),
          List.of());
    } else if (fault != null && states.result() != null) {
      throw new Fault(
          Fault.Kind.RUN_TIME, states.result(), "there is no result, as " + describe(fault));
    } else if (fault != null) {
      ending = "both end there, as " + describe(fault) + "\n";
    } else if (replay.vm().isHalted()) {
      matcher
          .compareResult(replay.vm())
          .ifPresent(
              wrong -> {
                throw wrong;
              });
    }
  }

  /** A limit of secd's is no fault of the program, so another machine need not stop at it. */
  private static boolean isLimit(Fault fault) {
    return fault.kind() != Fault.Kind.RUN_TIME;
  }

  private String describe(Fault fault) {
    return "the run faults at step " + replay.step() + ": " + fault.first().message();
  }

  /** Their next state that is not before {@code from}. */
  private TheirStates.@Nullable State nextState() throws IOException {
    for (TheirStates.State state = states.next(); state != null; state = states.next()) {
      Long number = state.number();
      if (agreed > 0 || number == null || number >= from) {
        return state;
      }
    }
    return null;
  }

  /** Adds the rule that led to the present state, and the state that it applied to. */
  private Fault differs(String message, List<String> shown) {
    var details = new ArrayList<>(shown);
    boolean isAboutFinalAp =
        replay.transition().skippedFinalAp() || replay.vm().nextCase() == Rule.Case.FINAL_AP;
    if (isAboutFinalAp) {
      details.add(
          "the final AP calls nothing here, and only secd skips it; secd compile --expression"
              + " leaves it out, so give that code to both machines");
    }
    if (replay.transition().instruction() == null) {
      if (replay.step() == 0) {
        details.add("the machine starts with " + start(replay.vm().language()));
        if (message.contains("differs in C") && replay.vm().language().notation().hasFinalAp()) {
          details.add("if your machine ran the code of secd compile --expression, trace that file");
        }
      }
      return new Fault(Fault.Kind.RUN_TIME, message, details.toArray(String[]::new));
    }
    if (states.isTyped() && replay.transition().overwritten() >= 0) {
      details.add(
          "a name whose cell changes is defined as in "
              + TypedTable.exampleOfChange(replay.step()));
    }
    replay.goTo(replay.step() - 1);
    Vm vm = replay.vm();
    SourceInfo info = vm.sourceInfo();
    details.add(
        "step " + vm.steps() + " ran " + vm.nextName() + (info == null ? "" : " at " + info.at()));
    details.add("rule: " + vm.nextRule());
    for (Register register : List.of(Register.S, Register.E, Register.C, Register.D)) {
      details.add("  on " + register + " = " + LegibleGraph.register(vm, register, SHOWN / 2));
    }
    return new Fault(Fault.Kind.RUN_TIME, message, details.toArray(String[]::new));
  }

  private static String start(Language language) {
    if (language.dialect().programIsClosure()) {
      return "S = (arguments), C = (LDC NIL LDC closure AP AP STOP)";
    }
    return "S = (arguments)"
        + (language.notation().hasFinalAp() ? "" : " if there are any")
        + ", E = NIL, C = the code, D = NIL";
  }
}
