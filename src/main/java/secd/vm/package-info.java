/**
 * The machine. {@link secd.vm.Stepper} holds the transitions and is the specification; {@link
 * secd.vm.Vm} runs it, counts its steps and explains its faults.
 */
@NullMarked
package secd.vm;

import org.jspecify.annotations.NullMarked;
