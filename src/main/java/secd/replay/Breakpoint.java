package secd.replay;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.isa.Decoded;
import secd.isa.Instruction;
import secd.isa.Notation;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.memory.Memory;
import secd.vm.Vm;

/**
 * A condition to stop on. It depends only on the present state, so it also works backwards.
 *
 * @param place what it stops at, in words
 */
public record Breakpoint(String place, Predicate<Vm> holds) {
  public static Breakpoint atInstruction(Instruction instruction, Notation notation) {
    return new Breakpoint(
        "each " + notation.nameOf(instruction), vm -> instruction.equals(vm.next()));
  }

  /** At the first instruction of each function called {@code name}; empty if there is none. */
  public static Optional<Breakpoint> atFunction(Vm vm, String name) {
    Memory memory = vm.memory();
    var entries = new ArrayList<SourceInfo>();
    for (int cell = 0; cell < memory.size(); cell++) {
      Decoded at = vm.code().instructionAt(cell) == Op.LDF ? vm.code().decode(cell) : null;
      SourceInfo first = at == null ? null : vm.debugInfo().of(memory, at.operand(0));
      if (isFunctionBody(first) && requireNonNull(first).function().equals(name)) {
        entries.add(first);
      }
    }
    return atNotes("the start of " + name, entries);
  }

  /**
   * Where each call of a function first comes to {@code line}, in the code lists {@code heads};
   * empty if the line has no code.
   */
  public static Optional<Breakpoint> atLine(Vm vm, List<Integer> heads, String file, int line) {
    Memory memory = vm.memory();
    var firsts = new ArrayList<SourceInfo>();
    var waiting = new ArrayDeque<>(heads.stream().map(head -> new Block(head, false)).toList());
    var seen = new HashSet<Integer>();
    while (!waiting.isEmpty()) {
      Block block = waiting.pop();
      boolean hasStopped = block.hasStopped();
      for (Decoded at = vm.code().decode(block.code());
          at != null && seen.add(at.address());
          at = vm.code().decode(at.next())) {
        SourceInfo info = vm.debugInfo().of(memory, at.address());
        if (!hasStopped && info != null && isOn(info.at(), file, line)) {
          firsts.add(info);
          hasStopped = true;
        }
        for (int code : at.code()) {
          boolean isNewCall =
              at.instruction() == Op.LDF && isFunctionBody(vm.debugInfo().of(memory, code));
          waiting.push(new Block(code, hasStopped && !isNewCall));
        }
      }
    }
    return atNotes("line " + line + " of " + file, firsts);
  }

  /** A code list, and whether the code that leads to it has stopped on the line already. */
  private record Block(int code, boolean hasStopped) {}

  private static boolean isFunctionBody(@Nullable SourceInfo first) {
    return first != null && first.names() != null && first.names().areParameters();
  }

  private static boolean isOn(Position at, String file, int line) {
    String name = at.source().name();
    return at.line() == line && (name.equals(file) || name.endsWith("/" + file));
  }

  /**
   * Instructions are matched by the identity of their SourceInfo, since the collector reuses
   * addresses.
   */
  private static Optional<Breakpoint> atNotes(String place, List<SourceInfo> debugInfo) {
    Set<SourceInfo> instructions = Collections.newSetFromMap(new IdentityHashMap<>());
    instructions.addAll(debugInfo);
    return debugInfo.isEmpty()
        ? Optional.empty()
        : Optional.of(new Breakpoint(place, vm -> instructions.contains(vm.sourceInfo())));
  }
}
