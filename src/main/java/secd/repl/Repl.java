package secd.repl;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import secd.compiler.Compiler;
import secd.compiler.DefineForm;
import secd.compiler.FileKinds;
import secd.compiler.Library;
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
import secd.loader.Loader;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.syntax.Balance;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.trace.TextTrace;
import secd.view.AnsiStyle;
import secd.view.Disassembly;
import secd.vm.Settings;
import secd.vm.Vm;

/** The dialogue of {@code secd repl}. Each expression runs on a new machine. */
public final class Repl extends CommandLoop {

  private static final Pattern COMMAND = Pattern.compile("\\s*(:\\p{Alpha}*!?)\\s*");

  private final CommandTable commands = new CommandTable();
  private final Console console;
  private final Compiler compiler;
  private final Language language;
  private final Runner runner;
  private final Settings settings;
  private final Settings traceSettings;
  private final Definitions definitions;
  private final SavedFiles files;
  private final AsidePort port;
  private Source entry = new Source("input", "");

  /** {@code :trace} uses {@code traceSettings}, and all else {@code settings}. */
  public Repl(
      Console console,
      Compiler compiler,
      Runner runner,
      Settings settings,
      Settings traceSettings) {
    super(runner.streams());
    this.console = console;
    this.compiler = compiler;
    this.language = compiler.language();
    this.runner = runner;
    this.settings = settings;
    this.traceSettings = traceSettings;
    this.definitions = new Definitions(compiler);
    this.files = new SavedFiles(language);
    this.port = new AsidePort(console, streams.out);
    addCommands();
  }

  private void addCommands() {
    String define = language.dialect().spell("DEFINE");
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
    commands.add(
        ":code EXPR",
        "show the code of an expression",
        rest -> Disassembly.write(operand(), false, streams.out));
    commands.add(":trace EXPR", "show its every transition", rest -> trace(operand()));
    commands.add(":time EXPR", "evaluate it, and show how long that took", rest -> time(operand()));
    commands.add(":defs", "list the defined names", rest -> say(definitions.names()));
    commands.add(":help", "this list", rest -> say(commands.help()));
    commands.add(":quit", "leave", rest -> quit());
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
    words.add(language.dialect().spell("DEFINE"));
    words.addAll(definitions.names());
    words.addAll(commands.names());
    return words;
  }

  @Override
  public Balance balance(Balance before, String line) {
    return before.after(line, language.syntax());
  }

  @Override
  protected void answer(Source typed) throws IOException {
    entry = typed;
    Matcher command = COMMAND.matcher(typed.text());
    if (!command.lookingAt()) {
      take(Reader.readAll(typed, language.syntax()));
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
        if (DefineForm.is(form, language)) {
          announce(definitions.append(List.of(DefineForm.entry(form, language))));
        } else if (!DefineForm.isImport(form, language)) {
          evaluate(compile(form));
        }
      } catch (Fault fault) {
        if (fault.kind() == Fault.Kind.INTERRUPTED) {
          throw fault;
        }
        report(fault);
      }
    }
  }

  /** The command reads as a symbol, and so the expression keeps its place in the entry. */
  private ObjectCode operand() {
    List<Datum> items = Reader.readAll(entry, language.syntax());
    if (items.size() != 2) {
      throw refusal(items.get(0).at().text() + " needs one expression");
    }
    return compile(items.get(1));
  }

  private ObjectCode compile(Datum expression) {
    ObjectCode program = definitions.compile(expression);
    streams.warn(program.warnings());
    return program;
  }

  private void announce(List<String> names) throws IOException {
    say(names.isEmpty() ? "defined nothing" : "defined " + String.join(" ", names));
  }

  private void load(String file) throws IOException {
    if (file.isEmpty()) {
      throw refusal(":load needs the name of a file");
    }
    Source source = InputFile.read(InputFile.path(file));
    if (file.toLowerCase(Locale.ROOT).endsWith(".lib")) {
      define(Library.read(source, language));
      return;
    }
    requireSameLanguage(source);
    List<Datum> forms = Reader.readAll(source, language.syntax());
    if (forms.size() == 1 && Library.isBlock(forms.get(0), language)) {
      define(Library.ofForms(forms, language));
    } else {
      take(withoutTests(forms));
    }
  }

  private void define(Library library) throws IOException {
    streams.warn(library.warnings());
    announce(definitions.append(library.entries()));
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
    List<String> texts = definitions.texts();
    write.accept(InputFile.path(file), texts);
    say("saved " + Diagnostic.count(texts.size(), "definition") + " to " + file);
  }

  private void evaluate(ObjectCode program) throws IOException {
    Vm vm = Loader.start(program, List.of(), settings);
    vm.devices().port = port;
    var value = new Interruptible(streams.out);
    try {
      runner.runAndPrint(vm, Vm::labels, value);
    } catch (Fault fault) {
      streams.out.write(value.isEmpty() ? "" : "\n");
      throw fault;
    }
  }

  private void trace(ObjectCode program) throws IOException {
    var replay =
        new Replay(
            Loader.start(program, List.of(), traceSettings),
            new Journal(port, streams.programLog()),
            runner.maxSteps(),
            0);
    int width = TextTrace.widthFor(console.width());
    new TextTrace(replay, streams.out, width, new AnsiStyle(streams.usesColour()))
        .run(0, Long.MAX_VALUE);
    replay.throwIfAtFault();
  }

  private void time(ObjectCode program) throws IOException {
    long start = System.nanoTime();
    evaluate(program);
    say(String.format(Locale.ROOT, "took %.3f s", (System.nanoTime() - start) / 1e9));
  }

  /** Lets Ctrl-C stop the printing of a value, which may be far longer than its computing. */
  private static final class Interruptible extends Writer {
    private final Writer out;
    private boolean isEmpty = true;

    Interruptible(Writer out) {
      this.out = out;
    }

    boolean isEmpty() {
      return isEmpty;
    }

    @Override
    public void write(char[] text, int start, int length) throws IOException {
      if (Thread.currentThread().isInterrupted()) {
        throw Vm.interrupted();
      }
      isEmpty = false;
      out.write(text, start, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
