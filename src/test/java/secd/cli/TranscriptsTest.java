package secd.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.ShellWords;

/** Runs each console block of the manual, and compares what it prints. */
class TranscriptsTest {
  private static final Pattern PROMPT = Pattern.compile("(?:\\(secd\\) |secd> )(.*)");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"../README", "commands", "tour", "trace", "debugger", "repl", "snapshots"})
  void thePageShowsWhatTheCommandsPrint(String page) throws IOException {
    String text = Files.readString(Path.of("docs", page + ".md"));
    Files.writeString(folder.resolve("mine.jsonl"), String.join("", blocks(text, "json")));
    String[] commands =
        String.join("", blocks(text, "console")).split("(?m)^\\$ (?:bin/)?secd ", -1);

    assertThat(commands).hasSizeGreaterThan(1);
    for (int i = 1; i < commands.length; i++) {
      check(commands[i].lines().toList());
    }
  }

  private static List<String> blocks(String text, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(text)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  private void check(List<String> transcript) {
    var typed = new StringBuilder();
    var printed = new StringBuilder();
    for (String line : transcript.subList(1, transcript.size())) {
      Matcher prompt = PROMPT.matcher(line);
      boolean isOpen = typed.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum() > 0;
      boolean isPrompted = prompt.matches();
      (isOpen || isPrompted ? typed : printed)
          .append(isPrompted ? prompt.group(1) : line)
          .append('\n');
    }
    String[] args =
        ShellWords.split(transcript.get(0)).stream()
            .map(word -> word.contains(".json") ? folder.resolve(word).toString() : word)
            .toArray(String[]::new);
    var screen = new ByteArrayOutputStream();
    Main.execute(args, new ByteArrayInputStream(typed.toString().getBytes(UTF_8)), screen, screen);

    assertThat(screen.toString(UTF_8).replace(folder + File.separator, ""))
        .as(transcript.get(0))
        .isEqualTo(printed.toString());
  }
}
