package secd.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.cli.Main;
import secd.diagnostic.Fault;

/** No command loses a file, or fails to write one that it was asked for. */
class OutputFileTest {
  @TempDir Path folder;

  /** Runs a command whose standard output is a pipe that nobody reads, and gives its status. */
  private static int intoClosedPipe(String input, Object... words) {
    var closed =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    return Main.execute(
        Stream.of(words).map(String::valueOf).toArray(String[]::new),
        new ByteArrayInputStream(input.getBytes(UTF_8)),
        closed,
        OutputStream.nullOutputStream());
  }

  @ParameterizedTest
  @ValueSource(strings = {"compile", "disasm", "trace", "snapshot", "draw", "profile"})
  void anOutputReplacesNeitherAnInputNorAnotherSourceFile(String command) throws IOException {
    Path input = Files.writeString(folder.resolve("input"), "(ADD 1 2)");
    Path other = Files.writeString(folder.resolve("other.lsp"), "(ADD 3 4)");

    assertThat(secd(command, input, "-o", input).err()).contains("is an input");
    assertThat(secd(command, input, "-o", other).err()).contains("is a source file");
    assertThat(input).hasContent("(ADD 1 2)");
    assertThat(other).hasContent("(ADD 3 4)");
  }

  @Test
  void aScriptSavesThoughItsPipeIsClosed() {
    Path library = folder.resolve("saved.lsp");
    Path snapshot = folder.resolve("saved.json");

    intoClosedPipe("1\n(DEFINE A 1)\n(DEFINE B 2)\n:save " + library, "repl");
    intoClosedPipe("s\ns\nsave " + snapshot, "debug", "lisp-examples/fact.lsp");

    assertThat(library).content().contains("(DEFINE A 1)", "(DEFINE B 2)");
    assertThat(snapshot).content().contains("\"steps\": 2");
  }

  @Test
  void aScriptThatSavesNothingEndsWithItsPipe() {
    assertThat(intoClosedPipe("1\n(DEFINE (G) (G))\n(G)\n", "repl")).isZero();
  }

  @Test
  void theDebuggerSavesOverASnapshotButOverNothingElse() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
    Path snapshot = folder.resolve("s.json");
    String script = "save " + notes + "\nsave " + snapshot + "\ns\nsave " + snapshot;

    assertThat(secdWithInput(script, "debug", "lisp-examples/fact.lsp").err())
        .contains("notes.txt is not a snapshot");
    assertThat(notes).hasContent("mine");
    assertThat(snapshot).content().contains("\"steps\": 1");
  }

  @Test
  void aFailureHalfWayLeavesTheOldFileAndNoOther() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    OutputFile.Content failing =
        out -> {
          out.append("new").flush();
          throw new IOException("No space left on device");
        };

    assertThatThrownBy(() -> OutputFile.write(file, failing)).isInstanceOf(Fault.class);
    assertThat(file).hasContent("old");
    assertThat(InputFile.list(folder)).containsExactly(file);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPrivateFileStaysPrivate() throws IOException {
    Path file = Files.writeString(folder.resolve("marks.csv"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

    OutputFile.write(file, out -> out.write("new"));

    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }
}
