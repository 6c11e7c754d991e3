package secd.compiler;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.codegen.Nesting;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.ObjectCode;
import secd.syntax.Datum;

/**
 * A file that has passed the compiler's checks. Each expression of a LispKit file is a program of
 * its own, with the definitions that it needs, as at the REPL. A Scheme file is one program.
 */
public final class CompiledFile {
  private final Compiler compiler;
  private final Source source;
  private final List<Expr> programs;
  private final List<Diagnostic> warnings;

  /** The name of the file's last DEFINE, for the advice to a file without an expression. */
  private final String lastName;

  /** The forms of a Scheme file; null for LispKit. */
  private @Nullable List<Datum> schemeForms;

  CompiledFile(
      Compiler compiler,
      Source source,
      List<Expr> programs,
      List<Diagnostic> warnings,
      String lastName) {
    this.compiler = compiler;
    this.source = source;
    this.programs = programs;
    this.warnings = warnings;
    this.lastName = lastName;
  }

  /**
   * Checks a file of DEFINEs, expressions and tests. An expression sees every name of the file. Of
   * several DEFINEs for one name it sees the last above it, or the first if all are below.
   */
  static CompiledFile ofDefines(
      Compiler compiler, Source source, ProgramFile file, Findings findings) {
    var entries = new ArrayList<Datum.Pair>();
    var inForce = new ArrayList<Datum.Pair>();
    var isRedefinition = new ArrayList<Boolean>();
    var names = new HashSet<String>();
    for (Datum form : file.defines()) {
      Datum.Pair entry = DefineForm.entry(form, compiler.language());
      boolean isNew = names.add(Library.nameOf(entry));
      warnIfKeyword(entry, compiler, findings);
      entries.add(entry);
      isRedefinition.add(!isNew);
      if (isNew) {
        inForce.add(entry);
      }
    }
    var programs = new ArrayList<Expr>();
    Linker linker = linker(compiler, inForce, findings);
    int passed = 0;
    for (ProgramFile.Expression expression : file.expressions()) {
      int before = inForce.size();
      for (; passed < expression.definesAbove(); passed++) {
        if (isRedefinition.get(passed)) {
          inForce.add(entries.get(passed));
        }
      }
      linker = inForce.size() == before ? linker : linker(compiler, inForce, findings);
      programs.add(linker.link(expression.form(), List.of()));
    }
    var reviewed = new ArrayList<>(programs);
    String lastName = "";
    if (!entries.isEmpty()) {
      Datum.Pair last = entries.get(entries.size() - 1);
      lastName = Library.nameOf(last);
      reviewed.add(linker(compiler, entries, findings).linkAllOfFirstLibrary(last.at()));
    }
    Review.report(reviewed, findings, compiler.language());
    return new CompiledFile(compiler, source, programs, findings.finish(), lastName);
  }

  /** Scheme's code depends on whether it will be given arguments, so {@link #last} compiles it. */
  static CompiledFile ofScheme(Compiler compiler, Source source, List<Datum> forms) {
    var file = new CompiledFile(compiler, source, List.of(), List.of(), "");
    file.schemeForms = forms;
    return file;
  }

  private static void warnIfKeyword(Datum.Pair entry, Compiler compiler, Findings findings) {
    String name = Library.nameOf(entry);
    if (entry.cdr().startsWith("LAMBDA") && compiler.isKeyword(name)) {
      findings.warning(
          entry.car().at(),
          name + " is a keyword, so (" + name + " ...) does not call this function",
          "give the function another name");
    }
  }

  private static Linker linker(Compiler compiler, List<Datum.Pair> entries, Findings findings) {
    var defines = new Library(entries, List.of());
    defines.see(compiler.libraries().behind(defines));
    return new Linker(
        compiler.language(), defines.view(), findings, new Nesting(compiler.maxNesting()));
  }

  /** The number of programs; 0 for a file of nothing but DEFINEs and tests. */
  public int size() {
    return schemeForms == null ? programs.size() : 1;
  }

  /** The warnings of the whole file. */
  public List<Diagnostic> warnings() {
    return warnings;
  }

  /** The code of a program before the last. Its value is its result, even if it is a function. */
  public ObjectCode earlier(int number) {
    return compiler.generateValue(programs.get(number), source, List.of());
  }

  /** The code of the last program, which takes the arguments if it is {@code applied}. */
  public ObjectCode last(boolean applied) {
    if (schemeForms != null) {
      var findings = new Findings(false);
      Position start =
          schemeForms.isEmpty()
              ? new Position(source, 0, 0)
              : schemeForms.get(schemeForms.size() - 1).at();
      Expr program = compiler.scheme().compile(schemeForms, applied, List.of(), start, findings);
      return compiler.generate(program, source, applied, findings.finish());
    } else if (programs.isEmpty()) {
      throw new Fault(
          Fault.Kind.COMPILE,
          source.name() + " has no expression to run",
          lastName.isEmpty()
              ? "secd test runs its tests"
              : "end it with one, such as "
                  + Diagnostic.cut(lastName)
                  + ": the arguments go to the last expression");
    }
    return compiler.generate(programs.get(programs.size() - 1), source, applied, warnings);
  }

  /**
   * For a Scheme file that does not compile, the forms above the first that is wrong. A Scheme runs
   * those before it meets the mistake. Null if there are none.
   */
  public @Nullable ObjectCode aboveMistake() {
    List<Datum> forms = schemeForms == null ? List.of() : schemeForms;
    ObjectCode longest = null;
    int right = 0;
    for (int wrong = forms.size(); wrong - right > 1; ) {
      int middle = (right + wrong) / 2;
      try {
        longest = ofScheme(compiler, source, forms.subList(0, middle)).last(false);
        right = middle;
      } catch (Fault fault) {
        wrong = middle;
      }
    }
    return longest;
  }
}
