package secd.compiler;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.codegen.Generator;
import secd.codegen.Nesting;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Remedy;
import secd.diagnostic.Source;
import secd.isa.CodeReader;
import secd.isa.DebugInfo;
import secd.isa.Language;
import secd.isa.Names;
import secd.isa.Notations;
import secd.isa.ObjectCode;
import secd.isa.ReleasedRestCode;
import secd.isa.Strategy;
import secd.memory.Memory;
import secd.scheme.SchemeCompiler;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/**
 * Turns a user's text into {@link ObjectCode}.
 *
 * @param libraries where the names that a program leaves free are looked for
 * @param maxNesting how deeply expressions may nest, which the caller's stack must allow
 */
public record Compiler(Language language, Library.View libraries, int maxNesting) {
  public static final int MAX_NESTING = 100_000;

  public Compiler(Language language) {
    this(language, Library.View.NONE, MAX_NESTING);
  }

  public Compiler with(Library.View view) {
    return new Compiler(language, view, maxNesting);
  }

  /** The same, by another strategy; see {@link Language#by}. */
  public Compiler by(Strategy strategy) {
    return new Compiler(language.by(strategy), libraries, maxNesting);
  }

  /** The libraries may use each other. Of those that define a name, the first wins. */
  public Compiler withLibraries(List<Source> sources) {
    var all = new ArrayList<Library>();
    for (Source source : sources) {
      all.add(Library.read(source, language));
    }
    for (Library library : all) {
      library.see(Library.View.of(all));
    }
    return with(Library.View.of(all));
  }

  /** What reading the libraries has skipped. */
  public List<Diagnostic> libraryWarnings() {
    var warnings = new ArrayList<Diagnostic>();
    for (Library library : libraries.first()) {
      warnings.addAll(library.warnings());
    }
    return warnings;
  }

  /** Whether code is to end by applying its value: always in the book, and else if it must. */
  public boolean applies(boolean hasArguments) {
    return hasArguments || language.notation().hasFinalAp();
  }

  /**
   * Compiles a file to {@code [e] AP STOP}, or without the AP unless it is {@code applied}. Of a
   * LispKit file's several expressions, e is the last. A Scheme file is one run.
   */
  public ObjectCode compile(Source source, boolean applied) {
    return compileFile(source).last(applied);
  }

  /** Checks a whole file, for a caller that is to run each of its expressions. */
  public CompiledFile compileFile(Source source) {
    List<Datum> forms = read(source, language.syntax());
    if (isScheme()
        && (forms.isEmpty() || !FileKinds.looksLikeObjectCode(forms.get(0), language.notation()))) {
      return CompiledFile.ofScheme(this, source, forms);
    }
    Datum first = Reader.only(forms.subList(0, Math.min(1, forms.size())), source, "");
    if (isScheme() || FileKinds.looksLikeObjectCode(first)) {
      throw new Fault(
          Fault.Kind.COMPILE,
          first.at(),
          "this is object code, not source",
          List.of(Remedy.Action.READ_AS_OBJECT_CODE));
    }
    Linker linker = linker(false);
    libraryWarnings().forEach(linker.findings::add);
    if (!Remedies.isForeignComment(first, language)) {
      var file = new ProgramFile(forms, language);
      if (!file.isBookProgram()) {
        return CompiledFile.ofDefines(this, source, file, linker.findings);
      }
    }
    Expr linked = linker.linkFile(forms);
    return new CompiledFile(this, source, List.of(linked), review(linker, linked), "");
  }

  /**
   * Compiles an expression to {@code [e] STOP}. Its value is the result, even if it is a function.
   */
  public ObjectCode compileExpression(Datum expression) {
    if (isScheme()) {
      var findings = new Findings(false);
      Expr value =
          scheme().compile(List.of(expression), false, List.of(), expression.at(), findings);
      return generateValue(value, expression.at().source(), findings.finish());
    }
    Linker linker = linker(false);
    Expr linked = linker.link(expression, List.of());
    return generateValue(linked, expression.at().source(), review(linker, linked));
  }

