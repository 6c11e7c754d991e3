package secd.debug;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import secd.console.CommandLoop;
import secd.diagnostic.Diagnostic;
import secd.isa.Instruction;
import secd.replay.Breakpoint;
import secd.view.CodeInMemory;
import secd.vm.Vm;

/** The debugger's breakpoints, by number. */
final class Breakpoints implements Predicate<Vm> {
  private static final Pattern LINE = Pattern.compile("(?:(.+):)?([0-9]{1,9})");
  private static final Pattern INSTRUCTION = Pattern.compile("(?i)op\\s+(.*)");

  private final Vm start;
  private final CodeInMemory code;
  private final Map<String, Breakpoint> byNumber = new LinkedHashMap<>();
  private int made;

  /** {@code start} is a copy of the first state, in which all code can still be searched. */
  Breakpoints(Vm start, CodeInMemory code) {
    this.start = start;
    this.code = code;
  }

  /** Sets a breakpoint at a line, a function or an instruction, and describes it. */
  String add(String place) {
    Breakpoint breakpoint = parse(place);
    String number = Integer.toString(++made);
    byNumber.put(number, breakpoint);
    return describe(number, breakpoint);
  }

  private Breakpoint parse(String place) {
    Matcher line = LINE.matcher(place);
    if (line.matches()) {
      String file =
          Objects.requireNonNullElse(
              line.group(1), code.source() == null ? "" : code.source().name());
      return Breakpoint.atLine(start, code.heads(), file, Integer.parseInt(line.group(2)))
          .orElseThrow(
              () ->
                  CommandLoop.refusal(
                      "no instruction comes from line " + line.group(2) + " of " + file));
    }
    Matcher op = INSTRUCTION.matcher(place);
    Instruction instruction =
        start.language().notation().instructionNamed(op.matches() ? op.group(1) : place);
    return TypedNames.of(place, start.language()).stream()
        .flatMap(name -> Breakpoint.atFunction(start, name).stream())
        .findFirst()
        .or(
            () ->
                Optional.ofNullable(instruction)
                    .map(found -> Breakpoint.atInstruction(found, start.language().notation())))
        .orElseThrow(
            () ->
                CommandLoop.refusal(
                    Diagnostic.cut(place) + " is not a function, a line or an instruction"));
  }

  /** Deletes one, or all if {@code number} is empty. */
  void delete(String number) {
    if (number.isEmpty()) {
      byNumber.clear();
    } else if (byNumber.remove(number) == null) {
      throw CommandLoop.refusal("there is no breakpoint " + Diagnostic.cut(number));
    }
  }

  List<String> describe(Predicate<Breakpoint> wanted) {
    return byNumber.entrySet().stream()
        .filter(entry -> wanted.test(entry.getValue()))
        .map(entry -> describe(entry.getKey(), entry.getValue()))
        .toList();
  }

  private static String describe(String number, Breakpoint breakpoint) {
    return "breakpoint " + number + " at " + breakpoint.place();
  }

  @Override
  public boolean test(Vm vm) {
    for (Breakpoint breakpoint : byNumber.values()) {
      if (breakpoint.holds().test(vm)) {
        return !vm.isHalted();
      }
    }
    return false;
  }
}
