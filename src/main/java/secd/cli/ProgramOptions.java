package secd.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import secd.compiler.Compiler;
import secd.console.Streams;
import secd.diagnostic.Source;
import secd.isa.ObjectCode;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.vm.Settings;
import secd.vm.Vm;

/** A program's file and its arguments. */
final class ProgramOptions extends LanguageOptions {
  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "Source, or object code if it ends in .secd, .lob, .lkc or .cls.")
  Path file;

  @Parameters(
      index = "1..*",
      paramLabel = "ARG",
      description = "The arguments, each one S-expression.")
  List<String> arguments = new ArrayList<>();

  @Option(
      names = "--args",
      paramLabel = "FILE",
      description = "Read further arguments from a file; - is standard input.")
  @Nullable Path argumentFile;

  /** A program with the arguments to apply it to. */
  record Job(ObjectCode program, List<Datum> arguments) {
    Vm start(Settings settings) {
      return Vm.start(program, arguments, settings);
    }
  }

  /** Compiles or assembles the file, to be looked at, and prints its warnings. */
  ObjectCode load(Streams streams) {
    if (!arguments.isEmpty() || argumentFile != null) {
      throw new UsageException("the program is not run here, so it takes no arguments");
    }
    ObjectCode program = Compiler.load(Source.read(file), dialect, readLibraries());
    streams.warn(program.warnings());
    return program;
  }

  /** Compiles or assembles the file, reads the arguments and prints the warnings. */
  Job loadJob(Streams streams) {
    ObjectCode program = Compiler.load(Source.read(file), dialect, readLibraries());
    List<Datum> values = Compiler.arguments(arguments, program.dialect());
    if (argumentFile != null) {
      boolean isPiped = argumentFile.toString().equals("-");
      Source source =
          isPiped ? Source.read("standard input", streams.in) : Source.read(argumentFile);
      values.addAll(Reader.readAll(source, program.dialect().notation()));
    }
    streams.warn(program.warningsFor(values.size()));
    return new Job(program, values);
  }

  /** Every file that the command reads. */
  List<Path> inputs() {
    var inputs = new ArrayList<>(libraries);
    inputs.add(file);
    if (argumentFile != null) {
      inputs.add(argumentFile);
    }
    return inputs;
  }
}
