package secd.debug;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import secd.compiler.Compiler;
import secd.diagnostic.Diagnostic;
import secd.isa.Rule;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.Role;
import secd.memory.Tag;
import secd.replay.Replay;
import secd.view.AnsiStyle;
import secd.view.CellView;
import secd.view.FrameView;
import secd.view.LegibleGraph;
import secd.view.Reachability;
import secd.view.ResultView;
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
      String how = ResultView.outcome(vm, () -> ResultView.value(vm, vm.result(), LONGEST_ANSWER));
      lines.add(ink.heading("step " + vm.steps() + ": halted" + how));
      return lines;
    }
    lines.add(ink.heading("step " + vm.steps() + ": " + instruction()));
    SourceInfo info = vm.sourceInfo();
    if (info != null) {
      lines.add(info.at().excerpt());
    }
    for (Register register : Register.SHOWN) {
      if (register != Register.R || vm.get(register) != Cells.NIL) {
        lines.add("  " + register + " = " + LegibleGraph.register(vm, register, WIDTH - 4));
      }
    }
    return lines;
  }

  /** The next instruction, and where it comes from. */
  private String instruction() {
    Vm vm = replay.vm();

    SourceInfo info = vm.sourceInfo();
    String mnemonic =
        Objects.requireNonNullElse(
            vm.nextName(),
            vm.nextCase() == Rule.Case.END_OF_CODE ? "the end of the code" : "no instruction");
    return info == null
        ? mnemonic
        : mnemonic + " in " + Diagnostic.cut(info.function()) + " at " + info.at();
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
    return variables(FrameView.of(replay.vm(), Compiler.MAX_NESTING, 0));
  }

  /** The same without Scheme's library, whose frames lie outside the program's. */
  public Collection<String> ownVariables() {
    List<FrameView> frames = FrameView.of(replay.vm(), Compiler.MAX_NESTING, 0);
    return variables(frames.stream().takeWhile(frame -> !isOfSchemeLibrary(frame)).toList())
        .values();
  }

  private boolean isOfSchemeLibrary(FrameView frame) {
    return replay.vm().language().notation().hasSchemeSource()
        && !frame.variables().isEmpty()
        && frame.variables().stream().allMatch(this::isLibraryFunction);
  }

  /** Whether a variable holds the library's function of its own name. */
  private boolean isLibraryFunction(FrameView.Variable variable) {
    Memory memory = replay.vm().memory();
    if (variable.value() == FrameView.MISSING || !memory.isClosure(variable.value())) {
      return false;
    }
    SourceInfo code = replay.vm().debugInfo().of(memory, memory.car(variable.value()));
    return code != null
        && code.at().source().isPrelude()
        && code.function().equals(variable.name());
  }

  private Map<String, String> variables(List<FrameView> frames) {
    var variables = new LinkedHashMap<String, String>();
    for (FrameView frame : frames) {
      frame
          .variables()
          .forEach(
              variable ->
                  variables.putIfAbsent(
                      variable.name(), variable.name() + binding(frame, variable.value())));
    }
    return variables;
  }

  private String binding(FrameView frame, int value) {
    if (frame.isDummy()) {
      return " is not yet set: its frame is the dummy Ω";
    } else if (value == FrameView.MISSING) {
      return " was given no argument";
    } else if (replay.vm().memory().scheme().is(Kind.UNASSIGNED, value)) {
      return " is not yet defined";
    }
    return " = " + ResultView.value(replay.vm(), value, LONGEST_ANSWER) + at(value);
  }

  private static String at(int cell) {
    return "  (cell " + cell + ")";
  }

  public String cell(int address) {
    CellView cell = CellView.at(replay.vm(), address);
    String start = "cell " + address + ": ";
    if (cell.kind() == CellView.Kind.FREE) {
      return start + cell.kind().label;
    }
    String value = LegibleGraph.value(replay.vm(), address, WIDTH);
    Memory memory = replay.vm().memory();
    if (cell.kind() == CellView.Kind.VECTOR) {
      String more = cell.elements().size() < memory.parts(address).length ? " …" : "";
      String cells = cell.elements().stream().map(each -> " " + each).collect(Collectors.joining());
      return start
          + cell.text()
          + (cells.isEmpty() ? "" : ", cells" + cells + more)
          + " = "
          + value;
    } else if (cell.isAtom()) {
      return start + typeOfAtom(memory, address) + " " + value;
    }
    Role role = Role.of(memory.tag(address));
    return start
        + (role == null ? "cons" : "cons (" + role.key + ")")
        + (", car " + cell.car() + ", cdr " + cell.cdr() + " = " + value);
  }

  private static String typeOfAtom(Memory memory, int atom) {
    Kind kind = memory.scheme().kind(atom);
    if (kind != null) {
      return kind.key;
    }
    return memory.isInt(atom) ? "int" : memory.isSymbol(atom) ? "symbol" : "float";
  }

  /** Which step last wrote a cell. The run comes back to the present state. */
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
    List<Register> keepers = Reachability.allKeepers(replay.vm(), address);
    return keepers.isEmpty()
        ? "cell " + address + " is garbage: no register reaches it"
        : "cell "
            + address
            + " is kept alive by "
            + keepers.stream().map(Register::name).collect(Collectors.joining(", "));
  }
}
