package secd.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static secd.Cli.secd;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.ObjectCode;
import secd.loader.Loader;
import secd.replay.Replay;
import secd.replay.Samples;
import secd.syntax.Printer;
import secd.vm.Settings;
import secd.vm.Vm;

class SnapshotFormatTest {
  private static final int TRIES = 150;
  private static final ObjectMapper MAPPER = new ObjectMapper();

  /** knot.lsp after 22 steps in 128 cells. It must load for as long as version 1 is read. */
  private static final String FIXTURE =
      Source.resource(SnapshotFormatTest.class, "version-1.json").text();

  @ParameterizedTest
  @EnumSource
  void followsThePublishedSchema(Samples sample) throws IOException {
    Replay replay = Samples.replay(sample.start(900, false, false));
    for (long step : new long[] {3, 60, Long.MAX_VALUE}) {
      replay.goTo(step);
      assertThat(schema().validate(MAPPER.readTree(Samples.json(replay.vm())))).isEmpty();
    }
  }

  @Test
  void theSchemaTakesTheFixtureButNoCellWithoutAValue() throws IOException {
    assertThat(schema().validate(fixture())).isEmpty();
    assertThat(
            schema()
                .validate(
                    MAPPER.readTree(
                        Files.readString(
                            Path.of("src/test/resources/secd/snapshot/version-2.json")))))
        .isEmpty();
    assertThat(
            schema().validate(MAPPER.readTree(FIXTURE.replace("\"version\": 1", "\"version\": 2"))))
        .isNotEmpty();
    assertThat(schema().validate(MAPPER.readTree(FIXTURE.replace("\"value\"", "\"v\""))))
        .isNotEmpty();
  }

  @Test
  void aFileOfVersionOneRunsOn() {
    Vm vm = Samples.restore(FIXTURE);

    assertThat(finish(vm)).isEqualTo("DONE");
    assertThat(vm.steps()).isEqualTo(47);
  }

  @Test
  void layoutOrderAndUnknownKeysDoNotMatter() throws IOException {
    ObjectNode reversed = MAPPER.createObjectNode();
    var keys = new ArrayList<>(fixture().properties());
    Collections.reverse(keys);
    keys.forEach(key -> reversed.set(key.getKey(), key.getValue()));
    reversed.putObject("remark").putArray("cells").add(1);
    ((ObjectNode) reversed.at("/cells/3")).put("colour", "red");
    String text = "\uFEFF" + reversed.toPrettyString().replace("\n", "\r\n");

    assertThat(Samples.json(Samples.restore(text))).isEqualTo(FIXTURE);
  }

  @Test
  void theRequiredKeysAreEnoughAtEveryStep() throws IOException {
    Vm vm = Samples.PRELUDE.start(900, false, false);
    Vm straight = vm.copy();
    String expected = finish(straight);
    for (; vm.steps() < straight.steps(); vm.runTo(vm.steps() + (vm.steps() < 40 ? 1 : 37))) {
      var bare = (ObjectNode) MAPPER.readTree(Samples.json(vm));
      bare.retain("format", "version", "dialect", "steps", "size", "registers", "cells", "free");
      ((ObjectNode) bare.get("registers")).remove("r");
      bare.get("cells").forEach(cell -> ((ObjectNode) cell).remove("role"));

      assertThat(finish(Samples.restore(bare.toString()))).isEqualTo(expected);
    }
  }

  @Test
  void aDescendingRunIsTakenFromTheTop() throws IOException {
    String manual = Files.readString(Path.of("docs/snapshots.md"));
    String example = manual.split("```json|```\\n\\n- ", -1)[1];
    Vm vm =
        Samples.restore(
            example.replace("[7, 399]", "[399, 7]").replace("\"ff\": 7", "\"ff\": 399"));

    assertThat(List.of(vm.memory().number(1), vm.memory().number(2))).containsExactly(399, 398);
    assertThat(finish(Samples.restore(example))).isEqualTo("6");
  }

