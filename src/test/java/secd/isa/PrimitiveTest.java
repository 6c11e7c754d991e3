package secd.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import secd.Cli;

/** Walks the table of primitives, to show that one definition serves every part of the product. */
class PrimitiveTest {
  private static final List<BigInteger> EDGES =
      Stream.of(0, 1, 2, 5, 31, 32, 62, 63, 64)
          .map(BigInteger.TWO::pow)
          .flatMap(n -> Stream.of(n, n.subtract(BigInteger.ONE), n.negate(), n.not()))
          .toList();

  @ParameterizedTest
  @EnumSource(Primitive.class)
  void theFastFormAgreesWithTheExactOne(Primitive primitive) {
    int compared = 0;
    for (BigInteger a : EDGES) {
      for (BigInteger b : EDGES) {
        long fast =
            a.bitLength() < 63 && b.bitLength() < 63
                ? primitive.apply(a.longValue(), b.longValue())
                : Primitive.NEEDS_EXACT;
        if (fast != Primitive.NEEDS_EXACT) {
          assertThat(primitive.apply(a, b)).as("%s %s", a, b).isEqualTo(fast);
          compared++;
        }
      }
    }
    assertThat(compared).isGreaterThan(100);
  }

  @ParameterizedTest
  @EnumSource(Primitive.class)
  void theCompilerTheDisassemblerAndBothTiersKnowIt(Primitive primitive, @TempDir Path folder)
      throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("op.lsp"), "(LAMBDA (A B) (" + primitive.mnemonic() + " A B))");
    assertThat(Cli.secd("compile", source).out())
        .contains("1 (0 . 1) " + primitive.opcode() + " 5");
    Path listing = Files.writeString(folder.resolve("op.secd"), Cli.secd("disasm", source).out());
    assertThat(listing)
        .content()
        .containsPattern("(?m)^\\s+" + Pattern.quote(primitive.mnemonic()));
    for (String a : List.of("-77", "4611686018427387903", "-36893488147419103233")) {
      String expected = primitive.apply(new BigInteger(a), BigInteger.valueOf(3)) + "\n";
      assertThat(Cli.secd("run", "--jit=never", listing, a, 3).out()).isEqualTo(expected);
      Cli.Result translated = Cli.secd("run", "--jit=always", "--stats", source, a, 3);
      assertThat(translated.out()).isEqualTo(expected);
      assertThat(translated.err()).containsPattern("translated: +LAMBDA");
    }
  }

  @Test
  void noTwoInstructionsShareAnOpcodeOrAMnemonic() {
    assertThat(Instructions.all())
        .allSatisfy(
            instruction -> {
              if (instruction.opcode() != Instruction.NO_OPCODE) {
                assertThat(Instructions.withOpcode(instruction.opcode())).isSameAs(instruction);
              }
              assertThat(Instructions.named(instruction.mnemonic())).isSameAs(instruction);
            });
  }
}
