package secd.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import secd.ShellWords;
import secd.Tools;

/** Runs each console block of the manual, and compares what it prints. */
class TranscriptsTest {
  private static final Pattern PROMPT = Pattern.compile("(?:\\(secd\\) |secd> )(.*)");

  /** A block whose opening line has a file's name after its language. */
  private static final Pattern FILE = Pattern.compile("(?s)```\\w+ (\\S+)\n(.*?)```");

  @TempDir Path folder;
  private final Set<String> files = new HashSet<>(Set.of("fact.json", "marks"));

  /** The README, and every page that has a console block. */
  static List<String> pages() throws IOException {
    var pages = new ArrayList<>(List.of("../README"));
    try (Stream<Path> all = Files.list(Path.of("docs"))) {
      for (Path page : all.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        if (Files.readString(page).contains("```console")) {
          pages.add(page.getFileName().toString().replace(".md", ""));
        }
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void thePageShowsWhatTheCommandsPrint(String page) throws IOException {
    String text = Files.readString(Path.of("docs", page + ".md"));
    for (MatchResult file : FILE.matcher(text).results().toList()) {
      files.add(file.group(1));
      files.add(Path.of(file.group(1)).getName(0).toString());
      Files.createDirectories(folder.resolve(file.group(1)).getParent());
      Files.writeString(folder.resolve(file.group(1)), file.group(2));
    }
    if (text.contains("python3")) {
      Tools.require("python3");
    }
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
        ShellWords.split(transcript.get(0)).stream().map(this::inFolder).toArray(String[]::new);
    var screen = new ByteArrayOutputStream();
    Main.execute(args, new ByteArrayInputStream(typed.toString().getBytes(UTF_8)), screen, screen);

    assertThat(screen.toString(UTF_8).replace(folder + File.separator, ""))
        .as(transcript.get(0))
        .isEqualTo(printed.toString());
  }

  /** A word of a command, in which the page's own files have their full paths. */
  private String inFolder(String word) {
    return Stream.of(word.split(" ", -1))
        .map(part -> files.contains(part) ? folder.resolve(part).toString() : part)
        .collect(Collectors.joining(" "));
  }
}
