package secd.scheme;

import static secd.scheme.Identifiers.error;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Instruction;
import secd.isa.SourceForm;
import secd.syntax.Datum;

/**
 * Expands the expressions of one top-level step into {@link Node}s. {@link Scopes} does the forms
 * that bind names.
 */
final class Expander {
  /**
   * The prelude's procedures get their slots in E in the order of their first use. A use of these
   * two counts after its operands, so that LD's indices stay as they are in lecturers' saved
   * traces.
   */
  private static final List<String> NOTED_AFTER_OPERANDS = List.of("%append:2", "%map:1");

  final Expansion expansion;

  /** The step that is told which top-level variables are used, and what the code may do. */
  private final Step step;

  private final Scopes scopes;
  private int depth;

  Expander(Expansion expansion, Step step) {
    this.expansion = expansion;
    this.step = step;
    this.scopes = new Scopes(this);
  }

  /** The value that a {@code define} form gives its name. */
  Node definedValue(Datum define) {
    return scopes.definedValue(define);
  }

  /** A mistake spoils only the innermost expression that holds it, so that others are found too. */
  Node expand(Datum form) {
    int scope = expansion.environment.depth();
    int before = depth;
    try {
      deeper(form);
      Datum expanded = expandHead(form, expansion);
      return expanded instanceof Datum.Pair list ? combination(list) : atom(expanded);
    } catch (Fault fault) {
      return Expansion.invalid(fault, form);
    } finally {
      expansion.environment.closeTo(scope);
      depth = before;
    }
  }

  /** Counts one more level of nesting, until the present expression has been expanded. */
  void deeper(Datum form) {
    expansion.spend(1);
    expansion.requireDepth(++depth, form);
  }

  List<Node> expandAll(List<Datum> forms) {
    var nodes = new ArrayList<Node>();
    for (Datum form : forms) {
      nodes.add(expand(form));
    }
    return nodes;
  }

  /** What the first item of a list means, if it is an identifier. */
  static @Nullable Meaning headOf(Datum form, Expansion expansion) {
    return form instanceof Datum.Pair list && Identifiers.isIdentifier(list.car())
        ? expansion.meaning(Identifiers.of(list.car()))
        : null;
  }

  /** Rewrites a form for as long as it is the use of a macro. */
  static Datum expandHead(Datum form, Expansion expansion) {
    Datum expanded = form;
    while (true) {
      Meaning head = headOf(expanded, expansion);
      Datum next =
          head == Keyword.DEFINE_RECORD_TYPE
              ? new RecordType(expanded, expansion).definitions()
              : null;
      if (head instanceof Macro macro) {
        expansion.noteUse(macro, expanded);
        next = macro.rewrite((Datum.Pair) expanded, expansion);
        if (next == null && macro.procedure() == null) {
          throw noRuleFits(macro, expanded);
        }
      }
      if (next == null) {
        return expanded;
      }
      expanded = next;
    }
  }

  private static Fault noRuleFits(Macro macro, Datum use) {
    String name = Identifiers.shown(macro.name());
    var shapes = new ArrayList<String>();
    for (Macro.Rule rule : macro.rules()) {
      shapes.add(
          Quotation.show(
              new Datum.Pair(new Datum.Symbol(macro.name(), use.at()), rule.pattern(), use.at())));
    }
    return error(
        use,
        "no rule of the macro " + name + " fits this",
        shapes.isEmpty() ? "it has none" : "it takes " + String.join(" or ", shapes));
  }

  private Node atom(Datum atom) {
    if (!Identifiers.isIdentifier(atom)) {
      return constant(atom, atom.at());
    }
    Variable variable = valueOf(atom);
    variable.isUsedAsValue = true;
    return reference(variable, atom.at());
  }

