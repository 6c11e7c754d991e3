package secd.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;
import secd.vm.Dumps;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * The rule that applies next, and what its variables stand for.
 *
 * @param before the parts that the rule works on; the rests s, e, c and d are left as letters
 * @param after the same, once the step is made
 */
record Rule(String mnemonic, String text, Map<String, String> before, Map<String, String> after) {
  private static final int WIDTH = 22;
  private static final int CODE_WIDTH = 14;
  private static final List<Register> SHOWN =
      List.of(Register.S, Register.E, Register.C, Register.D);
  private static final Set<String> DATA = Set.of("a", "b", "x", "v", "i", "j", "e'");
  private static final Set<String> CODE = Set.of("c'", "ct", "cf", "cx", "c1", "c2");

  /**
   * The rule of {@code now}, or null if C starts with no instruction.
   *
   * @param next the machine one step on; null if that step faults
   */
  static @Nullable Rule of(Vm now, @Nullable Vm next) {
    Instruction instruction = now.next();
    if (instruction == null) {
      return null;
    }
    String text = next == null ? instruction.rule() : textFor(instruction, now, next);
    var before = new LinkedHashMap<String, String>();
    String[] sides = text.split(" -> |, ", -1);
    match(sides[0], now, before);
    var after = new LinkedHashMap<>(before);
    if (next != null && !next.isHalted()) {
      match(sides[1], next, after);
    }
    return new Rule(instruction.mnemonic(), text, before, after);
  }

  /** The instruction's rule, unless the step that was really made is one of its exceptions. */
  private static String textFor(Instruction instruction, Vm now, Vm next) {
    Memory memory = next.memory();
    int dump = next.get(Register.D);
    boolean keptDump = dump == now.get(Register.D);
    boolean keptEnvironment = next.get(Register.E) == now.get(Register.E);
    if (instruction == Op.AP0 && keptDump) {
      return "(x . s) e (AP0 . c) d -> (x . s) e c d, as x needs no forcing";
    } else if (instruction == Op.AP && keptDump && keptEnvironment) {
      return "(x . s) e (AP . c) d -> (x . s) e c d, as the program's value x is no function";
    } else if (instruction == Op.STOP && now.dialect() == Dialect.OXFORD) {
      return next.isHalted()
          ? "s e (STOP . c) d -> the machine halts, as nothing is left to force"
          : "s e (STOP . c) d -> the next part of the value is started, and returns to this STOP";
    } else if ((instruction == Op.AP || instruction == Op.RAP)
        && (keptDump || Dumps.rest(memory, dump) != now.get(Register.D))) {
      return instruction.rule().replace("(s e c . d)", "d'")
          + ", as a call in tail position returns to its caller's caller";
    }
    return instruction.rule();
  }

  /** Matches one side of a rule, which reads as S-expressions, against the registers. */
  private static void match(String side, Vm vm, Map<String, String> values) {
    List<Datum> patterns = Reader.readAll(new Source("rule", side), LexicalSyntax.OXFORD);
    for (int i = 0; i < SHOWN.size(); i++) {
      match(patterns.get(i), vm.get(SHOWN.get(i)), vm, values);
    }
  }

  private static void match(Datum pattern, int cell, Vm vm, Map<String, String> values) {
    Memory memory = vm.memory();
    if (pattern instanceof Datum.Pair pair && memory.isPair(cell)) {
      match(pair.car(), memory.car(cell), vm, values);
      match(pair.cdr(), memory.cdr(cell), vm, values);
    } else if (pattern instanceof Datum.Symbol variable && DATA.contains(variable.name())) {
      values.put(variable.name(), new ShortTexts(vm).text(cell, WIDTH));
    } else if (pattern instanceof Datum.Symbol variable && CODE.contains(variable.name())) {
      values.put(variable.name(), new ShortTexts(vm).code(cell, CODE_WIDTH));
    }
  }
}
