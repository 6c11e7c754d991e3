package secd.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.rules.CourseRule.Clause;

/** One rule, tried on one state. Only {@link #apply} changes the memory. */
public final class Match {
  private final CourseRule rule;
  private final int[] registers;
  private final Host host;
  private final Memory memory;
  private final Values values;
  private final Value[] variables;

  /** The first register that does not match its pattern, or -1. */
  private int failedRegister = -1;

  /** The clause that is being computed, or that has ruled the rule out. */
  private @Nullable Clause clause;

  /** {@code registers} are S, E, C and D, and C starts with the rule's instruction. */
  public Match(CourseRule rule, int[] registers, Host host) {
    this.rule = rule;
    this.registers = registers;
    this.host = host;
    this.memory = host.memory();
    this.values = new Values(host);
    this.variables = new Value[rule.variables().size()];
    Arrays.fill(variables, Value.NIL);
  }

  /** Matches the patterns, and computes each WHERE and WHEN in turn. A clause may fault. */
  public boolean fits() {
    for (int register = 0; register < registers.length; register++) {
      if (!matches(rule.patterns().get(register).term(), registers[register])) {
        failedRegister = register;
        return false;
      }
    }
    for (Clause next : rule.clauses()) {
      clause = next;
      if (next.terms().get(0) instanceof Term.Variable name && next.kind() == Clause.Kind.WHERE) {
        variables[name.slot()] = evaluate(next.terms().get(1));
      } else if (next.kind() == Clause.Kind.WHEN && !values.isTrue(evaluate(next.terms().get(0)))) {
        return false;
      }
    }
    clause = null;
    return true;
  }

  /** Says why {@link #fits} has given false. */
  public String mismatch() {
    return clause != null
        ? clause.text() + " does not hold"
        : CourseRule.REGISTERS.get(failedRegister)
            + " does not match "
            + rule.patterns().get(failedRegister).text();
  }

  /** The clause in which {@link #fits} or {@link #apply} has thrown a {@link Fault}, if any. */
  public @Nullable Clause faultyClause() {
    return clause;
  }

  /**
   * Applies a rule that {@link #fits}, and gives the new S, E, C and D. It changes no pair until
   * nothing can fault any more.
   */
  public int[] apply() {
    var builder = new CellBuilder(host, memory.car(registers[CourseRule.C]));
    for (Clause next : rule.clauses()) {
      if (next.isChange()) {
        clause = next;
        boolean isCar = next.kind() == Clause.Kind.SET_CAR;
        Value pair =
            values.requirePair(isCar ? "SET-CAR" : "SET-CDR", evaluate(next.terms().get(0)));
        builder.change(pair, isCar, evaluate(next.terms().get(1)));
      }
    }
    clause = null;
    var results = new ArrayList<Value>();
    for (CourseRule.Part template : rule.templates()) {
      results.add(evaluate(template.term()));
    }
    return builder.build(results);
  }

  private boolean matches(Term pattern, int cell) {
    if (pattern instanceof Term.Pair pair) {
      return memory.isPair(cell)
          && matches(pair.car(), memory.car(cell))
          && matches(pair.cdr(), memory.cdr(cell));
    } else if (pattern instanceof Term.Constant constant) {
      return values.isSameAtom(constant.value(), new Value.Cell(cell));
    } else if (pattern instanceof Term.AnyNameOf instruction) {
      return memory.isSymbol(cell)
          && instruction.mnemonic().equals(host.mnemonicOf(memory.name(cell)));
    } else if (pattern instanceof Term.Variable variable) {
      variables[variable.slot()] = new Value.Cell(cell);
    }
    return true;
  }

  /** The value of a template or of an expression. */
  private Value evaluate(Term term) {
    if (term instanceof Term.Variable variable) {
      return variables[variable.slot()];
    } else if (term instanceof Term.Constant constant) {
      return constant.value();
    } else if (term instanceof Term.Pair pair) {
      Value car = evaluate(pair.car());
      boolean isData =
          pair.tag() == Tag.CLOSURE
              && !(car instanceof Value.Cell code && host.looksLikeCode(code.address()));
      return new Value.NewPair(car, evaluate(pair.cdr()), isData ? Tag.CONS : pair.tag());
    }
    var call = (Term.Call) term;
    List<Term> operands = call.operands();
    if (call.operator() == Operator.IF) {
      return evaluate(operands.get(values.isTrue(evaluate(operands.get(0))) ? 1 : 2));
    }
    var arguments = new ArrayList<Value>();
    for (Term operand : operands) {
      arguments.add(evaluate(operand));
    }
    return values.apply(call.operator(), arguments);
  }
}
