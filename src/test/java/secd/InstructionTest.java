package secd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Steps each instruction once, and compares the registers with its rule. */
class InstructionTest {
  /**
   * The code, the steps before the instruction, and S, E, C and D after it. The arguments are (A
   * B).
   */
  private static final String RULES =
      """
      LD      | (LDF (LD (0 . 1) RTN) AP STOP)       | 2 | (B)            | ((A B))     | (5)          | (NIL NIL (21))
      LDC     | (LDC (X) STOP)                       | 0 | ((X) (A B))    | NIL         | (21)         | NIL
      LDF     | (DUM LDF (RTN) STOP)                 | 1 | (((5) NIL) (A B)) | (NIL)    | (21)         | NIL
      AP      | (LDC (X) LDF (RTN) AP STOP)          | 2 | NIL            | ((X))       | (5)          | (((A B)) NIL (21))
      RTN     | (LDF (LDC 1 LDC 2 RTN) AP STOP)      | 4 | (2)            | NIL         | (21)         | NIL
      DUM     | (DUM STOP)                           | 0 | ((A B))        | (NIL)       | (21)         | NIL
      RAP     | (DUM LDC (X) LDF (RTN) RAP STOP)     | 3 | NIL            | ((X))       | (5)          | (((A B)) NIL (21))
      RAP     | (LDF (LDC (X) LDF (RTN) RAP RTN) AP STOP) | 4 | NIL       | ((X))       | (5)          | (NIL NIL (5) NIL NIL (21))
      SEL     | (LDC T SEL (JOIN) (STOP) CAR)        | 1 | ((A B))        | NIL         | (9)          | ((10))
      SEL     | (LDC 1 SEL (JOIN) (STOP) CAR)        | 1 | ((A B))        | NIL         | (21)         | ((10))
      JOIN    | (LDC T SEL (LDC X JOIN) (STOP) STOP) | 3 | (X (A B))      | NIL         | (21)         | NIL
      CAR     | (CAR STOP)                           | 0 | (A)            | NIL         | (21)         | NIL
      CDR     | (CDR STOP)                           | 0 | ((B))          | NIL         | (21)         | NIL
      ATOM    | (ATOM STOP)                          | 0 | (F)            | NIL         | (21)         | NIL
      ATOM    | (LDC 5 ATOM STOP)                    | 1 | (T (A B))      | NIL         | (21)         | NIL
      CONS    | (LDC X CONS STOP)                    | 1 | ((X A B))      | NIL         | (21)         | NIL
      EQ      | (LDC 5 LDC 5 EQ STOP)                | 2 | (T (A B))      | NIL         | (21)         | NIL
      EQ      | (LDC (X) LDC (X) EQ STOP)            | 2 | (F (A B))      | NIL         | (21)         | NIL
      ADD     | (LDC 7 LDC 2 ADD STOP)               | 2 | (9 (A B))      | NIL         | (21)         | NIL
      SUB     | (LDC 7 LDC 2 SUB STOP)               | 2 | (5 (A B))      | NIL         | (21)         | NIL
      MUL     | (LDC 7 LDC 2 MUL STOP)               | 2 | (14 (A B))     | NIL         | (21)         | NIL
      DIV     | (LDC -7 LDC 2 DIV STOP)              | 2 | (-3 (A B))     | NIL         | (21)         | NIL
      REM     | (LDC -7 LDC 2 REM STOP)              | 2 | (-1 (A B))     | NIL         | (21)         | NIL
      LEQ     | (LDC 7 LDC 2 LEQ STOP)               | 2 | (F (A B))      | NIL         | (21)         | NIL
      LEQ     | (LDC 7 LDC 7 LEQ STOP)               | 2 | (T (A B))      | NIL         | (21)         | NIL
      LEQ     | (LDC 1000000000000000000 LDC 7 LEQ STOP) | 2 | (F (A B))  | NIL         | (21)         | NIL
      LEQ     | (LDC 1000000000000000000 LDC 1000000000000000000 LEQ STOP) | 2 | (T (A B)) | NIL | (21) | NIL
      SUB     | (LDC 7 LDC 1000000000000000000 SUB STOP) | 2 | (-999999999999999993 (A B)) | NIL | (21) | NIL
      ADD     | ((LDC x LDC 0 ADD RTN))              | 5 | (0)            | (NIL)       | (5)          | (((A B)) NIL (4 21))
      STOP    | ((LDC (((5)) . x) STOP))             | 4 | NIL            | (x)         | (5)          | (NIL (NIL) (21) ((A B)) NIL (4 21))
      STOP    | (STOP CAR)                           | 0 | ((A B))        | NIL         | (21 10)      | NIL
      LDE     | (LDE (UPD) STOP)                     | 0 | (#<recipe> (A B)) | NIL      | (21)         | NIL
      AP0     | (LDE (UPD) AP0 STOP)                 | 1 | NIL            | NIL         | (23)         | ((#<recipe> (A B)) NIL (21))
      AP0     | (AP0 STOP)                           | 0 | ((A B))        | NIL         | (21)         | NIL
      UPD     | (LDE (LDC X UPD) AP0 STOP)           | 3 | (X (A B))      | NIL         | (21)         | NIL
      SOR     | (SOR (NON) (JOIN) STOP)              | 0 | ((A B))        | NIL         | (32)         | ((21))
      NON     | (SOR (LDC X NON) (JOIN) STOP)        | 2 | ((A B))        | NIL         | (9)          | ((21))
      NUMBER  | (LDC 5 NUMBER STOP)                  | 1 | (T (A B))      | NIL         | (21)         | NIL
      SYMBOL  | (LDC 5 SYMBOL STOP)                  | 1 | (F (A B))      | NIL         | (21)         | NIL
      TRACE   | (LDC L LDC X TRACE STOP)             | 2 | (X (A B))      | NIL         | (21)         | NIL
      READ    | ((READ RTN))                         | 3 | ((in 1))       | (NIL)       | (5)          | (((A B)) NIL (4 21))
      PRINT   | ((LDC x LDC y PRINT RTN))            | 5 | (x)            | (NIL)       | (5)          | (((A B)) NIL (4 21))
      IMPLODE | ((LDC (104 105) IMPLODE RTN))        | 4 | (hi)           | (NIL)       | (5)          | (((A B)) NIL (4 21))
      EXPLODE | ((LDC hi EXPLODE RTN))               | 4 | ((104 105))    | (NIL)       | (5)          | (((A B)) NIL (4 21))
      """;

