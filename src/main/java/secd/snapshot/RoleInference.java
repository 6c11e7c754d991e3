package secd.snapshot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Op;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Dumps;
import secd.vm.Register;

/** Finds the closures and the calls in a snapshot that gives its Cons cells no roles. */
final class RoleInference {
  private final Memory memory;
  private final Map<Integer, Boolean> endsInJoin = new HashMap<>();

  private final CodeReader reader;

  RoleInference(CodeReader reader) {
    this.reader = reader;
    this.memory = reader.memory();
  }

  void infer(Map<Register, Integer> registers) {
    calls(requireNonNull(registers.get(Register.C)), requireNonNull(registers.get(Register.D)));
    closures();
  }

  /** The entry on top of the dump is a branch's if the code ends in JOIN, and else a call's. */
  private void calls(int c, int d) {
    var seen = new BitSet();
    int code = c;
    for (int dump = d; memory.isPair(dump) && !seen.get(dump); dump = Dumps.rest(memory, dump)) {
      seen.set(dump);
      if (!endsInJoin(code)) {
        setTag(dump, Tag.CALL);
        if (!memory.isPair(memory.cdr(dump)) || !memory.isPair(memory.cdr(memory.cdr(dump)))) {
          return; // The check of the dump reports it.
        }
      }
      code = Dumps.code(memory, dump);
    }
  }

  private boolean endsInJoin(int code) {
    var passed = new ArrayList<Integer>();
    Decoded at = reader.decode(code);
    while (at != null
        && at.instruction() != Op.JOIN
        && at.instruction() != Op.RTN
        && endsInJoin.putIfAbsent(at.address(), false) == null) {
      passed.add(at.address());
      at = reader.decode(at.next());
    }
    boolean joins =
        at != null && endsInJoin.getOrDefault(at.address(), at.instruction() == Op.JOIN);
    passed.forEach(address -> endsInJoin.put(address, joins));
    return joins;
  }

  /** A closure is a pair, outside the code, whose car is the operand of an LDF. */
  private void closures() {
    var bodies = new BitSet();
    var operands = new BitSet();
    for (int cell = 0; cell < memory.size(); cell++) {
      Decoded at = reader.instructionAt(cell) == Op.LDF ? reader.decode(cell) : null;
      if (at != null && reader.instructionAt(at.operand(0)) != null) {
        bodies.set(at.operand(0));
        operands.set(memory.cdr(cell));
      }
    }
    for (int cell = 0; cell < memory.size(); cell++) {
      if (memory.tag(cell) == Tag.CONS && bodies.get(memory.car(cell)) && !operands.get(cell)) {
        setTag(cell, Tag.CLOSURE);
      }
    }
  }

  private void setTag(int cons, byte tag) {
    memory.retag(cons, tag);
  }
}
