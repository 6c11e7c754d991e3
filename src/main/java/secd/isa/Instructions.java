package secd.isa;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds instructions by opcode and by mnemonic. */
public final class Instructions {
  /** LKIT-2's object files number LDE, UPD and AP0 from 33. */
  private static final int LKIT_OFFSET = 11;

  private static final @Nullable Instruction[] BY_OPCODE = new Instruction[256];
  private static final Map<String, Instruction> BY_MNEMONIC = new HashMap<>();

  static {
    for (Instruction instruction : all()) {
      if (instruction.opcode() != Instruction.NO_OPCODE) {
        BY_OPCODE[instruction.opcode()] = instruction;
      }
      BY_MNEMONIC.put(instruction.mnemonic(), instruction);
    }
    for (Op op : List.of(Op.LDE, Op.UPD, Op.AP0)) {
      BY_OPCODE[op.opcode() + LKIT_OFFSET] = op;
    }
  }

  private Instructions() {}

  /** All but Scheme's, which a LispKit program should not have to wait for. */
  public static List<Instruction> all() {
    var all = new ArrayList<Instruction>(List.of(Op.values()));
    all.addAll(List.of(Primitive.values()));
    all.addAll(List.of(Comparison.values()));
    return all;
  }

  public static List<Instruction> of(Instruction.Family family) {
    List<Instruction> members = new ArrayList<>();
    for (Instruction instruction : all()) {
      if (instruction.family() == family) {
        members.add(instruction);
      }
    }
    return List.copyOf(members);
  }

  public static @Nullable Instruction withOpcode(long opcode) {
    return opcode >= 0 && opcode < BY_OPCODE.length ? BY_OPCODE[(int) opcode] : null;
  }

  /** The instruction called {@code mnemonic}, in any case. */
  public static @Nullable Instruction named(String mnemonic) {
    return BY_MNEMONIC.get(mnemonic.toUpperCase(Locale.ROOT));
  }

  /** The instructions that only notations with Scheme source have. */
  public static List<Instruction> ofScheme() {
    return List.copyOf(OfScheme.BY_MNEMONIC.values());
  }

  /** The one of those that is called {@code mnemonic}, in upper case. */
  public static @Nullable Instruction ofSchemeNamed(String mnemonic) {
    return OfScheme.BY_MNEMONIC.get(mnemonic);
  }

  /** This class is set up when it is first used. */
  private static final class OfScheme {
    static final Map<String, Instruction> BY_MNEMONIC = new LinkedHashMap<>();

    static {
      for (Instruction[] table : List.of(SchemeOp.values(), Builtin.values())) {
        for (Instruction instruction : table) {
          BY_MNEMONIC.put(instruction.mnemonic(), instruction);
        }
      }
    }
  }
}