  @TestFactory
  Stream<DynamicTest> eachFollowsItsRule() {
    return RULES
        .lines()
        .map(line -> line.split("\\s*\\|\\s*"))
        .map(row -> dynamicTest(row[0] + " in " + row[1], () -> check(row)));
  }

  private static void check(String[] row) {
    var machine =
        Machine.builder(Program.assemble("rule.secd", row[1]))
            .arguments("A", "B")
            .input("(in 1) more")
            .gcStress(true)
            .build();
    for (int i = 0; i < Integer.parseInt(row[2]); i++) {
      machine.step();
    }
    assertThat(machine.nextInstruction()).contains(row[0]);
    machine.step();
    assertThat(
            Stream.of(Register.S, Register.E, Register.C, Register.D)
                .map(register -> machine.get(register).toString()))
        .containsExactly(row[3], row[4], row[5], row[6]);
    assertThat(machine.get(Register.W).isNil()).isTrue();
  }

  @Test
  void aTailCallLeavesTheDumpAsItWasBeforeItsBranches() {
    String code = "(LDF (LDC T SEL (LDC NIL LDF (STOP) AP JOIN) (JOIN) RTN) AP STOP)";
    var machine = Machine.builder(Program.assemble("tail.secd", code)).tailCalls(true).build();
    for (int i = 0; i < 7; i++) {
      machine.step();
    }
    assertThat(machine.nextInstruction()).contains("STOP");
    assertThat(machine.get(Register.D)).hasToString("(NIL NIL (21))");
  }

