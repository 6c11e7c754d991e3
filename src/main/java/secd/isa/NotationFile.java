package secd.isa;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.diagnostic.Spelling;
import secd.rules.CourseRule;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** Reads and writes the file that defines a notation: one list of {@code (key value ...)}. */
public final class NotationFile {
  private static final String SHAPE =
      "a notation is one list of settings, as in ((FIRST-INDEX 1) (TOP-OPERAND LEFT))";
  private static final List<String> KEYS =
      List.of(
          "FIRST-INDEX",
          "INDEX",
          "TOP-OPERAND",
          "TRUE",
          "FALSE",
          "SOURCE",
          "SYMBOLS",
          "NAMES",
          "LACKS",
          "RULE",
          "FORM");
  private static final int LONGEST_TRUTH_IN_BITS = 31;

  private final Map<String, Datum> settings = new HashMap<>();
  private final List<Datum> rules = new ArrayList<>();
  private final List<Datum> forms = new ArrayList<>();

  private NotationFile() {}

  public static Notation read(String name, Source source) {
    var file = new NotationFile();
    Datum list = Reader.readOne(source, LexicalSyntax.BOOK, SHAPE);
    if (!list.isList()) {
      throw wrong(list, "this is not a list of settings", SHAPE);
    }
    list.items().forEach(file::add);
    return file.extended(file.notation(name));
  }

  /** A file that {@link #read} makes the same notation of. */
  public static String write(Notation notation) {
    var names = new StringBuilder();
    notation
        .names()
        .forEach(
            (name, instruction) -> names.append(" (" + name + " " + instruction.mnemonic() + ")"));
    return "((FIRST-INDEX "
        + notation.firstIndex()
        + ") (TOP-OPERAND "
        + (notation.topIsLeft() ? "LEFT" : "RIGHT")
        + ") (TRUE "
        + notation.trueValue()
        + ") (FALSE "
        + String.join(" ", notation.falseValues())
        + ") (SOURCE "
        + (notation.hasSchemeSource() ? "SCHEME" : "LISPKIT")
        + ") (NAMES"
        + names
        + ")"
        + (notation.keepsSymbols() ? " (SYMBOLS KEPT)" : "")
        + (notation.writesIndexAsList() ? " (INDEX LIST)" : "")
        + (notation.lacks().isEmpty()
            ? ""
            : " (LACKS " + String.join(" ", mnemonics(notation.lacks())) + ")")
        + written(notation.extension())
        + ")";
  }

  private static String written(Extension extension) {
    var text = new StringBuilder();
    for (List<CourseRule> rules : extension.rules().values()) {
      rules.forEach(rule -> text.append("\n (RULE " + rule + ")"));
    }
    extension.forms().values().forEach(form -> text.append("\n (FORM " + form.text() + ")"));
    return text.toString();
  }

  private static List<String> mnemonics(List<Instruction> instructions) {
    var mnemonics = new ArrayList<String>();
    for (Instruction instruction : instructions) {
      mnemonics.add(instruction.mnemonic());
    }
    return mnemonics;
  }

  private void add(Datum setting) {
    if (!(setting instanceof Datum.Pair pair) || !setting.isList()) {
      throw wrong(setting, "this is not a setting", SHAPE);
    }
    String key = oneOf(pair.car(), "key", KEYS);
    if (key.equals("RULE") || key.equals("FORM")) {
      (key.equals("RULE") ? rules : forms).add(setting);
    } else if (settings.put(key, setting) != null) {
      throw wrong(setting, key + " is set twice", "keep one");
    }
  }

  private Notation notation(String name) {
    String trueValue =
        settings.containsKey("TRUE") ? truth(single("TRUE")) : Notation.BOOK.trueValue();
    List<String> falseValues =
        settings.containsKey("FALSE")
            ? values("FALSE").stream().map(NotationFile::truth).toList()
            : Notation.BOOK.falseValues();
    if (falseValues.isEmpty() || falseValues.contains(trueValue)) {
      throw wrong(
          requireNonNull(settings.getOrDefault("FALSE", settings.get("TRUE"))),
          falseValues.isEmpty()
              ? "FALSE has no value"
              : trueValue + " cannot be both true and false",
          "write, for example, (TRUE T) (FALSE F NIL)");
    }
    return new Notation(
        name,
        Notation.Conventions.COURSES,
        choice("FIRST-INDEX", "0", "1"),
        choice("INDEX", "PAIR", "LIST") == 1,
        choice("TOP-OPERAND", "RIGHT", "LEFT") == 1,
        trueValue,
        falseValues,
        choice("SOURCE", "LISPKIT", "SCHEME") == 1,
        keepsSymbols(),
        Map.of(),
        lacks(),
        Extension.NONE);
  }

