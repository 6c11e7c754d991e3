package secd.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Programs;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;

/** A RULE or a FORM with a mistake is refused at its place, which ^ marks here, with a remedy. */
class NotationMistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ^(RULE)                                             | no arrow
          ^(RULE s e (K . c) d->s e c d)                      | no arrow
          (RULE s (K . c) d ^-> s e c d)                      | 3 patterns
          (RULE s e (K . c) d r ^-> s e c d)                  | 5 patterns
          (RULE s e (K . c) d ^-> s e c)                      | 3 templates
          (RULE s e (K . c) d ^-> s e c (WHEN T))             | 3 templates
          (RULE s e (K . c) d ^-> s e c (SET-CAR s e))        | 3 templates
          (RULE s e (K . c) d -> s e c d ^r)                  | not a clause
          (RULE s e (K . c) d -> s e c d ^(WHER x 1))         | not a clause
          (RULE s e ^c d -> s e c d)                          | name of the instruction
          (RULE s e (^3 . c) d -> s e c d)                    | name of the instruction
          (RULE s e (^_ . c) d -> s e c d)                    | name of the instruction
          (RULE s e (^STOP . c) d -> s e c d)                 | STOP cannot
          (NAMES (HALT STOP)) (RULE s e (^HALT) d -> s e s d) | STOP cannot
          (RULE (x ^X . s) e (K . c) d -> s e c d)            | X is bound twice
          (RULE s e (K . c) d -> (^extra . s) e c d)          | extra is neither
          (RULE s e (K . c) d -> (^T . s) e c d)              | T is neither
          (RULE s _ (K . c) d -> s ^_ c d)                    | _ is neither
          (RULE s e (K . c) d -> s e c d (WHERE ^s 1))        | s is bound twice
          (RULE s e (K . c) d -> s e c d (WHERE ^(x) 1))      | cannot name a variable
          (RULE s e (K . c) d -> s e c d ^(WHERE x))          | WHERE takes 2 operands
          (RULE s e (K . c) d -> s e c d (WHERE x ^x))        | x is not bound
          (RULE s e (K . c) d -> s e c d (WHEN ^y) (WHERE y 1)) | y is not bound
          (RULE s e (K . c) d -> s e c d (WHEN (^NULL s)))    | NULL is not an operator
          (RULE s e (K . c) d -> s e c d (WHEN ^(EQ s)))      | EQ takes 2 operands but has 1
          (RULE s e (K . c) d -> s e c d (WHEN ^(CAR . s)))   | no dot
          (RULE s e (K sel . c) d -> s e (^SEL sel . c) d)    | could be the instruction
          (RULE (^T . s) e (K . c) d -> s e c d)              | T is a variable here
          (RULE s e (AP ^RTN . c) d -> s e c d)               | RTN is a variable here
          (FORM (F add) (add add ^ADD))                       | could be the instruction
          (FORM (F x) (x ^2 MUL))                             | where an instruction is due
          (FORM (F x) (x ^(CAR x)))                           | where an instruction is due
          (NAMES (AP ^APP))                                   | APP is no instruction, but AP is
          ^(FORM (F x))                                       | two parts
          (FORM ^F (NIL))                                     | a list of its name
          (FORM (^1 x) (x))                                   | cannot name
          (FORM (F x ^x) (x))                                 | two operands
          (FORM (F x) ^CAR)                                   | a list of instructions
          (FORM (F x) (x ^CARR))                              | CARR is neither
          (FORM (F x) (LDF (^y RTN)))                         | y is neither
          (FORM (F x) (LDC ^x))                               | LDC lacks an operand
          (FORM (F x) (x ^SEL (JOIN)))                        | SEL lacks an operand
          (FORM (F x) (LD (INDEX ^y)))                        | y is none
          (FORM (F) (NIL)) ^(FORM (f) (NIL))                  | defined twice
          """)
  void isRefusedAtItsPlace(String marked, String message) {
    String file = "(" + marked + ")";
    Diagnostic error =
        catchThrowableOfType(Fault.class, () -> Programs.in(file.replace("^", ""))).first();

    assertThat(error.message()).contains(message);
    assertThat(error.at().start()).isEqualTo(file.indexOf('^'));
    assertThat(error.remedies()).isNotEmpty();
  }

  @Test
  void aHugeRuleIsRefusedWithoutRecursion() {
    String deep = "(".repeat(100_000) + "x" + ")".repeat(100_000);

    assertThatThrownBy(() -> Programs.in("((RULE " + deep + " e (K . c) d -> x e c d))"))
        .hasMessageContaining("limit of 500 items");
  }
}
