package secd.view;

import java.util.ArrayList;
import java.util.List;
import secd.isa.Names;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * One frame of E, with the names that the source gave to it.
 *
 * @param cell the cell of E whose car is the frame
 * @param owner the function whose parameters it holds, "local" for a LET's, or "frame" if unknown
 * @param variables the frame's first items, and then any that the source names and the frame lacks
 * @param rest the list that follows those items
 */
public record FrameView(
    int cell, String owner, boolean isDummy, List<Variable> variables, int rest) {
  /** The value of a variable that the frame does not have. */
  public static final int MISSING = -1;

  /**
   * An item of a frame.
   *
   * @param name empty if the source gives it none
   * @param link the cell of the frame whose car is the value
   */
  public record Variable(String name, int link, int value) {}

  /** The first frames of E, each with at most {@code mostItems} beyond those that have names. */
  public static List<FrameView> of(Vm vm, int mostFrames, int mostItems) {
    Memory memory = vm.memory();
    var frames = new ArrayList<FrameView>();
    Names names = vm.debugInfo().namesAt(memory, vm.get(Register.C));
    for (int cell = vm.get(Register.E);
        memory.isPair(cell) && frames.size() < mostFrames;
        cell = memory.cdr(cell)) {
      List<String> named = names == null ? List.of() : names.variables();
      var variables = new ArrayList<Variable>();
      int rest = memory.car(cell);
      for (int i = 0; i < named.size() || (memory.isPair(rest) && i < mostItems); i++) {
        boolean isThere = memory.isPair(rest);
        variables.add(
            new Variable(
                i < named.size() ? named.get(i) : "", rest, isThere ? memory.car(rest) : MISSING));
        rest = isThere ? memory.cdr(rest) : rest;
      }
      String owner = names == null ? "frame" : names.areParameters() ? names.function() : "local";
      frames.add(new FrameView(cell, owner, memory.tag(cell) == Tag.DUMMY, variables, rest));
      names = names == null ? null : names.outer();
    }
    return frames;
  }
}
