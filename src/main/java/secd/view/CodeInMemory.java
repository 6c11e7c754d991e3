package secd.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * The program that a machine holds, as far as its debug information tells.
 *
 * @param source null if none of the code has a position
 * @param heads each cell that starts with an instruction, the outermost first
 */
public record CodeInMemory(@Nullable Source source, List<Integer> heads) {
  public static CodeInMemory of(Vm vm) {
    Source source = null;
    var heads = new ArrayList<Integer>();
    // The compiler conses code from the end, so a list lies above all that it holds, and the
    // program's own last instruction lies lowest.
    for (int cell = vm.memory().size() - 1; cell > Cells.NIL; cell--) {
      SourceInfo info = vm.debugInfo().get(cell);
      source = info == null ? source : info.at().source();
      if (vm.debugInfo().of(vm.memory(), cell) != null) {
        heads.add(cell);
      }
    }
    heads.add(vm.get(Register.C));
    return new CodeInMemory(source, heads);
  }
}
