package secd.rules;

import static secd.rules.Written.cite;
import static secd.rules.Written.mistake;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Spelling;
import secd.memory.Tag;
import secd.syntax.Datum;

/** Reads the patterns, templates and expressions of one rule, and numbers its variables. */
final class TermReader {
  private static final Term NIL = new Term.Constant(Value.NIL);

  private final Vocabulary vocabulary;
  private final List<String> variables = new ArrayList<>();

  /** Each variable where it is bound, and the slots of those that something uses. */
  private final List<Datum> binders = new ArrayList<>();

  private final BitSet used = new BitSet();

  TermReader(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  List<String> variables() {
    return List.copyOf(variables);
  }

  /** The rule is chosen by its instruction, so the first item need not be matched again. */
  Term controlPattern(Datum.Pair control) {
    return pair(new Term.Wildcard(), pattern(control.cdr()));
  }

  Term pattern(Datum datum) {
    Datum quoted = Written.quoted(datum);
    if (quoted != null) {
      String mnemonic =
          quoted instanceof Datum.Symbol symbol ? vocabulary.mnemonicOf(symbol.name()) : null;
      return mnemonic == null ? constant(quoted) : new Term.AnyNameOf(mnemonic);
    } else if (datum instanceof Datum.Pair pair) {
      return pair(pattern(pair.car()), pattern(pair.cdr()));
    } else if (datum.is("_")) {
      return new Term.Wildcard();
    }
    return isName(datum) ? newVariable(datum) : constant(datum);
  }

  Term newVariable(Datum word) {
    if (!isName(word) || word.is("_")) {
      throw mistake(word, cite(word) + " cannot name a variable", "write a name, such as x");
    } else if (variables.contains(name(word))) {
      throw mistake(
          word,
          cite(word) + " is bound twice in this rule, where upper and lower case are the same",
          "use another name, such as "
              + cite(word)
              + "'; to compare two atoms, add (WHEN (EQ a b))");
    }
    variables.add(name(word));
    binders.add(word);
    return new Term.Variable(variables.size() - 1);
  }

  Term template(Datum datum) {
    Datum quoted = Written.quoted(datum);
    if (quoted != null) {
      return constant(quoted);
    } else if (datum instanceof Datum.Pair pair) {
      return pair.car().is("Ω") && !variables.contains("Ω")
          ? new Term.Pair(NIL, template(pair.cdr()), Tag.DUMMY)
          : pair(template(pair.car()), template(pair.cdr()));
    } else if (!isName(datum)) {
      return constant(datum);
    } else if (variables.contains(name(datum))) {
      Written.requireOneMeaning(datum, binders.get(variables.indexOf(name(datum))), vocabulary);
      return use(datum);
    } else if (vocabulary.mnemonicOf(name(datum)) != null) {
      return new Term.Constant(new Value.NewSymbol(name(datum)));
    }
    throw mistake(
        datum,
        cite(datum) + " is neither a variable of this rule nor an instruction",
        remedyForUnbound(datum, vocabulary.instructionNames()));
  }

  Term expression(Datum datum) {
    Datum quoted = Written.quoted(datum);
    if (quoted != null) {
      return constant(quoted);
    } else if (datum instanceof Datum.Pair call) {
      Operator operator = operator(call.car());
      return new Term.Call(
          operator, operands(call, operator.operands).stream().map(this::expression).toList());
    } else if (!isName(datum)) {
      return constant(datum);
    } else if (variables.contains(name(datum))) {
      return use(datum);
    } else if (datum.is("T") || datum.is("F")) {
      return new Term.Constant(new Value.NewSymbol(name(datum)));
    }
    throw mistake(
        datum,
        cite(datum) + " is not bound by a pattern or by an earlier WHERE",
        remedyForUnbound(datum, List.of()));
  }

  private Term use(Datum variable) {
    int slot = variables.indexOf(name(variable));
    used.set(slot);
    return new Term.Variable(slot);
  }

  /**
   * Refuses a T, an F or an RTN that stands in a pattern as a variable, and was surely meant as a
   * constant: nothing uses it, and it is in capitals where other variables are not.
   */
  void requireNoUnquotedConstant() {
    boolean hasLowerCase = binders.stream().anyMatch(word -> !isInCapitals(word));
    for (int slot = 0; slot < binders.size() && hasLowerCase; slot++) {
      Datum word = binders.get(slot);
      boolean isKnown = word.is("T") || word.is("F") || vocabulary.mnemonicOf(name(word)) != null;
      if (isKnown && isInCapitals(word) && !used.get(slot)) {
        throw mistake(
            word,
            cite(word) + " is a variable here, which matches anything and is never used",
            "write '" + cite(word) + " to match the symbol, or _ to match anything");
      }
    }
  }

  private static boolean isInCapitals(Datum word) {
    return word.at().text().equals(name(word));
  }

  private String remedyForUnbound(Datum word, List<String> instructions) {
    if (word.is("_")) {
      return "_ keeps nothing; give that part of the pattern a name, and write the name here";
    }
    var known = new ArrayList<>(variables);
    known.addAll(instructions);
    String nearest = Spelling.nearest(name(word), known);
    return "bind it in a pattern or with (WHERE name expression), or write '"
        + cite(word)
        + " for the symbol"
        + (nearest == null || name(word).length() < 3 ? "" : "; the nearest name is " + nearest);
  }

  private static Operator operator(Datum word) {
    var names = new ArrayList<String>();
    for (Operator operator : Operator.values()) {
      if (word.is(operator.name())) {
        return operator;
      }
      names.add(operator.name());
    }
    throw mistake(
        word,
        cite(word) + " is not an operator of a rule's expressions",
        "write " + Diagnostic.anyOf(names));
  }

  /** What follows the first word of {@code list}, which must be an item for each of the words. */
  static List<Datum> operands(Datum.Pair list, List<String> words) {
    List<Datum> operands = list.cdr().items();
    String keyword = name(list.car());
    if (!list.isList() || operands.size() != words.size()) {
      throw mistake(
          list,
          keyword
              + " takes "
              + Diagnostic.count(words.size(), "operand")
              + (list.isList() ? " but has " + operands.size() : " and no dot"),
          "write (" + keyword + " " + String.join(" ", words) + ")");
    }
    return operands;
  }

  /** Data, in which no name is a variable. */
  private Term constant(Datum datum) {
    if (datum instanceof Datum.Pair pair) {
      return pair(constant(pair.car()), constant(pair.cdr()));
    } else if (datum instanceof Datum.Int number) {
      return new Term.Constant(new Value.NewNumber(number.value()));
    }
    return datum.isNil()
        ? NIL
        : new Term.Constant(new Value.NewSymbol(vocabulary.symbolName((Datum.Symbol) datum)));
  }

  private static Term pair(Term car, Term cdr) {
    return new Term.Pair(car, cdr, Tag.CONS);
  }

  private static boolean isName(Datum datum) {
    return datum instanceof Datum.Symbol && !datum.isNil();
  }

  private static String name(Datum atom) {
    return Objects.requireNonNull(atom.atomText());
  }
}