  @Test
  void anIntBeyondTheExactDoublesIsAString() {
    ObjectCode program = Samples.compile("'(9007199254740992 -9007199254740993)", Dialect.BOOK);

    assertThat(Samples.json(Loader.start(program, List.of(), Settings.BY_THE_BOOK)))
        .contains("\"value\": 9007199254740992}", "\"value\": \"-9007199254740993\"}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /format        | "other"     | it is not a snapshot
          /version       | 4           | version 4, which is newer
          /dialect       | "scheme"    | dialect must be "book" or "oxford"
          /steps         | -1          | steps must be a whole number
          /size          | 129         | settings.cells must be a whole number from 129
          /size          | 127         | cell 127 lies outside the size
          /size          | 2000000000  | over the limit of 100,000,000 cells
          /cells         | {}          | cells must be an array
          /free          | []          | cell 8 is neither in use nor free
          /free          | [[0, 127]]  | cell 0 is listed twice
          /free          | [[8]]       | free[0] must be [first, last]
          /cells/0/name  | "NULL"      | cell 0 must be the symbol NIL
          /cells/3/value | "12x"       | cells[3].value must be an integer
          /cells/3/type  | "port"      | cells[3].type must be
          /cells/3/type  | "unassigned"| the notation is not Scheme's
          /strategy      | "chance"    | strategy must be "value", "need" or "name"
          /cells/4/car   | 8           | cell 4 points to a cell that is not in use
          /cells/4/role  | "king"      | cells[4].role must be
          /registers/s   | 8           | registers.s must be a cell in use
          /registers/t   | 2           | registers.t must be 1
          /registers/ff  | 9           | the head of the free list
          /registers/d   | 3           | the dump is not a list
          /registers/r   | 4           | R ends in the middle of a choice
          /registers/e   | 127         | is also part of a value
          /halted        | true        | S holds no result
          /notes/0/at    | [0, 0, 999] | notes[0].at[2] must be
          /frames/0/outer| 1           | frames[0].outer must be
          """)
  void anInconsistentFileIsRefusedWithTheReason(String path, String value, String reason)
      throws IOException {
    ObjectNode snapshot = fixture();
    int slash = path.lastIndexOf('/');
    ((ObjectNode) snapshot.at(path.substring(0, slash)))
        .set(path.substring(slash + 1), MAPPER.readTree(value));

    assertRefused(snapshot.toString(), reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          float     | value    | "1/2"    | must be a float
          ratio     | value    | "1/0"    | must be a fraction
          ratio     | value    | "4/2"    | must be a fraction
          character | value    | "ab"     | must be one character
          string    | value    | 7        | must be a string
          vector    | elements | [-1]     | elements[0] must be an address
          vector    | elements | [999999] | points to a cell that is not in use
          record    | elements | []       | must be [type, ...]
          """)
  void aBadSchemeValueIsRefused(String type, String key, String value, String reason)
      throws IOException {
    Vm vm = Samples.SCHEME_DATA.start(5000, false, false);
    vm.run();
    var snapshot = (ObjectNode) MAPPER.readTree(Samples.json(vm));
    for (var cell : snapshot.get("cells")) {
      if (cell.get("type").asText().equals(type)) {
        ((ObjectNode) cell).set(key, MAPPER.readTree(value));
      }
    }

    assertRefused(snapshot.toString(), reason);
  }

  @Test
  void aSnapshotHasTheLowestVersionThatHoldsIt() {
    assertThat(secd("snapshot", "-e", "1").out()).contains("\"version\": 1,");
    assertThat(secd("snapshot", "--notation", "scheme", "-e", "1").out())
        .contains("\"version\": 2,");
    assertThat(secd("snapshot", "--notation", "scheme", "-e", "1.5").out())
        .contains("\"version\": 3,");
    assertThat(secd("snapshot", "--strategy", "need", "-e", "1").out())
        .contains("\"version\": 3,", "\"strategy\": \"need\"");
  }

  @Test
  void aCyclicDumpIsRefused() throws IOException {
    ObjectNode snapshot = fixture();
    var cells = (ArrayNode) snapshot.get("cells");
    ((ObjectNode) cells.get(cells.size() - 1)).put("cdr", 127);

    assertRefused(snapshot.toString(), "the dump is not a list that ends in NIL");
  }

  @Test
  void aNewerVersionIsNamedBeforeTheCellsThatItBrings() {
    assertRefused(
        "{\"cells\": [{\"type\": \"vector\"}], \"format\": \"secd-snapshot\", \"version\": 7}",
        "version 7, which is newer");
  }

  @Test
  void textThatIsNoWholeSnapshotIsRefused() {
    for (int length = 1; length < FIXTURE.length() - 1; length += 13) {
      assertRefused(FIXTURE.substring(0, length), "the file is cut short");
    }
    assertRefused("", "the file is empty");
    assertRefused("(2 1 21)", "its JSON is faulty in line 1");
    assertRefused(FIXTURE + FIXTURE, "more text follows");
    assertRefused("{\"size\": 3, \"size\": 4}", "Duplicate field");
    assertRefused("{\"a\": " + "[".repeat(100_000), "nesting depth");
  }

  @Test
  void aLowerLimitRefusesALargerHeapAndBoundsGrowth() throws IOException {
    byte[] json = Samples.json(Samples.FACTORIAL.start(5000, false, false)).getBytes(UTF_8);

    assertThat(Snapshots.read("s", new ByteArrayInputStream(json), 2000).settings().cells())
        .isEqualTo(2000);
    assertThatThrownBy(() -> Snapshots.read("s", new ByteArrayInputStream(json), 100))
        .hasMessageContaining("over the limit of 100 cells");
  }

  @ParameterizedTest
  @EnumSource
  void aChangedAddressGivesAFaultOrAMachineThatRuns(Samples sample) {
    Replay replay = Samples.replay(sample.start(300, false, false));
    replay.goTo(70);
    String json = Samples.json(replay.vm());
    var addresses =
        Pattern.compile("(?<=\"(car|cdr|[secdr])\": )[0-9]+").matcher(json).results().toList();
    var random = new Random(sample.ordinal());
    int ran = 0;
    for (int i = 0; i < TRIES; i++) {
      var at = addresses.get(random.nextInt(addresses.size()));
      int address = random.nextInt(replay.vm().memory().size());
      try {
        Samples.restore(json.substring(0, at.start()) + address + json.substring(at.end()))
            .runTo(2000);
        ran++;
      } catch (Fault fault) {
        ran += fault.kind() == Fault.Kind.FILE ? 0 : 1;
      }
    }
    assertThat(ran).isBetween(1, TRIES - 1);
  }

  private static void assertRefused(String json, String reason) {
    assertThatThrownBy(() -> Samples.restore(json))
        .isInstanceOf(Fault.class)
        .hasMessageStartingWith("secd: error: cannot restore saved.json: ")
        .hasMessageContaining(reason);
  }

  private static String finish(Vm vm) {
    vm.run();
    return Printer.text(vm.resultGraph(), vm.result(), 1000);
  }

  private static ObjectNode fixture() throws IOException {
    return (ObjectNode) MAPPER.readTree(FIXTURE);
  }

  private static JsonSchema schema() throws IOException {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(Files.readString(Path.of("docs/snapshot.schema.json")));
  }
}
