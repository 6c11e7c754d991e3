package secd.jit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Instructions;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.isa.PlainGraph;
import secd.isa.Strategy;
import secd.syntax.Printer;

/**
 * Object code that no compiler makes: written as by hand, or mutated and spliced from valid code.
 */
record RandomCode(Random random, Language language) {
  private static final int MOST_MUTATIONS = 3;

  /** The code of a function. If it has two parameters, the second may well be a function. */
  String function(int parameters) {
    String code = value(1 + random.nextInt(3));
    if (parameters < 2) {
      code = code.replace(index(0, 1), index(0, 0));
    }
    return "(" + spelt(code + " RTN") + ")";
  }

  /** Code that leaves one more value on S, unless it faults. */
  private String value(int depth) {
    Supplier<String> part = () -> value(depth - 1);
    boolean isLazy = language.dialect().isLazy();
    if (depth <= 0) {
      return oneOf(
          load(), load(), load() + " AP0", "LDC NIL", "LDC " + oneOf("0", "70", "A", "(A)"));
    }
    return switch (random.nextInt(14)) {
      case 0 -> part.get() + oneOf(" ATOM", " AP0", " AP0 ATOM");
      case 1 -> part.get() + " " + part.get() + oneOf(" CONS", " EQ", " CONS CDR", " CONS CAR");
      case 2 -> part.get() + " ATOM SEL (" + part.get() + " JOIN) (" + part.get() + " JOIN)";
      case 3 -> part.get() + " SEL (" + part.get() + " JOIN) (" + part.get() + " JOIN)";
      case 4 -> closure(depth) + oneOf("", "", " CDR", " CDR CAR", " CAR");
      case 5 -> "LDE (" + part.get() + " UPD)" + oneOf("", " AP0");
      case 6 -> list(depth) + " " + closure(depth) + " AP";
      case 7 -> list(depth) + " " + given() + oneOf(" AP", " RAP");
      case 8 -> "DUM " + list(depth) + " " + closure(depth) + " RAP";
      case 9 -> knot(depth);
      // A closure of other code, in the environment of the function that was given.
      case 10 ->
          list(depth)
              + " "
              + given()
              + " CDR "
              + closure(depth)
              + " CAR CONS"
              + oneOf(" RAP", " AP");
      case 11 -> isLazy ? "READ" : part.get() + " " + part.get() + " TRACE";
      case 12 -> isLazy ? part.get() + " PRINT " + part.get() : part.get();
      default -> value(0);
    };
  }

  /** A LETREC that calls its first item, with DUM anywhere before its RAP. */
  private String knot(int depth) {
    var parts =
        new ArrayList<>(
            List.of(
                "LDC NIL",
                value(depth - 2) + " CONS",
                "LDF (" + oneOf("LD " + index(1, 0), value(depth - 2)) + " RTN)",
                "CONS"));
    parts.add(random.nextInt(parts.size() + 1), "DUM");
    return String.join(" ", parts) + " LDF (LDC NIL LD " + index(0, 0) + " AP RTN) RAP";
  }

  private String closure(int depth) {
    return random.nextInt(4) == 0 ? given() : "LDF (" + value(depth - 1) + " RTN)";
  }

  private String given() {
    return "LD " + index(0, 1) + " AP0";
  }

  private String list(int depth) {
    var list = new StringBuilder(random.nextInt(6) == 0 ? value(depth - 1) : "LDC NIL");
    for (int i = random.nextInt(3); i > 0; i--) {
      list.append(' ')
          .append(random.nextBoolean() ? closure(depth) : value(depth - 1))
          .append(" CONS");
    }
    return list.toString();
  }

  private String load() {
    return "LD "
        + index(random.nextInt(4) / 2 * (1 + random.nextInt(4) / 3), random.nextInt(3) / 2);
  }

  private String index(int frame, int slot) {
    int first = language.notation().firstIndex();
    return "(" + (first + frame) + " . " + (first + slot) + ")";
  }

  private String spelt(String code) {
    return Pattern.compile("(?<!LDC )\\b[A-Z][A-Z0]+\\b")
        .matcher(code)
        .replaceAll(
            word ->
                language.notation().hasNumberedOpcodes()
                    ? "" + Instructions.named(word.group()).opcode()
                    : word.group());
  }

