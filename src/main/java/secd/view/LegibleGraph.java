package secd.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.isa.DebugInfo;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.LabelledGraph;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Graph;
import secd.syntax.Printer;
import secd.vm.Dumps;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * The registers as a person reads them: code as mnemonics, closures by name, a dummy frame as Ω.
 * Whether a number is an opcode depends on where it stands, so a node is a cell and its shape.
 */
public final class LegibleGraph implements Graph {
  private enum Shape {
    VALUE,
    /** A value whose closures are opened to show their environments. */
    KNOT,
    /** The code of an opened closure. */
    NAME,
    /** The placeholder of a dummy frame. */
    OMEGA,
    OPCODE,
    CODE,
    CONSTANT_THEN_CODE,
    BRANCH_THEN_CODE,
    TWO_BRANCHES,
    DUMP,
    DUMP_E,
    DUMP_C,
    CHOICES,
    CHOICE_E,
    CHOICE_C,
    CHOICE_D
  }

  private record Node(int cell, Shape shape) {}

  private final Memory memory;
  private final LabelledGraph labels;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Node, Integer> numbers = new HashMap<>();

  private LegibleGraph(Memory memory, DebugInfo notes) {
    this.memory = memory;
    this.labels = new LabelledGraph(memory, notes);
  }

  /** What a register holds, cut to {@code width}. */
  public static String register(Vm vm, Register register, int width) {
    Shape shape =
        switch (register) {
          case C -> Shape.CODE;
          case D -> Shape.DUMP;
          case R -> Shape.CHOICES;
          default -> Shape.VALUE;
        };
    return text(vm, vm.get(register), shape, width);
  }

  public static String value(Vm vm, int cell, int width) {
    return text(vm, cell, Shape.VALUE, width);
  }

  /** An environment with each closure as {@code (#<NAME> . environment)}, so that a cycle shows. */
  static String knot(Vm vm, int environment, int width) {
    return text(vm, environment, Shape.KNOT, width);
  }

  private static String text(Vm vm, int cell, Shape shape, int width) {
    var graph = new LegibleGraph(vm.memory(), vm.notes());
    return Printer.text(graph, graph.node(cell, shape), width).replaceAll("\\p{Cc}", "·");
  }

  private int node(int cell, Shape shape) {
    return numbers.computeIfAbsent(
        new Node(cell, shape),
        node -> {
          nodes.add(node);
          return nodes.size() - 1;
        });
  }

  @Override
  public @Nullable String leaf(int node) {
    int cell = nodes.get(node).cell();
    return switch (nodes.get(node).shape()) {
      case OMEGA -> "Ω";
      case OPCODE -> requireNonNull(Instructions.withOpcode(memory.word(cell))).mnemonic();
      case KNOT -> memory.isClosure(cell) ? null : labels.leaf(cell);
      default -> labels.leaf(cell);
    };
  }

  @Override
  public boolean isNil(int node) {
    return memory.isNil(nodes.get(node).cell());
  }

  @Override
  public int car(int pair) {
    int cell = nodes.get(pair).cell();
    if (memory.isClosure(cell)) {
      return node(cell, Shape.NAME);
    } else if (memory.tag(cell) == Tag.DUMMY) {
      return node(cell, Shape.OMEGA);
    }
    Shape shape =
        switch (nodes.get(pair).shape()) {
          case KNOT -> Shape.KNOT;
          case CODE -> Instructions.at(memory, cell) == null ? Shape.VALUE : Shape.OPCODE;
          case BRANCH_THEN_CODE, TWO_BRANCHES, DUMP_C, CHOICE_C -> Shape.CODE;
          case DUMP -> Dumps.startsWithCall(memory, cell) ? Shape.VALUE : Shape.CODE;
          case CHOICE_D -> Shape.DUMP;
          default -> Shape.VALUE;
        };
    return node(memory.car(cell), shape);
  }

  @Override
  public int cdr(int pair) {
    int cell = nodes.get(pair).cell();
    Shape shape =
        switch (nodes.get(pair).shape()) {
          case KNOT -> Shape.KNOT;
          case CODE -> afterOpcode(Instructions.at(memory, cell));
          case CONSTANT_THEN_CODE, BRANCH_THEN_CODE -> Shape.CODE;
          case TWO_BRANCHES -> Shape.BRANCH_THEN_CODE;
          case DUMP -> Dumps.startsWithCall(memory, cell) ? Shape.DUMP_E : Shape.DUMP;
          case DUMP_E -> Shape.DUMP_C;
          case DUMP_C -> Shape.DUMP;
          case CHOICES -> Shape.CHOICE_E;
          case CHOICE_E -> Shape.CHOICE_C;
          case CHOICE_C -> Shape.CHOICE_D;
          case CHOICE_D -> Shape.CHOICES;
          default -> Shape.VALUE;
        };
    return node(memory.cdr(cell), shape);
  }

  private static Shape afterOpcode(@Nullable Instruction instruction) {
    return switch (instruction == null ? Instruction.Operands.NONE : instruction.operands()) {
      case NONE -> Shape.CODE;
      case INDEX, CONSTANT -> Shape.CONSTANT_THEN_CODE;
      case CODE -> Shape.BRANCH_THEN_CODE;
      case TWO_CODES -> Shape.TWO_BRANCHES;
    };
  }
}