  private Variable valueOf(Datum identifier) {
    Meaning meaning = inExpression(identifier, expansion.meaning(Identifiers.of(identifier)));
    Variable variable = meaning.asValue();
    String name = Identifiers.shown(Identifiers.of(identifier));
    if (variable == null) {
      throw meaning instanceof Keyword keyword
          ? error(identifier, name + " is a keyword, not a value", "write " + keyword.shape)
          : error(
              identifier,
              name + " is a form, not a value",
              "to pass it on, wrap a use of it in a lambda");
    } else if (variable.file instanceof Prelude && variable.identifier.equals("null")) {
      return new Variable(
          "null", expansion.file); // (null x) is a test, but some Schemes mean '() by null.
    }
    return variable;
  }

  /**
   * {@code load} and {@code import} are keywords only at the top level. Elsewhere they are names.
   */
  private Meaning inExpression(Datum identifier, Meaning meaning) {
    return (meaning == Keyword.LOAD || meaning == Keyword.IMPORT)
            && expansion.file instanceof SourceFile file
        ? file.variable(Identifiers.unaliased(Identifiers.of(identifier)))
        : meaning;
  }

  Node reference(Variable variable, Position at) {
    if (!variable.isMentioned && variable.file != null && variable.definitions.isEmpty()) {
      variable.localsNearby = expansion.environment.localNames();
    }
    note(variable);
    return new Node.Reference(variable, at);
  }

  private void note(Variable variable) {
    variable.isMentioned = true;
    if (variable.file != null) {
      step.uses.add(variable);
    } else if (variable.body != null && !variable.body.isEmpty()) {
      variable.body.get(variable.body.size() - 1).uses.add(variable);
    }
  }

  private Node constant(Datum datum, Position at) {
    var quotation = new Quotation(expansion.notation, expansion::spend);
    Datum value = quotation.of(datum);
    if (quotation.hasRichData) {
      step.traits.add(Trait.RICH_DATA);
    }
    return new Node.Constant(value, at);
  }

  private Node combination(Datum.Pair list) {
    Meaning head =
        Identifiers.isIdentifier(list.car())
            ? inExpression(list.car(), expansion.meaning(Identifiers.of(list.car())))
            : null;
    List<Datum> operands = list.cdr().items();
    if (!list.isList()) {
      throw error(
          list, "this list has a dot among its operands", "remove the dot, or quote the list");
    } else if (head instanceof Keyword keyword) {
      return special(keyword, operands, list);
    } else if (head instanceof Meaning.CourseForm course) {
      return formUse(course.form(), operands, list);
    } else if (head instanceof Meaning.Operator operator
        && operator.instruction().inputs() == operands.size()) {
      return operation(operator.instruction(), operands, list.at());
    }
    Variable variable = head == null ? null : head.asValue();
    if (variable == null) {
      return new Node.Call(expand(list.car()), expandAll(operands), list.at());
    }
    variable.argumentCounts.set(operands.size());
    if (variable.file instanceof Prelude && NOTED_AFTER_OPERANDS.contains(variable.identifier)) {
      List<Node> arguments = expandAll(operands);
      return new Node.Call(reference(variable, list.car().at()), arguments, list.at());
    }
    Node function = reference(variable, list.car().at());
    // The operands of a form that secd lacks need not be expressions.
    boolean isRefusedForm =
        Refusals.isForm(variable.name())
            && variable.isUnbound()
            && !(variable.file instanceof SourceFile file
                && file.declared().contains(variable.identifier));
    return isRefusedForm ? function : new Node.Call(function, expandAll(operands), list.at());
  }

  private Node operation(Instruction instruction, List<Datum> operands, Position at) {
    step.traits.addAll(Trait.of(instruction));
    return new Node.Operation(instruction, expandAll(operands), at);
  }

