package secd.repl;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.host.OutputFile;
import secd.isa.Language;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** Writes definitions to files, and sees to it that {@code :save} destroys nobody's work. */
final class SavedFiles {
  private final LexicalSyntax syntax;

  /** The comment lines that name the notation and the strategy. */
  private final String header;

  /** What this REPL last wrote to each file. */
  private final Map<Path, String> written = new HashMap<>();

  SavedFiles(Language language) {
    syntax = language.syntax();
    header = language.declarations().stream().map(line -> "; " + line + "\n").collect(joining());
  }

  /** Writes the text of each definition, unless that would lose something that is in the file. */
  void save(Path file, List<String> definitions) {
    if (Files.isRegularFile(file) && !isSafeToReplace(file, new HashSet<>(definitions))) {
      throw new Fault(
          Fault.Kind.FILE,
          "nothing is saved: " + file + " holds text that would be lost",
          "choose another name, or replace the file with :save! " + file);
    }
    replace(file, definitions);
  }

  /** Writes the text of each definition, whatever the file holds. */
  void replace(Path file, List<String> definitions) {
    String text = header + definitions.stream().map(each -> each + "\n\n").collect(joining());
    OutputFile.write(file, out -> out.write(text));
    written.put(file.toAbsolutePath().normalize(), text);
  }

  private boolean isSafeToReplace(Path file, Set<String> definitions) {
    try {
      Source old = InputFile.read(file);
      return old.text().equals(written.get(file.toAbsolutePath().normalize()))
          || holdsOnly(old, definitions);
    } catch (Fault unreadable) {
      return false;
    }
  }

  /** Whether a file is some of these definitions, letter for letter, with only space between. */
  private boolean holdsOnly(Source old, Set<String> definitions) {
    String text = old.text();
    int end = text.startsWith(header) ? header.length() : 0;
    for (Datum form : Reader.readAll(old, syntax)) {
      if (!text.substring(end, form.at().start()).isBlank()
          || !definitions.contains(form.at().text())) {
        return false;
      }
      end = form.at().end();
    }
    // U+FFFD stands for a byte of another encoding, which could not be written back.
    return text.substring(end).isBlank() && text.indexOf('\uFFFD') < 0;
  }
}