  /** NAMES may name a rule's instruction, and a rule may use any of the NAMES. */
  private Notation extended(Notation plain) {
    var aliases = new HashSet<String>();
    for (Datum entry : values("NAMES")) {
      if (entry instanceof Datum.Pair pair && pair.car() instanceof Datum.Symbol alias) {
        aliases.add(alias.name());
      }
    }
    Map<String, CourseOp> own = ExtensionReader.newInstructions(rules, aliases, plain);
    return ExtensionReader.extend(
        plain.with(names(plain, own), new Extension(own, Map.of(), Map.of())), rules, forms);
  }

  private boolean keepsSymbols() {
    boolean keeps = choice("SYMBOLS", "FOLDED", "KEPT") == 1;
    if (keeps && choice("SOURCE", "LISPKIT", "SCHEME") == 0) {
      throw wrong(
          single("SYMBOLS"), "only Scheme source keeps the case of symbols", "add (SOURCE SCHEME)");
    }
    return keeps;
  }

  /** Only what the book does not have may be lacking, since code can be compiled without that. */
  private List<Instruction> lacks() {
    List<Instruction> further = Instructions.of(Instruction.Family.COURSES);
    var lacks = new LinkedHashSet<Instruction>();
    for (Datum word : values("LACKS")) {
      Instruction named = Instructions.named(Objects.requireNonNullElse(word.atomText(), ""));
      if (named == null || !further.contains(named)) {
        throw wrong(
            word,
            "LACKS names only the instructions that courses add to the book's",
            "write " + Diagnostic.anyOf(mnemonics(further)));
      }
      lacks.add(named);
    }
    return List.copyOf(lacks);
  }

  /** Which of the {@code choices} a key has; the first is the default. */
  private int choice(String key, String... choices) {
    List<String> all = List.of(choices);
    return settings.containsKey(key) ? all.indexOf(oneOf(single(key), "value of " + key, all)) : 0;
  }

  private Map<String, Instruction> names(Notation plain, Map<String, CourseOp> own) {
    var known = new LinkedHashMap<String, Instruction>();
    for (Instruction builtIn : plain.builtInInstructions()) {
      known.put(builtIn.mnemonic(), builtIn);
    }
    known.putAll(own);
    List<String> mnemonics = List.copyOf(known.keySet());
    var names = new LinkedHashMap<String, Instruction>();
    for (Datum entry : values("NAMES")) {
      List<Datum> parts = entry.items();
      if (!entry.isList() || parts.size() != 2 || !(parts.get(0) instanceof Datum.Symbol name)) {
        throw wrong(
            entry,
            "this does not name an instruction",
            "write the new name and then the instruction, as in (NAMES (+ ADD) (- SUB))");
      }
      if (known.containsKey(name.name())
          && parts.get(1) instanceof Datum.Symbol other
          && !known.containsKey(other.name())) {
        throw wrong(
            other,
            Diagnostic.cut(other.name()) + " is no instruction, but " + name.name() + " is",
            "the new name comes first: write ("
                + Diagnostic.cut(other.name())
                + " "
                + name.name()
                + ")");
      }
      Instruction instruction =
          requireNonNull(known.get(oneOf(parts.get(1), "instruction", mnemonics)));
      Instruction taken = names.getOrDefault(name.name(), Instructions.named(name.name()));
      if (taken != null && !taken.equals(instruction)) {
        throw wrong(
            entry,
            Diagnostic.cut(name.name()) + " is already a name of " + taken.mnemonic(),
            "choose another name");
      }
      names.put(name.name(), instruction);
    }
    return Collections.unmodifiableMap(names);
  }

  private List<Datum> values(String key) {
    return settings.get(key) instanceof Datum.Pair setting ? setting.cdr().items() : List.of();
  }

  private Datum single(String key) {
    if (values(key).size() != 1) {
      throw wrong(requireNonNull(settings.get(key)), key + " takes one value", SHAPE);
    }
    return values(key).get(0);
  }

  private static String truth(Datum value) {
    String text = value.atomText();
    if (text == null
        || (value instanceof Datum.Int number
            && number.value().bitLength() > LONGEST_TRUTH_IN_BITS)) {
      throw wrong(
          value,
          "a truth value is a symbol or a small number",
          "write, for example, (TRUE T) (FALSE F NIL)");
    }
    return text;
  }

  private static String oneOf(Datum word, String kind, List<String> known) {
    String text = Objects.requireNonNullElse(word.atomText(), "a list");
    if (known.contains(text)) {
      return text;
    }
    String nearest = Spelling.nearest(text, known);
    throw wrong(
        word,
        Diagnostic.cut(text) + " is no " + kind + " in a notation",
        nearest == null ? "write " + Diagnostic.anyOf(known) : "the nearest is " + nearest);
  }

  private static Fault wrong(Datum datum, String message, String remedy) {
    return new Fault(Fault.Kind.SYNTAX, datum.at(), message, remedy);
  }
}
