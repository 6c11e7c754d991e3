package secd.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Instruction;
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
    /** The instruction that a code list starts with. */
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

  private record Node(int cell, Shape shape) {
    // A record's own equals and hashCode take a third of a short trace's time to start.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Node node && node.cell == cell && node.shape == shape;
    }

    @Override
    public int hashCode() {
      return 31 * cell + shape.hashCode();
    }
  }

  /** A longer number would take longer to print than a step may. */
  private static final int LONGEST_NUMBER_IN_BITS = 10_000;

  private final Memory memory;
  private final CodeReader reader;
  private final LabelledGraph labels;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Node, Integer> numbers = new HashMap<>();

  private LegibleGraph(Vm vm) {
    memory = vm.memory();
    labels = vm.labels();
    reader = vm.code();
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

  public static String code(Vm vm, int list, int width) {
    return text(vm, list, Shape.CODE, width);
  }

  /** One instruction, with its operand unless that is code. */
  public static String instruction(Vm vm, Decoded decoded, int width) {
    String name = vm.code().nameAt(decoded.address());
    if (decoded.instruction().operands().areCode()) {
      return name + " (…)".repeat(decoded.operands().size());
    }
    return decoded.operands().isEmpty() ? name : name + " " + value(vm, decoded.operand(0), width);
  }

  /** The size of a number that has more than {@code mostBits}; null for any other cell. */
  static @Nullable String sizeIfHuge(Memory memory, int cell, int mostBits) {
    int bits =
        cell < memory.size() && memory.tag(cell) == Tag.BIG_INT
            ? memory.integer(cell).bitLength()
            : 0;
    return bits > mostBits ? "#<number of " + Diagnostic.count(bits, "bit") + ">" : null;
  }

  /** An environment with each closure as {@code (#<NAME> . environment)}, so that a cycle shows. */
  static String knot(Vm vm, int environment, int width) {
    return text(vm, environment, Shape.KNOT, width);
  }

  private static String text(Vm vm, int cell, Shape shape, int width) {
    var graph = new LegibleGraph(vm);
    return Diagnostic.printable(Printer.text(graph, graph.node(cell, shape), width), '·');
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
    String size = sizeIfHuge(memory, cell, LONGEST_NUMBER_IN_BITS);
    return size != null
        ? size
        : switch (nodes.get(node).shape()) {
          case OMEGA -> "Ω";
          case OPCODE -> reader.nameAt(cell);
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
    } else if (nodes.get(pair).shape() == Shape.CODE && reader.instructionAt(cell) != null) {
      return node(cell, Shape.OPCODE);
    }
    Shape shape =
        switch (nodes.get(pair).shape()) {
          case KNOT -> Shape.KNOT;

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
          case CODE -> afterOpcode(reader.instructionAt(cell));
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
