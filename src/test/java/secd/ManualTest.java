package secd;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles the Java examples of the manual, and runs them: each asserts what it shows. */
class ManualTest {
  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/api.md"})
  void theJavaExamplesHold(String page, @TempDir Path folder) throws Exception {
    List<String> examples =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(Path.of(page)))
            .results()
            .map(block -> "{" + block.group(1) + "}")
            .toList();
    assertThat(examples).isNotEmpty().allMatch(example -> example.contains("assert"));
    Path source =
        Files.writeString(
            folder.resolve("Examples.java"),
            "import static org.junit.jupiter.api.Assertions.*; import java.math.*; import"
                + " java.nio.file.*; import java.util.*; import secd.*; public class Examples {"
                + " public static void run() throws Exception {"
                + String.join("", examples)
                + "}}");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    try (var loader =
        new java.net.URLClassLoader(
            new java.net.URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader.loadClass("Examples").getMethod("run").invoke(null);
    }
  }

  @Test
  void everyLinkLeadsToAFile() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      for (Path page :
          Stream.concat(Stream.of(Path.of("README.md")), docs)
              .filter(file -> file.toString().endsWith(".md"))
              .toList()) {
        Pattern.compile("]\\(([\\w./-]+)[)#]")
            .matcher(Files.readString(page))
            .results()
            .forEach(
                link ->
                    assertThat(page.resolveSibling(link.group(1)))
                        .as("a link in %s", page)
                        .exists());
      }
    }
  }
}