  private Node special(Keyword keyword, List<Datum> operands, Datum form) {
    Position at = form.at();
    int count = operands.size();
    Node node =
        switch (keyword) {
          case QUOTE -> count == 1 ? constant(operands.get(0), at) : null;
          case IF ->
              count == 2 || count == 3
                  ? new Node.If(
                      expand(operands.get(0)),
                      expand(operands.get(1)),
                      count == 3 ? expand(operands.get(2)) : Node.unspecified(at),
                      at)
                  : null;
          case LAMBDA ->
              count >= 2 ? scopes.lambda(operands.get(0), operands.subList(1, count), form) : null;
          case SET ->
              count == 2
                  ? new Node.Assignment(assigned(operands.get(0)), expand(operands.get(1)), at)
                  : null;
          case BEGIN, BODY -> count > 0 ? scopes.body(operands, form) : null;
          case LET, LETREC, LETREC_STAR -> scopes.let(keyword, operands, form);
          case LET_SYNTAX, LETREC_SYNTAX -> scopes.letSyntax(keyword, operands, form);
          case DELAY -> count == 1 ? new Node.Delay(expand(operands.get(0)), at) : null;
          case IF_RICH -> expand(operands.get(expansion.askForRichData() ? 0 : 1));
          case MESSAGE ->
              operands.get(0) instanceof Datum.Text text
                  ? new Node.Constant(text, text.at())
                  : expand(operands.get(0));
          case NO_CLAUSE ->
              expansion.notation.keepsSymbols()
                  ? Node.unspecified(at)
                  : constant(new Datum.Symbol("#F", at), at);
          case UNSPECIFIED -> Node.unspecified(at);
          case MALFORMED ->
              throw error(
                  operands.get(0) instanceof Datum.Symbol ? form : operands.get(0),
                  textOf(operands.get(1)),
                  textOf(operands.get(2)));
          case SYNTAX_ERROR ->
              throw count == 0
                  ? malformed(keyword, form)
                  : error(form, String.join(" ", operands.stream().map(Expander::textOf).toList()));
          case DEFINE, DEFINE_SYNTAX, DEFINE_RECORD_TYPE ->
              throw error(
                  form,
                  "a definition cannot stand where a value is needed",
                  "move it to the top level, or to the body of a function or a let");
          case SYNTAX_RULES, LOAD, IMPORT, ELSE, ARROW, UNQUOTE, UNQUOTE_SPLICING ->
              throw error(form, keyword.word + " is out of place here", "write " + keyword.shape);
        };
    if (node == null) {
      throw malformed(keyword, form);
    }
    return node;
  }

  static Fault malformed(Keyword keyword, Datum form) {
    return error(form, "this " + keyword.word + " is not well formed", "write " + keyword.shape);
  }

  private static String textOf(Datum datum) {
    return datum instanceof Datum.Text string ? string.text() : Quotation.show(datum);
  }

  private Variable assigned(Datum identifier) {
    Variable variable = expansion.file.assignable(valueOf(identifier), Identifiers.of(identifier));
    variable.isAssigned = true;
    step.traits.add(Trait.CHANGES_STATE);
    note(variable);
    return variable;
  }

  /** A course's instructions may do anything, to any variable whose index they are given. */
  private Node formUse(SourceForm form, List<Datum> operands, Datum use) {
    if (operands.size() != form.operands().size()) {
      throw error(use, form.wrongCount(operands.size()), "write " + form.shape());
    }
    step.traits.add(Trait.CHANGES_STATE);
    var fillings = new ArrayList<Node>();
    for (SourceForm.Hole hole : form.holes()) {
      Datum operand = operands.get(hole.operand());
      if (hole.use() == SourceForm.Use.INDEX && !Identifiers.isIdentifier(operand)) {
        throw error(operand, form.needsVariable(hole), "write " + form.shape());
      }
      fillings.add(
          switch (hole.use()) {
            case CODE -> expand(operand);
            case DATA -> constant(operand, operand.at());
            case INDEX -> new Node.Reference(assigned(operand), operand.at());
          });
    }
    return new Node.FormUse(form, fillings, use.at());
  }
}