  /**
   * Compiles an expression into the memory of a run, and gives code that computes it in {@code
   * environment}, whose frames have the names {@code scope}.
   */
  public int compileInScope(
      Datum expression,
      @Nullable Names scope,
      int environment,
      Memory memory,
      DebugInfo debugInfo) {
    var frames = new ArrayList<List<Binding>>();
    for (Names names = scope; names != null; names = names.outer()) {
      frames.add(0, names.variables().stream().map(Binding::new).toList());
    }
    Linker linker = linker(false);
    Expr linked =
        isScheme()
            ? scheme().compile(List.of(expression), false, frames, expression.at(), linker.findings)
            : linker.link(expression, frames);
    review(linker, linked);
    return Generator.of(language, memory, debugInfo).inEnvironment(linked, frames, environment);
  }

  /** Gives the warnings of a compilation, or throws its errors. */
  private List<Diagnostic> review(Linker linker, Expr linked) {
    if (!isScheme()) {
      Review.report(List.of(linked), linker.findings, language);
    }
    return linker.findings.finish();
  }

  /** An Oxford program is always applied, so there a value is wrapped in a function. */
  ObjectCode generateValue(Expr value, Source source, List<Diagnostic> warnings) {
    Expr program =
        language.dialect().programIsClosure()
            ? new Expr.Lambda(Names.ANONYMOUS, List.of(), value, value.at())
            : value;
    return generate(program, source, false, warnings);
  }

  ObjectCode generate(Expr linked, Source source, boolean applied, List<Diagnostic> warnings) {
    Memory memory = language.notation().newMemory();
    var debugInfo = new DebugInfo();
    Expr.Lambda function =
        applied || language.dialect().programIsClosure() ? linked.knownFunction() : null;
    int arity =
        function == null || function.rest() != null
            ? ObjectCode.UNKNOWN_ARITY
            : function.parameters().size();
    return new ObjectCode(
        source,
        language,
        memory,
        Generator.of(language, memory, debugInfo).program(linked, applied),
        debugInfo,
        arity,
        function != null && function.isPredefined() && language.hasStrategies(),
        warnings);
  }

  /**
   * Throws what is wrong with the entries of a library from number {@code first} on, and else gives
   * the warnings. With {@code allowsUnbound}, they may use names that are not defined yet.
   */
  public List<Diagnostic> check(Library library, int first, boolean allowsUnbound) {
    Linker linker = linker(allowsUnbound);
    if (isScheme() && !library.forms().isEmpty()) {
      new SchemeCompiler(language.notation(), library.imports(), maxNesting)
          .compile(library.forms(), false, List.of(), library.forms().get(0).at(), linker.findings);
      return linker.findings.finish();
    }
    for (int number = first; number < library.entries().size(); number++) {
      linker.parse(linker.definition(library, number), 0);
    }
    return linker.findings.finish();
  }

  /** The place of each name that {@code expression} takes from a library, of those that it does. */
  public Map<String, Position> namesFrom(Library library, Datum expression) {
    if (isScheme()) {
      return scheme().namesFrom(library, expression);
    }
    Linker linker = linker(true);
    var scope = new Scope(linker, libraries, null);
    try {
      linker.parser(scope).parse(expression);
    } catch (Fault fault) {
      return Map.of(); // Whoever compiles it will be told.
    }
    var names = new LinkedHashMap<String, Position>();
    scope
        .firstUses()
        .forEach(
            (definition, at) -> {
              if (definition.library == library) {
                names.put(definition.binding.name, at);
              }
            });
    return names;
  }

  /** Whether a name means something in a program that does not bind it. */
  public boolean isPredefined(String name) {
    return isScheme() ? vocabulary().contains(name) : linker(true).isPredefined(name);
  }

  /** Whether a name keeps its meaning at the head of a list, whatever a program binds it to. */
  public boolean isKeyword(String name) {
    return !isScheme() && Grammar.of(language).keywords().containsKey(name);
  }

  private boolean isScheme() {
    return language.notation().hasSchemeSource();
  }

  /** The front end for a language whose source is Scheme. */
  public SchemeCompiler scheme() {
    return new SchemeCompiler(language.notation(), libraries.imports(), maxNesting);
  }

