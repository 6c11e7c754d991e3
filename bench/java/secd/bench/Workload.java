package secd.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import secd.check.SchemeText;
import secd.host.InputFile;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** A row of {@code bench/programs/workloads.tsv}. */
record Workload(Path file, List<String> arguments, String answer) {
  private static List<Workload> all() throws IOException {
    Path folder = Path.of("bench", "programs");
    return Files.readAllLines(folder.resolve("workloads.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t"))
        .map(
            row ->
                new Workload(
                    folder.resolve(row[0]),
                    row[1].isEmpty() ? List.of() : List.of(row[1].split(" ")),
                    row[2]))
        .toList();
  }

  String name() {
    return file.getFileName().toString().replaceFirst("\\..*", "");
  }

  /** The languages, each of which has a table of its own. */
  enum Kind {
    STRICT,
    LAZY,
    SCHEME
  }

  Kind kind() {
    String name = file.toString();
    return name.endsWith(".lso") ? Kind.LAZY : name.endsWith(".scm") ? Kind.SCHEME : Kind.STRICT;
  }

  static List<Workload> of(Kind kind) throws IOException {
    return all().stream().filter(workload -> workload.kind() == kind).toList();
  }

  /** A strict workload as a Scheme script, form for form. */
  String inScheme() {
    Datum program =
        Reader.readOne(InputFile.read(file()), LexicalSyntax.BOOK, "a workload is one expression");
    return "(display (apply "
        + SchemeText.of(program)
        + " (map string->number (cdr (command-line)))))\n";
  }
}
