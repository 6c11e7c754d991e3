package secd.web;

import java.time.Duration;
import java.util.List;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.ObjectCode;
import secd.vm.Settings;
import secd.vm.Vm;

/** Programs and runs for the tests of this package. */
final class Drafts {
  static final String FACT =
      "(LETREC (FACT 10) (FACT LAMBDA (N) (IF (EQ N 0) 1 (MUL N (FACT (SUB N 1))))))";
  static final String ENDLESS = "(LETREC (LOOP 0) (LOOP LAMBDA (N) (LOOP (ADD N 1))))";
  static final String MARKUP = "</script><b>bold</b><img/src=x>&amp\"{|}\\";

  private Drafts() {}

  static ObjectCode compile(String text, Dialect dialect) {
    return Compiler.compile(new Source("test.lsp", text), dialect, List.of());
  }

  static Settings heapOf(int cells) {
    return new Settings(cells, false, false, false);
  }

  static Run run(String text, Settings settings) {
    return Run.start(compile(text, Dialect.BOOK), List.of(), settings, Api.MAX_STEPS);
  }

  static Deadline never() {
    return Deadline.after(Duration.ofDays(1));
  }

  static Heap whole(Vm vm) {
    return Heap.between(vm, 0, vm.memory().size());
  }
}
