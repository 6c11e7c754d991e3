package secd.scheme;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Notation;
import secd.syntax.Datum;

/** What the expansion of one program and its libraries shares: names, files and limits. */
final class Expansion {
  /**
   * The steps that macros may take for one top-level form, beside a share for each character of it.
   */
  private static final long BASE_ALLOWANCE = 2_000_000;

  private static final long ALLOWANCE_A_CHARACTER = 100;

  final Notation notation;
  final int maxNesting;

  /** Whether the program is taken to have {@link Trait#RICH_DATA}. */
  private final boolean hasRichData;

  /** Whether any {@code %if-rich} was expanded. If so, a wrong guess means expanding again. */
  boolean hasAskedForRichData;

  final Environment environment = new Environment();
  final Prelude prelude = new Prelude(this);
  private final Map<LibraryFile, SourceFile> libraries = new LinkedHashMap<>();

  /** The file whose form is being expanded. */
  TopLevel file = prelude;

  private long allowance;

  /** The last use of a macro that the user has written, to be blamed if expansion never ends. */
  private Datum suspect = Datum.nil(Prelude.start());

  private String suspectName = "";

  /** Ends the expansion of a whole top-level form, where other mistakes end only their own. */
  static final class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1;
    final transient Diagnostic error;

    LimitReached(Diagnostic error) {
      super(null, null, false, false);
      this.error = error;
    }
  }

  Expansion(Notation notation, int maxNesting, boolean hasRichData) {
    this.notation = notation;
    this.maxNesting = maxNesting;
    this.hasRichData = hasRichData;
  }

  /** The one file for a library. {@link #expandLibraries} gives it its definitions. */
  SourceFile library(LibraryFile library) {
    return libraries.computeIfAbsent(library, key -> new SourceFile(this, key, key.imports()));
  }

  Collection<SourceFile> libraries() {
    return libraries.values();
  }

  /**
   * Expands every library that {@code imports} lead to. Those with macros come first, so that the
   * others can use them.
   */
  void expandLibraries(LibraryFile.Imports imports) {
    var all = new ArrayList<LibraryFile>();
    for (var waiting = new ArrayDeque<>(imports.all()); !waiting.isEmpty(); ) {
      LibraryFile library = waiting.remove();
      if (!libraries.containsKey(library)) {
        library(library).declare(library.definitions().keySet());
        all.add(library);
        waiting.addAll(library.imports().all());
      }
    }
    all.sort(Comparator.comparing(library -> !library.definesMacros()));
    for (LibraryFile library : all) {
      library(library).expand(library.forms());
      new Schedule(library(library).steps).findEarlyReads();
    }
  }

  /** Which of two pieces of code to use; see {@link Keyword#IF_RICH}. */
  boolean askForRichData() {
    hasAskedForRichData = true;
    return hasRichData;
  }

  Environment.Place here() {
    return new Environment.Place(file, environment.depth());
  }

  Meaning meaning(String identifier) {
    return environment.meaning(identifier, here());
  }

  /** Whether an identifier here means what a macro's literal did at {@code place}. */
  boolean meansTheSame(String identifier, String literal, Environment.Place place) {
    Meaning a = meaning(identifier);
    Meaning b = environment.meaning(literal, place);
    return a.equals(b)
        || (a instanceof Variable x
            && b instanceof Variable y
            && x.isUnbound()
            && y.isUnbound()
            && x.name().equals(y.name()));
  }

  /**
   * An identifier for what the library calls {@code name}, whatever the program has made of that.
   */
  Datum fromLibrary(String name, Position at) {
    return new Datum.Symbol(environment.newAlias(name, new Environment.Place(prelude, 0)), at);
  }

  void start(Datum form) {
    allowance = BASE_ALLOWANCE + ALLOWANCE_A_CHARACTER * (form.at().end() - form.at().start());
    suspect = form;
    suspectName = "";
  }

  void noteUse(Macro macro, Datum use) {
    if (!(macro.place().file() instanceof Prelude)) {
      suspect = use;
      suspectName = Identifiers.shown(macro.name());
    }
  }

  void spend(long steps) {
    allowance -= steps;
    if (allowance < 0) {
      throw limit(suspect, "this is too large to expand");
    }
  }

  void requireDepth(int depth, Datum form) {
    if (depth > maxNesting) {
      throw limit(
          form,
          "expressions are nested deeper than the limit of "
              + Diagnostic.count(maxNesting, "level"));
    }
  }

  private LimitReached limit(Datum form, String message) {
    return new LimitReached(
        suspectName.isEmpty()
            ? Diagnostic.error(form.at(), message)
            : Diagnostic.error(
                suspect.at(),
                "the macro " + suspectName + " seems to expand without end",
                "give it a rule that does not use it again, before the rule that does"));
  }

  static Node invalid(Fault fault, Datum form) {
    return new Node.Invalid(fault.first(), form.at());
  }
}
