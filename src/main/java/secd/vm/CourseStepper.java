package secd.vm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Remedy;
import secd.isa.CourseOp;
import secd.isa.Instruction;
import secd.isa.Notation;
import secd.isa.Op;
import secd.rules.CourseRule;
import secd.rules.Host;
import secd.rules.Match;

/**
 * Steps a machine whose notation has rules. The first of the instruction's rules that fits is
 * applied. If none fits, the built-in rule is, where there is one.
 */
final class CourseStepper {
  private final Stepper m;
  private final Notation notation;
  private final Host host;
  private final CourseDump dump;
  private @Nullable CourseRule applied;

  CourseStepper(Stepper machine) {
    m = machine;
    notation = machine.code.notation();
    host = new RuleHost(machine);
    dump = new CourseDump(machine);
  }

  void step() {
    Instruction instruction = m.code.instructionAt(m.c);
    List<CourseRule> rules = instruction == null ? List.of() : notation.rulesOf(instruction);
    applied = null;
    for (CourseRule rule : rules) {
      if (apply(rule)) {
        applied = rule;
        return;
      }
    }
    if (instruction instanceof CourseOp) {
      throw Fault.atRunTime(
          "no rule of " + m.code.nameAt(m.c) + " fits this state", misfits(rules));
    }
    try {
      if (!dump.step(instruction)) {
        m.applyBuiltInRule();
      }
    } catch (Fault fault) {
      throw rules.isEmpty() || instruction == Op.ERROR ? fault : adding(fault, "", misfits(rules));
    }
  }

  /** The course's rule that the last step applied; null if it applied a built-in one. */
  @Nullable CourseRule lastRule() {
    return applied;
  }

  /** The course's rule that the next step applies, or faults in; null if none fits. */
  @Nullable CourseRule nextRule() {
    Instruction instruction = m.code.instructionAt(m.c);
    for (CourseRule rule :
        instruction == null ? List.<CourseRule>of() : notation.rulesOf(instruction)) {
      try {
        if (match(rule).fits()) {
          return rule;
        }
      } catch (Fault fault) {
        return rule;
      }
    }
    return null;
  }

  private Match match(CourseRule rule) {
    return new Match(rule, registers(), host);
  }

  private int[] registers() {
    return new int[] {m.s, m.e, m.c, m.d};
  }

  private boolean apply(CourseRule rule) {
    Match match = match(rule);
    try {
      if (!match.fits()) {
        return false;
      }
      int[] next = match.apply();
      m.s = next[CourseRule.S];
      m.e = next[CourseRule.E];
      m.c = next[CourseRule.C];
      m.d = next[CourseRule.D];
      return true;
    } catch (Fault fault) {
      CourseRule.Clause clause = match.faultyClause();
      throw clause == null
          ? fault
          : adding(
              fault,
              m.code.nameAt(m.c) + " fails in " + Diagnostic.cut(clause.text()) + ": ",
              withState(List.of("rule: " + rule)));
    }
  }

  /** Each rule with the reason why it does not fit, and then the state. */
  private List<Remedy> misfits(List<CourseRule> rules) {
    var lines = new ArrayList<String>();
    for (CourseRule rule : rules) {
      Match match = match(rule);
      if (!match.fits()) {
        lines.add("rule: " + rule);
        lines.add("  " + match.mismatch());
      }
    }
    return withState(lines);
  }

  private List<Remedy> withState(List<String> rules) {
    var lines = new ArrayList<>(rules);
    int[] cells = registers();
    for (int i = 0; i < cells.length; i++) {
      lines.add(CourseRule.REGISTERS.get(i) + " = " + host.show(cells[i]));
    }
    return Remedy.words(lines.toArray(new String[0]));
  }

  /** Running out of memory has nothing to do with the rules, and stays as it is. */
  private static Fault adding(Fault fault, String prefix, List<Remedy> lines) {
    if (fault.kind() != Fault.Kind.RUN_TIME && fault.kind() != Fault.Kind.INTEGER_LIMIT) {
      return fault;
    }
    var details = new ArrayList<>(fault.first().remedies());
    details.addAll(lines);
    return new Fault(fault.kind(), null, prefix + fault.first().message(), details);
  }
}
