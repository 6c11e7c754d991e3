package secd.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import secd.compiler.CompiledFile;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.console.Streams;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.host.InputFile;
import secd.isa.ObjectCode;
import secd.isa.Strategy;
import secd.loader.Loader;
import secd.syntax.Datum;
import secd.vm.Settings;
import secd.vm.Vm;

/** A program's file and its arguments. */
final class ProgramOptions extends LanguageOptions {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "FILE",
      description = "Source, or object code if it ends in .secd, .lob, .lkc or .cls.")
  @Nullable String file;

  @Parameters(
      index = "1..*",
      paramLabel = "ARG",
      description = "The arguments, each one S-expression.")
  List<String> arguments = new ArrayList<>();

  @Option(
      names = "-e",
      paramLabel = "EXPRESSION",
      description = "The program itself, in place of FILE.")
  @Nullable String expression;

  @Option(
      names = "--args",
      paramLabel = "FILE",
      description = "Read further arguments from a file; - is standard input.")
  @Nullable Path argumentFile;

  /** A program with the arguments to apply it to. */
  record Job(ObjectCode program, Compiler compiler, List<Datum> arguments) {
    Vm start(Settings settings) {
      return Loader.start(program, arguments, settings);
    }
  }

  /** What a command does with a job. */
  interface JobRunner {
    void accept(Job job) throws IOException;
  }

  boolean isGiven() {
    return file != null || expression != null;
  }

  Source source() {
    if (expression != null) {
      return InputFile.asProgram(new Source("expression", expression), inputs::add);
    }
    if (file == null) {
      throw new UsageException("a FILE is needed, or -e EXPRESSION");
    }
    return InputFile.readProgram(InputFile.path(file), inputs::add);
  }

  @Override
  boolean isTyped(Source source) {
    return expression != null || !isGiven();
  }

  /** After {@code -e}, the first word is no file but an argument too. */
  private List<String> argumentWords() {
    var words = new ArrayList<>(arguments);
    if (expression != null && file != null) {
      words.add(0, file);
    }
    return words;
  }

  List<Datum> readArguments(Compiler compiler, Streams streams) {
    List<Datum> values = compiler.arguments(argumentWords());
    if (argumentFile != null) {
      boolean isPiped = argumentFile.toString().equals("-");
      values.addAll(
          compiler.readData(
              isPiped
                  ? InputFile.read("standard input", streams.in)
                  : InputFile.read(argumentFile)));
    }
    return values;
  }

  /** Compiles or assembles the file, to be looked at, and prints its warnings. */
  ObjectCode load(Streams streams) {
    if (!argumentWords().isEmpty() || argumentFile != null) {
      throw new UsageException("the program is not run here, so it takes no arguments");
    }
    Source source = source();
    Compiler compiler = compilerFor(source);
    ObjectCode program = translate(compiler, source, compiler.applies(false));
    streams.warn(program.warnings());
    return program;
  }

  /** Compiles or assembles the file, reads the arguments and prints the warnings. */
  Job loadJob(Streams streams) {
    return warned(job(source(), streams, true), streams);
  }

  /** The same, without printing the warnings. */
  Job loadJob(Streams streams, boolean withFinalAp) {
    return job(source(), streams, withFinalAp);
  }

  private Job job(Source source, Streams streams, boolean withFinalAp) {
    Compiler compiler = compilerFor(source);
    List<Datum> values = readArguments(compiler, streams);
    boolean isApplied = withFinalAp && compiler.applies(!values.isEmpty());
    return new Job(translate(compiler, source, isApplied), compiler, values);
  }

  /**
   * Gives {@code runner} a job for each expression of a LispKit file, of which the last has the
   * arguments. Any other file is one job. The whole file is checked first.
   */
  void forEachJob(Streams streams, JobRunner runner) throws IOException {
    Source source = source();
    if (FileKinds.isObjectCode(source)) {
      runner.accept(warned(job(source, streams, true), streams));
      return;
    }
    Compiler compiler = compilerFor(source);
    List<Datum> values = readArguments(compiler, streams);
    CompiledFile file = DeepStack.compile(() -> compiler.compileFile(source));
    if (file.size() == 0 && values.isEmpty()) {
      streams.warn(file.warnings());
      return;
    }
    ObjectCode last;
    try {
      last = DeepStack.compile(() -> file.last(compiler.applies(!values.isEmpty())));
    } catch (Fault mistake) {
      Optional<ObjectCode> above =
          DeepStack.compile(() -> Optional.ofNullable(file.aboveMistake()));
      if (above.isPresent()) {
        runner.accept(new Job(above.get(), compiler, List.of()));
      }
      throw mistake;
    }
    Job lastJob = warned(new Job(last, compiler, values), streams);
    for (int i = 0; i < file.size() - 1; i++) {
      int number = i;
      runner.accept(new Job(DeepStack.compile(() -> file.earlier(number)), compiler, List.of()));
    }
    runner.accept(lastJob);
  }

  /** Checks the program by value, and gives a function that compiles it by any strategy. */
  Function<Strategy, Job> loadByEachStrategy(Streams streams) {
    Source source = source();
    UsageException.unless(
        !FileKinds.isObjectCode(source), "--strategy all compiles source; this is object code");
    Compiler byValue = compilerFor(source, Strategy.VALUE);
    List<Datum> values = readArguments(byValue, streams);
    boolean isApplied = byValue.applies(!values.isEmpty());
    streams.warn(translate(byValue, source, isApplied).warningsFor(values.size()));
    return chosen -> {
      Compiler compiler = byValue.by(chosen);
      return new Job(translate(compiler, source, isApplied), compiler, values);
    };
  }

  private static Job warned(Job job, Streams streams) {
    streams.warn(job.program().warningsFor(job.arguments().size()));
    return job;
  }

  private static ObjectCode translate(Compiler compiler, Source source, boolean applied) {
    return DeepStack.compile(
        () ->
            FileKinds.isObjectCode(source)
                ? compiler.assemble(source)
                : compiler.compile(source, applied));
  }

  @Override
  List<Path> inputs() {
    List<Path> inputs = super.inputs();
    if (expression == null && file != null) {
      inputs.add(InputFile.path(file));
    }
    if (argumentFile != null) {
      inputs.add(argumentFile);
    }
    return inputs;
  }
}
