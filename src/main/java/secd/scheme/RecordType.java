package secd.scheme;

import static secd.scheme.Identifiers.error;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import secd.diagnostic.Position;
import secd.syntax.Datum;

/**
 * Rewrites {@code define-record-type} into definitions. It is no macro because it must number the
 * fields. A type is a new list that holds its name.
 */
final class RecordType {
  /** The procedures' bodies count as the library's, so that a fault is shown at the user's call. */
  private static final Position INSIDE = Prelude.start();

  private final Datum form;
  private final Expansion expansion;
  private final List<Datum> parts;
  private final List<String> fields = new ArrayList<>();
  private final List<Datum> definitions = new ArrayList<>();

  /** A hidden name for the type, since the program may use the visible one for something else. */
  private final Datum type;

  RecordType(Datum form, Expansion expansion) {
    this.form = form;
    this.expansion = expansion;
    this.parts = form.items();
    this.type = word("type");
  }

  /** One {@code begin} of definitions. */
  Datum definitions() {
    if (parts.size() < 4 || !form.isList() || !parts.get(2).isList() || parts.get(2).isNil()) {
      throw Expander.malformed(Keyword.DEFINE_RECORD_TYPE, form);
    }
    List<Datum> specs = parts.subList(4, parts.size());
    for (Datum spec : specs) {
      int size = spec.items().size();
      if (!spec.isList() || size < 2 || size > 3) {
        throw error(
            spec,
            "this is no field of a record",
            "write (field accessor) or (field accessor modifier)");
      }
      fields.add(Identifiers.of(spec.items().get(0)));
    }
    definitions.add(word("begin"));
    define(type, list(word("list"), quoted(parts.get(1))));
    if (!parts.get(1).is(Identifiers.of(parts.get(2).items().get(0)))) {
      define(parts.get(1), type);
    }
    addConstructor(parts.get(2));
    Datum x = word("x");
    define(list(parts.get(3), x), list(word("%record?"), x, type));
    for (int i = 0; i < specs.size(); i++) {
      addField(specs.get(i).items(), new Datum.Int(BigInteger.valueOf(i + 1L), INSIDE));
    }
    return Datum.list(definitions, form.at());
  }

  private void addConstructor(Datum call) {
    var values = new ArrayList<>(List.of(word("list"), type));
    fields.forEach(field -> values.add(new Datum.Symbol("#F", INSIDE)));
    List<Datum> items = call.items();
    for (Datum parameter : items.subList(1, items.size())) {
      int index = fields.indexOf(Identifiers.of(parameter));
      if (index < 0) {
        throw error(
            parameter,
            Identifiers.shown(Identifiers.of(parameter)) + " is no field of this record",
            "add (field accessor) for it");
      }
      values.set(index + 2, parameter);
    }
    define(call, list(word("%record"), Datum.list(values, INSIDE)));
  }

  private void addField(List<Datum> spec, Datum index) {
    Datum record = word("record");
    Datum value = word("value");
    define(
        list(spec.get(1), record),
        checked(spec.get(1), record, list(word("%field"), record, index)));
    if (spec.size() == 3) {
      define(
          list(spec.get(2), record, value),
          checked(spec.get(2), record, list(word("%set-field!"), record, index, value)));
    }
  }

  private Datum checked(Datum procedure, Datum record, Datum work) {
    Datum complaint =
        new Datum.Text(
            Identifiers.shown(Identifiers.of(procedure))
                + " needs a record of the type "
                + Identifiers.shown(Identifiers.of(parts.get(1)))
                + ", not",
            INSIDE);
    return list(
        word("if"),
        list(word("%record?"), record, type),
        work,
        list(word("%wrong-record"), complaint, record));
  }

  private void define(Datum target, Datum value) {
    definitions.add(Datum.list(List.of(word("define"), target, value), form.at()));
  }

  private Datum quoted(Datum name) {
    Identifiers.of(name);
    return list(word("quote"), name);
  }

  private Datum word(String name) {
    return expansion.fromLibrary(name, INSIDE);
  }

  private static Datum list(Datum... items) {
    return Datum.list(List.of(items), INSIDE);
  }
}
