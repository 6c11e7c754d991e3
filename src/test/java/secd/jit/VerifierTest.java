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
          false | LD (0 . 0) RTN |
          false | LDC NIL LDC 1 CONS LD (0 . 0) AP RTN |
          false | DUM LDC NIL LDC NIL LD (1 . 0) AP CONS LDF (LDC 1 RTN) RAP RTN |
          false | LDC 1 LDC 2 TRACE RTN |
          false | LDF (STOP) RTN |
          false | LDC 1 | bad object code
          false | LD 5 RTN | bad object code
          false | LDF 5 RTN | bad object code
          false | LDE 5 RTN | bad object code
          false | READ RTN | bad object code
          false | LDC 1 STOP | STOP
          false | NON | NON
          false | LDC 1 ADD RTN | takes more
          false | LDC 1 LDC 2 RTN | just one value
          false | LDC 1 UPD | just one value
          false | LDC 1 JOIN | just one value
          false | LDC 1 SEL (LDC 1 RTN) (LDC 1 JOIN) RTN | just one value
          false | LDC 1 SEL (LDC 1 JOIN) (JOIN) RTN | takes more
          false | LD (0 . 0) LD (0 . 1) AP RTN | computed argument list
          false | LDC (1) LDC 2 CONS LD (0 . 1) AP RTN | computed argument list
          false | LDC NIL LD (0 . 0) CONS CAR LD (0 . 1) AP RTN | computed argument list
          false | DUM LD (1 . 0) LDF (LDC 1 RTN) RAP RTN | computed argument list
          false | LDC NIL LDF (STOP) AP RTN | STOP
          false | DUM LDC NIL LDF (STOP) RAP RTN | STOP
          false | DUM LDC 1 RTN | just one value
          false | LDC NIL DUM LDF (LDC 1 RTN) RAP RTN | takes more
          false | LDC NIL LDF (LDC 1 RTN) RAP RTN | do not belong together
          false | DUM LDC 1 LDC NIL LDF (LDC 1 RTN) RAP RTN | do not belong together
          false | DUM LDC NIL LD (1 . 0) RAP RTN | do not belong together
          true | LD (0 . 0) AP0 CAR AP0 CDR AP0 RTN |
          true | LDE (LDC 1 UPD) LDE (LDC 1 UPD) CONS RTN |
          true | DUM LDC NIL LDE (LDC 1 UPD) CONS LDF (LDC 2 RTN) RAP LDC 1 ADD RTN |
          true | LD (0 . 0) RTN | not as the compiler
          true | LDC (1) CAR RTN | not as the compiler
          true | LDC (1) CDR RTN | not as the compiler
          true | LDC 1 AP0 RTN | not as the compiler
          true | LDE (LDC 1 UPD) ATOM RTN | not as the compiler
          true | LDE (LDC 1 UPD) LDC 1 CONS RTN | not as the compiler
          true | LDE (LDC 1 UPD) LDE (LDC 1 UPD) LDE (LDC 1 UPD) CONS CONS RTN | not as the compiler
          true | LDC (65) IMPLODE RTN | not as the compiler
          true | LDC 1 PRINT LDC 1 RTN | not as the compiler
          true | DUM LDC NIL LDC 1 CONS LDF (LDC 2 RTN) RAP RTN | not as the compiler
          true | DUM LD (1 . 0) AP0 LDF (LDC 2 RTN) RAP RTN | not as the compiler
          true | READ RTN | READ
          """)
  void judges(boolean isLazy, String code, String objection) {
    ObjectCode program =
        new Compiler(isLazy ? Language.OXFORD : Language.BOOK)
            .assemble(new Source("test", isLazy ? "((" + code + "))" : "(" + code + ")"));
    String found = new Verifier(program.codeReader(), isLazy).objection(program.code(), false);
    if (objection == null) {
      assertThat(found).isEmpty();
    } else {
      assertThat(found).contains(objection);
    }
  }

  @ParameterizedTest
  @ValueSource(bytes = {Tag.CONS, Tag.CLOSURE, Tag.RECIPE, Tag.DUMMY})
  void codeHoldsNothingThatCouldChangeOrLeadBackToIt(byte tag) {
    ObjectCode program = new Compiler(Language.BOOK).assemble(new Source("test", "(LDC (A) RTN)"));
    Memory memory = program.memory();
    int constant = memory.car(memory.cdr(program.code()));
    memory.rewrite(constant, tag, Cells.NIL, tag == Tag.CONS ? program.code() : Cells.NIL);
    assertThat(new Verifier(program.codeReader(), false).objection(program.code(), false))
        .contains("a closure, a recipe or a cycle");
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
    assertThat(DeepStack.compile(() -> verifier.objection(deepest, false)))
        .contains("nested too deeply");
  }

  private static int list(Memory memory, int... items) {
    int list = Cells.NIL;
    for (int i = items.length - 1; i >= 0; i--) {
      list = memory.cons(items[i], list);
    }
    return list;
  }
}
