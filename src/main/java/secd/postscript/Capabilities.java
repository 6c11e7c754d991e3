package secd.postscript;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Set;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Comparison;
import secd.isa.Decoded;
import secd.isa.Effect;
import secd.isa.Instruction;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.isa.SourceInfo;

/** What the PostScript machine can run. */
final class Capabilities {
  /** The instructions, beside the operators on integers, that {@code machine.ps} has a rule for. */
  private static final Set<Instruction> RULES =
      Set.of(
          Op.LD,
          Op.LDC,
          Op.LDF,
          Op.AP,
          Op.RTN,
          Op.DUM,
          Op.RAP,
          Op.SEL,
          Op.JOIN,
          Op.CAR,
          Op.CDR,
          Op.ATOM,
          Op.CONS,
          Op.EQ,
          Op.STOP,
          Op.LDE,
          Op.UPD,
          Op.AP0,
          Comparison.LEQ);

  private static final Set<Instruction> LAST = Set.of(Op.RTN, Op.JOIN, Op.UPD, Op.STOP);
  private static final String REMEDY = "secd run can run this program";

  private Capabilities() {}

  static boolean has(Instruction instruction) {
    return instruction instanceof Primitive primitive
        ? primitive.postScript() != null
        : RULES.contains(instruction);
  }

  /** Refuses the first instruction that the code could reach and the machine lacks. */
  static void require(ObjectCode program) {
    if (!program.language().notation().hasNumberedOpcodes()) {
      throw refusal(program, program.code(), "the " + program.language());
    }
    var waiting = new ArrayDeque<>(List.of(program.code()));
    while (!waiting.isEmpty()) {
      Decoded decoded = program.codeReader().decode(waiting.pop());
      if (decoded == null || LAST.contains(decoded.instruction())) {
        continue;
      } else if (!has(decoded.instruction())) {
        throw refusal(program, decoded.address(), describe(decoded.instruction()));
      }
      waiting.push(decoded.next());
      for (int i = decoded.code().size() - 1; i >= 0; i--) {
        waiting.push(decoded.code().get(i));
      }
    }
    if (program.language().isLazy()) {
      throw refusal(program, program.code(), "the " + program.language());
    }
  }

  private static String describe(Instruction instruction) {
    if (instruction instanceof Primitive) {
      return instruction.mnemonic() + ": this operator has no PostScript form";
    } else if (instruction.effects().contains(Effect.CHOICE)) {
      return (instruction == Op.SOR ? "OR (SOR)" : "NONE (NON)") + ": it has no backtracking";
    }
    return instruction.mnemonic()
        + (instruction.family() == Instruction.Family.OXFORD
            ? ", which belongs to the Oxford machine's input and output"
            : "");
  }

  private static Fault refusal(ObjectCode program, int code, String what) {
    SourceInfo info = program.debugInfo().of(program.memory(), code);
    Position at = info == null ? null : info.at();
    return new Fault(Fault.Kind.COMPILE, at, "the PostScript machine cannot run " + what, REMEDY);
  }
}
