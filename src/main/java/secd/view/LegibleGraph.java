package secd.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.LabelledGraph;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Graph;
import secd.syntax.Printer;
import secd.syntax.SchemeText;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * The registers as a person reads them: code as mnemonics, closures by name, a dummy frame as Ω. A
 * node is a cell and its {@link Reading}.
 */
public final class LegibleGraph implements Graph {
  private record Node(int cell, Reading reading) {
    // A record's own equals and hashCode take a third of a short trace's time to start.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Node node && node.cell == cell && node.reading == reading;
    }

    @Override
    public int hashCode() {
      return 31 * cell + reading.hashCode();
    }
  }

  /** A longer number would take longer to print than a step may. */
  private static final int LONGEST_NUMBER_IN_BITS = 10_000;

  /** The text is cut to this, so no more of a string or a vector need be looked at. */
  private final int width;

  private final Memory memory;
  private final CodeReader reader;
  private final LabelledGraph labels;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Node, Integer> numbers = new HashMap<>();

  private LegibleGraph(Vm vm, int width) {
    this.width = width;
    memory = vm.memory();
    labels = vm.labels();
    reader = vm.code();
  }

  /** What a register holds, cut to {@code width}. */
  public static String register(Vm vm, Register register, int width) {
    return text(vm, vm.get(register), Reading.of(register), width);
  }

  public static String value(Vm vm, int cell, int width) {
    return text(vm, cell, Reading.VALUE, width);
  }

  public static String code(Vm vm, int list, int width) {
    return text(vm, list, Reading.CODE, width);
  }

  /** One instruction, with those of its operands that are not code. */
  public static String instruction(Vm vm, Decoded decoded, int width) {
    var text = new StringBuilder(vm.code().nameAt(decoded.address()));
    for (int i = 0; i < decoded.operands().size(); i++) {
      text.append(' ').append(decoded.isCode(i) ? "(…)" : value(vm, decoded.operand(i), width));
    }
    return text.toString();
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
    return text(vm, environment, Reading.KNOT, width);
  }

  public static String text(Vm vm, int cell, Reading reading, int width) {
    var graph = new LegibleGraph(vm, width);
    return Diagnostic.printable(Printer.text(graph, graph.node(cell, reading), width), '·');
  }

  private int node(int cell, Reading reading) {
    return numbers.computeIfAbsent(
        new Node(cell, reading),
        node -> {
          nodes.add(node);
          return nodes.size() - 1;
        });
  }

  @Override
  public @Nullable String leaf(int node) {
    int cell = nodes.get(node).cell();
    if (memory.scheme().is(Kind.STRING, cell)) {
      int[] text = memory.scheme().elements(cell);
      return SchemeText.string(new String(text, 0, Math.min(text.length, width)));
    }
    String size = sizeIfHuge(memory, cell, LONGEST_NUMBER_IN_BITS);
    return size != null
        ? size
        : switch (nodes.get(node).reading()) {
          case OMEGA -> "Ω";
          case OPCODE -> reader.nameAt(cell);
          case KNOT -> memory.isClosure(cell) ? null : labels.leaf(cell);
          default -> labels.leaf(cell);
        };
  }

  @Override
  public int @Nullable [] elements(int node) {
    int[] cells = labels.elements(nodes.get(node).cell());
    return cells == null
        ? null
        : Arrays.stream(cells).limit(width).map(cell -> node(cell, Reading.VALUE)).toArray();
  }

  @Override
  public boolean isNil(int node) {
    return memory.isNil(nodes.get(node).cell());
  }

  @Override
  public int car(int pair) {
    int cell = nodes.get(pair).cell();
    if (memory.isClosure(cell)) {
      return node(cell, Reading.NAME);
    } else if (memory.tag(cell) == Tag.DUMMY) {
      return node(cell, Reading.OMEGA);
    }
    Reading reading = nodes.get(pair).reading().ofCar(reader, cell);
    return node(reading == Reading.OPCODE ? cell : memory.car(cell), reading);
  }

  @Override
  public int cdr(int pair) {
    int cell = nodes.get(pair).cell();
    return node(memory.cdr(cell), nodes.get(pair).reading().ofCdr(reader, cell));
  }
}
