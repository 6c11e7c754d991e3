package secd.repl;

import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import secd.cli.Engine;
import secd.cli.MachineOptions;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.compiler.Library;
import secd.console.AsidePort;
import secd.console.CommandLoop;
import secd.console.Console;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.ObjectCode;
import secd.replay.Replay;
import secd.syntax.Datum;
import secd.syntax.Printer;
import secd.syntax.Reader;
import secd.trace.TextTrace;
import secd.view.AnsiStyle;
import secd.view.Disassembly;
import secd.vm.Settings;
import secd.vm.Vm;

/** The dialogue of {@code secd repl}. Each expression runs on a new machine. */
public final class Repl extends CommandLoop {
  private static final String HELP =
      """
      An expression is evaluated. It may run over several lines; Ctrl-C stops it.
        (DEFINE name value)
        (DEFINE (name x ...) body)
                       define or redefine a name; functions may come in any order
        :load FILE     take the definitions of a library, a LETREC or a file like this input
        :code EXPR     show the code of an expression
        :trace EXPR    show its every transition
        :time EXPR     evaluate it, and show how long that took
        :defs          list the defined names
        :help, :quit\
      """;

  private static final List<String> COMMANDS =
      List.of(":load", ":code", ":trace", ":time", ":defs", ":help", ":quit");
  private static final Pattern COMMAND = Pattern.compile("\\s*(:\\p{Alpha}*)\\s*");

  private final Console console;
  private final Dialect dialect;
  private final Settings settings;
  private final Settings traceSettings;
  private final long maxSteps;
  private final Engine engine;
  private final Definitions definitions;
  private final AsidePort port;

  public Repl(
      Streams streams, Console console, Dialect dialect, MachineOptions machine, Engine engine) {
    super(streams);
    this.console = console;
    this.dialect = dialect;
    this.settings = machine.settings(true, false);
    this.traceSettings = machine.settings(false, false);
    this.maxSteps = machine.maxSteps;
    this.engine = engine;
    this.definitions = new Definitions(dialect);
    this.port = new AsidePort(console, streams.out);
  }

  public void start(List<Datum> libraries) throws IOException {
    definitions.define(libraries);
    if (streams.isTerminal()) {
      say("LispKit Lisp, " + dialect + " dialect. Type :help for help, and Ctrl-D to leave.");
    }
    converse(console, "secd> ");
  }

  @Override
  public Collection<String> words() {
    var words = new TreeSet<>(Compiler.vocabulary(dialect));
    words.add(definitions.spelled("DEFINE"));
    words.addAll(definitions.names());
    words.addAll(COMMANDS);
    return words;
  }

  @Override
  public int opens(String line) {
    int comment = dialect == Dialect.BOOK ? line.indexOf(';') : -1;
    String code = comment < 0 ? line : line.substring(0, comment);
    return code.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
  }

  @Override
  protected void answer(Source entry) throws IOException {
    Matcher command = COMMAND.matcher(entry.text());
    if (!command.lookingAt()) {
      take(Reader.readAll(entry, dialect.notation()));
      return;
    }
    switch (command.group(1).toLowerCase(Locale.ROOT)) {
      case ":load" -> load(entry.text().substring(command.end()).strip());
      case ":code" -> Disassembly.write(operand(entry, command), false, streams.out);
      case ":trace" -> trace(operand(entry, command));
      case ":time" -> time(operand(entry, command));
      case ":defs" -> say(definitions.names());
      case ":help" -> say(HELP.replace("DEFINE", definitions.spelled("DEFINE")));
      case ":quit" -> quit();
      default ->
          throw refusal(Diagnostic.cut(command.group(1)) + " is not a command", ":help lists them");
    }
  }

  private void take(List<Datum> forms) throws IOException {
    for (Datum form : forms) {
      Datum definition = definitions.of(form);
      if (definition == null) {
        evaluate(compile(form));
      } else {
        define(List.of(definition));
      }
    }
  }

  /** The command reads as a symbol, and so the expression keeps its place in the entry. */
  private ObjectCode operand(Source entry, Matcher command) {
    List<Datum> items = Reader.readAll(entry, dialect.notation());
    if (items.size() != 2) {
      throw refusal(command.group(1) + " needs one expression");
    }
    return compile(items.get(1));
  }

  private ObjectCode compile(Datum expression) {
    ObjectCode program = definitions.compile(expression);
    streams.warn(program.warnings());
    return program;
  }

  private void define(List<Datum> entries) throws IOException {
    Set<String> names = definitions.define(entries);
    say(names.isEmpty() ? "defined nothing" : "defined " + String.join(" ", names));
  }

  private void load(String file) throws IOException {
    if (file.isEmpty()) {
      throw refusal(":load needs the name of a file");
    }
    Source source = Source.read(path(file));
    if (file.toLowerCase(Locale.ROOT).endsWith(".lib")) {
      define(Library.read(source, dialect));
      return;
    } else if (FileKinds.isObjectCode(source)) {
      throw refusal(file + " is object code, which defines no names", "secd run runs it");
    } else if (dialect == Dialect.BOOK && FileKinds.dialectOf(source) == Dialect.OXFORD) {
      throw refusal(file + " is in the Oxford dialect", "start secd repl --dialect oxford");
    }
    List<Datum> forms = Reader.readAll(source, dialect.notation());
    List<Datum> bindings = forms.size() == 1 ? definitions.boundBy(forms.get(0)) : List.of();
    if (bindings.isEmpty()) {
      take(forms);
    } else {
      define(bindings);
    }
  }

  private void evaluate(ObjectCode program) throws IOException {
    Vm vm = Vm.start(program, List.of(), settings);
    vm.connect(port);
    if (dialect == Dialect.BOOK) {
      Vm finished = engine.run(vm, maxSteps, streams);
      Printer.print(finished.labels(), finished.result(), new Interruptible(streams.out));
      say("");
      return;
    }
    var value = new Interruptible(streams.out);
    vm.streamResultTo(value);
    try {
      streams.flushingDuring(() -> engine.run(vm, maxSteps, streams));
    } finally {
      streams.out.write(value.isEmpty() ? "" : "\n");
    }
  }

  private void trace(ObjectCode program) throws IOException {
    var replay = new Replay(Vm.start(program, List.of(), traceSettings), port, maxSteps, 0);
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
