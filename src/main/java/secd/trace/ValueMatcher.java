package secd.trace;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.Notation;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Datum;
import secd.syntax.Graph;
import secd.syntax.LexicalSyntax;
import secd.syntax.Printer;
import secd.syntax.Reader;
import secd.view.CompleteGraph;
import secd.vm.Vm;

/**
 * Compares a printed value with cells. The two are alike if they unfold to the same tree, so
 * neither spacing nor the numbers and places of labels matter. An instruction may be a number or a
 * name, the dummy frame may be Ω, and {@code _} or {@code #<…>} stands for any value that is left
 * out.
 */
final class ValueMatcher {
  private static final Pattern LABEL = Pattern.compile("#([0-9]+)=\\s*\\(");
  private static final Pattern LEFT_OUT =
      Pattern.compile("#<[^<>]*(?<!#<recipe)>|#<recipe>(?! \\()");
  private static final int SHOWN = 60;

  private final Vm vm;
  private final Graph ours;
  private final LexicalSyntax syntax;
  private final Map<String, Datum> labelled = new HashMap<>();
  private final Set<Visit> visited = new HashSet<>();

  private record Visit(String label, int node) {}

  private record Part(Datum theirs, int node) {}

  private ValueMatcher(Vm vm) {
    this.vm = vm;
    this.ours = new CompleteGraph(vm.memory());
    this.syntax = vm.language().objectSyntax();
  }

  /** The first parts that differ, in words; empty if {@code theirs} is a print of {@code root}. */
  static Optional<String> difference(String theirs, Vm vm, int root) {
    var matcher = new ValueMatcher(vm);
    if (Printer.text(matcher.ours, root, theirs.length() + 2).equals(theirs)) {
      return Optional.empty();
    }
    Datum datum;
    try {
      // The reader knows no labels, so #0=(a b) is read as (#0= a b).
      var source =
          new Source(
              "it", LEFT_OUT.matcher(LABEL.matcher(theirs).replaceAll("(#$1= ")).replaceAll("_"));
      datum = Reader.readOne(source, matcher.syntax, "");
    } catch (Fault fault) {
      return Optional.of("theirs is not one S-expression: " + fault.first().message());
    }
    matcher.findLabels(datum);
    return matcher.compare(datum, root);
  }

  private void findLabels(Datum root) {
    var waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      if (waiting.pop() instanceof Datum.Pair pair) {
        String label = labelOf(pair);
        if (label != null) {
          labelled.put(label, pair.cdr());
        }
        waiting.push(pair.cdr());
        waiting.push(pair.car());
      }
    }
  }

  /** The {@code #0#} that refers to this pair, if it starts with {@code #0=}. */
  private static @Nullable String labelOf(Datum.Pair pair) {
    return pair.car() instanceof Datum.Symbol first && first.name().matches("#[0-9]+=")
        ? first.name().replace('=', '#')
        : null;
  }

  private Optional<String> compare(Datum root, int rootNode) {
    var waiting = new ArrayDeque<>(List.of(new Part(root, rootNode)));
    while (!waiting.isEmpty()) {
      Part part = waiting.pop();
      Datum theirs = part.theirs();
      String label = theirs instanceof Datum.Pair pair ? labelOf(pair) : atom(theirs);
      if (labelled.containsKey(label)) {
        theirs = requireNonNull(labelled.get(label));
        if (!visited.add(new Visit(requireNonNull(label), part.node()))) {
          continue;
        }
      }
      String leaf = ours.leaf(part.node());
      if (theirs.is("_") || isOtherSpelling(theirs, part.node())) {
        continue;
      }
      if (leaf == null && theirs instanceof Datum.Pair pair) {
        waiting.push(new Part(pair.cdr(), ours.cdr(part.node())));
        waiting.push(new Part(pair.car(), ours.car(part.node())));
      } else if (leaf == null || !syntax.fold(leaf).equals(atom(theirs))) {
        return Optional.of(
            "first difference: ours has "
                + Printer.text(ours, part.node(), SHOWN)
                + " where theirs has "
                + (theirs instanceof Datum.Pair ? "a pair" : Diagnostic.cut(atom(theirs))));
      }
    }
    return Optional.empty();
  }

  private boolean isOtherSpelling(Datum theirs, int node) {
    if (!(theirs instanceof Datum.Symbol symbol) || node >= vm.memory().size()) {
      return false;
    }
    Memory memory = vm.memory();
    Notation notation = vm.language().notation();
    Instruction named = notation.instructionNamed(symbol.name());
    if (notation.hasNumberedOpcodes() && named != null && memory.tag(node) == Tag.INT) {
      return named.equals(Instructions.withOpcode(memory.word(node)));
    }
    return symbol.is("Ω") && memory.isNil(node);
  }

  /** The text of an atom; a pair gives a text that no atom has. */
  private static String atom(Datum datum) {

    return Objects.requireNonNullElse(datum.atomText(), "( . )");
  }
}
