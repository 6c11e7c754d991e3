package secd.web.wasm;

import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Makes TeaVM send secd's calls of two methods to {@link BrowserNumbers}. */
public final class ExactFloats implements TeaVMPlugin {
  private static final Set<MethodReference> INEXACT =
      Set.of(
          new MethodReference(Double.class, "parseDouble", String.class, double.class),
          new MethodReference(Math.class, "rint", double.class, double.class));

  @Override
  public void install(TeaVMHost host) {
    ClassHolderTransformer transformer = ExactFloats::redirectCalls;
    host.add(transformer);
  }

  private static void redirectCalls(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (type.getName().startsWith("secd.") && method.hasProgram()) {
        method.getProgram().getBasicBlocks().forEach(ExactFloats::redirectCallsIn);
      }
    }
  }

  private static void redirectCallsIn(BasicBlock block) {
    for (Instruction instruction : block) {
      if (instruction instanceof InvokeInstruction call && INEXACT.contains(call.getMethod())) {
        call.setMethod(
            new MethodReference(BrowserNumbers.class.getName(), call.getMethod().getDescriptor()));
      }
    }
  }
}
