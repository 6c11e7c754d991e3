package secd.repl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.compiler.ProgramFile;
import secd.console.AsidePort;
import secd.console.CommandLoop;
import secd.console.CommandTable;
import secd.console.Console;
import secd.console.Runner;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.isa.Strategy;
import secd.syntax.Balance;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.view.Disassembly;
import secd.vm.Settings;

/** The commands of {@code secd repl}. */
public final class Repl extends CommandLoop {

  private static final Pattern COMMAND = Pattern.compile("\\s*(:\\p{Alpha}*!?)\\s*");

  private final CommandTable commands = new CommandTable();
  private final Console console;
  private final Compiler compiler;
  private final Language language;
  private final Workspace workspace;
  private final Evaluation printing;
  private final Evaluation tracing;
  private final SavedFiles files;
  private Source entry = new Source("input", "");

  /** {@code :trace} uses {@code traceSettings}, and all else {@code settings}. */
  public Repl(
      Console console,
      Compiler compiler,
      Runner runner,
      Settings settings,
      Settings traceSettings) {
    super(runner.streams());
    this.compiler = compiler;
    this.language = compiler.language();
    this.workspace =
        language.notation().hasSchemeSource()
            ? new SchemeWorkspace(compiler, settings)
            : new LispKitWorkspace(compiler);
    this.files = new SavedFiles(language);
    var port = new AsidePort(console, streams.out);
    this.printing = new Evaluation.Printing(runner, settings, port);
    this.tracing = new Evaluation.Tracing(runner, traceSettings, port, console);
    this.console = console;
    addCommands();
  }

  private void addCommands() {
    String define = defineKeyword();
    commands.heading("An expression is evaluated. It may run over several lines; Ctrl-C stops it.");
    commands.heading(
        "("
            + define
            + " name value) and ("
            + define
            + " (name x ...) body) define or redefine a name.");
    commands.add(
        ":load FILE",
        "take the definitions of a library, a LETREC or a file like this input",
        this::load);
    commands.add(
        ":save FILE", "write the definitions, for :load or --lib", file -> save(file, files::save));
    commands.add(
        ":save! FILE",
        "the same, even if text in FILE is lost",
        file -> save(file, files::replace));
    commands.add(":code EXPR", "show the code of an expression", rest -> showCode(operand()));
    commands.add(":trace EXPR", "show its every transition", rest -> take(operand(), tracing));
    commands.add(":time EXPR", "evaluate it, and show how long that took", rest -> time(operand()));
    commands.add(":defs", "list the defined names", rest -> say(workspace.names()));
    commands.add(":help", "this list", rest -> say(commands.help()));
    commands.add(":quit", "leave", rest -> quit());
  }

  private String defineKeyword() {
    return language.notation().keepsSymbols() ? "define" : language.dialect().spell("DEFINE");
  }

  public void start() throws IOException {
    if (streams.isTerminal()) {
      say(
          (language.notation().hasSchemeSource() ? "Scheme, " : "LispKit Lisp, ")
              + language
              + ". Type :help for help, and Ctrl-D to leave.");
    }
    streams.warn(compiler.libraryWarnings());
    converse(console, "secd> ");
  }

  @Override
  public Collection<String> words() {
    var words = new TreeSet<>(compiler.vocabulary());
    words.add(defineKeyword());
    words.addAll(workspace.names());
    words.addAll(commands.names());
    return words;
  }

  @Override
  public Balance balance(Balance before, String line) {
    return before.after(line, language.syntax());
  }

  @Override
  protected void answer(Source typed) throws IOException {
    entry = InputFile.asProgram(typed, loaded -> {});
    Matcher command = COMMAND.matcher(typed.text());
    if (!command.lookingAt()) {
      take(Reader.readAll(entry, language.syntax()));
      return;
    }
    CommandTable.Action action = commands.find(command.group(1));
    if (action == null) {
      throw refusal(Diagnostic.cut(command.group(1)) + " is not a command", ":help lists them");
    }
    action.run(typed.text().substring(command.end()).strip());
  }

  /** A fault costs only its own form, but Ctrl-C drops those that follow too. */
  private void take(List<Datum> forms) throws IOException {
    for (Datum form : forms) {
      try {
        take(form, printing);
      } catch (Fault fault) {
        if (fault.kind() == Fault.Kind.INTERRUPTED) {
          throw fault;
        }
        report(fault);
      }
    }
  }

  private void take(Datum form, Evaluation evaluation) throws IOException {
    List<String> defined = workspace.take(form, evaluation);
    if (!defined.isEmpty()) {
      announce(defined);
    }
  }

  /** The whole entry is read, command and all, so that error positions match what was typed. */
  private Datum operand() {
    List<Datum> items = Reader.readAll(entry, language.syntax());
    if (items.size() != 2) {
      throw refusal(items.get(0).at().text() + " needs one expression");
    }
    return items.get(1);
  }

  private void showCode(Datum expression) {
    ObjectCode program = workspace.code(expression);
    streams.warn(program.warnings());
    Disassembly.write(program, false, streams.out);
  }

  private void announce(List<String> names) throws IOException {
    say(names.isEmpty() ? "defined nothing" : "defined " + String.join(" ", names));
  }

  private void load(String file) throws IOException {
    if (file.isEmpty()) {
      throw refusal(":load needs the name of a file");
    }
    Source source = InputFile.readProgram(InputFile.path(file));
    requireSameLanguage(source);
    List<Datum> forms = withoutTests(Reader.readAll(source, language.syntax()));
    Optional<List<String>> defined = workspace.startLoading(source, forms, printing);
    if (defined.isPresent()) {
      announce(defined.get());
    } else {
      take(forms);
    }
  }

  private List<Datum> withoutTests(List<Datum> forms) {
    Predicate<Datum> isTest = form -> ProgramFile.isTest(form, language);
    return forms.stream().noneMatch(isTest)
        ? forms
        : forms.stream()
            .filter(isTest.or(form -> ProgramFile.setsPoints(form, language)).negate())
            .toList();
  }

  /** As in {@code secd run}, a notation or strategy from the options overrides a file's own. */
  private void requireSameLanguage(Source file) {
    if (FileKinds.isObjectCode(file)) {
      throw refusal(file.name() + " is object code, which defines no names", "secd run runs it");
    }
    Language written =
        FileKinds.languageOf(
            file,
            false,
            null,
            language.notation().isDefault() ? null : language.notation(),
            language.strategy() == Strategy.VALUE ? null : language.strategy());
    if (written.equals(Language.BOOK) || written.equals(language)) {
      return;
    }
    throw refusal(
        file.name() + " is in the " + written,
        "start secd repl"
            + (written.dialect().isLazy() ? " --dialect " + written.dialect() : "")
            + (written.notation().isDefault() ? "" : " --notation " + written.notation().name())
            + (written.strategy() == Strategy.VALUE ? "" : " --strategy " + written.strategy()));
  }

  private void save(String file, BiConsumer<Path, List<String>> write) throws IOException {
    if (file.isEmpty()) {
      throw refusal(":save needs the name of a file");
    }
    List<String> texts = workspace.definitions();
    write.accept(InputFile.path(file), texts);
    say("saved " + Diagnostic.count(texts.size(), "definition") + " to " + file);
  }

  private void time(Datum expression) throws IOException {
    long start = System.nanoTime();
    take(expression, printing);
    say(String.format(Locale.ROOT, "took %.3f s", (System.nanoTime() - start) / 1e9));
  }
}
