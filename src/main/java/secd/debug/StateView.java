package secd.debug;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import secd.diagnostic.Diagnostic;
import secd.isa.Instruction;
import secd.isa.Names;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Role;
import secd.memory.Tag;
import secd.replay.Reachability;
import secd.replay.Replay;
import secd.trace.JsonlTrace;
import secd.view.AnsiStyle;
import secd.view.LegibleGraph;
import secd.view.StepAnnotations;
import secd.vm.Register;
import secd.vm.Vm;

/** A debugger's answers about the present state of a run, as lines of text. */
public final class StateView {
  private static final int WIDTH = 76;
  private static final int LONGEST_ANSWER = 2000;

  private final Replay replay;
  private final AnsiStyle ink;

  public StateView(Replay replay, AnsiStyle ink) {
    this.replay = replay;
    this.ink = ink;
  }

  /** What the last step did, where the machine is, and its registers. */
  public List<String> summary() {
    Vm vm = replay.vm();
    var lines = new ArrayList<String>();
    StepAnnotations.of(replay, WIDTH).forEach(remark -> lines.add(ink.remark(remark)));
    if (vm.isHalted()) {
      String value = LegibleGraph.value(vm, vm.result(), LONGEST_ANSWER);
      lines.add(ink.heading("step " + vm.steps() + ": halted with " + value));
      return lines;
    }
    lines.add(ink.heading("step " + vm.steps() + ": " + instruction()));
    SourceInfo note = vm.note();
    if (note != null) {
      lines.add(note.at().excerpt());
    }
    for (Register register : JsonlTrace.REGISTERS) {
      if (register != Register.R || vm.get(register) != Cells.NIL) {
        lines.add("  " + register + " = " + LegibleGraph.register(vm, register, WIDTH - 4));
      }
    }
    return lines;
  }

  /** The next instruction, and where it comes from. */
  private String instruction() {
    Vm vm = replay.vm();
    Instruction next = vm.next();
    SourceInfo note = vm.note();
    String mnemonic = next == null ? "no instruction" : next.mnemonic();
    return note == null
        ? mnemonic
        : mnemonic + " in " + Diagnostic.cut(note.function()) + " at " + note.at();
  }

  public String register(Register register) {
    Vm vm = replay.vm();
    int cell = vm.get(register);
    if (register == Register.FF) {
      int free = vm.memory().size() - vm.memory().inUse();
      return "FF = " + Diagnostic.count(free, "free cell") + (free == 0 ? "" : at(cell));
    }
    return register + " = " + LegibleGraph.register(vm, register, LONGEST_ANSWER) + at(cell);
  }

  /** Each variable in scope, innermost first, with its value. */
  public Map<String, String> variables() {
    Vm vm = replay.vm();
    Memory memory = vm.memory();
    var variables = new LinkedHashMap<String, String>();
    SourceInfo note = vm.note();
    int frames = vm.get(Register.E);
    for (Names names = note == null ? null : note.names();
        names != null && memory.isPair(frames);
        names = names.outer(), frames = memory.cdr(frames)) {
      int items = memory.car(frames);
      for (String name : names.variables()) {
        variables.putIfAbsent(name, name + binding(frames, items));
        items = memory.isPair(items) ? memory.cdr(items) : items;
      }
    }
    return variables;
  }

  private String binding(int frames, int items) {
    Memory memory = replay.vm().memory();
    if (memory.tag(frames) == Tag.DUMMY) {
      return " is not yet set: its frame is the dummy Ω";
    } else if (!memory.isPair(items)) {
      return " was given no argument";
    }
    int value = memory.car(items);
    return " = " + LegibleGraph.value(replay.vm(), value, LONGEST_ANSWER) + at(value);
  }

  private static String at(int cell) {
    return "  (cell " + cell + ")";
  }

  public String cell(int address) {
    Memory memory = replay.vm().memory();
    String start = "cell " + address + ": ";
    if (memory.tag(address) == Tag.FREE) {
      return start + "free";
    }
    String value = LegibleGraph.value(replay.vm(), address, WIDTH);
    if (memory.isAtom(address)) {
      return start + (memory.isInt(address) ? "int " : "symbol ") + value;
    }
    Role role = Role.of(memory.tag(address));
    return start
        + (role == null ? "cons" : "cons (" + role.key + ")")
        + (", car " + memory.car(address) + ", cdr " + memory.cdr(address) + " = " + value);
  }

  /** Which step last wrote a cell. The search comes back to the present state. */
  public String lastWrite(int address) {
    long now = replay.step();
    OptionalLong written = replay.lastWrite(address);
    if (written.isEmpty()) {
      return "no step has written cell " + address;
    }
    replay.goTo(written.getAsLong() - 1);
    String answer =
        "cell " + address + " was last written by step " + replay.step() + ": " + instruction();
    replay.goTo(now);
    return answer;
  }

  public String keepers(int address) {
    if (replay.vm().memory().tag(address) == Tag.FREE) {
      return "cell " + address + " is on the free list";
    }
    List<Register> keepers = new Reachability(replay.vm()).keepers(address);
    return keepers.isEmpty()
        ? "cell " + address + " is garbage: no register reaches it"
        : "cell "
            + address
            + " is kept alive by "
            + keepers.stream().map(Register::name).collect(Collectors.joining(", "));
  }
}
