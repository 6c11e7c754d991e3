package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.CodeReader;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.jit.cache.Verdict;
import secd.jit.cache.Verifier;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/** Each fact that the verifier establishes, with code that has it and code that lacks it. */
class VerifierTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          false | LD (0 . 0) RTN | VERIFIED
          false | LDC NIL LDC 1 CONS LD (0 . 0) AP RTN | VERIFIED
          false | DUM LDC NIL LDC NIL LD (1 . 0) AP CONS LDF (LDC 1 RTN) RAP RTN | VERIFIED
          false | LDC 1 LDC 2 TRACE RTN | VERIFIED
          false | LDF (STOP) RTN | VERIFIED
          false | LDC 1 | BAD_CODE
          false | LD 5 RTN | BAD_CODE
          false | LDF 5 RTN | BAD_CODE
          false | LDE 5 RTN | BAD_CODE
          false | READ RTN | BAD_CODE
          false | LDC 1 STOP | STOPS
          false | NON | BAD_CODE
          false | LDC NIL SOR (NON JOIN) (LDC 1 JOIN) CONS LD (0 . 0) AP RTN | CHOOSES
          false | SOR (NON JOIN) (LDC 1 STOP) RTN | STOPS
          false | LDC 1 ADD RTN | STACK_UNDERFLOW
          false | LDC 1 LDC 2 RTN | NOT_ONE_VALUE
          false | LDC 1 UPD | NOT_ONE_VALUE
          false | LDC 1 JOIN | NOT_ONE_VALUE
          false | LDC 1 SEL (LDC 1 RTN) (LDC 1 JOIN) RTN | NOT_ONE_VALUE
          false | LDC 1 SEL (LDC 1 JOIN) (JOIN) RTN | STACK_UNDERFLOW
          false | LD (0 . 0) LD (0 . 1) AP RTN | COMPUTED_ARGUMENTS
          false | LDC (1) LDC 2 CONS LD (0 . 1) AP RTN | COMPUTED_ARGUMENTS
          false | LDC NIL LD (0 . 0) CONS CAR LD (0 . 1) AP RTN | COMPUTED_ARGUMENTS
          false | DUM LD (1 . 0) LDF (LDC 1 RTN) RAP RTN | COMPUTED_ARGUMENTS
          false | LDC NIL LDF (STOP) AP RTN | STOPS
          false | DUM LDC NIL LDF (STOP) RAP RTN | STOPS
          false | DUM LDC 1 RTN | NOT_ONE_VALUE
          false | LDC NIL DUM LDF (LDC 1 RTN) RAP RTN | STACK_UNDERFLOW
          false | LDC NIL LDF (LDC 1 RTN) RAP RTN | BAD_KNOT
          false | DUM LDC 1 LDC NIL LDF (LDC 1 RTN) RAP RTN | BAD_KNOT
          false | DUM LDC NIL LD (1 . 0) RAP RTN | BAD_KNOT
          true | LD (0 . 0) AP0 CAR AP0 CDR AP0 RTN | VERIFIED
          true | LDE (LDC 1 UPD) LDE (LDC 1 UPD) CONS RTN | VERIFIED
          true | DUM LDC NIL LDE (LDC 1 UPD) CONS LDF (LDC 2 RTN) RAP LDC 1 ADD RTN | VERIFIED
          true | LD (0 . 0) RTN | IRREGULAR_LAZY_CODE
          true | LDC (1) CAR RTN | IRREGULAR_LAZY_CODE
          true | LDC (1) CDR RTN | IRREGULAR_LAZY_CODE
          true | LDC 1 AP0 RTN | IRREGULAR_LAZY_CODE
          true | LDE (LDC 1 UPD) ATOM RTN | IRREGULAR_LAZY_CODE
          true | LDE (LDC 1 UPD) LDC 1 CONS RTN | IRREGULAR_LAZY_CODE
          true | LDE (LDC 1 UPD) LDE (LDC 1 UPD) LDE (LDC 1 UPD) CONS CONS RTN | IRREGULAR_LAZY_CODE
          true | LDC (65) IMPLODE RTN | IRREGULAR_LAZY_CODE
          true | LDC 1 PRINT LDC 1 RTN | IRREGULAR_LAZY_CODE
          true | DUM LDC NIL LDC 1 CONS LDF (LDC 2 RTN) RAP RTN | IRREGULAR_LAZY_CODE
          true | DUM LD (1 . 0) AP0 LDF (LDC 2 RTN) RAP RTN | IRREGULAR_LAZY_CODE
          true | READ RTN | READS
          """)
  void judges(boolean isLazy, String code, Verdict verdict) {
    ObjectCode program =
        new Compiler(isLazy ? Language.OXFORD : Language.BOOK)
            .assemble(new Source("test", isLazy ? "((" + code + "))" : "(" + code + ")"));
    assertThat(new Verifier(program.codeReader(), isLazy).verdict(program.code(), false))
        .isEqualTo(verdict);
  }

  @ParameterizedTest
  @ValueSource(bytes = {Tag.CONS, Tag.CLOSURE, Tag.RECIPE, Tag.DUMMY})
  void codeHoldsNothingThatCouldChangeOrLeadBackToIt(byte tag) {
    ObjectCode program = new Compiler(Language.BOOK).assemble(new Source("test", "(LDC (A) RTN)"));
    Memory memory = program.memory();
    int constant = memory.car(memory.cdr(program.code()));
    memory.rewrite(constant, tag, Cells.NIL, tag == Tag.CONS ? program.code() : Cells.NIL);
    assertThat(new Verifier(program.codeReader(), false).verdict(program.code(), false))
        .isEqualTo(Verdict.NOT_PLAIN_DATA);
  }

  @Test
  void sharedBranchesAreJudgedOnceAndDepthIsBounded() {
    var memory = new Memory();
    int code = list(memory, memory.number(2), Cells.NIL, memory.number(9));
    var verifier = new Verifier(new CodeReader(memory, Language.BOOK), false);
    for (int depth = 0; depth < 20_000; depth++) {
      if (depth == 100) {
        assertThat(
                verifier.accepts(
                    list(
                        memory,
                        memory.number(2),
                        Cells.NIL,
                        memory.number(8),
                        code,
                        code,
                        memory.number(5)),
                    false))
            .isTrue();
      }
      code =
          list(memory, memory.number(2), Cells.NIL, memory.number(8), code, code, memory.number(9));
    }
    int deepest =
        list(memory, memory.number(2), Cells.NIL, memory.number(8), code, code, memory.number(5));
    assertThat(DeepStack.compile(() -> verifier.verdict(deepest, false)))
        .isEqualTo(Verdict.TOO_DEEP);
  }

  private static int list(Memory memory, int... items) {
    int list = Cells.NIL;
    for (int i = items.length - 1; i >= 0; i--) {
      list = memory.cons(items[i], list);
    }
    return list;
  }
}