  private Linker linker(boolean allowsUnbound) {
    return new Linker(language, libraries, new Findings(allowsUnbound), new Nesting(maxNesting));
  }

  /** Reads object code: a code list or, in the Oxford dialect, a closure. */
  public ObjectCode assemble(Source source) {
    boolean isClosure = language.dialect().programIsClosure();
    boolean isListing = isClosure && source.text().stripLeading().startsWith(";;");
    Datum object =
        Reader.only(
            read(source, isListing ? LexicalSyntax.OXFORD_LISTING : language.objectSyntax()),
            source,
            isClosure
                ? "a file of several items is input for the loader: secd boot loader.cls FILE"
                : "object code is one list");
    if (!(object instanceof Datum.Pair pair)
        || (isClosure && !(pair.car() instanceof Datum.Pair))) {
      String wanted = isClosure ? "a closure, (code . environment)" : "a list of instructions";
      throw new Fault(
          Fault.Kind.COMPILE, object.at(), "object code of the " + language + " is " + wanted);
    } else if (FileKinds.hasParenthesizedInstructions(object, language.notation())) {
      throw new Fault(
          Fault.Kind.COMPILE,
          pair.car().at(),
          "each instruction here has parentheses of its own",
          "code is one flat list, as in (LDC 3 LDC 4 ADD STOP)");
    }
    Memory memory = language.notation().newMemory();
    var debugInfo = new DebugInfo();
    var assembler = new Assembler(memory, debugInfo, language.notation(), new Nesting(maxNesting));
    int root = isClosure ? assembler.closure(pair) : assembler.code(pair, 0);
    ReleasedRestCode.migrate(new CodeReader(memory, language));
    if (!assembler.fits(language.strategy()) && FileKinds.declaredStrategy(source) == null) {
      throw new Fault(
          Fault.Kind.COMPILE,
          object.at(),
          "this code was not compiled by " + language.strategy(),
          "to change the strategy, compile the source again");
    }
    return new ObjectCode(
        source, language, memory, root, debugInfo, ObjectCode.UNKNOWN_ARITY, false, List.of());
  }

  /** In the book's notation a bracket is a letter, so a text that starts with one is no list. */
  private List<Datum> read(Source source, LexicalSyntax syntax) {
    Position first = Reader.tokens(source, syntax).get();
    if (first.text().startsWith("[") && language.syntax() == LexicalSyntax.BOOK) {
      throw new Fault(
          Fault.Kind.SYNTAX,
          first,
          "in the book's notation a list is in parentheses, not in brackets",
          Notations.remedies(language.notation(), other -> true));
    }
    return Reader.readAll(source, syntax);
  }

  /** Reads arguments, one S-expression from each text. */
  public List<Datum> arguments(List<String> texts) {
    var arguments = new ArrayList<Datum>();
    for (String text : texts) {
      arguments.add(argument(arguments.size() + 1, text));
    }
    return arguments;
  }

  public Datum argument(int number, String text) {
    var source = new Source("argument " + number, text);
    return Reader.only(
        readTyped(source), source, "each argument is one S-expression; for a list, write (A B)");
  }

  /** Every S-expression of a text, as the program would have it if it were quoted. */
  public List<Datum> readData(Source source) {
    return Reader.readAll(source, language.syntax()).stream().map(this::asQuoted).toList();
  }

  /** The same, of text that is no file, and so does not end at an {@code &}. */
  public List<Datum> readTyped(Source source) {
    return Reader.readAll(source, language.syntax().forTypedText()).stream()
        .map(this::asQuoted)
        .toList();
  }

  public Datum asQuoted(Datum datum) {
    return isScheme() ? SchemeCompiler.quoted(datum, language.notation()) : datum;
  }

  /** The names that a program may use without binding them: the forms and the prelude. */
  public Set<String> vocabulary() {
    if (isScheme()) {
      return SchemeCompiler.vocabulary(language.notation());
    }
    Set<String> names = Grammar.of(language).formNames();
    names.addAll(linker(true).prelude().names());
    return names;
  }
}
