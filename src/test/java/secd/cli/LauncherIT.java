package secd.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;

/** Runs the packaged product through a shell, as its users do. */
@Timeout(120)
class LauncherIT {
  @TempDir static Path folder;

  private static Path home;

  @BeforeAll
  static void unpack() throws Exception {
    Path parent = Files.createDirectory(folder.resolve("with spaces"));
    Cli.Result tar =
        shell(
            "tar xzf '"
                + Path.of("target").toAbsolutePath()
                + "'/secd-*.tar.gz -C 'with spaces' && ln -s \"$PWD\"/with*/*/bin/secd secd && cp"
                + " -r with*/*/lisp-examples/* . && cp -r with*/secd-* plain");
    assertThat(tar.err()).isEmpty();
    home = parent.toFile().listFiles()[0].toPath();
  }

  @Test
  void aModuleThatRequiresSecdSeesOnlyTheApiAndCanUseAllOfIt() throws Exception {
    Path client = Files.createDirectories(folder.resolve("client/course"));
    Files.writeString(
        client.resolveSibling("module-info.java"), "module course { requires secd; }");
    Files.writeString(
        client.resolve("Main.java"),
        """
        package course;
        import secd.*;
        class Main {
          public static void main(String[] words) {
            Program count = Program.compile("p", "(LETREC (F 99999) (F LAMBDA (N) (IF (EQ N 0) 'DONE (F (SUB N 1)))))");
            Machine machine = Machine.builder(count).jit(true).build();
            System.out.println(machine.run() + " " + machine.snapshot().toJson().contains("registers"));
          }
        }
        """);
    Files.writeString(
        folder.resolve("Inside.java"), "package course; class Inside { secd.vm.Vm vm; }");
    String path =
        "--module-path \"classes:$(find with*/ -name secd.jar -o -name 'asm*.jar' -o -name"
            + " 'commons-io.jar' -o -name 'jackson*.jar' | tr '\\n"
            + "' :)\"";
    String compile =
        "mkdir -p classes && javac -Xlint:all -Werror "
            + path
            + " -d classes client/*.java client/*/*.java";

    Cli.Result result = shell(compile + " && java " + path + " -m course/course.Main");
    assertThat(result.out() + result.err()).isEqualTo("DONE true\n");
    assertThat(shell(compile + " Inside.java").err()).contains("secd.vm is not visible");
  }

  @Test
  void eachJarAndThePageCarryTheLicences() throws Exception {
    for (String jar : List.of("secd.jar", "secd-page.jar")) {
      assertThat(shell("jar tf \"$(find with*/ -name " + jar + ")\"").out())
          .contains("META-INF/secd/NOTICE.md", "licenses/EPL-1.0.txt", "jackson/NOTICE");
    }
    assertThat(shell("./secd page").out())
        .contains(
            "Alexey Andreev",
            "Tatu Saloranta",
            "Marijn Haverbeke",
            "Eclipse Public License",
            "Apache License");
  }

  private static Cli.Result shell(String script) throws Exception {
    Path file = Files.writeString(Files.createTempFile(folder, "script", ".sh"), script);
    Path err = Files.createTempFile(folder, "err", "");
    var builder =
        new ProcessBuilder("sh", file.toString())
            .directory(folder.toFile())
            .redirectError(err.toFile());
    builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Cli.Result(process.waitFor(), out, Files.readString(err));
  }

  @Test
  void theArchiveHoldsAllItsParts() {
    for (String part :
        List.of(
            "bin/secd.cmd",
            "LICENSE",
            "README.md",
            "secd-page.jar",
            "licenses/BSD-3-Clause.txt",
            "licenses/EPL-1.0.txt",
            "man/man1/secd-run.1",
            "secd-completion.bash")) {
      assertThat(home.resolve(part)).isNotEmptyFile();
    }
    assertThat(Path.of("target"))
        .isDirectoryContaining("glob:**/secd-*.zip")
        .isDirectoryContaining("glob:**/secd-javadoc.jar")
        .isDirectoryContaining("glob:**/secd-sources.jar");
  }

  @Test
  void severalRunAtOnceThroughALink() throws Exception {
    assertThat(
            shell(
                "export XDG_CACHE_HOME=$PWD/fresh; for i in 1 2 3; do ./secd run fact.lsp & done;"
                    + " wait"))
        .isEqualTo(new Cli.Result(0, "3628800\n".repeat(3), ""));
  }

