package secd.scheme;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.isa.SourceForm;
import secd.syntax.Datum;

/** The top level of a user's program or library: its steps, and what its names mean. */
final class SourceFile implements TopLevel {
  final List<Step> steps = new ArrayList<>();

  /**
   * Whether more may be defined later, as in the REPL. Its variables are then {@link
   * Variable#isInExistingFrame}.
   */
  boolean isOpen;

  private final Expansion expansion;
  private final @Nullable LibraryFile self;
  private final LibraryFile.Imports imports;
  private final Map<String, Variable> variables = new LinkedHashMap<>();

  /** The macros and variables that it has defined so far. */
  private final Map<String, Meaning> defined = new LinkedHashMap<>();

  /** What it is known to define or assign anywhere, so that a use may come before that. */
  private final Set<String> declared = new LinkedHashSet<>();

  private final Map<String, String> byLowerCase = new HashMap<>();

  /** {@code self} is null for the program, whose own names come before those of its imports. */
  SourceFile(Expansion expansion, @Nullable LibraryFile self, LibraryFile.Imports imports) {
    this.expansion = expansion;
    this.self = self;
    this.imports = imports;
  }

  void expand(List<Datum> forms) {
    new FileExpander(expansion, this).addAll(forms);
  }

  void declare(Collection<String> identifiers) {
    identifiers.forEach(this::declare);
  }

  private void declare(String identifier) {
    if (!Identifiers.isAlias(identifier) && declared.add(identifier)) {
      byLowerCase.putIfAbsent(identifier.toLowerCase(Locale.ROOT), identifier);
    }
  }

  boolean isLibrary() {
    return self != null;
  }

  Set<String> declared() {
    return declared;
  }

  Collection<Variable> variables() {
    return variables.values();
  }

  /** The predefined names that it assigns without defining them. Each gets a slot of its own. */
  List<Variable> assignedPredefined() {
    var assigned = new ArrayList<Variable>();
    for (Variable variable : variables.values()) {
      if (variable.isAssigned && variable.definitions.isEmpty() && variable.predefined != null) {
        assigned.add(variable);
      }
    }
    return assigned;
  }

  Variable define(String identifier) {
    declare(identifier);
    defined.put(identifier, variable(identifier));
    return variable(identifier);
  }

  void defineSyntax(String identifier, Meaning meaning) {
    byLowerCase.putIfAbsent(identifier.toLowerCase(Locale.ROOT), identifier);
    defined.put(identifier, meaning);
  }

  /** The identifiers of its macros and variables. */
  Set<String> definedSoFar() {
    return defined.keySet();
  }

  Variable variable(String identifier) {
    Variable variable = variables.get(identifier);
    if (variable == null) {
      variable = new Variable(identifier, this);
      variable.isInExistingFrame = isOpen;
      variables.put(identifier, variable);
      Meaning outer =
          Identifiers.isAlias(identifier) || owner(identifier) != null
              ? null
              : imported(identifier, true, false);
      variable.predefined = outer == null ? null : outer.asValue();
    }
    return variable;
  }

  /** Its own meaning of an identifier. A keyword stays one until a definition takes the name. */
  private @Nullable Meaning own(String identifier, boolean isExact) {
    String spelling =
        isExact
            ? identifier
            : byLowerCase.getOrDefault(identifier.toLowerCase(Locale.ROOT), identifier);
    Meaning meaning = defined.get(spelling);
    if (meaning != null || !declared.contains(spelling)) {
      return meaning;
    }
    Meaning outer = expansion.prelude.findPublic(spelling);
    return outer != null && outer.asValue() == null ? null : variable(spelling);
  }

  @Override
  public @Nullable Meaning find(String identifier, boolean isExact) {
    Meaning own = own(identifier, isExact);
    if (Identifiers.isAlias(identifier) || (own != null && self == null)) {
      return own;
    }
    SourceFile owner = owner(identifier);
    if (owner != null && (own == null || hasOwnerOf(identifier))) {
      Meaning supplied = owner.own(identifier, true);
      supplied = supplied == null ? owner.own(identifier, false) : supplied;
      return supplied == null ? new Variable(identifier, this) : supplied;
    } else if (own instanceof Macro) {
      return own;
    }
    Meaning meaning = imported(identifier, isExact, true);
    boolean mayBeDefinedLater =
        isOpen
            && isExact
            && meaning != null
            && meaning.asValue() != null
            && !Prelude.isOperator(meaning);
    return mayBeDefinedLater ? variable(identifier) : meaning == null ? own : meaning;
  }

  private @Nullable Meaning imported(String identifier, boolean isExact, boolean withSelf) {
    Meaning meaning = among(imports.first(), identifier, isExact, withSelf);
    SourceForm form = meaning == null && !isExact ? expansion.notation.form(identifier) : null;
    if (meaning == null && expansion.notation.form(identifier) != null) {
      return form == null ? null : new Meaning.CourseForm(form);
    }
    if (meaning == null) {
      meaning =
          expansion.prelude.findPublic(isExact ? identifier : identifier.toLowerCase(Locale.ROOT));
    }
    return meaning == null ? among(imports.last(), identifier, isExact, withSelf) : meaning;
  }

  private @Nullable Meaning among(
      List<? extends LibraryFile> libraries, String identifier, boolean isExact, boolean withSelf) {
    for (LibraryFile library : libraries) {
      Meaning meaning =
          withSelf || !library.equals(self)
              ? expansion.library(library).own(identifier, isExact)
              : null;
      if (meaning != null) {
        return meaning;
      }
    }
    return null;
  }

  /** The submission, if this name is under test. Case is ignored. */
  @Nullable SourceFile owner(String identifier) {
    for (var entry : imports.owners().entrySet()) {
      if (entry.getKey().equalsIgnoreCase(identifier)) {
        return expansion.library(entry.getValue());
      }
    }
    return null;
  }

  boolean usesNameUnderTest(Step step) {
    return step.uses.stream().anyMatch(used -> owner(used.identifier) != null);
  }

  /**
   * False for a file's own {@code N} beside a name under test, {@code n}: the two differ only in
   * case, and just the second is the submission's to supply.
   */
  private boolean hasOwnerOf(String identifier) {
    return imports.owners().containsKey(expansion.notation.symbol(Identifiers.original(identifier)))
        || declared.stream().noneMatch(imports.owners()::containsKey);
  }

  @Override
  public Meaning findIgnoringCase(String identifier) {
    Meaning meaning = find(identifier, false);
    return meaning == null ? variable(identifier) : meaning;
  }

  /** The library's own procedures never see a change, so the file gets a variable of its own. */
  @Override
  public Variable assignable(Variable variable, String identifier) {
    if (!(variable.file instanceof Prelude)) {
      return variable;
    }
    return define(Identifiers.unaliased(identifier));
  }

  @Override
  public void addNamesTo(Set<String> names) {
    names.addAll(declared);
    defined.keySet().stream().filter(name -> !Identifiers.isAlias(name)).forEach(names::add);
    imports.first().forEach(library -> names.addAll(library.definitions().keySet()));
    expansion.prelude.addNamesTo(names);
  }
}
