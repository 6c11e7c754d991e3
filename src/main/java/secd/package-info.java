/**
 * Henderson's SECD machine, to step through in tests.
 *
 * <pre>{@code
 * var program = Program.assemble("sub.secd", "(LDC 7 LDC 2 SUB STOP)");
 * var machine = Machine.builder(program).cells(64).build();
 * machine.step();
 * machine.step();
 * machine.get(Register.S).toString(); // (2 7 NIL)
 * machine.run().toString();           // 5
 * }</pre>
 *
 * <p>The public types of this package keep working in every later release. Its subpackages are the
 * implementation, and may change.
 */
@NullMarked
package secd;

import org.jspecify.annotations.NullMarked;
