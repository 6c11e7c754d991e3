package secd.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;
import secd.isa.CourseOp;
import secd.isa.Rule;
import secd.memory.Memory;
import secd.rules.CourseRule;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;
import secd.vm.Register;
import secd.vm.Vm;

/** The rule of the next step, with what its variables stand for. */
public record RuleView(String name, Rule rule, List<Part> before, List<Part> after) {
  static final int WIDTH = 22;
  private static final int CODE_WIDTH = 16;
  private static final List<Register> SIDE =
      List.of(Register.S, Register.E, Register.C, Register.D);

  /** The variables that are filled in. The rests s, e, c and d are left as letters. */
  private static final Set<String> DATA = Set.of("a", "b", "k", "n", "p", "x", "v", "i", "j", "e'");

  private static final Set<String> CODE = Set.of("c'", "ct", "cf", "cx", "c1", "c2");

  /**
   * A piece of the text of one side.
   *
   * @param value what a variable stands for, if it is filled in
   */
  public record Part(String text, boolean isVariable, @Nullable String value) {}

  /**
   * The rule of {@code now}, or null if C starts with no instruction.
   *
   * @param next the machine one step on; null if that step faults
   */
  public static @Nullable RuleView of(Vm now, @Nullable Vm next) {
    CourseRule own = now.nextCourseRule();
    if (own != null) {
      return CourseRuleView.of(own, now, next);
    } else if (now.next() instanceof CourseOp unfit) {
      return CourseRuleView.of(now.language().notation().rulesOf(unfit).get(0), now, null);
    }
    Rule rule = now.nextRule();
    if (rule == null) {
      return null;
    }
    var values = new HashMap<String, String>();
    List<Part> before = parts(rule.before(), now, values);
    return new RuleView(
        Objects.requireNonNullElse(now.nextName(), "end"),
        rule,
        before,
        parts(rule.after(), next, values));
  }

  /**
   * Matches a side, which reads as S-expressions, against the registers, and cuts it at its
   * variables.
   */
  private static List<Part> parts(String side, @Nullable Vm vm, Map<String, String> values) {
    List<Datum> patterns = Reader.readAll(new Source("rule", side), LexicalSyntax.OXFORD);
    var variables = new ArrayList<Datum.Symbol>();
    for (int i = 0; i < patterns.size(); i++) {
      addVariables(patterns.get(i), variables);
      if (vm != null && i < SIDE.size()) {
        match(patterns.get(i), vm.get(SIDE.get(i)), vm, values);
      }
    }
    var parts = new ArrayList<Part>();
    int done = 0;
    for (Datum.Symbol variable : variables) {
      parts.add(new Part(side.substring(done, variable.at().start()), false, null));
      parts.add(new Part(variable.name(), true, values.get(variable.name())));
      done = variable.at().end();
    }
    parts.add(new Part(side.substring(done), false, null));
    return parts;
  }

  private static void addVariables(Datum pattern, List<Datum.Symbol> variables) {
    if (pattern instanceof Datum.Pair pair) {
      addVariables(pair.car(), variables);
      addVariables(pair.cdr(), variables);
    } else if (pattern instanceof Datum.Symbol symbol
        && Character.isLowerCase(symbol.name().charAt(0))) {
      variables.add(symbol);
    }
  }

  private static void match(Datum pattern, int cell, Vm vm, Map<String, String> values) {
    Memory memory = vm.memory();
    if (pattern instanceof Datum.Pair pair && memory.isPair(cell)) {
      match(pair.car(), memory.car(cell), vm, values);
      // An index may be written (i j).
      match(
          pair.cdr(),
          pair.cdr().is("j") && memory.isPair(memory.cdr(cell))
              ? memory.car(memory.cdr(cell))
              : memory.cdr(cell),
          vm,
          values);
    } else if (pattern instanceof Datum.Symbol variable && DATA.contains(variable.name())) {
      values.put(variable.name(), LegibleGraph.value(vm, cell, WIDTH));
    } else if (pattern instanceof Datum.Symbol variable && CODE.contains(variable.name())) {
      values.put(variable.name(), LegibleGraph.code(vm, cell, CODE_WIDTH));
    }
  }
}
