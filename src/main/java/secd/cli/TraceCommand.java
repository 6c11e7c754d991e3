package secd.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.compiler.Compiler;
import secd.console.AsidePort;
import secd.console.Streams;
import secd.console.TerminalConsole;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.loader.Loader;
import secd.memory.Memory;
import secd.paper.FilledSheets;
import secd.paper.NumberedProblem;
import secd.paper.TableJudge;
import secd.practice.Exercise;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.trace.JsonlTrace;
import secd.trace.Latex;
import secd.trace.Markdown;
import secd.trace.Markup;
import secd.trace.TextTrace;
import secd.trace.TextbookTrace;
import secd.trace.Trace;
import secd.trace.TraceComparison;
import secd.view.AnsiStyle;
import secd.view.CodeInMemory;
import secd.vm.Settings;
import secd.vm.Vm;
import secd.web.engine.Draft;

@Command(
    name = "trace",
    description = "Show every transition, or check someone's trace.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd trace lisp-examples/knot.lsp --to 12",
      "  secd trace lisp-examples/knot.lsp --format latex --blank -o sheet.tex",
      "  secd trace lisp-examples/fact.lsp --against mine.jsonl",
      "  secd trace lisp-examples/knot.lsp --to 12 --each tables.zip --marks marks",
      "  secd trace lisp-examples/fact.lsp --format html -o fact.html"
    })
final class TraceCommand implements Subcommand {
  private static final String TITLE = "secd trace";
  private static final int GREATEST_WIDTH = 100_000;

  /** A run that is put on a page is followed at least this far, to warn of a fault. */
  private static final long STEPS_TRIED = 1_000_000;

  enum Format {
    TEXT,
    JSONL,
    HTML,
    MARKDOWN,
    LATEX
  }

  @Mixin StartOptions start = new StartOptions();
  @Mixin OutputOption output = new OutputOption();
  @Mixin AgainstOptions against = new AgainstOptions();

  @Option(
      names = "--format",
      paramLabel = "text|jsonl|html|markdown|latex",
      description =
          "A table (the default), whole states as JSON lines, a page to step through, or a table"
              + " with nothing cut.")
  Format format = Format.TEXT;

  @Option(names = "--from", paramLabel = "STEP", description = "The first step to show or compare.")
  long from;

  @Option(names = "--to", paramLabel = "STEP", description = "The last; the run stops there.")
  long to = Long.MAX_VALUE;

  @Option(names = "--at", paramLabel = "STEP", description = "The step that the page opens at.")
  long at;

  @Option(
      names = "--width",
      paramLabel = "N",
      description = "The columns of the table (default: the terminal's, or else 80).")
  @Nullable Integer width;

  @Option(
      names = "--blank",
      description =
          "A worksheet, in markdown or latex: the source, the first row, and room for the others.")
  boolean isBlank;

  @Override
  public void run(Streams streams) throws IOException {
    checkOptions();
    against.begin(streams);
    FilledSheets.requireExpendable(output.file);
    if (format == Format.HTML) {
      Settings settings = start.view.settings();
      writePage(start.program.loadJob(streams), settings, streams);
      return;
    }
    NumberedProblem problem = AgainstOptions.problemIn(start.program);
    if (problem != null && problem.kind() == Exercise.Kind.COLLECT && against.isGiven()) {
      against.mark(TITLE, problem.judge(against.registers()), start.inputs(), streams);
      return;
    }
    StartOptions.Start run = problem == null ? start.load(streams) : startOf(problem);
    StartOptions.requireReachable("--to", to, run.vm());
    from = Math.max(from, run.vm().steps());
    if (against.wantsPoints()) {
      Supplier<Replay> afresh = () -> new Replay(copyOf(run), Journal.silent(), run.lastStep(), 0);
      var judge = new TableJudge(afresh, against.registers(), from, to);
      against.mark(TITLE, judge, start.inputs(), streams);
    } else {
      follow(run, streams);
    }
  }

  /** An exported problem runs as on the page: without a final AP, and over the page's steps. */
  private StartOptions.Start startOf(NumberedProblem problem) {
    if (problem.kind() == Exercise.Kind.TRACE && from == 0 && to == Long.MAX_VALUE) {
      from = problem.problem().traceStart();
      to = problem.traceEnd();
    }
    ObjectCode program = problem.problem().program();
    return new StartOptions.Start(
        Loader.start(program, List.of(), start.view.settings()),
        new CodeInMemory(program.source(), List.of(program.code())),
        new Compiler(program.language()),
        start.view.machine.maxSteps);
  }