  /** An instruction, with its operands: a text, or code lists. */
  private record Step(String name, String operand, List<List<Step>> lists) {
    Step copy() {
      return new Step(
          name,
          operand,
          lists.stream()
              .<List<Step>>map(list -> new ArrayList<>(list.stream().map(Step::copy).toList()))
              .toList());
    }

    @Override
    public String toString() {
      return name
          + " "
          + operand
          + lists.stream().map(RandomCode::text).collect(Collectors.joining());
    }
  }

  /** The text of {@code program}'s object code, with a few changes. */
  String mutant(ObjectCode program) {
    var lists = new ArrayList<List<Step>>();
    List<Step> root = steps(program, program.code(), lists);
    for (int i = random.nextInt(MOST_MUTATIONS); i >= 0; i--) {
      List<List<Step>> knots =
          lists.stream().skip(2).filter(list -> text(list).startsWith("(DUM")).toList();
      mutate(pick(knots.isEmpty() || random.nextBoolean() ? lists : knots), pick(lists));
    }
    String strategy =
        language.strategy() == Strategy.VALUE ? "" : "; strategy: " + language.strategy() + "\n";
    return language.dialect().programIsClosure() ? "(" + text(root) + ")" : strategy + text(root);
  }

  private void mutate(List<Step> list, List<Step> other) {
    int at = random.nextInt(list.size());
    if (language.notation().hasSchemeSource() && random.nextInt(6) > 0) {
      list.add(at, raw(changeOfState()));
      return;
    }
    Step step = list.get(at);
    int from = random.nextInt(other.size());
    int dum = list.stream().map(Step::name).toList().indexOf("DUM");
    switch (random.nextInt(dum < 0 ? 8 : 14)) {
      case 0 -> list.set(at, raw(""));
      case 1 -> Collections.swap(list, at, Math.max(0, at - 1));
      case 2 ->
          list.addAll(
              at,
              other.subList(from, Math.min(other.size(), from + 3)).stream()
                  .map(Step::copy)
                  .toList());
      case 3 ->
          list.add(
              at,
              raw(
                  pick(Instructions.all().stream()
                          .filter(any -> any.operands().count() == 0)
                          .toList())
                      .mnemonic()));
      case 4 ->
          list.replaceAll(
              each -> each.name().equals("AP0") && random.nextBoolean() ? raw("") : each);
      case 5 ->
          list.set(
              at,
              step.name().equals("LD")
                  ? raw(load())
                  : step.name().equals("LDE") ? raw(value(1)) : step);
      case 6, 7, 8, 9 -> list.add(Math.max(at, dum + 1), raw(value(2) + " CONS CDR"));
      case 10, 11 -> list.add(Math.max(at, dum + 1), raw(value(2) + " CONS"));
      default -> list.add(Math.min(at, list.size() - 1), list.remove(dum));
    }
  }

  /** Scheme's code that leaves S as it was, but reaches a frame or the dump. */
  private String changeOfState() {
    String store = load() + " " + load().replace("LD", "ST") + " POP";
    return oneOf(
        store,
        store,
        store,
        "NIL LDF (" + store + " NIL RTN) AP POP",
        "ARGS " + random.nextInt(4),
        "REST " + random.nextInt(4) + oneOf(" POP", " LDC 5 SET-CAR POP", " WRITE POP"),
        oneOf(
            "SAVE WRITE POP",
            "NIL SAVE CONS LDF (LDC 5 LD " + index(0, 0) + " RESTORE RTN) AP POP"));
  }

  private static Step raw(String code) {
    return new Step(code, "", List.of());
  }

  private static List<Step> steps(ObjectCode program, int code, List<List<Step>> all) {
    var steps = new ArrayList<Step>();
    all.add(steps);
    CodeReader reader = program.codeReader();
    for (Decoded next = reader.decode(code); next != null; next = reader.decode(next.next())) {
      boolean areCode = next.instruction().operands().areCode();
      steps.add(
          new Step(
              next.instruction().mnemonic(),
              areCode || next.operands().isEmpty()
                  ? ""
                  : Printer.text(new PlainGraph(program.memory()), next.operand(0), 100_000),
              areCode
                  ? next.operands().stream().map(list -> steps(program, list, all)).toList()
                  : List.of()));
    }
    return steps;
  }

  private static String text(List<Step> steps) {
    return steps.stream().map(Step::toString).collect(Collectors.joining(" ", "(", ")"));
  }

  private String oneOf(String... choices) {
    return pick(List.of(choices));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
