package secd.scheme;

import static java.util.Objects.requireNonNull;
import static secd.scheme.LibraryText.DEFINITIONS;
import static secd.scheme.LibraryText.INLINES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Builtin;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.syntax.Datum;

/**
 * The predefined names: keywords, builtins, and the library that is written in Scheme. A definition
 * is expanded only when a program needs it. A name that starts with % is for the library alone, and
 * {@code %car} is the instruction CAR.
 */
final class Prelude implements TopLevel {

  private static final Map<String, Builtin> BUILTINS = new HashMap<>();

  static {
    for (Builtin builtin : Builtin.values()) {
      BUILTINS.put(builtin.procedure(), builtin);
    }
  }

  private final Expansion expansion;
  private final Map<String, Meaning> meanings = new HashMap<>();
  private final Set<Step> unexpanded = new HashSet<>();

  Prelude(Expansion expansion) {
    this.expansion = expansion;
  }

  /** A place in the library, for code that stands in no user's text. */
  static Position start() {
    return requireNonNull(DEFINITIONS.get("%wrong-record")).at();
  }

  /**
   * Whether it is one of {@code operators.scm}, whose calls become instructions even in the REPL.
   */
  static boolean isOperator(Meaning meaning) {
    return meaning instanceof Macro macro && isInOperators(macro.rules().get(0).template());
  }

  /** Whether it is the value of an operator that has a fixed number of operands. */
  static boolean isFixedOperator(Variable variable) {
    Datum form = variable.file instanceof Prelude ? INLINES.get(variable.identifier) : null;
    return form != null
        && isInOperators(form)
        && !DEFINITIONS.names().contains(variable.identifier);
  }

  private static boolean isInOperators(Datum form) {
    return form.at().source().name().equals(Source.SCHEME_LIBRARY + "operators.scm");
  }

  @Nullable Meaning findPublic(String identifier) {
    return identifier.startsWith("%") ? null : find(identifier, true);
  }

  @Override
  public @Nullable Meaning find(String identifier, boolean isExact) {
    Meaning meaning = meanings.get(identifier);
    if (meaning == null && !Identifiers.isAlias(identifier)) {
      meaning = make(identifier);
      if (meaning != null) {
        meanings.put(identifier, meaning);
      }
    }
    return meaning;
  }

  private @Nullable Meaning make(String name) {
    var place = new Environment.Place(this, 0);
    Datum definition = DEFINITIONS.get(name);
    Datum inline = INLINES.get(name);
    Builtin builtin = BUILTINS.get(name);
    List<Datum> parts = definition == null ? List.of() : definition.items();
    if (inline != null) {
      List<Datum> clauses =
          inline.items().get(1) instanceof Datum.Pair
              ? List.of(((Datum.Pair) inline).cdr())
              : inline.items().subList(2, inline.items().size());
      return Macro.inline(name, clauses, place, variable(name));
    } else if (parts.size() == 3
        && parts.get(1).is(name)
        && Identifiers.isIdentifier(parts.get(2))) {
      return find(Identifiers.of(parts.get(2)), true); // A second name for the same thing.
    } else if (definition != null) {
      return definition.startsWith("define-syntax")
          ? Macro.parse(name, parts.get(2), place, expansion)
          : variable(name);
    } else if (builtin != null) {
      return new Meaning.Operator(builtin, name.startsWith("%") ? null : variable(name));
    }
    Keyword keyword = Keyword.named(name);
    if (keyword != null || !name.startsWith("%")) {
      return keyword;
    }
    String mnemonic = name.substring(1).toUpperCase(Locale.ROOT);
    Instruction instruction = Instructions.named(mnemonic);
    instruction = instruction == null ? Instructions.ofSchemeNamed(mnemonic) : instruction;
    return instruction == null ? null : new Meaning.Operator(instruction, null);
  }

  private Variable variable(String name) {
    var variable = new Variable(name, this);
    Datum definition = DEFINITIONS.get(name);
    Datum inline = INLINES.get(name);
    Datum form = definition != null ? definition : inline != null ? inline : asProcedure(name);
    unexpanded.add(new Step(variable, form));
    return variable;
  }

  /** {@code (define (name a b) (name a b))}, for a builtin that is used as a value. */
  private static Datum asProcedure(String name) {
    var call = new ArrayList<Datum>(List.of(new Datum.Symbol(name, start())));
    for (String parameter :
        List.of("a", "b", "k").subList(0, requireNonNull(BUILTINS.get(name)).inputs())) {
      call.add(new Datum.Symbol(parameter, start()));
    }
    Datum list = Datum.list(call, start());
    return Datum.list(List.of(new Datum.Symbol("define", start()), list, list), start());
  }

  /** Expands the definition of one of its variables, unless that has been done. */
  Step definition(Variable variable) {
    Step step = variable.definitions.get(0);
    if (unexpanded.remove(step)) {
      expansion.file = this;
      expansion.environment.closeTo(0);
      expansion.start(step.form);
      step.value = new Expander(expansion, step).definedValue(step.form);
    }
    return step;
  }

  @Override
  public Meaning findIgnoringCase(String identifier) {
    return new Variable(identifier, this);
  }

  @Override
  public Variable assignable(Variable variable, String identifier) {
    return variable;
  }

  @Override
  public void addNamesTo(Set<String> names) {
    addPublicNamesTo(names);
  }

  static void addPublicNamesTo(Set<String> names) {
    var all = new ArrayList<>(DEFINITIONS.names());
    all.addAll(INLINES.names());
    all.addAll(BUILTINS.keySet());
    for (Keyword keyword : Keyword.values()) {
      all.add(keyword.word);
    }
    all.stream().filter(name -> !name.startsWith("%")).forEach(names::add);
  }
}
