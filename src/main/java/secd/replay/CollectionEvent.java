package secd.replay;

import secd.vm.Vm;

/**
 * A collection, in the middle of a step.
 *
 * @param before the machine as the marking starts, when W may hold a half-built result
 * @param lostCell the cell that W held and the sweep freed, or -1
 */
public record CollectionEvent(Vm before, int lostCell) {}
