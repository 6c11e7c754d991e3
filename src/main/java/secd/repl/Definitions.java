package secd.repl;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import secd.compiler.Compiler;
import secd.compiler.DefineForm;
import secd.compiler.Library;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.syntax.Datum;
import secd.syntax.Reader;

/** What the REPL has been told, each as {@code (name . expression)}. */
final class Definitions {
  private final Map<String, Datum> byName;
  private final Compiler compiler;

  /** The names that have been defined here, and not by {@code --lib}. */
  private final Set<String> own = new LinkedHashSet<>();

  /** Starts with the libraries of {@code base}. */
  Definitions(Compiler base) {
    byName = new LinkedHashMap<>(base.definitions());
    compiler = base.withDefinitions(byName);
    check(byName.values());
  }

  Set<String> names() {
    return byName.keySet();
  }

  /** The bindings of a LispKit program that is a LETREC; none for any other. */
  List<Datum> boundBy(Datum program) {
    Language language = compiler.language();
    List<Datum> items = program.items();
    boolean isLetrec =
        items.size() > 2
            && program.startsWith(language.dialect().spell("LETREC"))
            && !language.notation().hasSchemeSource();
    return isLetrec ? items.subList(2, items.size()) : List.of();
  }

  /**
   * Takes all of {@code entries}, of which the first for a name wins, or else none. A name that is
   * not yet defined is no error here, so that functions can be defined in any order.
   */
  Set<String> define(List<Datum> entries) {
    Map<String, Datum> added = Library.byName(entries);
    var replaced = new HashMap<String, Datum>();
    added.forEach(
        (name, entry) ->
            Optional.ofNullable(byName.put(name, entry)).ifPresent(old -> replaced.put(name, old)));
    try {
      check(added.values());
    } catch (Fault fault) {
      added.keySet().stream().filter(name -> !replaced.containsKey(name)).forEach(byName::remove);
      byName.putAll(replaced);
      throw fault;
    }
    own.addAll(added.keySet());
    return added.keySet();
  }

  private void check(Collection<Datum> entries) {
    DeepStack.compile(
        () -> {
          compiler.check(entries);
          return entries;
        });
  }

  /** A program whose result is the value of {@code expression}, even if that is a function. */
  ObjectCode compile(Datum expression) {
    return DeepStack.compile(() -> compiler.compileExpression(expression));
  }

  /** Writes a DEFINE for each name that has been defined here. */
  void write(Writer out) throws IOException {
    for (String name : own) {
      var entry = (Datum.Pair) requireNonNull(byName.get(name));
      out.write(asDefine(name, entry) + "\n\n");
    }
  }

  /** What was typed, comments included. A binding's value is its text after the name. */
  private String asDefine(String name, Datum.Pair entry) {
    Language language = compiler.language();
    Datum written = Reader.readOne(new Source(name, entry.at().text()), language.syntax(), "");
    if (DefineForm.is(written, language)) {
      return entry.at().text();
    }
    String value = entry.cdr().at().text();
    boolean isTail =
        entry.cdr() instanceof Datum.Pair && entry.cdr().at().end() == entry.at().end();
    return "("
        + language.dialect().spell("DEFINE")
        + " "
        + name
        + " "
        + (isTail ? "(" : "")
        + (entry.cdr().isNil() ? "NIL" : value)
        + ")";
  }

  int count() {
    return own.size();
  }
}
