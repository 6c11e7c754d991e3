package secd.jit;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.util.Textifier;
import org.objectweb.asm.util.TraceMethodVisitor;
import secd.Programs;
import secd.jit.cache.Unit;
import secd.jit.ir.Body;
import secd.jit.ir.IrPrinter;
import secd.loader.Loader;
import secd.vm.Settings;
import secd.vm.Vm;

/** What the translator makes of one function, while its program runs. */
final class Listings implements Translator.Listener {
  private final String function;
  private final Vm vm;
  private final Map<String, String> afterPass = new HashMap<>();
  private String bytecode = "";

  Listings(String program, String function) {
    this.function = function;
    vm =
        Loader.start(
            Programs.compile(program),
            List.of(),
            Settings.BY_THE_BOOK.with(Settings.Option.TAIL_CALLS));
    new TieredRun(vm, Runs.ALWAYS, this).finish(Long.MAX_VALUE);
  }

  String after(String pass) {
    return afterPass.get(pass);
  }

  /** The method {@code run}, without the JVM's bookkeeping and the descriptors. */
  String bytecode() {
    return bytecode;
  }

  @Override
  public void afterPass(String pass, Body body) {
    if (body.unit().name.equals(function)) {
      afterPass.put(pass, IrPrinter.print(body, vm.operations()));
    }
  }

  @Override
  public void emitted(Unit unit, byte[] classFile) {
    if (unit.name.equals(function)) {
      var type = new ClassNode();
      new ClassReader(classFile).accept(type, ClassReader.SKIP_FRAMES);
      MethodNode run =
          type.methods.stream()
              .filter(method -> method.name.equals("run"))
              .findFirst()
              .orElseThrow();
      var printer = new Textifier();
      run.accept(new TraceMethodVisitor(printer));
      var text = new StringWriter();
      printer.print(new PrintWriter(text));
      bytecode =
          text.toString()
                  .replaceAll(" : .*| \\(.*|secd\\S*\\.|(?m)^ *MAX.*\n", "")
                  .stripTrailing()
                  .stripIndent()
              + "\n";
    }
  }
}
