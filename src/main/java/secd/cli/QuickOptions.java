package secd.cli;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import secd.jit.TieredRun;

/**
 * Reads the everyday command lines without picocli, whose start takes longer than most programs do.
 * It gives up on anything else, and on every mistake, so picocli alone defines the options and
 * their messages. A test holds the two to the same result.
 */
final class QuickOptions {
  private final Deque<String> words = new ArrayDeque<>();
  private final List<String> operands = new ArrayList<>();

  private QuickOptions() {}

  /** The command that {@code args} ask for, or null if picocli is to read them. */
  static @Nullable Subcommand parse(String[] args) {
    var line = new QuickOptions();
    Collections.addAll(line.words, args);
    try {
      return switch (args.length == 0 ? "" : line.words.remove()) {
        case "run" -> line.run(new RunCommand());
        case "compile" -> line.compile(new CompileCommand());
        case "trace" -> line.trace(new TraceCommand());
        case "test" -> line.test(new TestCommand());
        default -> null;
      };
    } catch (IllegalArgumentException unusual) {
      return null;
    }
  }

  private Subcommand run(RunCommand command) {
    for (String option = nextOption(); option != null; option = nextOption()) {
      switch (option) {
        case "--jit" -> command.speed.jit = TieredRun.Mode.valueOf(constant());
        case "--stats" -> command.speed.stats = true;
        default -> take(option, command.machine, command.program);
      }
    }
    setOperands(command.program);
    return command;
  }

  private Subcommand compile(CompileCommand command) {
    for (String option = nextOption(); option != null; option = nextOption()) {
      switch (option) {
        case "-o" -> command.output.file = Path.of(value());
        case "--expression" -> command.isExpression = true;
        default -> take(option, command.program);
      }
    }
    setOperands(command.program);
    return command;
  }

  private Subcommand trace(TraceCommand command) {
    for (String option = nextOption(); option != null; option = nextOption()) {
      switch (option) {
        case "-o" -> command.output.file = Path.of(value());
        case "--from" -> command.from = Long.parseLong(value());
        case "--to" -> command.to = Long.parseLong(value());
        case "--format" -> command.format = TraceCommand.Format.valueOf(constant());
        default -> take(option, command.start.view.machine, command.start.program);
      }
    }
    setOperands(command.start.program);
    return command;
  }

  private Subcommand test(TestCommand command) {
    for (String option = nextOption(); option != null; option = nextOption()) {
      switch (option) {
        case "--report" -> command.marking.report = Path.of(value());
        default -> take(option, command.machine, command.language);
      }
    }
    requireUsual(!operands.isEmpty());
    for (String file : operands) {
      command.files.add(Path.of(file));
    }
    return command;
  }

  private void take(String option, MachineOptions machine, LanguageOptions language) {
    switch (option) {
      case "--cells" -> machine.cells = Long.parseLong(value());
      case "--max-steps" -> machine.maxSteps = Long.parseLong(value());
      case "--gc-stress" -> machine.stress = true;
      default -> take(option, language);
    }
  }

  private void take(String option, LanguageOptions language) {
    switch (option) {
      case "--notation" -> language.notation.name = value();
      case "--dialect" -> language.dialect = secd.isa.Dialect.valueOf(constant());
      case "--strategy" -> language.strategy = value();
      case "--lib" -> language.libraries.add(Path.of(value()));
      default -> {
        requireUsual(option.equals("-e") && language instanceof ProgramOptions);
        ((ProgramOptions) language).expression = value();
      }
    }
  }

  private void setOperands(ProgramOptions program) {
    program.file = operands.isEmpty() ? null : operands.remove(0);
    program.arguments = operands;
  }

  /** Sets aside the operands that come before it. Null at the end. */
  private @Nullable String nextOption() {
    while (!words.isEmpty() && !words.element().startsWith("-")) {
      operands.add(words.remove());
    }
    return words.poll();
  }

  private String value() {
    requireUsual(
        !words.isEmpty() && !words.element().startsWith("-") && !words.element().isEmpty());
    return words.remove();
  }

  private String constant() {
    return value().toUpperCase(Locale.ROOT);
  }

  private static void requireUsual(boolean isUsual) {
    if (!isUsual) {
      throw new IllegalArgumentException();
    }
  }
}
