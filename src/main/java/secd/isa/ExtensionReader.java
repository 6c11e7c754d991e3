package secd.isa;

import static secd.rules.Written.mistake;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import secd.diagnostic.Diagnostic;
import secd.rules.CourseRule;
import secd.rules.RuleReader;
import secd.syntax.Datum;

/** Reads the RULEs and FORMs of a notation file. Each may use any instruction of the file. */
final class ExtensionReader {
  private ExtensionReader() {}

  /** The instructions that {@code rules} name, and that are not {@code aliases} or built in. */
  static Map<String, CourseOp> newInstructions(
      List<Datum> rules, Set<String> aliases, Notation plain) {
    var words = new NotationWords(plain);
    var instructions = new LinkedHashMap<String, CourseOp>();
    for (Datum rule : rules) {
      String name = RuleReader.nameIn(rule).name();
      if (words.instruction(name) == null && !aliases.contains(name)) {
        instructions.put(name, new CourseOp(name));
      }
    }
    return instructions;
  }

  /** Adds rules and forms to a notation that has all its instructions and names. */
  static Notation extend(Notation named, List<Datum> rules, List<Datum> forms) {
    Map<String, CourseOp> instructions = named.extension().instructions();
    Map<String, List<CourseRule>> read = rules(rules, new NotationWords(named));
    Notation ruled = named.with(named.names(), new Extension(instructions, read, Map.of()));
    return named.with(
        named.names(), new Extension(instructions, read, forms(forms, new NotationWords(ruled))));
  }

  private static Map<String, List<CourseRule>> rules(List<Datum> written, NotationWords words) {
    var rules = new LinkedHashMap<String, List<CourseRule>>();
    for (Datum datum : written) {
      Datum.Symbol name = RuleReader.nameIn(datum);
      Instruction instruction = words.instruction(name.name());
      if (instruction == Op.STOP) {
        throw mistake(
            name,
            "STOP cannot be given a rule, since no rule can halt the machine",
            "write a new instruction whose rule ends with (STOP) for C");
      } else if (instruction == null) {
        throw mistake(
            name,
            Diagnostic.cut(name.name()) + " is a name for an instruction that this notation lacks",
            "take it out of NAMES");
      }
      rules
          .computeIfAbsent(instruction.mnemonic(), key -> new ArrayList<>())
          .add(RuleReader.read(datum, words));
    }
    return rules;
  }

  private static Map<String, SourceForm> forms(List<Datum> written, NotationWords words) {
    var forms = new LinkedHashMap<String, SourceForm>();
    for (Datum datum : written) {
      SourceForm form = FormReader.read(datum, words);
      if (forms.put(form.name(), form) != null) {
        throw mistake(
            datum, "the form " + Diagnostic.cut(form.name()) + " is defined twice", "keep one");
      }
    }
    return forms;
  }
}
