package secd.scheme;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.diagnostic.Position;
import secd.isa.Notation;
import secd.syntax.Datum;
import secd.syntax.SchemeText;

/**
 * Compiles Scheme source, as it has been read, to the code generator's expressions.
 *
 * @param maxNesting how deeply expressions may nest, which the caller's stack must allow
 */
public record SchemeCompiler(Notation notation, LibraryFile.Imports imports, int maxNesting) {
  /**
   * The whole of a file as one expression, which writes the values of all its expressions but the
   * last.
   *
   * @param isApplied whether the last expression's value is to be given arguments
   * @param frames the variables of a run that are in scope already, outermost first
   */
  public Expr compile(
      List<Datum> forms,
      boolean isApplied,
      List<List<Binding>> frames,
      Position at,
      Findings findings) {
    // The arguments of a program, and the variables of a run, may hold anything.
    boolean hasRichData = !frames.isEmpty() || (isApplied && notation.keepsSymbols());
    Set<String> declared = definitions(forms, notation).keySet();
    while (true) {
      var expansion = new Expansion(notation, maxNesting, hasRichData);
      var bindings = new HashMap<Variable, Binding>();
      SourceFile file = expand(forms, declared, expansion, frames, bindings);
      var program = new Program(file.steps, isApplied, at);
      new Schedule(program.steps()).findEarlyReads();
      var linker = new Linker(expansion, file, variable -> false);
      linker.link(program.stepsAndResult());
      Set<Trait> traits = linker.traits();
      traits.addAll(hasRichData ? EnumSet.of(Trait.RICH_DATA) : Set.of());
      traits.addAll(frames.isEmpty() ? Set.of() : EnumSet.of(Trait.CHANGES_STATE));
      // The expansion assumed which names the file defines, and whether its data is rich. If either
      // has turned out wrong, it is done again.
      boolean missedRichData =
          expansion.hasAskedForRichData && !hasRichData && traits.contains(Trait.RICH_DATA);
      if (!missedRichData && declared.containsAll(file.declared())) {
        Node linked = program.linked(linker, file, expansion);
        ValueFlow flow = traits.isEmpty() ? new ValueFlow(linked, isApplied) : null;
        return new Lowering(linked, flow, traits, bindings, expansion, findings).lower(linked);
      }
      hasRichData |= traits.contains(Trait.RICH_DATA);
      declared = new LinkedHashSet<>(file.declared());
    }
  }

  private SourceFile expand(
      List<Datum> forms,
      Set<String> declared,
      Expansion expansion,
      List<List<Binding>> frames,
      Map<Variable, Binding> bindings) {
    expansion.expandLibraries(imports);
    for (List<Binding> frame : frames) {
      expansion.environment.open();
      for (Binding binding : frame) {
        var variable =
            new Variable(
                SchemeText.spelling(
                    notation.keepsSymbols() ? binding.name : binding.name.toLowerCase(Locale.ROOT)),
                null);
        variable.isInExistingFrame = true;
        expansion.environment.bind(variable.identifier, variable);
        bindings.put(variable, binding);
      }
    }
    var file = new SourceFile(expansion, null, imports);
    file.declare(declared);
    file.expand(forms);
    return file;
  }

  /**
   * The identifiers that the top-level {@code forms} define, macros too, each with its last
   * definition.
   */
  public static Map<String, Datum> definitions(List<Datum> forms, Notation notation) {
    var expansion = new Expansion(notation, 0, false);
    var file = new SourceFile(expansion, null, LibraryFile.Imports.NONE);
    return new FileExpander(expansion, file).definitionsIn(forms);
  }

  /** The place of each name that {@code form} takes from a library, of those that it does. */
  public Map<String, Position> namesFrom(LibraryFile library, Datum form) {
    var expansion = new Expansion(notation, maxNesting, false);
    SourceFile file = expand(List.of(form), Set.of(), expansion, List.of(), new HashMap<>());
    var names = new LinkedHashMap<String, Position>();
    var waiting = new ArrayList<Node>();
    file.steps.forEach(step -> waiting.add(step.value));
    for (int i = 0; i < waiting.size(); i++) {
      if (waiting.get(i) instanceof Node.Reference name
          && expansion.library(library).equals(name.variable().file)) {
        names.putIfAbsent(notation.symbol(name.variable().name()), name.at());
      }
      waiting.addAll(waiting.get(i).parts());
    }
    return names;
  }

  /** Quoted data, with the notation's symbols and truth values. */
  public static Datum quoted(Datum datum, Notation notation) {
    return new Quotation(notation, work -> {}).of(datum);
  }

  /** The keywords and the predefined procedures, as the machine names them. */
  public static Set<String> vocabulary(Notation notation) {
    var identifiers = new TreeSet<String>();
    Prelude.addPublicNamesTo(identifiers);
    var names = new TreeSet<String>();
    identifiers.forEach(
        identifier ->
            names.add(
                notation.keepsSymbols()
                    ? Identifiers.original(identifier)
                    : notation.symbol(Identifiers.original(identifier))));
    return names;
  }

  /** The resources of this package that hold the library. */
  public static List<String> libraryFiles() {
    return LibraryText.FILES;
  }
}