  @Test
  void aRecipeWhoseValueIsARecipeGivesThatEachTime() {
    var program =
        Program.compile(
            "twice.lsp", "(LET (ADD (FORCE (FORCE R)) (FORCE (FORCE R))) (R DELAY (DELAY 4)))");
    assertThat(Machine.builder(program).build().run()).hasToString("8");
  }

  @Test
  void aChoiceIsAllowedOnceARecipeHasBeenForced() {
    var program = Program.compile("or.lsp", "(ADD (FORCE (DELAY 1)) (OR (NONE) 2))");
    assertThat(Machine.builder(program).build().run()).hasToString("3");
  }

  @Test
  void sorSavesTheOtherBranchInR() {
    var machine = Machine.builder(Program.assemble("or.secd", "(SOR (NON) (JOIN) STOP)")).build();
    machine.step();
    assertThat(machine.get(Register.R)).hasToString("((NIL) NIL (9) ((21)))");
    machine.step();
    assertThat(machine.get(Register.R)).hasToString("NIL");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (LD (0 . 0))             | LD (0 . 0) reaches past the last frame
          (LD X)                   | LD needs an index (frame . item), not X
          (LD (-1 . 0))            | LD needs an index
          (DUM LD (0 . 0))         | LD (0 . 0) reads the dummy frame
          (LDF (LD (0 . 0)) AP)    | LD (0 . 0) reads a missing argument
          (LDC)                    | LDC needs an operand in the code
          (SEL (JOIN))             | SEL needs two branches
          (CONS)                   | CONS needs two values on the stack
          (SEL (CAR) (CAR))        | CAR needs a value on the stack
          (RTN)                    | RTN needs the entry of a call
          (JOIN)                   | JOIN needs the entry of a branch
          (UPD)                    | UPD needs the entry of a recipe
          (LDE (LDC 1 RTN) AP0)    | RTN needs the entry of a call
          (LDF (RTN) RAP)          | RAP needs the dummy frame
          (LDC ((A) B) AP CAR)     | cannot apply ((A) B)
          (LDE (UPD) CAR)          | FORCE gives the value of a recipe
          (LDC 1 LDC A LEQ)        | LEQ needs a number, not A
          (LDC 1)                  | the code ends without RTN, JOIN or STOP
          (29)                     | 29 is not an instruction
          (READ)                   | READ is not an instruction of the book dialect
          (PRINT)                  | PRINT is not an instruction of the book dialect
          (IMPLODE)                | IMPLODE is not an instruction of the book dialect
          (EXPLODE)                | EXPLODE is not an instruction of the book dialect
          ((NON))                  | NON is not an instruction of the oxford dialect
          (SOR (JOIN) (JOIN) NON)  | NONE has no choice left
          (18446744073709551618 X) | 18446744073709551618 is not an instruction
          ((SOR (JOIN) (JOIN)))    | SOR is not an instruction of the oxford dialect
          ((LDC x LDC 1 ADD))      | ADD needs a number, not x
          ((LDC -1 IMPLODE))       | IMPLODE needs a character code, not -1
          ((LDC a IMPLODE))        | IMPLODE needs a character code or a forced list of them, not a
          ((LDC 1 EXPLODE))        | EXPLODE needs a symbol, not 1
          """)
  void badCodeIsAFaultThatLeavesTheRegistersAlone(String code, String message) {
    var machine = Machine.builder(Program.assemble("bad.secd", code)).build();
    assertThatThrownBy(machine::run)
        .isInstanceOf(SecdException.class)
        .hasMessageContaining(message);
    Value stack = machine.get(Register.S);
    assertThatThrownBy(machine::step).hasMessageContaining(message);
    assertThat(machine.get(Register.S)).isEqualTo(stack);
  }
}
