package secd.practice;

import java.util.ArrayList;
import java.util.List;
import secd.check.Dice;
import secd.check.RandomCases;
import secd.check.Topic;
import secd.compiler.Compiler;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.loader.Loader;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.vm.Port;
import secd.vm.Settings;
import secd.vm.Vm;

/**
 * A numbered problem: a generated program, and the steps of its run that the exercises start at. A
 * link holds only the topic, the number and the notation, so what they give must never change. The
 * machine follows the book's rules, without tail calls.
 */
public record FreshProblem(ObjectCode program, long traceStart, long collectionStep) {
  private static final int MOST_TRIES = 500;
  private static final int FEWEST_STEPS = 6;
  private static final int LONGEST_RUN = 5000;
  private static final int STEPS_OF_RUN_UP = 4;

  public static FreshProblem of(Topic topic, long number, Notation notation) {
    Dice dice = topic.diceFor(number);
    var compiler = new Compiler(new Language(Dialect.BOOK, notation));
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      var source = new Source("problem", RandomCases.exercise(topic, dice, notation));
      ObjectCode program = compiler.compile(source, false);
      var keySteps = new ArrayList<Long>();
      long steps = stepsOf(program, keySteps);
      if (steps < 0) {
        continue;
      }
      // An odd-numbered trace starts at step 0, so that it shows how LETREC ties its knot.
      long key =
          keySteps.isEmpty() || number % 2 == 1 ? 0 : keySteps.get(dice.nextInt(keySteps.size()));
      long start = Math.max(0, Math.min(key - STEPS_OF_RUN_UP, steps - TraceExercise.MOST_STEPS));
      var problem = new FreshProblem(program, start, steps / 2 + dice.nextInt((int) steps / 2 + 1));
      if (steps >= FEWEST_STEPS && problem.collection().isWorthDoing()) {
        return problem;
      }
    }
    throw new Fault(
        Fault.Kind.RUN_TIME,
        "no program on " + topic.title() + " runs to its end by the rules of " + notation.name());
  }

  /**
   * The steps before STOP; -1 if a course's own rules make the run fail or loop. The steps that
   * call or branch are added to {@code keySteps}.
   */
  private static long stepsOf(ObjectCode program, List<Long> keySteps) {
    Vm vm = Loader.start(program, List.of(), Settings.BY_THE_BOOK);
    try {
      for (; vm.next() != Op.STOP; vm.step()) {
        if (vm.isHalted() || vm.steps() > LONGEST_RUN) {
          return -1;
        } else if (vm.next() == Op.AP || vm.next() == Op.DUM || vm.next() == Op.SEL) {
          keySteps.add(vm.steps());
        }
      }
      return vm.steps();
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.INTERRUPTED) {
        throw fault;
      }
      return -1;
    }
  }

  public Exercise exercise(Exercise.Kind kind) {
    return switch (kind) {
      case TRACE -> trace();
      case COMPILE -> compilation();
      case COLLECT -> collection();
    };
  }

  public TraceExercise trace() {
    return new TraceExercise(replayTo(traceStart));
  }

  /** The code may also end with the AP that the book's compiler puts after every program. */
  public CompileExercise compilation() {
    var forms = new ArrayList<>(List.of(program));
    if (program.language().notation().hasFinalAp()) {
      forms.add(new Compiler(program.language()).compile(program.source(), true));
    }
    return new CompileExercise(forms, List.of(), () -> Port.NONE);
  }

  public CollectExercise collection() {
    return new CollectExercise(replayTo(collectionStep));
  }

  /** The run of the program, at a step. */
  public Replay replayTo(long step) {
    var replay =
        new Replay(
            Loader.start(program, List.of(), Settings.BY_THE_BOOK),
            Journal.silent(),
            Long.MAX_VALUE,
            Replay.DEFAULT_BUDGET);
    replay.goTo(step);
    return replay;
  }
}
