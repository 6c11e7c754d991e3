package secd.jit.ir;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import secd.jit.ir.Operand.Local;
import secd.jit.runtime.Values;
import secd.memory.Role;
import secd.vm.Operations;

/** Prints the intermediate form, one statement a line. */
public final class IrPrinter {
  private final Operations operations;
  private final Locals locals;
  private final StringBuilder text = new StringBuilder();

  /**
   * Locals are numbered as they appear, so a listing does not show those that a pass has dropped.
   */
  private final Map<Integer, Integer> numbers = new HashMap<>();

  private IrPrinter(Operations operations, Locals locals) {
    this.operations = operations;
    this.locals = locals;
  }

  public static String print(Body body, Operations operations) {
    var printer = new IrPrinter(operations, body.locals());
    printer.line(0, body.unit().name + "(" + printer.list(body.parameters()) + "):");
    printer.block(body.prologue(), 1);
    if (!body.prologue().isEmpty()) {
      printer.line(0, "loop:");
    }
    printer.block(body.block(), 1);
    return printer.text.toString();
  }

  private void block(List<Statement> block, int depth) {
    for (Statement statement : block) {
      Local result = statement.result();
      line(depth, (result == null ? "" : operand(result) + " = ") + describe(statement));
      if (statement instanceof Statement.Branch branch) {
        block(branch.yes(), depth + 1);
        line(depth, "else:");
        block(branch.no(), depth + 1);
      } else if (statement instanceof Statement.Allocate allocate) {
        block(List.copyOf(allocate.conses()), depth + 1);
      } else if (statement instanceof Statement.Outlined outlined) {
        block(outlined.block(), depth + 1);
      }
    }
  }

  private String describe(Statement statement) {
    if (statement instanceof Statement.Call call) {
      return (call.result() == null ? "tail call " : "call ")
          + (call.target() == null
              ? operand(call.callee()) + "(" + list(call.arguments())
              : call.target().name + "(" + list(call.passed()))
          + ")";
    } else if (statement instanceof Statement.Allocate) {
      return "allocate:";
    }
    boolean opensBlock =
        statement instanceof Statement.Branch || statement instanceof Statement.Outlined;
    return operator(statement).toLowerCase(Locale.ROOT)
        + " "
        + list(statement.operands())
        + (opensBlock ? ":" : "");
  }

  private static String operator(Statement statement) {
    if (statement instanceof Statement.Branch branch) {
      return "if " + branch.test();
    } else if (statement instanceof Statement.Checked checked) {
      return checked.check().name();
    } else if (statement instanceof Statement.Half half) {
      return half.isCar() ? "unchecked car" : "unchecked cdr";
    } else if (statement instanceof Statement.Arithmetic arithmetic) {
      return arithmetic.primitive().mnemonic();
    } else if (statement instanceof Statement.Attempt attempt) {
      return "attempt " + attempt.instruction().mnemonic();
    } else if (statement instanceof Statement.Operation operation) {
      return operation.instruction().mnemonic();
    } else if (statement instanceof Statement.Transfer transfer) {
      return transfer.instruction().mnemonic();
    } else if (statement instanceof Statement.Slot slot) {
      return "slot " + slot.slot() + " of";
    } else if (statement instanceof Statement.Item item) {
      return "item " + item.slot() + " of";
    } else if (statement instanceof Statement.MakeCons cons) {
      return Objects.toString(Role.of(cons.tag()), "cons");
    }
    return statement.getClass().getSimpleName().replace("Make", "");
  }

  private String list(List<? extends Operand> operands) {
    return operands.stream().map(this::operand).collect(Collectors.joining(", "));
  }

  private String operand(Operand operand) {
    if (operand instanceof Local local) {
      String name = locals.nameOf(local);
      return name.isEmpty()
          ? "t" + numbers.computeIfAbsent(local.number(), number -> numbers.size() + 1)
          : name;
    } else if (operand instanceof Operand.Frame frame) {
      return "[" + list(frame.items()) + " | " + operand(frame.outer()) + "]";
    }
    long value = ((Operand.Constant) operand).value();
    if (!Values.isAddress(value)) {
      return value < 0 ? Long.toString(value - Values.BIAS) : Double.toString(Values.decode(value));
    }
    return operations.memory().isAtom((int) value)
        ? "'" + operations.show((int) value)
        : operations.code().instructionAt((int) value) == null ? "<constant>" : "<code>";
  }

  private void line(int depth, String line) {
    text.append("  ".repeat(depth)).append(line).append('\n');
  }
}
