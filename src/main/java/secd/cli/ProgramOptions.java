package secd.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.console.Streams;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.host.InputFile;
import secd.isa.ObjectCode;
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

  boolean isGiven() {
    return file != null || expression != null;
  }

  Source source() {
    if (expression != null) {
      return new Source("expression", expression);
    }
    if (file == null) {
      throw new UsageException("a FILE is needed, or -e EXPRESSION");
    }
    return InputFile.read(InputFile.path(file));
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
  ObjectCode load(Streams streams, boolean withFinalAp) {
    if (!argumentWords().isEmpty() || argumentFile != null) {
      throw new UsageException("the program is not run here, so it takes no arguments");
    }
    Source source = source();
    Compiler compiler = compilerFor(source);
    ObjectCode program = translate(compiler, source, withFinalAp && compiler.applies(false), false);
    streams.warn(program.warnings());
    return program;
  }

  /** Compiles or assembles the file, reads the arguments and prints the warnings. */
  Job loadJob(Streams streams) {
    return loadJob(streams, false);
  }

  /** With {@code runsAll}, every expression of a Scheme file is run, and not just the last. */
  Job loadJob(Streams streams, boolean runsAll) {
    Job job = loadJob(streams, true, runsAll);
    streams.warn(job.program().warningsFor(job.arguments().size()));
    return job;
  }

  /** The same, without printing the warnings. */
  Job loadJob(Streams streams, boolean withFinalAp, boolean runsAll) {
    Source source = source();
    Compiler compiler = compilerFor(source);
    List<Datum> values = readArguments(compiler, streams);
    boolean isApplied = withFinalAp && compiler.applies(!values.isEmpty());
    return new Job(translate(compiler, source, isApplied, runsAll), compiler, values);
  }

  private static ObjectCode translate(
      Compiler compiler, Source source, boolean applied, boolean runsAll) {
    return DeepStack.compile(
        () ->
            FileKinds.isObjectCode(source)
                ? compiler.assemble(source)
                : runsAll
                    ? compiler.compileAll(source, applied)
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
