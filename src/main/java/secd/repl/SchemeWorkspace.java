package secd.repl;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import secd.codegen.Generator;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.DebugInfo;
import secd.isa.Decoded;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.loader.Loader;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Watcher;
import secd.scheme.SchemeSession;
import secd.syntax.Datum;
import secd.vm.Operations;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/** Scheme's entries all run in one memory, so that assignments and continuations last. */
final class SchemeWorkspace implements Workspace {
  private final Compiler compiler;
  private final Language language;
  private final SchemeSession session;

  /** The address of the environment that holds the top-level variables. */
  private final int globals;

  private final List<Definition> definitions = new ArrayList<>();
  private Operations state;

  /** A form that has defined {@code names}. A function's definition computes nothing. */
  private record Definition(Datum form, List<String> names, boolean isFunction) {}

  SchemeWorkspace(Compiler compiler, Settings settings) {
    this.compiler = compiler;
    language = compiler.language();
    session = DeepStack.compile(() -> new SchemeSession(compiler.scheme()));
    Memory memory = language.notation().newMemory();
    globals = SchemeSession.newEnvironment(memory);
    state =
        new Operations(
            memory.copyLimitedTo(settings.cells(), settings.stress()), new DebugInfo(), language);
  }

  @Override
  public List<String> take(Datum form, Evaluation evaluation) throws IOException {
    SchemeSession.Entry entry = compile(form);
    evaluation.warn(entry.warnings());
    Settings settings = evaluation.settings();
    if (entry.isSelfContained()) {
      // On a machine of its own, its trace is that of the same expression in a file.
      evaluation.run(Loader.start(alone(entry), List.of(), settings), ended -> {});
    } else {
      makeRoomForCode(settings);
      evaluation.run(machine(generate(entry, state), settings), this::keep);
    }
    if (!entry.defined().isEmpty()) {
      remember(new Definition(form, entry.defined(), entry.computesNothing()));
    }
    for (Datum outdated : session.outdatedDefinitions()) {
      machine(generate(compile(outdated), state), settings).run();
      session.outdatedDefinitions(); // Its operators are noted afresh, and it outdates nothing.
    }
    return entry.defined();
  }

  /** The compiler cannot collect, and the last run may have filled the heap with garbage. */
  private void makeRoomForCode(Settings settings) {
    Memory memory = state.memory();
    if (memory.inUse() + memory.scheme().weight() > memory.heap().limit() / 2) {
      machine(Cells.NIL, settings).memory().heap().collect();
    }
  }

  private SchemeSession.Entry compile(Datum form) {
    return DeepStack.compile(() -> session.compile(form, globals, state.memory()));
  }

  private int generate(SchemeSession.Entry entry, Operations into) {
    Memory memory = into.memory();
    return DeepStack.compile(
        () ->
            memory
                .heap()
                .withoutCollecting(
                    () -> session.generate(entry, globals, memory, into.debugInfo())));
  }

  private ObjectCode alone(SchemeSession.Entry entry) {
    var into = new Operations(language.notation().newMemory(), new DebugInfo(), language);
    var generator = new Generator(into.memory(), into.debugInfo(), language.notation());
    return objectCode(entry, into, DeepStack.compile(() -> generator.program(entry.expr(), false)));
  }

  private ObjectCode objectCode(SchemeSession.Entry entry, Operations in, int code) {
    Source source = entry.expr().at().source();
    return new ObjectCode(
        source,
        language,
        in.memory(),
        code,
        in.debugInfo(),
        ObjectCode.UNKNOWN_ARITY,
        false,
        entry.warnings());
  }

  /** E starts as the globals. The entry's call saves E on the dump, which keeps them alive. */
  private Vm machine(int code, Settings settings) {
    return Loader.restore(state, settings, Map.of(Register.E, globals, Register.C, code), 0, false);
  }

  private void keep(Vm ended) {
    ended.memory().watch(Watcher.NONE);
    state = new Operations(ended.memory(), ended.debugInfo(), language);
  }

  /** An older definition of the same names is dropped, unless a value may be computed from it. */
  private void remember(Definition added) {
    for (int i = definitions.size() - 1; added.isFunction() && i >= 0; i--) {
      if (definitions.get(i).names().equals(added.names())) {
        definitions.remove(i);
        break;
      } else if (!definitions.get(i).isFunction()) {
        break;
      }
    }
    definitions.add(added);
  }

  @Override
  public Optional<List<String>> startLoading(
      Source file, List<Datum> forms, Evaluation evaluation) {
    return DeepStack.compile(
        () -> {
          session.declare(forms);
          return Optional.empty();
        });
  }

  @Override
  public ObjectCode code(Datum expression) {
    SchemeSession.Entry entry = compile(expression);
    if (entry.isSelfContained()) {
      return alone(entry);
    }
    Memory memory = state.memory().copyGrowingTo(Memory.DEFAULT_LIMIT);
    var copy = new Operations(memory, state.debugInfo().copy(), language);
    // The code is NIL LDC closure AP STOP, and only the closure's body is of interest.
    Decoded arguments = requireNonNull(copy.code().decode(generate(entry, copy)));
    int closure = requireNonNull(copy.code().decode(arguments.next())).operand(0);
    return objectCode(entry, copy, memory.car(closure));
  }

  @Override
  public Set<String> names() {
    var names = new TreeSet<String>();
    compiler.libraries().first().forEach(library -> names.addAll(library.names()));
    definitions.forEach(definition -> names.addAll(definition.names()));
    return names;
  }

  @Override
  public List<String> definitions() {
    return definitions.stream().map(definition -> definition.form().at().text()).toList();
  }
}
