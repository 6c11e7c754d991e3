package secd.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import secd.console.Streams;
import secd.host.OutputFile;

/** Where a command writes its result. */
public final class OutputOption {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "Write to this file, not to standard output.")
  @Nullable Path file;

  /** Writes {@code content}, but never over one of the command's {@code inputs}. */
  void write(Streams streams, List<Path> inputs, OutputFile.Content content) throws IOException {
    if (file == null) {
      content.writeTo(streams.out);
    } else {
      OutputFile.write(file, inputs, content);
    }
  }
}
