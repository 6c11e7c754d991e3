package secd.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Rule;
import secd.memory.Memory;
import secd.rules.CourseRule;
import secd.rules.Term;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;
import secd.vm.Register;
import secd.vm.Vm;

/** Makes the {@link RuleView} of a course's rule, in the words that the course wrote. */
final class CourseRuleView {
  private final CourseRule rule;
  private final Map<String, String> values = new HashMap<>();

  /** The variables that stay as letters: s, e, c, d, and whatever else is a register's rest. */
  private final Set<String> rests = new HashSet<>(CourseRule.REGISTERS);

  private CourseRuleView(CourseRule rule) {
    this.rule = rule;
    for (CourseRule.Part pattern : rule.patterns()) {
      if (pattern.term().end() instanceof Term.Variable rest) {
        rests.add(rule.variables().get(rest.slot()));
      }
    }
  }

  static RuleView of(CourseRule rule, Vm now, @Nullable Vm next) {
    var view = new CourseRuleView(rule);
    view.fill(rule.patterns(), now);
    List<RuleView.Part> before = view.parts(rule.before());
    if (next != null) {
      view.fill(rule.templates(), next);
    }
    return new RuleView(
        Objects.requireNonNull(now.nextName()), Rule.of(rule), before, view.parts(rule.after()));
  }

  private void fill(List<CourseRule.Part> side, Vm vm) {
    for (int i = 0; i < side.size(); i++) {
      fill(side.get(i).term(), vm.get(Register.SHOWN.get(i)), vm);
    }
  }

  private void fill(Term term, int cell, Vm vm) {
    Memory memory = vm.memory();
    if (term instanceof Term.Pair pair && memory.isPair(cell)) {
      fill(pair.car(), memory.car(cell), vm);
      fill(pair.cdr(), memory.cdr(cell), vm);
    } else if (term instanceof Term.Variable variable) {
      String name = rule.variables().get(variable.slot());
      if (!rests.contains(name)) {
        values.put(name, LegibleGraph.value(vm, cell, RuleView.WIDTH));
      }
    }
  }

  /** Cuts the text of a side at its variables. */
  private List<RuleView.Part> parts(String side) {
    var parts = new ArrayList<RuleView.Part>();
    Supplier<Position> tokens = Reader.tokens(new Source("rule", side), LexicalSyntax.BOOK);
    int done = 0;
    for (Position word = tokens.get(); !word.text().isEmpty(); word = tokens.get()) {
      String name = LexicalSyntax.BOOK.fold(word.text());
      boolean isQuoted = word.start() > 0 && side.charAt(word.start() - 1) == '\'';
      if (rule.variables().contains(name) && !isQuoted) {
        parts.add(new RuleView.Part(side.substring(done, word.start()), false, null));
        parts.add(new RuleView.Part(word.text(), true, values.get(name)));
        done = word.end();
      }
    }
    parts.add(new RuleView.Part(side.substring(done), false, null));
    return parts;
  }
}
