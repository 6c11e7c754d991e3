package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import secd.Programs;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Instruction;
import secd.isa.Language;
import secd.isa.NotationFile;
import secd.isa.Op;
import secd.isa.Rule;
import secd.isa.Rules;
import secd.loader.Loader;
import secd.memory.Memory;
import secd.memory.Watcher;
import secd.rules.CourseRule;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/** The book's instructions, written as rules, agree with the stepper at every step. */
class BookAsRulesTest {
  private static final int PROGRAMS = 300;
  private static final int MOST_STEPS = 2000;

  /** The same notation without the rules. Unlike the book's, it has names for instructions. */
  private static final Language PLAIN = Programs.in("((LACKS NIL NULL LT GT GEQ))");

  private final Language ruled;
  private final Set<CourseRule> applied = new HashSet<>();

  BookAsRulesTest() throws IOException {
    String text = Files.readString(Path.of("lisp-examples/rules/book.notation"));
    ruled = new Language(PLAIN.dialect(), NotationFile.read("book", new Source("book", text)));
  }

  @Test
  void onRandomPrograms() {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      var random = new Random(seed);
      String source = new RandomPrograms(random, new RandomCode(random, PLAIN)).program();
      compare(source);
    }
    assertThat(applied).hasSize(20);
  }

  /** Where the table has a condition, it gives in words what the file computes in a clause. */
  @Test
  void theTableShowsTheSidesOfTheRulesThatAreRun() {
    var table = new Rules(PLAIN.notation());
    for (List<CourseRule> rules : ruled.notation().extension().rules().values()) {
      CourseRule rule = rules.get(0);
      Rule shown = table.of(PLAIN.notation().instructionNamed(rule.instruction()));
      assertThat(List.of(shown.before(), shown.after(), shown.condition().isEmpty()))
          .isEqualTo(List.of(rule.before(), rule.after(), rule.clauses().isEmpty()));
    }
  }

  private void compare(String source) {
    Vm stepper = Loader.start(Programs.compile(source, PLAIN), List.of(), Settings.BY_THE_BOOK);
    Vm rules = Loader.start(Programs.compile(source, ruled), List.of(), Settings.BY_THE_BOOK);
    var twins = new Twins(stepper.memory(), rules.memory());
    while (!stepper.isHalted() && stepper.steps() < MOST_STEPS && !testsNoTruthValue(stepper)) {
      Instruction next = stepper.next();
      if (catchThrowableOfType(Fault.class, stepper::step) != null) {
        return; // The stepper checks more than the book's rules say.
      }
      rules.step();
      assertThat(rules.lastCourseRule() != null)
          .as(source)
          .isEqualTo(next != null && !ruled.notation().rulesOf(next).isEmpty());
      if (rules.lastCourseRule() != null) {
        applied.add(rules.lastCourseRule());
      }
      for (Register register : Register.SHOWN) {
        assertThat(twins.areAlike(stepper.get(register), rules.get(register)))
            .as("%s after step %d of %s", register, stepper.steps(), source)
            .isTrue();
      }
      assertThat(rules.isHalted()).isEqualTo(stepper.isHalted());
    }
  }

  /** The book takes only T as true, where a notation file takes all but its false values. */
  private static boolean testsNoTruthValue(Vm vm) {
    Memory memory = vm.memory();
    int stack = vm.get(Register.S);
    return vm.next() == Op.SEL
        && memory.isPair(stack)
        && !memory.isSameAtom(memory.car(stack), Memory.T)
        && vm.language().notation().isTrue(memory, memory.car(stack));
  }

  /** Pairs the cells of two memories. Shape, flags and sharing must all be the same. */
  private static final class Twins implements Watcher {
    private final Memory ours;
    private final Memory theirs;
    private final Map<Integer, Integer> twins = new HashMap<>();
    private final Deque<int[]> waiting = new ArrayDeque<>();

    Twins(Memory ours, Memory theirs) {
      this.ours = ours;
      this.theirs = theirs;
      ours.watch(this);
    }

    @Override
    public void allocated(int address) {
      twins.remove(address);
    }

    @Override
    public void wrote(int address) {
      Integer twin = twins.remove(address);
      if (twin != null) {
        waiting.push(new int[] {address, twin});
      }
    }

    boolean areAlike(int our, int their) {
      for (waiting.push(new int[] {our, their}); !waiting.isEmpty(); ) {
        int[] cells = waiting.pop();
        if (!isAlike(cells[0], cells[1])) {
          return false;
        }
      }
      return true;
    }

    private boolean isAlike(int a, int b) {
      if (ours.tag(a) != theirs.tag(b)) {
        return false;
      } else if (ours.isAtom(a)) {
        return ours.isInt(a)
            ? ours.integer(a).equals(theirs.integer(b))
            : ours.name(a).equals(theirs.name(b));
      }
      Integer known = twins.putIfAbsent(a, b);
      if (known == null) {
        waiting.push(new int[] {ours.car(a), theirs.car(b)});
        waiting.push(new int[] {ours.cdr(a), theirs.cdr(b)});
      }
      return known == null || known == b;
    }
  }
}