  private static Vm copyOf(StartOptions.Start run) {
    synchronized (run.vm()) {
      return run.vm().copy();
    }
  }

  private void follow(StartOptions.Start run, Streams streams) throws IOException {
    var port = new AsidePort(streams);
    var replay = new Replay(run.vm(), new Journal(port, streams.log()), run.lastStep(), 0);
    try {
      if (against.isGiven()) {
        streams.out.write(compare(replay, streams));
        return;
      }
      Source source = start.snapshot == null ? run.code().source() : null;
      output.write(
          streams, start.inputs(), out -> trace(replay, source, out, streams).run(from, to));
    } finally {
      port.endLine();
    }
    replay.throwIfAtFault();
    if (replay.vm().isHalted() && replay.step() <= from) {
      streams.err.println(
          Diagnostic.warning(
              null,
              "--from is past the end: the run takes " + Diagnostic.count(replay.step(), "step")));
    }
  }

  private void writePage(ProgramOptions.Job job, Settings settings, Streams streams)
      throws IOException {
    boolean fitsRun = settings.cells() == Memory.DEFAULT_LIMIT;
    var limited = new Settings(Math.min(settings.cells(), Draft.MAX_CELLS), settings.options());
    String html =
        PageOptions.page(
                start.program,
                job.program().source(),
                job.compiler(),
                job.arguments(),
                fitsRun ? new Settings(0, settings.options()) : limited,
                at)
            .html();
    output.write(streams, start.inputs(), out -> out.write(html));
    var trial = new Replay(job.start(limited), Journal.silent(), Long.MAX_VALUE, 0);
    trial.goTo(Math.min(Math.max(at, STEPS_TRIED), Draft.MAX_STEPS));
    Fault fault = trial.fault();
    if (fault != null) {
      streams.err.println(
          Diagnostic.warning(
              fault.first().at(),
              "the run faults at step " + trial.step() + ": " + fault.first().message()));
    }
    if (trial.step() < at) {
      streams.err.println(
          Diagnostic.warning(
              null, "--at is past the end, so the page opens at step " + trial.step()));
    }
  }

  private void checkOptions() {
    UsageException.unless(from >= 0 && at >= 0, "a step must not be negative");
    UsageException.unless(to >= from, "--to must not come before --from");
    UsageException.unless(
        at == 0 || format == Format.HTML, "--at is for --format html; use --from and --to");
    UsageException.unless(
        format != Format.HTML || (from == 0 && to == Long.MAX_VALUE),
        "a page starts at step 0; use --at, not --from or --to");
    UsageException.unless(
        format != Format.HTML || start.view.machine.maxSteps == Long.MAX_VALUE,
        "a page has a limit of its own, so it takes no --max-steps");
    UsageException.unless(
        format != Format.HTML || start.snapshot == null,
        "a page holds a program; it opens a snapshot from its File menu");
    UsageException.unless(
        !isBlank || (!against.isGiven() && (format == Format.MARKDOWN || format == Format.LATEX)),
        "--blank needs --format markdown or latex, and takes no --against or --each");
    UsageException.unless(
        !against.isGiven() || (format != Format.HTML && output.file == null),
        "--against and --each write no trace, so they take neither -o nor --format html");
    UsageException.unless(
        width == null || (width >= TextTrace.LEAST_WIDTH && width <= GREATEST_WIDTH),
        "--width must be from " + TextTrace.LEAST_WIDTH + " to " + GREATEST_WIDTH);
  }

  private Trace trace(Replay replay, @Nullable Source source, Writer out, Streams streams)
      throws IOException {
    if (format == Format.JSONL) {
      return new JsonlTrace(replay, out);
    } else if (format != Format.TEXT) {
      Markup markup = format == Format.LATEX ? new Latex(out) : new Markdown(out);
      if (isBlank && source != null) {
        markup.source(source.text());
      }
      return new TextbookTrace(
          replay,
          markup,
          isBlank ? TextbookTrace.Layout.WORKSHEET : TextbookTrace.Layout.REGISTERS);
    }
    boolean isSeen = output.file == null && streams.isTerminal();
    int columns =
        width != null ? width : TextTrace.widthFor(isSeen ? TerminalConsole.widthOfTerminal() : 0);
    return new TextTrace(replay, out, columns, new AnsiStyle(isSeen && streams.usesColour()));
  }

  private String compare(Replay replay, Streams streams) {
    Language language = replay.vm().language();
    return against.parse(
        streams,
        (name, in) ->
            TraceComparison.compare(replay, TableJudge.read(name, in, language), from, to));
  }
}