  @Test
  void itRunsWhereNoCacheCanBeWritten() throws Exception {
    Cli.Result result = shell("XDG_CACHE_HOME=/dev/null/cache ./secd --version");
    assertThat(result.out()).isEqualTo(home.getFileName().toString().replace('-', ' ') + "\n");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void theCloneRunsFromAnyFolder() throws Exception {
    assertThat(shell("'" + Path.of("bin/secd").toAbsolutePath() + "' run fact.lsp").out())
        .isEqualTo("3628800\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "LC_ALL=C",
        "LC_ALL= LANG=xx_XX.UTF-8",
        "LC_ALL=C.UTF-8 JAVA_OPTS='-Duser.language=tr -Duser.country=TR'"
      })
  void theLocaleChangesNothing(String environment) throws Exception {
    assertThat(
            shell(
                "echo '(lambda (x) (if t (list x) nil))' > é.lsp; "
                    + environment
                    + " ./secd run --jit NEVER é.lsp tilé"))
        .isEqualTo(new Cli.Result(0, "(TILÉ)\n", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JAVA_TOOL_OPTIONS=-XX:+UseG1GC ./secd",
        "ulimit -v 4000000; ./secd",
        "\"$JAVA_HOME/bin/java\" -jar with*/*/secd.jar"
      })
  void itRunsInOtherSurroundings(String command) throws Exception {
    assertThat(shell(command + " run -e '(ADD 1 2)'").out()).isEqualTo("3\n");
  }

  /**
   * Java 17 archives no class of a jar whose path has a space, so this starts a copy without one.
   */
  private static final String SHOWS_ITS_CLASSES = "-Xlog:class+load' plain/bin/secd run -e 1";

  private static final String USES_THE_ARCHIVE = "secd.vm.Stepper source: shared objects file";

  @Test
  void theClassDataArchiveIsUsedOnALargeComputer() throws Exception {
    assertThat(shell("JAVA_OPTS='-XX:MaxRAM=256g " + SHOWS_ITS_CLASSES).out())
        .contains(USES_THE_ARCHIVE);
  }

  @Test
  void eachJavaBehindAShimGetsItsOwnArchive() throws Exception {
    Cli.Result result =
        shell(
            """
            mkdir -p shim/bin
            cat > shim/bin/java <<END
            #!/bin/sh
            [ "\\$1" != -Xinternalversion ] || exec echo "\\$CHOSEN"
            exec "$JAVA_HOME/bin/java" "\\$@"
            END
            chmod +x shim/bin/java
            export JAVA_HOME=$PWD/shim XDG_CACHE_HOME=$PWD/shimmed
            CHOSEN=one plain/bin/secd run -e 1
            CHOSEN=two JAVA_OPTS='%s
            find shimmed -name '*.jsa' >&2
            """
                .formatted(SHOWS_ITS_CLASSES));

    assertThat(result.out()).contains(USES_THE_ARCHIVE);
    assertThat(result.err()).hasLineCount(2);
  }

  @Test
  void mavenStartsWhicheverCollectorTheUserHasChosen() throws Exception {
    Path options = Path.of(".mvn/jvm.config").toAbsolutePath();

    assertThat(shell("JAVA_TOOL_OPTIONS=-XX:+UseG1GC java '@" + options + "' -version").status())
        .isZero();
  }

  @Test
  void anOutputDoesNotReplaceStandardInput() throws Exception {
    Cli.Result result =
        shell(
            "echo 1 > piped; ./secd trace -e '(LAMBDA (X) X)' --args - -o piped < piped; cat"
                + " piped");

    assertThat(result.out()).isEqualTo("1\n");
    assertThat(result.err()).contains("it is an input");
  }

  @Test
  void aClosedInputIsAnEmptyOne() throws Exception {
    assertThat(shell("./secd repl <&-")).isEqualTo(new Cli.Result(0, "", ""));
  }

  /** The first call of a record's own equals or hashCode takes a third as long as a short run. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "lisp-examples/fact.lsp",
        "bench/programs/closures.lsp 2 2",
        "bench/programs/lazy-sieve.lso 2 50"
      })
  void aPlainRunLoadsNothingThatIsSlowToStart(String program) throws Exception {
    assertThat(
            shell(
                    "JAVA_OPTS=-Xlog:class+load ./secd run '"
                        + Path.of("").toAbsolutePath()
                        + "'/"
                        + program)
                .out())
        .contains("secd.vm.Stepper")
        .doesNotContain(
            "java.lang.runtime.ObjectMethods", "picocli.CommandLine ", "java.util.regex.Pattern ");
  }

  @Test
  void theArchiveWritesThePage() throws Exception {
    assertThat(shell("./secd page \"$PWD/fact.lsp\" -o page.html").err()).isEmpty();
    assertThat(Files.size(folder.resolve("page.html"))).isBetween(1_000_000L, 4_000_000L);
  }

  @Test
  void aClosedPipeEndsAnEndlessListQuietly() throws Exception {
    assertThat(shell("./secd run primes.lso | head -c 14"))
        .isEqualTo(new Cli.Result(0, "(2 3 5 7 11 13", ""));
  }

  @Test
  void aFullDiskIsReported() throws Exception {
    assumeTrue(Files.exists(Path.of("/dev/full")));
    for (String command :
        List.of(
            "run fact.lsp > /dev/full", "--version > /dev/full", "compile fact.lsp -o /dev/full")) {
      Cli.Result result = shell("./secd " + command);
      assertThat(result.status()).isEqualTo(1);
      assertThat(result.err()).startsWith("secd: error: cannot write").hasLineCount(1);
    }
  }

  @Test
  void aRunThatIsKilledLeavesNoFile() throws Exception {
    Cli.Result result =
        shell(
            """
            echo '(LETREC (G) (G LAMBDA () (G)))' > spin.lsp; mkdir killed
            ./secd trace --tail-calls spin.lsp -o killed/trace.txt &
            until [ -n "$(ls -A killed)" ]; do sleep 1; done
            kill $!; wait; ls -A killed
            """);
    assertThat(result).isEqualTo(new Cli.Result(0, "", ""));
  }

  @Test
  void aJavaHeapSmallerThanTheCellsIsNamed() throws Exception {
    Cli.Result result =
        shell(
            "echo '(LETREC (G 1) (G LAMBDA (L) (G (CONS L L))))' > grow.lsp; JAVA_OPTS=-Xmx64m"
                + " ./secd run grow.lsp");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .contains("the Java heap", "JAVA_OPTS", "in G")
        .doesNotContain("java.lang");
  }
}
