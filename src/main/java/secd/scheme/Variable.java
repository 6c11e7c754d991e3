package secd.scheme;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.isa.Notation;
import secd.syntax.Datum;

/** A variable, and what the program does with it. Two are equal only if they are one. */
final class Variable implements Meaning {
  /** The identifier that names it, which is an alias if a macro brought it in. */
  final String identifier;

  /** The file at whose top level it is; null for a local variable. */
  final @Nullable TopLevel file;

  /** The steps that define it. A parameter has none, and nor has a name that nothing defines. */
  final List<Step> definitions = new ArrayList<>();

  /** What the same name means until its first definition has run, if anything. */
  @Nullable Variable predefined;

  /**
   * For a local definition, the steps of its body that have been expanded so far. The last is being
   * expanded now, so each use of this variable is added to that step's uses.
   */
  @Nullable List<Step> body;

  /** Whether a macro of the library brought it in, so that the user cannot name it. */
  boolean isTemporary;

  /** Whether it lives in a frame that exists already, as in the REPL and the debugger. */
  boolean isInExistingFrame;

  /**
   * Whether it is in an existing frame, and may not have been defined by the time that it is read.
   */
  boolean mayLackValue;

  /** The local names around its first use, in case it is a misspelling of one. */
  Set<String> localsNearby = Set.of();

  boolean isAssigned;
  boolean isMentioned;

  /** Whether it is mentioned other than as the function of a call. */
  boolean isUsedAsValue;

  /** The numbers of arguments that it is called with. */
  final BitSet argumentCounts = new BitSet();

  /** Whether code that mentions it may run before its first definition has. */
  boolean isReadEarly;

  /** Whether its slot is made first, and each definition assigns it. */
  boolean isDefinedByAssignment;

  Variable(String identifier, @Nullable TopLevel file) {
    this.identifier = identifier;
    this.file = file;
  }

  /** The name as it was typed. */
  String name() {
    return Identifiers.original(identifier);
  }

  /** Whether it is a top-level name that has no value at any time. */
  boolean isUnbound() {
    return file != null && definitions.isEmpty() && predefined == null && !isInExistingFrame;
  }

  /** Whether its slot may hold different values at different times. */
  boolean mayChange() {
    return isAssigned || isDefinedByAssignment || isInExistingFrame;
  }

  /** The one expression that gives it every value that it can be seen to have, if there is one. */
  @Nullable Node onlyValue() {
    boolean hasOthers = isAssigned || isInExistingFrame || (isReadEarly && predefined != null);
    return definitions.size() == 1 && !hasOthers ? definitions.get(0).value : null;
  }

  /** Whether it is always {@code function}, and is only ever called, with a right count. */
  boolean isOnlyCalled(Node.Lambda function) {
    return onlyValue() != null
        && !isUsedAsValue
        && argumentCounts.stream().allMatch(function::takes);
  }

  /** Whether its slot holds the predefined value at first, because a use may find it so. */
  boolean startsAsPredefined() {
    return predefined != null && (isReadEarly || definitions.isEmpty() || isInExistingFrame);
  }

  /** The value of one of the prelude's constants, such as {@code nil}; else null. */
  @Nullable Node asConstant() {
    return file instanceof Prelude && onlyValue() instanceof Node.Constant constant
        ? constant
        : null;
  }

  /** Whether it may be assigned, or may lead to data or a frame that can be changed. */
  boolean mayHoldState() {
    return !(onlyValue() instanceof Node.Lambda
        || (onlyValue() instanceof Node.Constant constant
            && (constant.value() instanceof Datum.Int
                || constant.value() instanceof Datum.Symbol)));
  }

  /**
   * The name that views show. The library's {@code %map:1} is {@code map}; a temporary starts with
   * #.
   */
  String shownName(Notation notation) {
    String name = name();
    if (file instanceof Prelude && name.startsWith("%")) {
      name = name.substring(1, name.contains(":") ? name.indexOf(':') : name.length());
    } else if (file == null && Identifiers.isAlias(identifier)) {
      name = "#" + name;
    }
    return notation.keepsSymbols() ? name : name.toUpperCase(Locale.ROOT);
  }

  /** Whether it is a library's, and starts with the value that another library gives the name. */
  boolean startsAsOtherLibrarys() {
    return file instanceof SourceFile own
        && own.isLibrary()
        && predefined != null
        && predefined.file instanceof SourceFile
        && isReadEarly;
  }
}
