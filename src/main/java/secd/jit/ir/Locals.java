package secd.jit.ir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.isa.Names;
import secd.jit.cache.Shape;
import secd.jit.ir.Operand.Local;

/** Numbers the locals of one body, and knows the names that the source gave to some. */
public final class Locals {
  private final List<Local> byNumber = new ArrayList<>();
  private final Map<Integer, String> names = new HashMap<>();
  private final Map<Integer, Statement> makers = new HashMap<>();

  /**
   * The fixed environments that the body may take constants from. A known function can come from
   * another than the unit's own, and its closure may be dropped while its code still runs here.
   */
  public final Set<Integer> fixedEnvironments = new LinkedHashSet<>();

  public Local fresh(Local.Kind kind) {
    return fresh(kind, null);
  }

  public Local fresh(Local.Kind kind, Shape.@Nullable Known known) {
    var local = new Local(byNumber.size(), kind, known);
    byNumber.add(local);
    return local;
  }

  public List<Local> withNumbers(BitSet numbers) {
    var locals = new ArrayList<Local>();
    for (int i = numbers.nextSetBit(0); i >= 0; i = numbers.nextSetBit(i + 1)) {
      locals.add(byNumber.get(i));
    }
    return locals;
  }

  /** Names the locals among {@code values} after the variables of a frame. */
  public void name(List<? extends Operand> values, @Nullable Names frame) {
    for (int i = 0; frame != null && i < Math.min(values.size(), frame.variables().size()); i++) {
      if (values.get(i) instanceof Local local) {
        names.putIfAbsent(local.number(), frame.variables().get(i));
      }
    }
  }

  /** Empty for a local that is no variable of the source. */
  public String nameOf(Local local) {
    return names.getOrDefault(local.number(), "");
  }

  /** Notes the statement that makes a closure or a pair. */
  public void setMaker(Local local, Statement maker) {
    makers.put(local.number(), maker);
  }

  /** The statement that has made a closure or a pair while this body was built; else null. */
  public @Nullable Statement makerOf(Operand operand) {
    return operand instanceof Local local ? makers.get(local.number()) : null;
  }

  public int count() {
    return byNumber.size();
  }
}
